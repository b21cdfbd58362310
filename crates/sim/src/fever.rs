//! Fever: a meter that near misses fill at the greatest multiplier, and the might that follows.

use crate::{Tick, ticks};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Fever {
    /// From 0 to 1. It keeps what it has when the multiplier is lost.
    pub meter: f32,
    pub left: Tick,
    /// How long the latest was to last.
    pub lasts: Tick,
}

impl Fever {
    pub const LASTS: Tick = ticks(6.0);
    /// Its end is announced this long before, and nothing can hurt for this long after.
    pub const WARNING: Tick = ticks(1.5);
    pub const SAFE_AFTER: Tick = ticks(1.0);

    pub fn is_on(&self) -> bool {
        self.left > 0
    }

    /// Returns whether that sets it off.
    pub(crate) fn fill(&mut self, share: f32, lasts: Tick) -> bool {
        /// Thirds and sevenths add up to a hair under one.
        const FULL: f32 = 0.999;
        self.meter += share;
        let is_full = self.meter >= FULL;
        if is_full {
            *self = Self { meter: 0.0, left: lasts, lasts };
        }
        is_full
    }
}
