//! A lost life comes back after each act. `Rules::repairs` switches this on.

use super::{Event, Sky};

impl Sky {
    pub(super) fn repair(&mut self, events: &mut Vec<Event>) {
        if self.rules.repairs && self.plane.lives < self.rules.lives {
            self.plane.lives += 1;
            events.push(Event::Repaired);
        }
    }
}
