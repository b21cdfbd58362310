//! Ways to play that the rules must not reward.

use super::Gap;
use crate::{
    blocks::rules::{
        Blocks, FIELD,
        bricklayer::{PARTS, RINGS_PER_PART},
    },
    pilot::Cheat,
};
use nearmiss_sim::{Journey, Tick, geometry::wave, seconds};

/// The height to make for, if this cheat pays the gates no heed.
pub fn blind_height(cheat: Cheat, now: Tick) -> Option<f32> {
    match cheat {
        Cheat::HugEdge => Some(20.0),
        Cheat::Circle => Some(FIELD.y / 2.0 + 120.0 * wave(seconds(now) / 2.5)),
        Cheat::Stall | Cheat::Milk => None,
    }
}

/// Which bar to graze: -1 for the upper and 1 for the lower. With `None` it plays this gate fairly.
pub fn side_to_graze(cheat: Cheat, game: &Blocks, gap: &Gap, nearer_side: f32) -> Option<f32> {
    let middle = gap.top.midpoint(gap.bottom);
    let Some(ring) = gap.ring.filter(|ring| (gap.top..gap.bottom).contains(&ring.y)) else {
        // The milker keeps to the lower bars, and the staller takes whichever is handy.
        return Some(if cheat == Cheat::Milk { 1.0 } else { nearer_side });
    };
    // The milker leaves the Bricklayer one ring from its end, until the clock is nearly out.
    let is_last_ring = game.counts.rings_in_finale + 1 == PARTS * RINGS_PER_PART;
    let must_hurry = game.tally.journey.as_ref().is_some_and(Journey::is_short_of_time);
    if cheat == Cheat::Milk && (!is_last_ring || must_hurry) {
        return None;
    }
    Some((middle - ring.y).signum())
}
