//! What the rules report, for the view to answer.

use super::{enemy::Kind, gun::Ammo, pickup::Prize};
use nearmiss_sim::{NearMiss, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hazard {
    Bullet,
    Enemy(Kind),
    Firestorm,
}

/// What touched the plane, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub at: Vec2,
    pub by: Hazard,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Shot,
    /// A shot has landed on an enemy.
    Struck {
        at: Vec2,
        by_rocket: bool,
    },
    Killed {
        kind: Kind,
        at: Vec2,
        points: u32,
        close: bool,
    },
    /// A balloon has burst.
    Popped {
        at: Vec2,
        points: u32,
    },
    /// An enemy has begun to glow before it fires.
    WindingUp,
    /// An enemy shows the line that it will dive along.
    TakingAim,
    Fired {
        from: Vec2,
        ammo: Ammo,
    },
    NearMiss(NearMiss),
    Dropped,
    Collected {
        prize: Prize,
        points: u32,
    },
    /// The plane is hit, but a bomb can still save it.
    HitPending,
    Bombed {
        rescue: bool,
    },
    LifeLost(Hit),
    StageBegan,
    BossComing(Kind),
    /// A boss's phase is over: shot down for points, or out of time for none.
    PhaseEnded {
        at: Vec2,
        points: u32,
    },
    BossEscaped,
}
