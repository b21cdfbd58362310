//! Coins, rings and balloons.

use super::{art, bars};
use crate::blocks::rules::{Blocks, FIELD, balloons};
use nearmiss_sim::{geometry::wave, vec2};
use nearmiss_stage::Pen;

pub fn draw(game: &Blocks, pen: &mut Pen) {
    for column in &game.balloons {
        for (row, at) in column.balloons() {
            let at = pen.moving(at, vec2(-balloons::SPEED, 0.0));
            pen.sprite(&art::BALLOON, at).tint(art::BALLOONS[row]);
        }
    }
    for gate in &game.gates {
        let Some(gate) = bars::as_shown(gate, game, pen) else { continue };
        gate.coins(|number, at| {
            // A ripple runs along the trail, the way that it is flown.
            let is_lit = wave(pen.scroll * 1.2 - f32::from(number) * 0.12) > 0.8;
            if at.x < FIELD.x + art::COIN.radius {
                pen.sprite(&art::COIN, at).size(if is_lit { 1.2 } else { 1.0 });
            }
        });
        if let Some(at) = gate.ring_at(0.0) {
            pen.sprite(&art::RING, at);
        }
    }
}
