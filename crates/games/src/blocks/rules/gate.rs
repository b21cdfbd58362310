//! A gate: two bars, from the ceiling and from the floor, and the gap between them. Its opening
//! depends only on how far it has slid, so every course can be searched and planned for.

use super::{Event, FIELD, patterns::Style};
use nearmiss_sim::{
    Pass, Tick, Vec2,
    geometry::{Rect, ramp, wave},
    vec2,
};

/// A moving gate goes up and down once while it slides this far.
const SWAY_LENGTH: f32 = 520.0;
/// A closing gate closes while its left side goes from the first x to the second.
const CLOSES_BETWEEN: (f32, f32) = (420.0, 130.0);
/// A gate is freed this far past the left edge, where its art has gone too.
const FREED_BEYOND: f32 = 4.0;
/// The heights of the bar that parts a fork, and of its narrow gap.
pub const ISLAND: f32 = 56.0;
pub const NARROW_GAP: f32 = 64.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Gate {
    /// No two are laid in one tick, so this tells it from the others, for bots.
    pub laid_at: Tick,
    pub style: Style,
    /// From 0 to 1; picks its colour and where in its sway it starts.
    pub look: f32,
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
    pub passed: bool,
    /// -1 or 1 where there is a narrow gap above the wide one or below it, and otherwise 0.
    pub fork: f32,
    /// How far below the middle of the gap a ring hangs.
    pub ring: Option<f32>,
    /// For the upper bar, the lower and a fork's middle one.
    pub passes: [Pass; 3],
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

    /// The top and the bottom of the gap once the gate has slid `further`.
    pub fn opening(&self, further: f32) -> [f32; 2] {
        let (left, (open_at, shut_at)) = (self.left - further, CLOSES_BETWEEN);
        let mut middle = self.middle;
        // Most gates keep still, and a sine is slow.
        if self.sway != 0.0 {
            middle += self.sway * wave(self.look + left / SWAY_LENGTH);
        }
        let gap = self.gap + ramp(self.closes_by, 0.0, (open_at - left) / (open_at - shut_at));
        [(middle - gap / 2.0).max(0.0), (middle + gap / 2.0).min(FIELD.y)]
    }

    /// Where the upper bar ends and the lower begins.
    pub fn span(&self) -> [f32; 2] {
        let ([top, bottom], beyond) = (self.opening(0.0), self.fork * (ISLAND + NARROW_GAP));
        [top + beyond.min(0.0), bottom + beyond.max(0.0)]
    }

    pub fn bars(&self) -> [Rect; 2] {
        let [top, bottom] = self.span();
        [self.bar(0.0, top), self.bar(bottom, FIELD.y)]
    }

    pub fn island(&self) -> Option<Rect> {
        (self.fork != 0.0).then(|| {
            let [top, bottom] = self.opening(0.0);
            if self.fork < 0.0 {
                self.bar(top - ISLAND, top)
            } else {
                self.bar(bottom, bottom + ISLAND)
            }
        })
    }

    /// The bars that have not been burst, each with its number.
    pub fn standing(&self) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let is_burst = self.is_burst;
        self.bars().into_iter().chain(self.island()).enumerate().filter(move |bar| !is_burst[bar.0])
    }

    /// Where its ring is once it has slid `further`.
    pub fn ring_at(&self, further: f32) -> Option<Vec2> {
        let (ring, [top, bottom]) = (self.ring?, self.opening(further));
        Some(vec2(self.left - further + self.width / 2.0, (top + bottom) / 2.0 + ring))
    }

    fn bar(&self, from: f32, to: f32) -> Rect {
        Rect::between(vec2(self.left, from), vec2(self.right(), to))
    }

    /// Slides left by `distance`, and returns whether the gate is still wanted.
    pub fn slide(&mut self, distance: f32, events: &mut Vec<Event>) -> bool {
        let was_open = self.left > CLOSES_BETWEEN.0;
        self.left -= distance;
        if self.closes_by > 0.0 && was_open && self.left <= CLOSES_BETWEEN.0 {
            events.push(Event::Closing);
        }
        self.right() > -FREED_BEYOND
    }
}
