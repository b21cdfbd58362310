//! What the rules report, for the view to answer.

use super::monster::Kind;
use nearmiss_sim::{NearMiss, Vec2};

/// What caught the hero: a monster of this kind, or else the end of a gate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Catch {
    pub at: Vec2,
    pub by: Option<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Wrapped {
        from: Vec2,
    },
    Marked {
        kind: Kind,
        at: Vec2,
    },
    Spawned {
        kind: Kind,
        at: Vec2,
    },
    Bounced {
        at: Vec2,
    },
    /// A charger shows its line.
    TakingAim,
    Charging,
    /// A charger has run into a wall.
    Crashed {
        at: Vec2,
    },
    WaveBegan(u32),
    GateOpened {
        at: Vec2,
    },
    GateFired {
        at: Vec2,
        kills: u32,
        points: u32,
    },
    Destroyed {
        kind: Kind,
        at: Vec2,
    },
    GemTaken {
        at: Vec2,
        points: u32,
    },
    KingWounded {
        at: Vec2,
        points: u32,
    },
    GuardsCalled(Kind),
    GemLost {
        at: Vec2,
    },
    NearMiss(NearMiss),
    Caught(Catch),
}
