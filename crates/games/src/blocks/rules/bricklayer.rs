//! The finale. Each ring that is taken strikes the Bricklayer, and every fifth knocks a part off.

use super::{Blocks, Event};

pub const RINGS_PER_PART: u32 = 5;
/// With its last part gone, the game is cleared.
pub const PARTS: u32 = 4;

impl Blocks {
    pub(super) fn strike_bricklayer(&mut self, events: &mut Vec<Event>) {
        self.counts.rings_in_finale += 1;
        let rings = self.counts.rings_in_finale;
        self.tally.count_toward_end(rings, PARTS * RINGS_PER_PART);
        if rings.is_multiple_of(RINGS_PER_PART) {
            let points = self.tally.earn(self.rules.part_points);
            events.push(Event::PartLost { points });
        }
    }

    pub fn parts_lost(&self) -> u32 {
        self.counts.rings_in_finale / RINGS_PER_PART
    }
}
