//! Deluxe's patterns, as tables: each is a row of gates.

use nearmiss_sim::{Tick, geometry::ramp, seconds};

/// Bars are stacks of blocks this wide.
pub const BLOCK: f32 = 28.0;

/// What a pattern is called and how its gates are painted. Two random patterns in a row never
/// share one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Plain,
    Stairs,
    Tunnel,
    Zigzag,
    Moving,
    Closing,
    Fork,
}

pub struct Pattern {
    pub style: Style,
    /// Each gap's middle, in px from the middle of the field. Half the time they are all mirrored.
    pub offsets: &'static [f32],
    /// Each offset is moved by up to this much, at random.
    pub jitter: f32,
    /// The seconds of open air between one gate and the next.
    pub apart: f32,
    pub width: f32,
    /// Times the plan's gap.
    pub gap_factor: f32,
    /// How far each gap moves up and down.
    pub sway: f32,
    /// How much wider each gap is before it closes.
    pub closes_by: f32,
    /// Whether gravity pulls upward.
    pub reversed: bool,
    pub rings: Rings,
    /// The first gap is this much wider than the last, so that an idea is met gently.
    pub first_wider_by: f32,
    /// By which bar each gate's trail of coins runs, if it has one. They are mirrored with the gaps.
    pub trails: &'static [f32],
    pub coins_each_side: u8,
    /// Whether the Bricklayer throws its gates.
    pub is_thrown: bool,
}

impl Pattern {
    /// How much wider than usual the gap of the gate with this `number` is.
    pub fn widening(&self, number: usize) -> f32 {
        ramp(self.first_wider_by, 0.0, number as f32 / (self.offsets.len() - 1) as f32)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rings {
    None,
    /// Each gate gets a second, narrow gap, with the ring in it.
    InAFork,
    /// Against one side of each gap.
    AtAnEdge,
}

/// For `trails`: by the upper bar, by the lower, safely between them, and none.
const UP: f32 = -1.0;
const DOWN: f32 = 1.0;
const SAFE: f32 = -0.2;
const BARE: f32 = 0.0;

const PLAIN: Pattern = Pattern {
    style: Style::Plain,
    offsets: &[0.0, -20.0, 20.0, 45.0, 10.0, -40.0, -10.0, 30.0],
    jitter: 12.0,
    apart: 1.15,
    width: BLOCK,
    gap_factor: 1.0,
    sway: 0.0,
    closes_by: 0.0,
    reversed: false,
    rings: Rings::None,
    first_wider_by: 0.0,
    trails: &[SAFE, BARE, DOWN, BARE, BARE, UP, BARE, DOWN],
    coins_each_side: 3,
    is_thrown: false,
};
/// A run begins with this. Its gaps range widely, and its trails take the short way between them.
const OPENING: Pattern = Pattern {
    offsets: &[0.0, -45.0, -85.0, 0.0, 85.0, 45.0, -20.0, -70.0],
    jitter: 6.0,
    apart: 1.25,
    trails: &[DOWN, DOWN, DOWN, SAFE, UP, UP, DOWN, DOWN],
    ..PLAIN
};
const STAIRS: Pattern = Pattern {
    style: Style::Stairs,
    offsets: &[105.0, 75.0, 45.0, 15.0, -15.0, -45.0, -75.0, -105.0],
    jitter: 0.0,
    apart: 0.65,
    trails: &[SAFE, SAFE, SAFE, DOWN, DOWN, DOWN, DOWN, DOWN],
    coins_each_side: 1,
    ..PLAIN
};
const TUNNEL: Pattern = Pattern {
    style: Style::Tunnel,
    offsets: &[0.0, 0.0, -18.0, -36.0, -50.0, -36.0, -14.0, 8.0, 28.0, 28.0],
    jitter: 3.0,
    apart: 0.0,
    width: 3.0 * BLOCK,
    gap_factor: 1.3,
    // No one can hold their height along a wall, so a trail there would be a trap.
    trails: &[SAFE; 10],
    coins_each_side: 1,
    ..PLAIN
};
const ZIGZAG: Pattern = Pattern {
    style: Style::Zigzag,
    offsets: &[-40.0, 45.0, -50.0, 55.0, -60.0, 65.0, -65.0, 65.0],
    apart: 0.95,
    trails: &[DOWN, UP, DOWN, UP, DOWN, UP, DOWN, UP],
    coins_each_side: 2,
    ..PLAIN
};
const FORK: Pattern = Pattern {
    style: Style::Fork,
    // Off the middle, to leave room for the island and the narrow gap.
    offsets: &[-58.0; 4],
    jitter: 6.0,
    apart: 1.3,
    rings: Rings::InAFork,
    trails: &[UP; 4],
    coins_each_side: 2,
    ..PLAIN
};
const MOVING: Pattern = Pattern {
    style: Style::Moving,
    offsets: &[0.0, 15.0, -15.0, 0.0, 25.0, -25.0, 10.0, 0.0],
    sway: 48.0,
    first_wider_by: 70.0,
    trails: &[SAFE, SAFE, DOWN, SAFE, UP, SAFE, UP, DOWN],
    ..PLAIN
};
const CLOSING: Pattern = Pattern {
    style: Style::Closing,
    offsets: &[0.0, 30.0, -25.0, 10.0, -45.0, 0.0, 45.0, -10.0],
    gap_factor: 0.9,
    closes_by: 140.0,
    // These take the long way between the gaps.
    trails: &[SAFE, DOWN, UP, BARE, UP, BARE, DOWN, UP],
    ..PLAIN
};
const THROWN: Pattern = Pattern {
    offsets: CLOSING.offsets,
    apart: 0.8,
    gap_factor: 0.72,
    rings: Rings::AtAnEdge,
    trails: &[],
    is_thrown: true,
    ..PLAIN
};

const CITY: &[Pattern] =
    &[OPENING, Pattern { apart: 0.85, coins_each_side: 2, ..STAIRS }, ZIGZAG, FORK];
const HARBOUR: &[Pattern] = &[
    Pattern { gap_factor: 1.05, ..TUNNEL },
    Pattern { gap_factor: 0.92, ..FORK },
    MOVING,
    Pattern { sway: 20.0, first_wider_by: 40.0, apart: 1.15, gap_factor: 0.95, ..ZIGZAG },
    TUNNEL,
];
const PEAKS: &[Pattern] = &[
    Pattern { gap_factor: 0.62, first_wider_by: 35.0, apart: 0.96, ..CLOSING },
    // Its rings are practice for the finale.
    Pattern {
        closes_by: 90.0,
        gap_factor: 0.74,
        first_wider_by: 30.0,
        apart: 1.05,
        rings: Rings::AtAnEdge,
        trails: &[],
        ..MOVING
    },
    Pattern { reversed: true, gap_factor: 0.76, apart: 0.9, ..PLAIN },
    Pattern { reversed: true, gap_factor: 0.8, apart: 0.53, trails: &[DOWN; 8], ..STAIRS },
];
const BRICKLAYER: &[Pattern] = &[
    THROWN,
    Pattern { offsets: ZIGZAG.offsets, apart: 1.0, style: Style::Zigzag, ..THROWN },
    Pattern { sway: 36.0, first_wider_by: 15.0, style: Style::Moving, ..THROWN },
    Pattern { offsets: STAIRS.offsets, apart: 0.66, style: Style::Stairs, ..THROWN },
];

/// Which patterns come, and how hard all patterns are.
pub struct PatternPlan {
    /// The patterns of each act and of the finale. They are flown in order, again and again.
    pub scripts: &'static [&'static [Pattern]],
    /// Without a journey, a run begins with these, in order. Each brings in one new idea.
    pub introductions: &'static [Pattern],
    /// After them, and in overtime, patterns are drawn at random from both lists.
    pub mixes: &'static [Pattern],
    /// Gates are laid when they come to this x, so far outside the field that no coin shows.
    pub laid_from: f32,
    /// The seconds of open air between patterns.
    pub rest: f32,
    /// The gap goes from its first height to its second in `hardest_after` seconds.
    pub gap: (f32, f32),
    pub hardest_after: f32,
    /// After that the gap loses this many px over `squeezes_over` seconds.
    pub squeeze: f32,
    pub squeezes_over: f32,
}

pub static PLAN: PatternPlan = PatternPlan {
    scripts: &[CITY, HARBOUR, PEAKS, BRICKLAYER],
    introductions: &[
        PLAIN,
        STAIRS,
        ZIGZAG,
        TUNNEL,
        MOVING,
        CLOSING,
        Pattern { reversed: true, gap_factor: 1.15, ..PLAIN },
    ],
    mixes: &[
        Pattern { offsets: &[80.0, 40.0, 0.0, -40.0, -80.0, -40.0, 0.0, 40.0, 80.0], ..STAIRS },
        Pattern { sway: 24.0, ..ZIGZAG },
        Pattern { offsets: STAIRS.offsets, apart: 0.7, coins_each_side: 2, ..CLOSING },
        Pattern { closes_by: 90.0, ..MOVING },
        Pattern { reversed: true, ..STAIRS },
        Pattern { reversed: true, ..TUNNEL },
    ],
    laid_from: 570.0,
    rest: 2.0,
    gap: (175.0, 100.0),
    hardest_after: 130.0,
    squeeze: 30.0,
    squeezes_over: 200.0,
};

impl PatternPlan {
    /// The height of an ordinary gap at this tick.
    pub fn gap(&self, now: Tick) -> f32 {
        let (first, hardest) = self.gap;
        let narrowed = ramp(first, hardest, seconds(now) / self.hardest_after);
        let past_hardest = seconds(now) - self.hardest_after;
        narrowed - ramp(0.0, self.squeeze, past_hardest / self.squeezes_over)
    }
}
