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
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rings {
    None,
    /// Each gate gets a second, narrow gap, with the ring in it.
    InAFork,
    /// Against one side of each gap.
    AtAnEdge,
}

pub const PLAIN: Pattern = Pattern {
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
};
pub const STAIRS: Pattern = Pattern {
    style: Style::Stairs,
    offsets: &[105.0, 75.0, 45.0, 15.0, -15.0, -45.0, -75.0, -105.0],
    jitter: 0.0,
    apart: 0.6,
    ..PLAIN
};
pub const TUNNEL: Pattern = Pattern {
    style: Style::Tunnel,
    offsets: &[0.0, 0.0, -18.0, -36.0, -50.0, -36.0, -14.0, 8.0, 28.0, 28.0],
    jitter: 3.0,
    apart: 0.0,
    width: 3.0 * BLOCK,
    gap_factor: 1.3,
    ..PLAIN
};
pub const ZIGZAG: Pattern = Pattern {
    style: Style::Zigzag,
    offsets: &[-40.0, 45.0, -50.0, 55.0, -60.0, 65.0, -65.0, 65.0],
    apart: 0.95,
    ..PLAIN
};
pub const MOVING: Pattern = Pattern {
    style: Style::Moving,
    offsets: &[0.0, 15.0, -15.0, 0.0, 25.0, -25.0, 10.0, 0.0],
    gap_factor: 1.1,
    sway: 48.0,
    ..PLAIN
};
pub const CLOSING: Pattern = Pattern {
    style: Style::Closing,
    offsets: &[0.0, 30.0, -25.0, 10.0, -45.0, 0.0, 45.0, -10.0],
    gap_factor: 0.9,
    closes_by: 140.0,
    ..PLAIN
};

/// Which patterns come where no act has a list of its own, and how hard all patterns are.
pub struct PatternPlan {
    /// Without a journey, a run begins with these, in order. Each brings in one new idea.
    pub introductions: &'static [Pattern],
    /// After them, and in overtime, patterns are drawn at random from both lists.
    pub mixes: &'static [Pattern],
    /// The seconds of open air between patterns.
    pub rest: f32,
    /// The gap goes from its first height to its second in `hardest_after` seconds.
    pub gap: (f32, f32),
    pub hardest_after: f32,
    /// After that the gap loses this many px over `squeezes_over` seconds, so that runs end.
    pub squeeze: f32,
    pub squeezes_over: f32,
}

pub static PLAN: PatternPlan = PatternPlan {
    introductions: &[
        Pattern { gap_factor: 1.2, ..PLAIN },
        STAIRS,
        ZIGZAG,
        TUNNEL,
        MOVING,
        CLOSING,
        Pattern { reversed: true, gap_factor: 1.15, ..PLAIN },
    ],
    mixes: &[
        Pattern { offsets: &[80.0, 40.0, 0.0, -40.0, -80.0, -40.0, 0.0, 40.0, 80.0], ..STAIRS },
        Pattern {
            offsets: &[-60.0, -60.0, 60.0, 60.0, -60.0, -60.0, 60.0, 60.0],
            apart: 0.8,
            ..ZIGZAG
        },
        Pattern {
            offsets: &[60.0, 60.0, 42.0, 24.0, 6.0, -12.0, -30.0, -48.0, -66.0, -66.0],
            ..TUNNEL
        },
        Pattern { offsets: STAIRS.offsets, apart: 0.7, ..CLOSING },
        Pattern { closes_by: 90.0, ..MOVING },
        Pattern { reversed: true, ..STAIRS },
        Pattern { reversed: true, ..TUNNEL },
    ],
    rest: 2.0,
    gap: (185.0, 100.0),
    hardest_after: 170.0,
    squeeze: 72.0,
    squeezes_over: 400.0,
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
