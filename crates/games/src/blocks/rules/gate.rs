//! A gate: two bars, from the ceiling and from the floor, and the gap between them. Its opening
//! depends only on how far it has slid, so every course can be searched and planned for.

use super::{Event, FIELD, coins::Trail, patterns::Style};
use nearmiss_sim::{
    Pass, Tick, Vec2,
    geometry::{Rect, ramp, wave},
    vec2,
};

/// A moving gate goes up and down once while it slides this far.
const SWAY_LENGTH: f32 = 520.0;
/// A closing gate closes while its left side goes from the first x to the second.
const CLOSES_FROM: f32 = 420.0;
const CLOSED_AT: f32 = 130.0;
/// A gate is freed this far past the left edge, where its art has gone too.
const FREED_BEYOND: f32 = 4.0;
/// The heights of the bar that parts a fork, and of its narrow gap.
pub const ISLAND_HEIGHT: f32 = 56.0;
pub const NARROW_GAP: f32 = 64.0;
/// The slots of a gate's bars. Only a fork has a middle one.
pub const UPPER: usize = 0;
pub const LOWER: usize = 1;
pub const MIDDLE: usize = 2;

/// Where a gate has a second, narrow gap, beside its wide one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fork {
    Above,
    Below,
}

#[derive(Clone, Copy)]
pub struct Bar {
    /// Which of its gate's it is: [`UPPER`], [`LOWER`] or [`MIDDLE`].
    pub slot: usize,
    pub rect: Rect,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Gate {
    /// No two are laid in one tick, so this tells it from the others, for bots.
    pub laid_at: Tick,
    pub style: Style,
    /// From 0 to 1: where in its sway it starts. It also picks its colour.
    pub phase: f32,
    pub left: f32,
    pub width: f32,
    /// The middle and the height of the gap, before `sway` and `closes_by` are added.
    pub middle: f32,
    pub gap: f32,
    /// How far the gap moves up and down.
    pub sway: f32,
    /// How much wider the gap is before it closes.
    pub closes_by: f32,
    pub ends_pattern: bool,
    /// All of it is behind the square, and it has scored.
    pub passed: bool,
    pub fork: Option<Fork>,
    /// How far below the middle of the gap a ring hangs.
    pub ring: Option<f32>,
    pub trail: Option<Trail>,
    /// Whether the Bricklayer throws it. That changes only how it is seen to arrive.
    pub is_thrown: bool,
    /// How near the square has come to the bar in each slot.
    pub near_misses: [Pass; 3],
    /// Whether the bar in each slot has been broken by a shield or by fever.
    pub is_burst: [bool; 3],
}

impl Gate {
    pub fn right(&self) -> f32 {
        self.left + self.width
    }

    /// How far `x` is to the left or the right of the gate; negative within its width.
    pub fn distance_beside(&self, x: f32) -> f32 {
        (self.left - x).max(x - self.right())
    }

    /// The top and the bottom of the gap.
    pub fn opening(&self) -> [f32; 2] {
        self.opening_after(0.0)
    }

    /// The same, once the gate has slid `further`.
    pub fn opening_after(&self, further: f32) -> [f32; 2] {
        let left = self.left - further;
        let middle = self.middle_after(further);
        let closed = (CLOSES_FROM - left) / (CLOSES_FROM - CLOSED_AT);
        let gap = self.gap + ramp(self.closes_by, 0.0, closed);
        [(middle - gap / 2.0).max(0.0), (middle + gap / 2.0).min(FIELD.y)]
    }

    pub fn middle_after(&self, further: f32) -> f32 {
        // Most gates keep still, and a sine is slow.
        if self.sway == 0.0 {
            return self.middle;
        }
        self.middle + self.sway * wave(self.phase + (self.left - further) / SWAY_LENGTH)
    }

    /// Where the upper bar ends and the lower begins.
    pub fn span(&self) -> [f32; 2] {
        let [top, bottom] = self.opening();
        match self.fork {
            None => [top, bottom],
            Some(Fork::Above) => [top - (ISLAND_HEIGHT + NARROW_GAP), bottom],
            Some(Fork::Below) => [top, bottom + (ISLAND_HEIGHT + NARROW_GAP)],
        }
    }

    /// The bar between a fork's two gaps.
    pub fn island(&self) -> Option<Rect> {
        let fork = self.fork?;
        let [top, bottom] = self.opening();
        Some(match fork {
            Fork::Above => self.rect(top - ISLAND_HEIGHT, top),
            Fork::Below => self.rect(bottom, bottom + ISLAND_HEIGHT),
        })
    }

    /// The bars that have not been burst.
    pub fn standing_bars(&self) -> impl Iterator<Item = Bar> + use<> {
        let [top, bottom] = self.span();
        let upper = Bar { slot: UPPER, rect: self.rect(0.0, top) };
        let lower = Bar { slot: LOWER, rect: self.rect(bottom, FIELD.y) };
        let middle = self.island().map(|rect| Bar { slot: MIDDLE, rect });
        let is_burst = self.is_burst;
        [upper, lower].into_iter().chain(middle).filter(move |bar| !is_burst[bar.slot])
    }

    /// Where its ring is once it has slid `further`.
    pub fn ring_at(&self, further: f32) -> Option<Vec2> {
        let below_middle = self.ring?;
        let [top, bottom] = self.opening_after(further);
        Some(vec2(self.left - further + self.width / 2.0, (top + bottom) / 2.0 + below_middle))
    }

    fn rect(&self, top: f32, bottom: f32) -> Rect {
        Rect::between(vec2(self.left, top), vec2(self.right(), bottom))
    }

    pub fn slide(&mut self, distance: f32, events: &mut Vec<Event>) {
        let was_open = self.left > CLOSES_FROM;
        self.left -= distance;
        if self.closes_by > 0.0 && was_open && self.left <= CLOSES_FROM {
            events.push(Event::Closing);
        }
    }

    pub fn has_left(&self) -> bool {
        self.right() + self.trail.map_or(0.0, Trail::overhang) <= -FREED_BEYOND
    }
}
