//! A program that plays the game, for the menu's card and for the tests.

use super::rules::{Cave, FIELD, NEAR_MISS_GAP, Spike, travel};
use crate::pilot::{
    PilotState, Strategy,
    dodge::{Dodge, Misjudgement, Threat},
};
use nearmiss_sim::{Input, Pass, Vec2, vec2};

/// For novice, good and ace: how many seconds ahead it looks, and by how many px it may
/// misjudge a position.
const HORIZON: [f32; 3] = [0.25, 0.4, 0.6];
const MISJUDGING: [f32; 3] = [40.0, 20.0, 2.0];

#[derive(Default)]
pub struct CavePilot {
    misjudgement: Misjudgement,
}

impl Strategy for CavePilot {
    type Game = Cave;

    fn decide(&mut self, game: &Cave, state: &mut PilotState) -> Input {
        let velocity = vec2(0.0, game.rules.spike_speed);
        let threat = |spike: &Spike| Threat {
            would_score: game.rules.near_misses && spike.pass == Pass::Far,
            ..Threat::round(spike.at, velocity, game.rules.hero_radius + game.rules.spike_radius)
        };
        let mut threats: Vec<Threat> = game.spikes.iter().map(threat).collect();
        self.misjudgement.blur(&mut threats, MISJUDGING, state);
        let dodge = Dodge {
            moves: &[Input::NONE, Input::toward(-1, 0), Input::toward(1, 0)],
            travel: |from, input, seconds| travel(&game.rules, from, input, seconds),
            place_cost: |at: Vec2| (at.x - FIELD.x / 2.0).abs() / 100.0,
            horizon: state.skill.choose(HORIZON),
            margin: if state.bold { 10.0 } else { 40.0 },
            near_miss_gap: NEAR_MISS_GAP,
            near_miss_worth: 10.0,
        };
        dodge.choose(game.hero, &threats, state)
    }
}
