//! A gate: two bars, from the ceiling and from the floor, and the gap between them. Its opening
//! depends only on how far it has slid, so every course can be searched and planned for.

use super::{Event, FIELD, patterns::Style};
use nearmiss_sim::{
    Pass,
    geometry::{Rect, ramp, wave},
    vec2,
};

/// A moving gate goes up and down once while it slides this far.
const SWAY_LENGTH: f32 = 520.0;
/// A closing gate closes while its left side goes from the first x to the second.
const CLOSES_BETWEEN: (f32, f32) = (420.0, 130.0);
/// A gate is freed this far past the left edge, where its art has gone too.
const FREED_BEYOND: f32 = 4.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Gate {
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
    /// For the upper bar and the lower.
    pub passes: [Pass; 2],
}

impl Gate {
    pub fn right(&self) -> f32 {
        self.left + self.width
    }

    /// The top and the bottom of the gap once the gate has slid `further`.
    pub fn opening(&self, further: f32) -> [f32; 2] {
        let (left, (open_at, shut_at)) = (self.left - further, CLOSES_BETWEEN);
        let middle = self.middle + self.sway * wave(self.look + left / SWAY_LENGTH);
        let gap = self.gap + ramp(self.closes_by, 0.0, (open_at - left) / (open_at - shut_at));
        [(middle - gap / 2.0).max(0.0), (middle + gap / 2.0).min(FIELD.y)]
    }

    pub fn bars(&self) -> [Rect; 2] {
        let [top, bottom] = self.opening(0.0);
        let bar = |from, to| Rect::between(vec2(self.left, from), vec2(self.right(), to));
        [bar(0.0, top), bar(bottom, FIELD.y)]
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
