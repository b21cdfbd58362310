//! The Feather perk, which changes how the square flies. `Rules::feather` has its numbers.

use super::{Blocks, Flight, journey::FEATHER, modes::Rules};

/// Factors on the usual numbers.
#[derive(Clone, Copy)]
pub struct Feather {
    /// On gravity and lift, and on them again while they slow the square down.
    pub push: f32,
    pub brake: f32,
    /// This is the perk's cost.
    pub top_speed: f32,
}

impl Blocks {
    /// As [`Rules::fly`], with Feather if it has been taken. `down` is a [`Blocks::gravity_sign`].
    pub fn fly(&self, flight: Flight, lifting: bool, down: f32) -> Flight {
        if !self.tally.has(FEATHER) {
            return self.rules.fly(flight, lifting, down);
        }
        let feather = self.rules.feather;
        let mut factor = down * feather.push;
        let pushed = if lifting { -down } else { down };
        if pushed * flight.speed < 0.0 {
            factor *= feather.brake;
        }
        let top_speed = self.rules.top_speed * self.tally.cost(FEATHER, feather.top_speed);
        Rules { top_speed, ..self.rules }.fly(flight, lifting, factor)
    }
}
