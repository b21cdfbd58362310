//! The palette and the cast. Outlines give a figure's right half, from head to foot.

use crate::monsters::rules::monster::Kind;
use nearmiss_stage::{Art, Color, art::*, rgb};

pub const VIOLET: Color = rgb(0xc08bff);
pub const PALE: Color = rgb(0xf3edff);
pub const RUNE: Color = rgb(0x7fd4ff);
pub const EMBER: Color = rgb(0xff9433);
pub const GILT: Color = rgb(0xffdc3a);
pub const JADE: Color = rgb(0x8dffa8);
pub const DUST: Color = rgb(0x6b6190);
const ROYAL: Color = rgb(0x8347e8);
const BONE: Color = rgb(0xffe9c2);
const GOO: Color = rgb(0xff5fa8);
const INK: Color = Color::INK;

const HELMET: &str = "M-15 1V-5Q-15-17 0-17T15-5V1Q15 6 9 6H-9Q-15 6-15 1";
const VISOR: Part = rect(-9.0, -9.0, 22.0, 10.0, 5.0).fill(rgb(0x2a1a5e));
/// A small knight, facing right. Sword, shield and helmet fill Classic's hit box.
pub static HERO: Art = art(
    29.0,
    &[
        circle(0.0, 0.0, 17.0).glow(VIOLET.alpha(0.6), 8.0),
        path("M3-16Q2-27-8-25T-19-14Q-11-20-4-15").fill(VIOLET),
        path("M-9 2H9L11 14H-17Q-12 9-9 2").fill(ROYAL),
        path("M-4 6H7V13H-4").fill(VIOLET),
        path(HELMET).stroke(INK, 2.5),
        path(HELMET).fill(Color::TINT),
        path("M15-5V1Q15 6 9 6H-9Q-15 6-15 1Q12 6 11-13Q15-10 15-5").fill(rgb(0xc3b8ea)),
        VISOR,
        path("M-2-5v2M7-5v2").stroke(Color::WHITE, 4.0),
        path("M2-16V-11").stroke(Color::GOLD, 3.0),
        path("M15 9V-8L18-14 20-8V9").fill(Color::WHITE),
        path("M13 9H22M17 9V15").stroke(Color::GOLD, 3.0),
        path("M-18 3H-6V10Q-7 15-12 17Q-17 15-18 10z").fill(RUNE),
        path("M-18 3H-6V10Q-7 15-12 17Q-17 15-18 10z").stroke(PALE, 2.0),
    ],
);
/// Goes over the hero, for a blink or a knock on the head.
pub static SHUT_EYES: Art =
    art(15.0, &[VISOR, path("M-5-4Q-2-1 0-4M5-4Q7-1 10-4").stroke(Color::WHITE, 1.6)]);
pub static FOOT: Art = art(
    7.0,
    &[ellipse(0.0, 0.0, 5.5, 4.0).fill(INK), ellipse(0.0, -0.3, 4.3, 2.8).fill(Color::TINT)],
);
pub static SHADOW: Art = art(16.0, &[ellipse(0.0, 0.0, 15.0, 5.5).fill(Color::BLACK.alpha(0.35))]);

pub struct Figure {
    pub body: Art,
    pub color: Color,
    /// How far below the centre its eyes are, and their size.
    pub eye_height: f32,
    pub eye_size: f32,
    /// How far below the centre the floor is.
    pub floor: f32,
}

/// A figure is its horns, its outline in one colour, its details, and shade over its right half.
macro_rules! figure {
    ($color:expr, ($eye_height:expr, $eye_size:expr), $floor:expr, $horns:expr, $outline:expr, $($detail:expr,)*) => {
        Figure {
            body: art($floor + 12.0, &[
                path($horns).stroke(INK, 3.0).mirror(),
                path($horns).fill(BONE).mirror(),
                path($outline).stroke(INK, 3.0).mirror(),
                path($outline).fill($color).mirror(),
                $($detail.mirror(),)*
                path($outline).fill(INK.alpha(0.16)),
            ]),
            color: $color,
            eye_height: $eye_height,
            eye_size: $eye_size,
            floor: $floor,
        }
    };
}

/// In the order of [`Kind`]: an iron-capped ogre that fills Classic's hit box, a bat, a boar,
/// a slime and its droplets, a ghost, the king, and an imp.
static FIGURES: [Figure; 8] = [
    figure!(
        rgb(0xf0434f),
        (-2.0, 1.0),
        17.0,
        "M8-14L18-24 16-9",
        "M0-16H11Q16-16 16-10V4L19 8 16 11V16H6L4 14H0",
        path("M0-16H11Q16-16 16-9L0-7").fill(rgb(0x8a7f9e)),
        circle(9.0, -12.0, 1.3).fill(BONE),
        path("M0 6H11Q10 12 0 12").fill(INK),
        path("M4 12L8 3 10 10M0 6H3L0 10").fill(BONE),
    ),
    figure!(
        EMBER,
        (-1.0, 0.75),
        20.0,
        "M2 8L4 14 6 7",
        "M0-9H3L10-17 10-5Q14 9 0 11",
        path("M6-9L9-13V-7M0 5H5Q3 8 0 8").fill(rgb(0x9c2f2a)),
    ),
    figure!(
        rgb(0xd9622b),
        (-3.0, 0.95),
        17.0,
        "M13-4Q29-5 23-23Q21-12 11-13",
        "M0-22L4-15 8-18 10-13Q19-8 17 4L19 9 13 11Q9 17 0 17",
        path("M0-22L4-15 8-18 9-12 0-6").fill(rgb(0x6e2430)),
        ellipse(0.0, 9.0, 9.0, 6.0).fill(rgb(0xffb08a)),
        ellipse(3.5, 9.0, 1.6, 2.5).fill(INK),
        path("M8 14Q17 13 15 3Q13 9 9 9").fill(BONE),
    ),
    figure!(
        GOO,
        (0.0, 1.2),
        20.0,
        "M7-16L16-24 16-10M18-6L28-7 21 3",
        "M0-24Q4-17 11-16Q21-9 22 8Q28 20 17 20Q12 17 8 21H0",
        path("M0 14Q14 15 22 8Q28 20 17 20Q12 17 8 21H0").fill(rgb(0xc93584)),
        circle(16.0, 7.0, 2.5).fill(rgb(0xffb3d6)),
        path("M0-19L2-14 0-10M0 12L3 9 6 12 9 9").stroke(rgb(0x7a1650), 2.0),
    ),
    figure!(
        GOO,
        (1.0, 0.65),
        11.0,
        "M5-5L12-10 9 0",
        "M0-15Q3-8 7-5Q16 10 0 11",
        path("M0 7H9Q7 11 0 11").fill(rgb(0xc93584)),
    ),
    figure!(
        rgb(0xffb38a),
        (-3.0, 0.8),
        18.0,
        "M11 0L21-7 13 6",
        "M0-16Q13-16 13-2V17L8 10 4 17 0 10",
        path("M0 4Q5 4 4 8H0").fill(rgb(0x6e2430)),
    ),
    figure!(
        rgb(0xd8303f),
        (-6.0, 2.0),
        44.0,
        "M27-14Q48-18 43-42Q38-28 25-28",
        "M0-29H21Q31-29 31-17V4L41 14 37 27 29 24V39H11L8 34H0",
        path("M0 11H21Q19 25 0 25").fill(INK),
        path("M9 25L16 4 20 21M0 11H6L2 18").fill(BONE),
        path("M0 29H29V35H0").fill(ROYAL),
    ),
    // A crowd must be cheap to draw, so an imp is one sprite, with its eyes and its shadow.
    Figure {
        body: art(
            18.0,
            &[
                ellipse(0.0, 11.0, 9.0, 3.5).fill(Color::BLACK.alpha(0.35)),
                path(IMP).stroke(INK, 3.0).mirror(),
                path(IMP).fill(Color::TINT).mirror(),
                path("M4-8L10-15 9-4z").fill(BONE).mirror(),
                path(IMP).fill(INK.alpha(0.16)),
                path("M1 0L7.5-4Q8 2 1 0").stroke(INK, 2.0).mirror(),
                path("M1 0L7.5-4Q8 2 1 0").fill(rgb(0xfff3a8)).mirror(),
                path("M0 4H5L2.5 7.5 0 6").fill(INK).mirror(),
            ],
        ),
        color: rgb(0xff5470),
        eye_height: 0.0,
        eye_size: 0.0,
        floor: 11.0,
    },
];
const IMP: &str = "M0-8H4L10-15 9-4Q12 2 7 7L7 12 2 9H0";
/// Where an imp is about to climb out.
pub static PIT: Art = art(
    15.0,
    &[
        circle(0.0, 0.0, 15.0).haze(Color::DANGER),
        ellipse(0.0, 0.0, 10.0, 8.0).fill(rgb(0x3a0818)),
        path("M1.5 1L7-3Q7 3 1.5 1").fill(GILT).mirror(),
    ],
);
const CROWN_POINTS: &str = "M0 8V-14L7-3 14-13 18-2 26-9 24 11z";
pub static CROWN: Art = art(
    29.0,
    &[
        path(CROWN_POINTS).stroke(INK, 3.0).mirror(),
        path(CROWN_POINTS).fill(Color::GOLD).mirror(),
        circle(11.0, 4.0, 2.6).fill(RUNE).mirror(),
    ],
);
const CRACK: &str = "M-9-7L-3-3-4 2 3 2 8 8M-3-3L3-7";
/// What a gate leaves on the king.
pub static SCAR: Art = art(14.0, &[path(CRACK).stroke(INK, 5.5), path(CRACK).stroke(RUNE, 2.5)]);
const CROSS: &str = "M7-13L19-1M19-13L7-1";
/// The fallen king's eyes.
pub static KNOCKED_OUT: Art =
    art(24.0, &[path(CROSS).stroke(INK, 8.0).mirror(), path(CROSS).stroke(PALE, 4.0).mirror()]);
/// Fever's loot. It is round, as all harmless things are.
pub static COIN: Art = art(
    18.0,
    &[
        circle(0.0, 0.0, 18.0).haze(Color::TINT.alpha(0.7)),
        circle(0.0, 0.0, 11.0).fill(INK),
        circle(0.0, 0.0, 9.5).fill(Color::TINT),
        circle(0.0, 0.0, 8.7).stroke(Color::WHITE.alpha(0.7), 2.0),
        path("M0-6L1.8-1.8 6 0 1.8 1.8 0 6").fill(INK.alpha(0.45)).mirror(),
    ],
);
/// Where a bolt lands.
pub static FLARE: Art =
    art(26.0, &[circle(0.0, 0.0, 26.0).haze(RUNE), circle(0.0, 0.0, 6.0).fill(Color::WHITE)]);
pub static SHUT_LIDS: Art = art(13.0, &[path("M2-1Q6 4 11-1").stroke(INK, 2.5).mirror()]);
pub static SNORE: Art = art(7.0, &[path("M-4-4H4L-4 4H4").stroke(PALE, 2.2)]);

pub fn figure(kind: Kind) -> &'static Figure {
    &FIGURES[kind as usize]
}

const WING: &str = "M6-3L16-11 24 3Q19 0 17 6Q13 2 8 7z";
pub static WINGS: Art =
    art(26.0, &[path(WING).stroke(INK, 3.0).mirror(), path(WING).fill(rgb(0xe0562b)).mirror()]);
const EYE: &str = "M1-2L10-5C13 7 0 8 1-2";
pub static EYES: Art =
    art(13.0, &[path(EYE).stroke(INK, 2.5).mirror(), path(EYE).fill(Color::WHITE).mirror()]);
/// The eyes with their pupils, in one piece.
pub static STARE: Art =
    art(13.0, &[path(EYE).fill(Color::WHITE).mirror(), circle(5.75, 0.6, 2.3).fill(INK).mirror()]);

const SPIKES: &str = "M0-14L3-7 10-10 7-3 14 0 7 3 10 10 3 7 0 14";
pub static GATE_END: Art = art(
    20.0,
    &[
        circle(0.0, 0.0, 10.0).glow(Color::DANGER, 7.0),
        path(SPIKES).stroke(INK, 2.5).mirror(),
        path(SPIKES).fill(Color::DANGER).mirror(),
        path("M0-6L6 0 0 6-6 0").fill(BONE),
    ],
);
/// A gate's end that has no spikes.
pub static BUMPER: Art = art(
    16.0,
    &[
        circle(0.0, 0.0, 9.0).glow(rgb(0x3d8bff), 6.0),
        circle(0.0, 0.0, 8.0).fill(rgb(0x2a62c9)),
        circle(0.0, 0.0, 8.0).stroke(RUNE, 2.5),
        circle(0.0, 0.0, 3.0).fill(Color::WHITE),
    ],
);
/// Five runes of our own, strung between a gate's ends.
const RUNES: &str = "M-27-6V6M-27-6L-22-2-27 2M-15-6L-9 6M-9-6L-15 6M0-7L5 0 0 7-5 0zM9 6L12-6 16 6M24-6V6M20-5L24 0 28-5";
pub static GATE: Art = art(
    39.0,
    &[
        rect(-32.0, -6.0, 64.0, 12.0, 6.0).glow(rgb(0x3d8bff), 6.0),
        path("M-36 0H36").stroke(RUNE.alpha(0.6), 3.0),
        path(RUNES).stroke(rgb(0xd9f3ff), 2.2),
    ],
);
pub static GEM: Art = art(
    14.0,
    &[
        circle(0.0, 0.0, 7.0).glow(rgb(0x4dffa6), 5.0),
        circle(0.0, 0.0, 7.5).fill(rgb(0x1fbf7f)),
        path("M0-5L5-1 3 4H-3L-5-1").fill(JADE),
        circle(-2.0, -2.5, 1.6).fill(Color::WHITE),
    ],
);
/// Where a monster is about to appear.
pub static SIGIL: Art = art(
    19.0,
    &[
        circle(0.0, 0.0, 17.0).fill(Color::TINT.alpha(0.16)),
        path("M0 17L-3 10H3M15-9L11-2 7-8M-15-9L-11-2-7-8").fill(Color::TINT),
        path("M0-13L11 7H-11z").stroke(Color::TINT, 2.5),
    ],
);

/// Seen from above and a little in front. Its top is the part that blocks the way.
pub static PILLAR: Art = art(
    44.0,
    &[
        ellipse(5.0, 15.0, 33.0, 24.0).haze(Color::BLACK),
        circle(0.0, 5.0, 25.0).fill(INK),
        circle(0.0, 4.0, 23.5).fill(Color::TINT.alpha(0.5)),
        circle(0.0, -3.0, 24.5).fill(INK),
        circle(0.0, -3.0, 23.0).fill(Color::TINT),
        circle(0.0, -3.0, 16.0).stroke(INK.alpha(0.4), 2.5),
        path("M0-12L8-3 0 6-8-3z").fill(INK.alpha(0.3)),
        path("M-20-9A21 21 0 0 1-3-24").stroke(Color::WHITE.alpha(0.3), 2.5),
    ],
);
