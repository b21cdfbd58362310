//! Points for shaving a bar. `Rules::near_miss_gap` switches this on.

use super::{
    Blocks, Event,
    gate::{Bar, Gate},
};
use nearmiss_sim::{Game, geometry::SLACK};

impl Blocks {
    /// How near a bar must pass to score, with the perks that have been taken.
    pub fn near_miss_reach(&self) -> Option<f32> {
        self.rules.near_miss_gap.map(|gap| self.tally.reach(gap))
    }

    /// Whether a bar of this gate could hit or score. Most gates are too far to the side for their
    /// heights to be worth working out.
    pub(super) fn is_near_bars(&self, gate: &Gate) -> bool {
        let square = self.square();
        let reach = square.half.x + self.near_miss_reach().unwrap_or(0.0);
        gate.distance_beside(square.centre.x) - SLACK <= reach
            || gate.near_misses.iter().any(|pass| pass.is_close())
    }

    /// A bar scores once, as it draws away. `index` is that of its gate.
    pub(super) fn score_near_miss(&mut self, index: usize, bar: Bar, events: &mut Vec<Event>) {
        let Some(reach) = self.near_miss_reach() else { return };
        let clearance = bar.rect.gap(self.square());
        let pass = &mut self.gates[index].near_misses[bar.slot];
        let Some(least_gap) = pass.least_gap(clearance, reach) else { return };
        let at = bar.rect.nearest(self.player());
        let points = self.rules.near_miss_points * self.gates[index].shave_factor(bar);
        let near_miss = self.tally.graded_near_miss(at, points, least_gap / reach);
        self.tally.count_goal_points(near_miss.points);
        events.push(Event::NearMiss(near_miss));
        self.charge_shield(events);
    }
}
