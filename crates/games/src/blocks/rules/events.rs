//! What the rules report, for the view to answer.

use super::patterns::Style;
use nearmiss_sim::{NearMiss, Vec2, geometry::Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Bar,
    Ceiling,
    Floor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A pattern is about to enter the field.
    Pattern {
        style: Style,
        reversed: bool,
    },
    /// A closing gate begins to close.
    Closing,
    Flipped,
    Passed,
    /// The last gate of a pattern is behind.
    Cleared {
        points: u32,
    },
    NearMiss(NearMiss),
    Ring {
        at: Vec2,
        points: u32,
    },
    /// With this one, `taken` of its trail have been.
    Coin {
        at: Vec2,
        points: u32,
        taken: u8,
        ends_trail: bool,
    },
    Popped {
        at: Vec2,
        row: usize,
        points: u32,
    },
    /// The Bricklayer has lost one.
    PartLost {
        points: u32,
    },
    ShieldEarned,
    /// The square has gone through this bar. Only in fever does that score.
    Burst {
        bar: Rect,
        points: u32,
    },
    Bounced {
        speed: f32,
    },
    Hit {
        obstacle: Obstacle,
        at: Vec2,
    },
}
