//! The Bricklayer, which chases the square through the finale and throws the gates ahead of it.

use super::art;
use crate::blocks::rules::{Blocks, FIELD, journey::RINGS_TO_WIN};
use nearmiss_sim::{
    Chapter, DT, Journey, Tick, Vec2,
    geometry::{ramp, wave},
    seconds, vec2,
};
use nearmiss_stage::{Burst, Color, DOT, Effects, Impact, Pen, rgb};

/// A brick is in the air while its gate is this many px from the field.
const THROWN_FROM: f32 = 230.0;

pub struct Machine {
    height: f32,
}

impl Machine {
    pub fn new() -> Self {
        Self { height: FIELD.y / 2.0 }
    }

    /// `None` while it is not there.
    pub fn place(&self, game: &Blocks) -> Option<Vec2> {
        let Journey { chapter, clock, .. } = game.tally.journey?;
        let time = seconds(clock);
        let at = vec2(16.0, self.height);
        match chapter {
            Chapter::Finale => {
                Some(at + vec2(ramp(-90.0, 0.0, time / 1.5) + 5.0 * wave(time * 0.8), 0.0))
            }
            Chapter::Victory if time < 2.5 => {
                Some(at + vec2(3.0 * wave(time * 9.0), 70.0 * time * time))
            }
            _ => None,
        }
    }

    /// It smokes more with every ring, and burns as it falls.
    pub fn react(&mut self, game: &Blocks, now: Tick, effects: &mut Effects) {
        let Some(at) = self.place(game) else { return };
        self.height += (game.flight.y.clamp(130.0, FIELD.y - 95.0) - self.height) * 1.2 * DT;
        let rings = game.counts.rings_in_finale.min(RINGS_TO_WIN);
        let smokes_every = 30 - 24 * rings / RINGS_TO_WIN;
        if now.is_multiple_of(smokes_every) {
            let smoke = Burst { size: 3.0, seconds: 0.9, ..Burst::PUFF };
            effects.spray(&smoke, at - vec2(-3.0, 116.0), vec2(30.0, -90.0), rgb(0x8d7aa8));
        }
        if game.tally.is_resting() && now.is_multiple_of(24) {
            let spot = effects.random.point(at - 60.0, at + 60.0);
            effects.burst(&Burst { size: 2.0, speed: 420.0, ..Burst::SHARDS }, spot, art::BARS[1]);
            effects.ring(spot, 70.0, art::FLAME);
            effects.impact(Impact::Light);
        }
    }

    pub fn draw(&self, game: &Blocks, pen: &mut Pen) {
        let Some(at) = self.place(game) else { return };
        let Some(spawner) = game.pattern_spawner() else { return };
        let flown = (1.0 - (spawner.next_x - FIELD.x) / THROWN_FROM).clamp(0.0, 1.0);
        let shoulder = at + vec2(-4.0, -84.0);
        let time = pen.time;
        let hand = shoulder + Vec2::from_angle(ramp(-0.5, -1.9, flown)) * 62.0;
        for (color, width) in [(Color::INK, 15.0), (art::BARS[3], 9.0)] {
            pen.line(shoulder, hand, color, width);
        }
        if flown > 0.0 {
            // It flies far behind the course, and shrinks to show it.
            let brick = shoulder.lerp(vec2(FIELD.x + 20.0, 60.0), flown)
                - Vec2::Y * 90.0 * wave(flown / 2.0);
            pen.sprite(&art::BLOCK, brick)
                .size(0.6)
                .turn(flown * 9.0)
                .tint(rgb(0x9a4a70))
                .fade(0.8);
        }
        pen.sprite(&art::BRICKLAYER, at);
        let stutter = game.counts.rings_in_finale as f32 / RINGS_TO_WIN as f32 * wave(time * 3.0);
        pen.sprite(&art::GEAR, at + vec2(-26.0, 8.0)).turn(time * 3.0 + stutter * 0.5);
        let eye = at + vec2(14.0, -49.0);
        let glance = (game.square().centre - eye).normalize_or_zero() * 6.0;
        pen.sprite(&DOT, eye + glance).size(1.75).tint(Color::DANGER);
    }
}
