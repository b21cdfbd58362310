//! How the game looks and sounds.

use super::{
    art,
    rules::{Cave, Event, SPIKE_RADIUS},
    scenery, sound,
};
use nearmiss_sim::{Tick, Vec2, geometry::wave, seconds, vec2};
use nearmiss_stage::{Burst, Culprit, Effects, Layer, Pen, Text, View, text};

static SPIKE_NAME: Text = text("a spike", "尖刺");
const RUBBLE: Burst = Burst { count: 5, speed: 110.0, gravity: 600.0, ..Burst::SHARDS };

pub struct CaveView {
    cave: Layer,
}

impl View for CaveView {
    type Game = Cave;

    fn new(_: &Cave) -> Self {
        Self { cave: scenery::cave() }
    }

    fn react(&mut self, game: &Cave, _: Tick, events: &[Event], effects: &mut Effects) {
        for &event in events {
            match event {
                Event::NearMiss(near_miss) => effects.near_miss(&near_miss),
                Event::Landed { at } => {
                    effects.spray(&RUBBLE, at, vec2(0.0, -140.0), art::EMBER);
                    effects.sound(&sound::CLINK);
                }
                Event::Hit { spike } => {
                    let culprit = Culprit { name: &SPIKE_NAME, at: spike, radius: SPIKE_RADIUS };
                    effects.hit(game.hero, art::MINT, culprit);
                    effects.sound(&sound::CRASH);
                }
            }
        }
    }

    fn scenery(&self, _: &Cave, pen: &mut Pen) {
        pen.layer(&self.cave, Vec2::ZERO);
        scenery::spores(pen);
    }

    fn player(&self, game: &Cave, pen: &mut Pen) {
        let at = pen.between(game.hero_was, game.hero);
        if !game.alive {
            for art in [&art::HERO, &art::CROSSED_EYES] {
                pen.sprite(art, at + vec2(0.0, 4.0)).stretch(1.25, 0.7);
            }
            return;
        }
        let lean = 0.07 * (game.hero.x - game.hero_was.x);
        let breath = 0.05 * wave(pen.clock);
        pen.sprite(&art::HERO, at).turn(lean).stretch(1.0 + breath, 1.0 - breath);
        let lowest_spike = game.spikes.first().map_or(at - Vec2::Y, |spike| spike.at);
        pen.pupils(at - vec2(0.0, 3.0), 14.0, 3.0, lowest_spike);
    }

    fn hazards(&self, game: &Cave, pen: &mut Pen) {
        let velocity = vec2(0.0, game.rules.spike_speed);
        for spike in &game.spikes {
            pen.sprite(&art::SPIKE, pen.moving(spike.at, velocity));
        }
    }

    fn pressure(&self, game: &Cave, now: Tick) -> f32 {
        seconds(now) / game.rules.hardest_after
    }
}
