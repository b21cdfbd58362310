//! Points for a bullet that passes close. `Rules::near_misses` switches this on.

use super::{Event, Sky, gun::Bullet};

/// A bullet that passes with no more than this to spare is a near miss.
pub const GRAZE_GAP: f32 = 15.0;

impl Sky {
    /// A bullet scores once, as it draws away. `gap` is how clear of the plane it is now.
    pub(super) fn score_graze(&mut self, bullet: &mut Bullet, gap: f32, events: &mut Vec<Event>) {
        let reach = self.tally.reach(GRAZE_GAP);
        let Some(least_gap) = bullet.pass.least_gap(gap, reach) else { return };
        if self.rules.near_misses && self.plane.is_exposed() {
            let near_miss =
                self.tally.graded_near_miss(bullet.at, self.rules.graze_points, least_gap / reach);
            events.push(Event::NearMiss(near_miss));
        }
    }
}
