//! Rings, which hang in the gaps of some patterns and score when they are touched.

use super::{Blocks, Event};
use nearmiss_sim::Game;

const RING_REACH: f32 = 24.0;

impl Blocks {
    /// How near the square's centre must come to a ring's to take it.
    pub fn ring_reach(&self) -> f32 {
        RING_REACH * self.pickup_factor()
    }

    /// `index` is that of a gate, which may have no ring.
    pub(super) fn meet_ring(&mut self, index: usize, events: &mut Vec<Event>) {
        let Some(at) = self.gates[index].ring_at(0.0) else { return };
        if at.distance(self.player()) > self.ring_reach() {
            return;
        }
        self.gates[index].ring = None;
        let points = self.tally.earn(self.rules.ring_points);
        events.push(Event::Ring { at, points });
        self.count_ring(events);
    }
}
