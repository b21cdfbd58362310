//! Fever: a meter that near misses fill, and the seconds of safety that follow.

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
    /// Its end is announced this long before, and nothing can hurt for this long after.
    pub const WARNING: Tick = ticks(1.5);
    pub const SAFE_AFTER: Tick = ticks(1.0);

    pub fn is_on(&self) -> bool {
        self.left > 0
    }

    pub(crate) fn is_full(&self) -> bool {
        /// Thirds and sevenths add up to a hair under one.
        const FULL: f32 = 0.999;
        self.meter >= FULL
    }

    pub(crate) fn lasting(lasts: Tick) -> Self {
        Self { meter: 0.0, left: lasts, lasts }
    }
}
