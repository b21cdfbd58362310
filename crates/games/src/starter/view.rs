//! How the game looks and sounds.

use super::{
    art,
    rules::{Event, FIELD, FLOOR, SPIKE_RADIUS, Starter},
    sound,
};
use nearmiss_sim::{Tick, Vec2, geometry::wave, seconds, vec2};
use nearmiss_stage::{Burst, Culprit, Effects, Layer, Paint, Pen, Text, View, rgb, text};

static SPIKE_NAME: Text = text("a spike", "尖刺");

pub struct StarterView {
    cave: Layer,
}

impl View for StarterView {
    type Game = Starter;

    fn new(_: &Starter) -> Self {
        let mut pen = Pen::default();
        let dusk = Paint::Shade([rgb(0x111a33), rgb(0x27355e)], [0.0, FLOOR]);
        pen.rect(Vec2::ZERO, FIELD, 0.0, dusk);
        pen.rect(vec2(0.0, FLOOR), FIELD, 0.0, Paint::Fill(rgb(0x0b1020)));
        Self { cave: Layer::opaque(FIELD, pen) }
    }

    fn react(&mut self, game: &Starter, _: Tick, events: &[Event], effects: &mut Effects) {
        for event in events {
            match *event {
                Event::NearMiss(near_miss) => effects.near_miss(&near_miss),
                Event::Landed { at } => effects.burst(&Burst::SPARKS, at, art::EMBER),
                Event::Hit { spike } => {
                    let culprit = Culprit { name: &SPIKE_NAME, at: spike, radius: SPIKE_RADIUS };
                    effects.hit(game.player, art::MINT, culprit);
                    effects.sound(&sound::CRASH);
                }
            }
        }
    }

    fn scenery(&self, _: &Starter, pen: &mut Pen) {
        pen.layer(&self.cave, Vec2::ZERO);
    }

    fn player(&self, game: &Starter, pen: &mut Pen) {
        let at = pen.between(game.player_was, game.player);
        let breath = 0.05 * wave(pen.clock);
        pen.sprite(&art::HERO, at).stretch(1.0 + breath, 1.0 - breath);
        let watched = game.spikes.first().map_or(at, |spike| spike.at);
        pen.pupils(at - vec2(0.0, 2.0), 11.0, 2.4, watched);
    }

    fn hazards(&self, game: &Starter, pen: &mut Pen) {
        for spike in &game.spikes {
            pen.sprite(&art::SPIKE, pen.moving(spike.at, vec2(0.0, game.rules.spike_speed)));
        }
    }

    fn pressure(&self, game: &Starter, now: Tick) -> f32 {
        seconds(now) / game.rules.hardest_after
    }
}
