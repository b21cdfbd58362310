//! The wall of fire that climbs the field once the journey's clock has run out.
//! `Itinerary::clocks` switches this on.

use super::{Event, FIELD, Hazard, Hit, Sky};

/// It starts this far below the field, so that its flames are seen before they can hurt.
const STARTS_BELOW: f32 = 30.0;
pub const SPEED: f32 = 40.0;

impl Sky {
    /// Everything below this height burns.
    pub fn firestorm_top(&self) -> Option<f32> {
        let risen = SPEED * self.tally.seconds_overdue();
        self.tally.is_overdue().then_some(FIELD.y + STARTS_BELOW - risen)
    }

    pub(super) fn burn(&mut self, events: &mut Vec<Event>) {
        let Some(top) = self.firestorm_top() else { return };
        let hit = Hit { at: self.plane.at, by: Hazard::Firestorm };
        if top <= 0.0 {
            // With no sky left, no life, shield or bomb is any help.
            self.plane.lives = 0;
            self.plane.pending_hit = None;
            self.tally.count_hit();
            events.push(Event::LifeLost(hit));
        } else if self.plane.at.y + self.rules.plane_radius >= top {
            self.plane.take_hit(hit, events);
        }
    }
}
