//! A gate's blast lights the floor, and shows a web of runelight that bends as the wave passes.

use super::art;
use crate::monsters::rules::arena::FIELD;
use nearmiss_sim::{Tick, Vec2, geometry::ramp, ticks, vec2};
use nearmiss_stage::{Paint, Pen};

const LASTS: Tick = ticks(0.9);
/// How far the crest travels in that time, and how far to each side of it the web is bent.
const REACH: f32 = 460.0;
const WIDTH: f32 = 70.0;
/// The web has this many cells along each side of the room.
const CELLS: u8 = 16;

#[derive(Default)]
pub struct Shockwave {
    /// Where the latest gate fired.
    pub centre: Vec2,
    left: Tick,
}

impl Shockwave {
    pub fn start(&mut self, centre: Vec2) {
        *self = Self { centre, left: LASTS };
    }

    pub fn step(&mut self) {
        self.left = self.left.saturating_sub(1);
    }

    pub fn draw(&self, pen: &mut Pen) {
        if self.left == 0 || pen.reduced_motion {
            return;
        }
        let life = self.left as f32 / LASTS as f32;
        pen.circle(self.centre, 260.0, Paint::Haze(art::RUNE.alpha(0.5 * life)));
        let crest = REACH * (1.0 - life * life);
        let knot = |column: u8, row: u8| {
            let at = FIELD * vec2(column.into(), row.into()) / f32::from(CELLS);
            let height = ramp(1.0, 0.0, (at.distance(self.centre) - crest).abs() / WIDTH);
            at + (at - self.centre).normalize_or_zero() * 34.0 * height * life
        };
        let thread = Paint::Stroke(art::RUNE.alpha(0.42 * life), 2.0);
        for line in 1..CELLS {
            pen.lines((0..=CELLS).map(|along| knot(along, line)).collect(), thread);
            pen.lines((0..=CELLS).map(|along| knot(line, along)).collect(), thread);
        }
    }
}
