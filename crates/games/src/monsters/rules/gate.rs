//! A rune gate: a harmless line between two deadly ends, turning slowly.

use nearmiss_sim::{DT, Tick, Vec2, geometry::nearest_on_segment};

pub const HALF_WIDTH: f32 = 46.0;
pub const END_RADIUS: f32 = 4.0;
/// Running through a gate destroys the hunters this near to any part of it.
pub const BLAST_RADIUS: f32 = 90.0;
/// In radians a second.
const TURN_RATE: f32 = 0.22;

#[derive(Clone)]
pub struct Gate {
    /// Tells it from the others, for bots.
    pub number: u32,
    pub at: Vec2,
    /// The direction from its middle to one end.
    pub along: Vec2,
    /// How much longer it is only a mark on the floor, which neither fires nor hurts.
    pub opens_in: Tick,
}

impl Gate {
    pub fn is_open(&self) -> bool {
        self.opens_in == 0
    }

    pub fn ends(&self) -> [Vec2; 2] {
        [self.at - self.along * HALF_WIDTH, self.at + self.along * HALF_WIDTH]
    }

    /// How far `point` is from any part of it.
    pub fn distance(&self, point: Vec2) -> f32 {
        let [one_end, other_end] = self.ends();
        nearest_on_segment(point, one_end, other_end).distance(point)
    }

    /// Turns it for one tick.
    pub fn turn(&mut self) {
        self.along = (self.along + self.along.perp() * TURN_RATE * DT).normalize();
    }

    /// Turns it for one tick, and says whether the hero's step from `from` to `to` went through.
    pub fn turn_and_cross(&mut self, from: Vec2, to: Vec2) -> bool {
        let was_left = self.along.perp_dot(from - self.at) < 0.0;
        self.turn();
        let is_left = self.along.perp_dot(to - self.at) < 0.0;
        was_left != is_left && from.distance(self.at).max(to.distance(self.at)) < HALF_WIDTH
    }
}
