//! Points for skimming a rock. `Rules::near_miss_gap` switches this on.

use super::{Asteroids, Event, rock::Rock};

const NEAR_MISS_POINTS: u32 = 25;

impl Asteroids {
    /// How near a rock must pass to score, with the perks that have been taken.
    pub fn near_miss_reach(&self) -> Option<f32> {
        self.rules.near_miss_gap.map(|gap| self.tally.reach(gap))
    }

    /// A rock scores once, as it draws away. `gap` is how clear of the rocket it is now.
    pub(super) fn score_near_miss(
        &mut self,
        rock: &mut Rock,
        gap: f32,
        rocket_radius: f32,
        events: &mut Vec<Event>,
    ) {
        let Some(reach) = self.near_miss_reach() else { return };
        let Some(least_gap) = rock.pass.least_gap(gap, reach) else { return };
        // Or one shield's grace would charge the next.
        if self.shield.grace > 0 {
            return;
        }
        let at = self.rocket + (rock.at - self.rocket).normalize_or_zero() * rocket_radius;
        let points = self.with_bonus(NEAR_MISS_POINTS);
        let near_miss = self.tally.graded_near_miss(at, points, least_gap / reach);
        self.tally.count_goal_points(near_miss.points);
        events.push(Event::NearMiss(near_miss));
        self.charge_shield(events);
    }
}
