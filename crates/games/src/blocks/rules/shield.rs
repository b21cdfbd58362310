//! How a lost shield comes back. `Rules::shield_from` switches this on.

use super::{Blocks, Event};

#[derive(Clone, Copy)]
pub enum ShieldFrom {
    Fever,
    NearMisses(u32),
}

impl Blocks {
    /// Call for each near miss. Shields do not pile up, and overtime gives none.
    pub(super) fn charge_shield(&mut self, events: &mut Vec<Event>) {
        let (Some(from), Some(journey)) = (self.rules.shield_from, &mut self.tally.journey) else {
            return;
        };
        if journey.shields > 0 || journey.is_cleared() {
            return;
        }
        let is_earned = match from {
            ShieldFrom::Fever => journey.fever.is_on(),
            ShieldFrom::NearMisses(needs) => {
                self.counts.near_misses_toward_shield += 1;
                self.counts.near_misses_toward_shield == needs
            }
        };
        if is_earned {
            self.counts.near_misses_toward_shield = 0;
            journey.shields = 1;
            events.push(Event::ShieldEarned);
        }
    }

    /// How much of a shield that near misses earn has been earned, from 0 to 1.
    pub fn shield_charge(&self) -> f32 {
        let Some(ShieldFrom::NearMisses(needs)) = self.rules.shield_from else { return 0.0 };
        self.counts.near_misses_toward_shield as f32 / needs as f32
    }
}
