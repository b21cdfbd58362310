mod achievements;
mod classic;
mod deluxe;
mod fairness;

use super::rules::{Cave, Spike, modes::Rules};
use crate::testing::Bench;
use nearmiss_sim::{Pass, vec2};

/// A game with one spike about to fall `beside` px to the right of the hero.
fn spike_falling(rules: &Rules, beside: f32) -> Bench<Cave> {
    let mut game = Cave::new(rules, 1);
    let at = game.hero + vec2(beside, -60.0);
    game.spikes.push(Spike { at, pass: Pass::Far, dropped_at: 0 });
    Bench::new(game)
}
