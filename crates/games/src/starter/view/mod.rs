//! How the game looks.

pub mod art;
mod reactions;
mod scenery;

use super::rules::{Cave, Event, NEAR_MISS_GAP, modes::Rules};
use nearmiss_sim::{Tick, Vec2, geometry::wave, seconds, vec2};
use nearmiss_stage::{Danger, Effects, Layer, Pen, Surround, View};

pub struct CaveView {
    cave: Layer,
}

impl View for CaveView {
    type Game = Cave;

    fn new(_: &Cave) -> Self {
        Self { cave: scenery::cave() }
    }

    fn react(&mut self, game: &Cave, _: Tick, events: &[Event], effects: &mut Effects) {
        for event in events.iter() {
            reactions::answer(game, event, effects);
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

    fn surroundings(&self, _: &Cave, around: Surround, pen: &mut Pen) {
        scenery::surroundings(around, pen);
    }

    fn danger(&self, game: &Cave) -> Option<Danger> {
        let Rules { hero_radius, spike_radius, .. } = game.rules;
        let gaps = game
            .spikes
            .iter()
            .map(|spike| spike.at.distance(game.hero) - hero_radius - spike_radius);
        Danger::among(gaps, hero_radius, NEAR_MISS_GAP)
    }

    fn pressure(&self, game: &Cave, now: Tick) -> f32 {
        seconds(now) / game.rules.hardest_after
    }
}
