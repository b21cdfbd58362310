//! Seeded random numbers that are the same on every machine.

use crate::{Vec2, vec2};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use std::{f32::consts::TAU, ops::Range};

#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    /// One of a seed's independent streams. Give the course a stream of its own, so that what a
    /// player does cannot change what comes next.
    pub fn new(seed: u64, stream: u32) -> Self {
        const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
        Self(Pcg32::seed_from_u64(seed ^ u64::from(stream).wrapping_mul(SPREAD)))
    }

    /// From 0 up to, but never, 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.unit()
    }

    /// A whole number from 0 to `count - 1`.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(count)) >> 32) as u32
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// -1 or 1.
    pub fn sign(&mut self) -> f32 {
        if self.chance(0.5) { -1.0 } else { 1.0 }
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.below(choices.len() as u32) as usize]
    }

    /// A vector of length 1.
    pub fn direction(&mut self) -> Vec2 {
        Vec2::from_angle(self.unit() * TAU)
    }

    /// A point in the box between two corners.
    pub fn point(&mut self, min: Vec2, max: Vec2) -> Vec2 {
        vec2(self.between(min.x..max.x), self.between(min.y..max.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every stored replay depends on these values.
    #[test]
    fn sampled_values_are_pinned() {
        let mut random = Random::new(1, 0);
        assert_eq!([random.below(1000), random.below(1000), random.below(1000)], [201, 491, 792]);
        assert_eq!(Random::new(1, 1).unit(), 0.7543392);
    }
}
