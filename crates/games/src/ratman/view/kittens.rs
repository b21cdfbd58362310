//! How the litters and the line of kittens look.

use super::art::*;
use crate::ratman::rules::Ratman;
use nearmiss_sim::{
    geometry::{wave, wrap},
    vec2,
};
use nearmiss_stage::Pen;

pub fn draw_litters(game: &Ratman, pen: &mut Pen) {
    for litter in game.litters.iter().filter(|litter| litter.is_asleep) {
        let head = litter.at - vec2(0.0, 3.0);
        pen.sprite(&KITTEN, head).tint(KITTEN_FUR);
        pen.sprite(&SHUT_EYES, head);
        pen.sprite(&BASKET, litter.at + vec2(0.0, 3.0));
        let rise = wrap(pen.clock * 0.6, 1.0);
        pen.sprite(&SNORE, litter.at + vec2(9.0, -11.0) * (1.0 + rise)).size(1.4).fade(1.0 - rise);
    }
}

pub fn draw_line(game: &Ratman, pen: &mut Pen) {
    for kitten in game.line.kittens.iter().rev() {
        let hop = 4.0 * wave(pen.time * 2.0 - kitten.number as f32 * 0.12).abs();
        let at = game.line.footprint(kitten.behind) - vec2(0.0, hop - 2.0);
        let (fur, eyes) =
            if kitten.is_lured { (CATNIP_GREEN, &DIZZY_EYES) } else { (KITTEN_FUR, &KITTEN_EYES) };
        pen.sprite(&KITTEN, at).size(0.8).tint(fur);
        pen.sprite(eyes, at).size(0.8);
    }
}
