//! What the rules report, for the view to answer.

use super::monster::Kind;
use nearmiss_sim::{NearMiss, Vec2};

/// What caught the hero, and where that is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Catch {
    pub at: Vec2,
    pub by: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    Monster(Kind),
    GateEnd,
    Fire,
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
    /// The hero has bounced off the end of a gate.
    Bumped {
        at: Vec2,
    },
    GateFired {
        at: Vec2,
        kills: u32,
        points: u32,
    },
    /// The latest blast has leapt to more monsters. `kills` are all of its kills so far.
    Leapt {
        kills: u32,
        points: u32,
    },
    /// A blast has left no hunter in the room.
    Swept {
        points: u32,
    },
    /// The touch of a hero whom nothing can hurt has destroyed monsters.
    Trampled {
        points: u32,
    },
    Destroyed {
        kind: Kind,
        at: Vec2,
        /// Where the blow came from.
        from: Vec2,
    },
    GemTaken {
        at: Vec2,
        points: u32,
    },
    LootTaken {
        at: Vec2,
        points: u32,
    },
    KingWounded {
        at: Vec2,
        points: u32,
    },
    ShieldMended,
    GuardsCalled(Kind),
    NearMiss(NearMiss),
    Caught(Catch),
}
