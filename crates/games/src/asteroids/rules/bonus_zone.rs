//! The right of the field, where all points count double. `Rules::bonus_line` switches this on.

use super::Asteroids;

const BONUS_FACTOR: u32 = 2;

impl Asteroids {
    /// There is none round the black hole, where it would tempt the rocket off the rings, nor in
    /// hyperdrive, where it would tempt it to the edge.
    pub fn bonus_line(&self) -> Option<f32> {
        if self.slingshot.is_some() || self.hyperdrive.is_on { None } else { self.rules.bonus_line }
    }

    pub fn is_in_bonus_zone(&self) -> bool {
        self.bonus_line().is_some_and(|line| self.rocket.x >= line)
    }

    /// What `points` are worth where the rocket is, before the multiplier.
    pub(super) fn with_bonus(&self, points: u32) -> u32 {
        if self.is_in_bonus_zone() { points * BONUS_FACTOR } else { points }
    }

    /// Scores `points` with the bonus and the multiplier, and returns what they came to.
    pub(super) fn earn(&mut self, points: u32) -> u32 {
        self.tally.earn(self.with_bonus(points))
    }

    /// The same for what the ready screen asks for.
    pub(super) fn earn_for_goal(&mut self, points: u32) -> u32 {
        let points = self.earn(points);
        self.tally.count_goal_points(points);
        points
    }
}
