//! What the rules report, for the view to answer.

use super::rock::{Kind, Rock};
use nearmiss_sim::{NearMiss, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A sector begins; the first is number 1.
    Sector(u32),
    /// A sector is over and the calm begins.
    Cleared {
        points: u32,
    },
    /// A hazard is on its way in.
    Launched(Kind),
    /// A splitter or the black hole shows where its shards will fly.
    Cracking,
    Split {
        at: Vec2,
    },
    NearMiss(NearMiss),
    Crystal {
        at: Vec2,
        points: u32,
    },
    /// Every crystal of one trail has been taken.
    WholeTrail {
        points: u32,
    },
    /// The hyperdrive burst this rock, as this `link` of a chain.
    Burst {
        rock: Rock,
        link: u8,
        points: u32,
    },
    /// The hyperdrive is over.
    Landed,
    Beacon {
        at: Vec2,
        points: u32,
    },
    /// A pass round the black hole is complete.
    Passed {
        points: u32,
    },
    SlungOut,
    ShieldCharged,
    ShieldBroke,
    /// The shield, or the grace after it, destroyed this rock.
    Smashed(Rock),
    Hit(Rock),
}
