//! The looks and the trails that a player can earn. Every hero wears them in its own way: in its
//! colour, and on its head.

use crate::{
    Art, Color, DOT, GLINT, Pen,
    art::{art, circle, ellipse, path},
    draw::Draw,
    rgb,
};
use nearmiss_sim::{Outfit, Vec2};

const INK: Color = Color::INK;

/// A colour for the hero, and a hat whose brim is at the centre.
pub struct Look(pub Color, pub Art);

const CAP: &str = "M-10 1Q-10-11 0-11T10-2L18 0V2H-10z";
const CONE: &str = "M0-20L8 1Q0 4-8 1z";
const WIZARD: &str = "M9-22Q3-14 7-2L15 1Q0 6-15 1L-7-2Q-5-19 9-22";
const CROWN: &str = "M-10 2L-13-12-5-6 0-15 5-6 13-12 10 2z";

/// For [`Outfit::look`] from 1 on. Replays hold these numbers.
pub static LOOKS: [Look; 4] = [
    Look(
        rgb(0xb9ffd9),
        art(
            21.0,
            &[
                path(CAP).stroke(INK, 3.0),
                path(CAP).fill(rgb(0x2fbf8f)),
                circle(1.0, -5.0, 2.5).fill(Color::WHITE),
            ],
        ),
    ),
    Look(
        rgb(0xffd0ec),
        art(
            25.0,
            &[
                path(CONE).stroke(INK, 3.0),
                path(CONE).fill(rgb(0x6fc8ff)),
                path("M-3-11L4-8M-5-4L6-1").stroke(Color::WHITE, 2.2),
                circle(0.0, -20.0, 3.5).fill(rgb(0xff7ac2)),
            ],
        ),
    ),
    Look(
        rgb(0xd5c8ff),
        art(
            26.0,
            &[
                path(WIZARD).stroke(INK, 3.0),
                path(WIZARD).fill(rgb(0x7a5cff)),
                path("M-7-3Q0-1 7-3M1-12v.1").stroke(Color::GOLD, 2.8),
            ],
        ),
    ),
    Look(
        rgb(0xffeaa8),
        art(
            20.0,
            &[
                path(CROWN).stroke(INK, 3.0),
                path(CROWN).fill(Color::GOLD),
                ellipse(0.0, -3.0, 2.2, 2.8).fill(rgb(0x3f9fff)),
            ],
        ),
    ),
];

static BUBBLE: Art = art(7.0, &[circle(0.0, 0.0, 5.0).stroke(Color::TINT, 2.0)]);
static NOTE: Art = art(9.0, &[path("M0 4V-7L5-4M-3 4h1").stroke(Color::TINT, 3.0)]);

/// For [`Outfit::trail`]: what it is made of, and its colours in turn.
pub static TRAILS: [(&Art, &[Color]); 4] = [
    (&GLINT, &[Color::NEAR_MISS]),
    (&BUBBLE, &[rgb(0xa8e6ff), Color::WHITE]),
    (&NOTE, &[rgb(0xd5c8ff), rgb(0x9fd0ff)]),
    (&DOT, &[rgb(0xff9ad0), Color::GOLD, rgb(0x8dffa8), rgb(0x7fdcff), rgb(0xc08bff)]),
];

/// Dresses the hero, who was drawn from draw number `first` on. A look from a later release is plain.
pub(crate) fn dress(outfit: Outfit, first: usize, head: Vec2, pen: &mut Pen) {
    let Some(index) = usize::from(outfit.look).checked_sub(1) else { return };
    let Some(Look(color, hat)) = LOOKS.get(index) else { return };
    for draw in &mut pen.draws[first..] {
        if let Draw::Sprite(sprite) = draw
            && sprite.tint == Color::WHITE
        {
            sprite.tint = *color;
        }
    }
    let upright = pen.upright();
    pen.sprite(hat, head).turn(upright - 0.12).size(0.85);
}
