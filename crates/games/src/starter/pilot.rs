//! A program that plays the game, for the menu's card and for the tests.

use super::rules::{FIELD, NEAR_MISS_GAP, PLAYER_RADIUS, SPIKE_RADIUS, Starter, travel};
use crate::pilot::{
    Mind, Strategy,
    dodge::{Dodge, Threat},
};
use nearmiss_sim::{Input, Pass, vec2};

#[derive(Default)]
pub struct StarterPilot;

impl Strategy for StarterPilot {
    type Game = Starter;

    fn decide(&mut self, game: &Starter, mind: &mut Mind) -> Input {
        let fall = vec2(0.0, game.rules.spike_speed);
        let threats: Vec<Threat> = (game.spikes.iter())
            .map(|spike| Threat {
                tempting: spike.pass == Pass::Far,
                ..Threat::round(spike.at, fall, PLAYER_RADIUS + SPIKE_RADIUS)
            })
            .collect();
        let dodge = Dodge {
            moves: &Input::MOVES[..3],
            travel: &travel,
            dislike: &|at| (at.x - FIELD.x / 2.0).abs() / 100.0,
            horizon: mind.skill.choose([0.3, 0.5, 0.7]),
            margin: if mind.bold { 8.0 } else { 30.0 },
            near_miss: (NEAR_MISS_GAP, 10.0),
        };
        dodge.choose(game.player, &threats, mind)
    }
}
