//! Near misses earn a shield. `Rules::shield_needs` switches this on.

use super::{Blocks, Event};

impl Blocks {
    fn shield_needs(&self) -> Option<u32> {
        Some(self.rules.shield_needs?[usize::from(self.tally.act())])
    }

    /// Call for each near miss. Shields do not pile up, and overtime gives none.
    pub(super) fn charge_shield(&mut self, events: &mut Vec<Event>) {
        let (Some(needs), Some(journey)) = (self.shield_needs(), &mut self.tally.journey) else {
            return;
        };
        if journey.shields > 0 || journey.is_cleared() {
            return;
        }
        self.counts.near_misses_toward_shield += 1;
        if self.counts.near_misses_toward_shield >= needs {
            self.counts.near_misses_toward_shield = 0;
            journey.shields = 1;
            events.push(Event::ShieldEarned);
        }
    }

    /// How much of the next shield has been earned, from 0 to 1.
    pub fn shield_charge(&self) -> f32 {
        let made = self.counts.near_misses_toward_shield;
        self.shield_needs().map_or(0.0, |needs| made as f32 / needs as f32)
    }
}
