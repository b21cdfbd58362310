//! The place: a cave lit by a shaft of daylight and by mushrooms.

use crate::starter::rules::{FIELD, FLOOR};
use nearmiss_sim::{
    Random, Vec2,
    geometry::{wave, wrap},
    vec2,
};
use nearmiss_stage::{Art, Color, DOT, Layer, Paint, Pen, Surround, art::*, rgb};

const ROCK: Color = rgb(0x08131d);
const GLOW: Color = rgb(0x4fb8e8);

static CAVE: [Part; 9] = [
    rect(0.0, 0.0, FIELD.x, FIELD.y, 0.0).shade([rgb(0x0d1b30), rgb(0x16465a)], [0.0, FLOOR]),
    ellipse(250.0, 380.0, 260.0, 220.0).haze(GLOW.alpha(0.2)),
    path("M0 0H480V440H398Q424 240 384 90L356 74 336 160 310 56 196 64 172 180 148 76 112 92Q78 250 108 440H0M136 440L166 330 198 440M296 440L322 366 346 440")
        .fill(rgb(0x0c2438).alpha(0.75)),
    path("M262 0H326L330 440H150").shade([GLOW.alpha(0.2), GLOW.alpha(0.0)], [0.0, FLOOR]),
    path("M0 0H96Q30 110 38 250T84 440H0M480 0H410Q462 130 446 270T416 440H480").fill(rgb(0x0b1e2e)),
    path("M0 0H480V60L452 34 436 84 416 30 372 22 356 54 326 0H262L250 20 226 46 208 20 150 26 132 66 112 28 62 36 44 96 24 44 0 58")
        .fill(ROCK),
    rect(0.0, FLOOR, FIELD.x, FIELD.y - FLOOR, 0.0).fill(ROCK),
    path("M0 442H480").stroke(rgb(0x24756f), 5.0),
    path("M30 460H62M120 468H138M206 457H250M318 467H346M410 459H444").stroke(rgb(0x112838), 6.0),
];

static MUSHROOM: Art = art(
    44.0,
    &[
        circle(0.0, -16.0, 28.0).haze(GLOW.alpha(0.35)),
        path("M0-2Q2-10 0-16").stroke(rgb(0x3a6f8a), 4.0),
        path("M-12-14C-11-29 11-29 12-14z").fill(rgb(0x3690c0)),
        circle(4.5, -19.0, 1.6).fill(rgb(0x9fe0ff)).mirror(),
    ],
);

pub fn cave() -> Layer {
    let mut pen = Pen::default();
    pen.parts(&CAVE);
    for (x, size) in [(34.0, 1.5), (62.0, 0.9), (352.0, 0.7), (428.0, 1.0), (454.0, 1.6)] {
        pen.sprite(&MUSHROOM, vec2(x, FLOOR)).size(size);
    }
    Layer::opaque(FIELD, pen)
}

/// Specks that drift upward. The same seed puts them in the same places on every frame.
pub fn spores(pen: &mut Pen) {
    const COUNT: usize = 14;
    const RISE_SPEED: f32 = 9.0;
    let mut random = Random::new(1, 0);
    for _ in 0..COUNT {
        let home = random.point(Vec2::ZERO, FIELD);
        let sway = 12.0 * wave(pen.scroll * 0.1 + home.y);
        let at = vec2(home.x + sway, wrap(home.y - pen.scroll * RISE_SPEED, FLOOR));
        pen.sprite(&DOT, at).size(0.45).tint(GLOW).fade(0.6 * at.y / FLOOR);
    }
}

/// The rock around the cave, with mushrooms on its ledges.
pub fn surroundings(around: Surround, pen: &mut Pen) {
    around.fill(pen, Paint::Shade([rgb(0x0d1b30), ROCK], [around.min.y, around.max.y]));
    for (corner, mut random) in around.tiles(Vec2::splat(130.0)) {
        let at = random.point(corner, corner + 90.0);
        pen.circle(at, 110.0, Paint::Haze(GLOW.alpha(0.08)));
        pen.rect(at - vec2(40.0, 0.0), vec2(80.0, 14.0), 7.0, Paint::Fill(rgb(0x112838)));
        pen.sprite(&MUSHROOM, at).fade(0.5);
    }
}
