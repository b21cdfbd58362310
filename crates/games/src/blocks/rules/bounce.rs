//! A floor and a ceiling that throw the square back. `Rules::bounce` switches this on.

use super::{Blocks, Event};

impl Blocks {
    /// The square keeps this `share` of its speed. It loses the multiplier, so an edge is no refuge.
    pub(super) fn bounce(&mut self, share: f32, events: &mut Vec<Event>) {
        events.push(Event::Bounced { speed: self.flight.speed });
        self.flight.speed *= -share;
        if !self.tally.is_in_fever() && !self.tally.is_resting() {
            self.tally.streak.end();
        }
    }
}
