//! A pointer on a slider. A browser's own slider jumps to any finger that lands on it, even one that
//! is scrolling past, and on a short track it has no pixel for most values.

use nearmiss_sim::{Number, Vec2, geometry::Rect};

/// A finger has shown which way it is going once it has moved this far, in CSS px.
const SLOP: f32 = 8.0;
/// The usual value holds the thumb within this many CSS px of its place.
const NOTCH: f32 = 5.0;
/// The middle of the thumb stops this far short of each end of the slider, in CSS px.
const HALF_THUMB: f32 = 8.0;

pub struct Slide {
    pub pointer: i32,
    /// Which of the workshop's numbers it is.
    pub index: usize,
    slider: Rect,
    start: Vec2,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Undecided,
    Sliding,
    Scrolling,
}

impl Slide {
    /// A mouse slides from the start, since it scrolls with its wheel.
    pub fn begin(pointer: i32, index: usize, slider: Rect, start: Vec2, is_finger: bool) -> Self {
        let state = if is_finger { State::Undecided } else { State::Sliding };
        Self { pointer, index, slider, start, state }
    }

    /// The value under the pointer, which is now `at`, if it is sliding.
    pub fn follow(&mut self, at: Vec2, number: &Number, usual: i32) -> Option<i32> {
        let moved = (at - self.start).abs();
        if self.state == State::Undecided && moved.max_element() >= SLOP {
            self.state = if moved.x > moved.y { State::Sliding } else { State::Scrolling };
        }
        if self.state != State::Sliding {
            return None;
        }
        let length = 2.0 * (self.slider.half.x - HALF_THUMB);
        let share = (at.x - self.slider.centre.x) / length + 0.5;
        let span = (number.max - number.min) as f32;
        let value = number.min as f32 + share * span;
        let pixels_from_usual = (value - usual as f32).abs() / span * length;
        if pixels_from_usual <= NOTCH {
            return Some(usual);
        }
        Some((value.round() as i32).clamp(number.min, number.max))
    }
}
