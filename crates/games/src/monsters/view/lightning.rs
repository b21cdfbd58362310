//! A bolt to everything that is destroyed, from whatever destroyed it.

use super::art;
use nearmiss_sim::{Tick, Vec2, ticks};
use nearmiss_stage::{Color, Paint, Pen};

const BOLT_LASTS: Tick = ticks(0.45);
const MOST_BOLTS: usize = 48;

struct Bolt {
    from: Vec2,
    to: Vec2,
    left: Tick,
}

#[derive(Default)]
pub struct Lightning {
    bolts: Vec<Bolt>,
}

impl Lightning {
    pub fn strike(&mut self, from: Vec2, to: Vec2) {
        if self.bolts.len() < MOST_BOLTS {
            self.bolts.push(Bolt { from, to, left: BOLT_LASTS });
        }
    }

    pub fn step(&mut self) {
        self.bolts.retain_mut(|bolt| {
            bolt.left -= 1;
            bolt.left > 0
        });
    }

    pub fn draw(&self, pen: &mut Pen) {
        for &Bolt { from, to, left } in &self.bolts {
            let life = left as f32 / BOLT_LASTS as f32;
            let kink = (to - from).perp().clamp_length_max(40.0) * 0.2;
            let points = vec![from, from.lerp(to, 0.4) + kink, from.lerp(to, 0.6) - kink, to];
            if !pen.is_thrifty {
                pen.lines(points.clone(), Paint::Stroke(art::RUNE.alpha(0.5 * life), 10.0));
                pen.sprite(&art::FLARE, to).fade(life);
            }
            pen.lines(points, Paint::Stroke(Color::WHITE.alpha(life), 3.0));
        }
    }
}
