//! The palette and the cast. Outlines give a craft's right half, from tail to nose.

use crate::shooter::rules::{enemy::Kind, gun::Ammo};
use nearmiss_sim::{Vec2, vec2};
use nearmiss_stage::{Art, Color, art::*, rgb};

pub const CYAN: Color = rgb(0x4fe3ff);
pub const ICE: Color = rgb(0xe4fbff);
pub const DEEP: Color = rgb(0x1596d1);
pub const AMBER: Color = rgb(0xffa12e);
pub const FLAME: Color = rgb(0xff5a36);
pub const CREAM: Color = rgb(0xffe6b8);
const RED: Color = rgb(0xe03c46);
const WINE: Color = rgb(0x7d1f3f);
const PLUM: Color = rgb(0xb5387f);
const COPPER: Color = rgb(0xd9702e);
const IRON: Color = rgb(0x46365c);
const INK: Color = Color::INK;
const SHADE: Color = INK.alpha(0.22);

pub struct Craft {
    pub body: Art,
    /// Its plain shape, for its shadow and for the glint of a hit.
    pub silhouette: Art,
    pub color: Color,
    /// How far below the centre its eyes are, and their size.
    pub eye_height: f32,
    pub eye_size: f32,
    /// Where its right propeller is, if it has a pair.
    pub propeller: Option<Vec2>,
}

/// A craft is its outline in one colour, its details, and shade over its right half.
macro_rules! craft {
    ($radius:expr, $color:expr, ($eye_height:expr, $eye_size:expr), $propeller:expr, $outline:expr, $($detail:expr,)*) => {
        Craft {
            body: art($radius, &[
                path($outline).stroke(INK, 3.5).mirror(),
                path($outline).fill($color).mirror(),
                $($detail.mirror(),)*
                path($outline).fill(SHADE),
            ]),
            silhouette: art($radius, &[path($outline).fill(Color::TINT).mirror()]),
            color: $color,
            eye_height: $eye_height,
            eye_size: $eye_size,
            propeller: $propeller,
        }
    };
}

/// Its propellers and tail reach the corners of Classic's hit box.
const PLANE_OUTLINE: &str =
    "M0 24L24 27Q29 23 24 19L5 12 6 6 29 4Q35-1 30-7L20-11V-19Q16-27 12-19V-14L7-15Q5-30 0-30";
pub const PLANE_PROPELLER: Vec2 = vec2(16.0, -24.0);
pub static PLANE_SILHOUETTE: Art = art(34.0, &[path(PLANE_OUTLINE).fill(Color::TINT).mirror()]);
pub static PLANE: Art = art(
    40.0,
    &[
        path(PLANE_OUTLINE).glow(CYAN.alpha(0.55), 6.0).mirror(),
        path(PLANE_OUTLINE).stroke(INK, 4.0).mirror(),
        path(PLANE_OUTLINE).fill(CYAN).mirror(),
        path("M6 1L32 0 29 4 6 6M0 21L26 24 24 27 0 24").fill(DEEP).mirror(),
        path("M24-9L30-7Q35-1 29 4H24M19 17L24 19Q29 23 24 27L19 26").fill(ICE).mirror(),
        path("M12-19Q16-27 20-19V-8Q16 2 12-8").fill(DEEP).mirror(),
        path("M0-30C12-28 7 8 0 28C-7 8-12-28 0-30").fill(Color::TINT),
        path("M0-30C12-28 7 8 0 28").fill(DEEP.alpha(0.22)),
        ellipse(0.0, -14.0, 4.0, 7.0).fill(rgb(0x0f3d73)),
        path("M-1-18L-2-14").stroke(CYAN, 1.6),
    ],
);
/// White on a dark disc, so that it stands out from the pale plane.
pub static HIT_POINT: Art =
    art(9.0, &[circle(0.0, 0.0, 8.5).fill(INK), circle(0.0, 0.0, 4.5).fill(Color::WHITE)]);
pub static WINGMAN: Art = art(
    15.0,
    &[
        path("M0-13L4-3 12 5V9L4 7 0 11").stroke(INK, 3.0).mirror(),
        path("M0-13L4-3 12 5V9L4 7 0 11").fill(CYAN).mirror(),
        path("M0-13L3 0 0 11").fill(ICE).mirror(),
    ],
);
pub static ROCKET: Art = art(
    34.0,
    &[
        path("M-3 6L0 33 3 6").fill(CYAN.alpha(0.55)),
        path("M0-12Q4-8 3 3L7 9H0").fill(ICE).mirror(),
        path("M-3-3H3").stroke(DEEP, 2.5),
    ],
);
pub static PROPELLER: Art = art(
    11.0,
    &[
        ellipse(0.0, 0.0, 10.0, 2.5).fill(ICE.alpha(0.45)),
        path("M-6 0H6").stroke(Color::WHITE, 1.6),
    ],
);

/// Its guns and fins reach the corners of Classic's hit box.
static RAIDER: Craft = craft!(
    27.0,
    RED,
    (5.0, 0.85),
    None,
    "M0-15L6-17 21-22 21-13 9-6 22-1 21 22 15 12 9 12 5 19 0 24",
    path("M21-22V-13L15-10V-20M17-3L22-1 21 22 16 13").fill(CREAM),
    path("M0-13L4-10 3-3H0M0 14H7L5 19 0 24").fill(WINE),
);
static MANTA: Craft = craft!(
    35.0,
    PLUM,
    (4.0, 1.0),
    None,
    "M0-28L3-13Q18-8 32-17Q30 6 13 11L10 21 6 13 0 14",
    path("M32-17Q30 6 13 11Q24 2 25-13").fill(rgb(0xff9ec7)),
    path("M0-16L7-7 0-3M13-7L18-6 14 3").fill(WINE),
);
static DART: Craft = craft!(
    24.0,
    rgb(0xf5b52e),
    (-1.0, 0.7),
    None,
    "M0-11L4-16 7-9 17-18 13 0 6 9 0 21",
    path("M17-18L13 0 10-12M0 9H6L0 21").fill(RED),
);
static GYRO: Craft = craft!(
    31.0,
    COPPER,
    (3.0, 1.0),
    None,
    "M0-27L8-28 7-22 3-21 4-14Q15-11 15 0L21 11 12 11Q8 18 0 18",
    path("M0 11H12Q8 18 0 18M0-27L8-28 7-22H0").fill(CREAM),
    circle(0.0, -7.0, 4.0).fill(IRON),
);
static HERON: Craft = craft!(
    34.0,
    rgb(0xf2836b),
    (1.0, 0.85),
    None,
    "M0-16L5-23 7-11 24-22 21-12 27-11 19 1 10 6 4 12 0 31",
    path("M24-22L21-12 27-11 19 1 14-15").fill(WINE),
    path("M0 8L4 12 0 31").fill(Color::GOLD),
);
static BURR: Craft = craft!(
    26.0,
    CREAM,
    (0.0, 0.95),
    None,
    "M0-23L5-13 16-16 13-5 23 0 13 5 16 16 5 13 0 23",
    circle(0.0, 0.0, 14.0).fill(RED),
    path("M0 9H3").stroke(INK, 2.5),
);
static GUNSHIP: Craft = craft!(
    56.0,
    rgb(0xb8452f),
    (12.0, 1.2),
    Some(vec2(27.0, 21.0)),
    "M0-32L20-38 22-29 9-23 12-14 46-16 53-3 47 14 40 9 14 13 11 25 0 37",
    path("M39-16H46L53-3 47 14 40 9M14-36L20-38 22-29 15-26M0 24H11L0 37").fill(CREAM),
    rect(21.0, -20.0, 12.0, 40.0, 6.0).fill(IRON),
    path("M24 10H30").stroke(AMBER, 3.0),
    path("M0-24L6-16V0H0").fill(WINE),
);
static ALBATROSS: Craft = craft!(
    124.0,
    rgb(0xc9473f),
    (18.0, 2.0),
    Some(vec2(52.0, 37.0)),
    "M0-56L11-68 17-56 36-62 29-44 16-36 22-24 60-32 112-24 121-8 107-6 111 8 94 10 88 22 72 18 26 24 20 38 10 46 0 68",
    path("M22-24L60-32 112-24 116-16 60-21 24-13M17-56L36-62 29-44 16-42").fill(WINE),
    path("M26 12L72 8 107-6 111 8 94 10 88 22 72 18 26 24").fill(CREAM),
    path("M34-12V10M72-16V6").stroke(WINE, 2.0),
    rect(42.0, -36.0, 20.0, 71.0, 10.0).fill(IRON),
    path("M47-22H57M47-15H57M46 22H58").stroke(AMBER, 3.0),
    path("M0-44Q24-20 24 20L20 38 10 46H0").fill(rgb(0xf2dcc0)),
    path("M0-34L8-18 4-16 9-4 0 4").fill(RED),
    path("M0 30L13 40 0 68").fill(AMBER),
);
static KRAKEN: Craft = craft!(
    118.0,
    rgb(0x92308c),
    (14.0, 2.7),
    None,
    "M0-82L20-62 48-58 38-38Q46-28 48-20L98-20 115 0 98 20 46 22Q38 46 0 46",
    path("M20-62L48-58 38-38M98-20L115 0 98 20").fill(rgb(0xff9ec7)),
    path("M48-13H98V13H48").fill(IRON),
    path("M55-6V6M63-6V6M71-6V6").stroke(AMBER, 3.0),
    path("M0-80Q24-50 24-10M0-80V-10").stroke(WINE, 2.5),
    path("M0-12Q28-12 46-22L48-12Q28-3 0-3").fill(CREAM),
    circle(11.0, -36.0, 5.0).fill(rgb(0xff9ec7)),
    circle(30.0, -28.0, 3.0).fill(rgb(0xff9ec7)),
    path("M0 32L9 35 0 46").fill(Color::GOLD),
);
static PHOENIX: Craft = craft!(
    128.0,
    rgb(0xc22d3d),
    (15.0, 1.9),
    None,
    "M0-88L11-52 30-72 24-32 44-34 78-58 122-66 106-42 125-34 106-18 120-2 100 4 104 26 80 20 77 42 57 24 46 42 32 24 20 32 12 44 0 66",
    path("M0-70L8-40 21-52 18-22 46-24 80-46 105-52 91-35 104-28 87-17 96-4 76-1 78 16 58 9 48 25 34 12 0 24").fill(COPPER),
    path("M20-12L48-15 82-37 68-16 74-9 54-3 48 9 36 2 20 8").fill(rgb(0xf5b52e)),
    path("M0-34Q26-12 23 20L12 44H0").fill(WINE),
    path("M0-40L6-20 14-26 10-6 0 4").fill(Color::GOLD),
    path("M0 28L12 38 0 66").fill(CREAM),
);

static KITE: Craft = craft!(
    32.0,
    rgb(0xe8506e),
    (-2.0, 0.9),
    None,
    "M0-26L6-17 28-5 7 13 5 24H0",
    path("M17-11L28-5 15 6M0-26L6-17 0-11").fill(CREAM),
    path("M0 11H7L5 24H0").fill(IRON),
);
const BALLOON_OUTLINE: &str = "M0-18C22-18 21 6 5 14H0";
/// It is round and cool, as all harmless things are.
pub static BALLOON: Art = art(
    26.0,
    &[
        path(BALLOON_OUTLINE).stroke(INK.alpha(0.6), 3.0).mirror(),
        path(BALLOON_OUTLINE).fill(Color::TINT).mirror(),
        path("M0-18C9-16 8 6 2 14H0").fill(Color::WHITE).mirror(),
        path(BALLOON_OUTLINE).fill(SHADE),
        rect(-4.0, 17.0, 8.0, 6.0, 2.0).fill(ICE),
    ],
);

/// A balloon is no craft: see [`BALLOON`].
pub fn craft(kind: Kind) -> &'static Craft {
    match kind {
        Kind::Fighter | Kind::Raider | Kind::Balloon => &RAIDER,
        Kind::Manta => &MANTA,
        Kind::Dart => &DART,
        Kind::Gyro => &GYRO,
        Kind::Heron => &HERON,
        Kind::Burr => &BURR,
        Kind::Kite => &KITE,
        Kind::Gunship => &GUNSHIP,
        Kind::Albatross => &ALBATROSS,
        Kind::Kraken => &KRAKEN,
        Kind::Phoenix => &PHOENIX,
    }
}

const EYE: &str = "M1-1L9-5C12 6 1 8 1-1";
pub static EYES: Art =
    art(12.0, &[path(EYE).stroke(INK, 2.5).mirror(), path(EYE).fill(Color::WHITE).mirror()]);
pub static ROTOR: Art = art(
    35.0,
    &[
        circle(0.0, 0.0, 33.0).fill(CREAM.alpha(0.12)),
        path("M-32 0H32M0-32V32").stroke(CREAM.alpha(0.7), 3.5),
    ],
);
pub static TURRET: Art = art(
    26.0,
    &[
        path("M0-4H22M0 4H22").stroke(INK, 7.0),
        path("M0-4H22M0 4H22").stroke(CREAM, 3.5),
        circle(0.0, 0.0, 14.0).fill(INK),
        circle(0.0, 0.0, 12.0).fill(IRON),
        circle(0.0, 0.0, 6.0).fill(AMBER),
    ],
);
/// A soft light, for wind-ups and fireballs.
pub static FLARE: Art = art(
    20.0,
    &[circle(0.0, 0.0, 20.0).haze(Color::TINT), circle(0.0, 0.0, 9.0).haze(Color::WHITE)],
);

/// A bright core in a coloured, pointed jacket, with a dark rim to part it from the ground.
const fn jacketed(shape: &'static str, color: Color, core: Shape) -> [Part; 4] {
    [
        path(shape).glow(color.alpha(0.6), 4.0),
        path(shape).stroke(INK, 3.5),
        path(shape).fill(color),
        core.fill(rgb(0xfff6e8)),
    ]
}

const BLOCK: &str = "M0-9L3-6 7-7 6-3 9 0 6 3 7 7 3 6 0 9-3 6-7 7-6 3-9 0-6-3-7-7-3-6z";
/// In the order of [`Ammo`]. The long ones point right.
static BULLETS: [Art; 7] = [
    art(14.0, &jacketed(BLOCK, FLAME, circle(0.0, 0.0, 2.4))),
    art(
        15.0,
        &jacketed(
            "M0-9.5L3.8-3.8 9.5 0 3.8 3.8 0 9.5-3.8 3.8-9.5 0-3.8-3.8z",
            rgb(0xff5ec4),
            circle(0.0, 0.0, 2.8),
        ),
    ),
    art(16.0, &jacketed("M11 0L-8 8-4.5 0-8-8z", AMBER, ellipse(1.0, 0.0, 3.5, 2.2))),
    art(20.0, &jacketed("M15 0L-2 3.6-14 0-2-3.6z", rgb(0xfff04d), ellipse(0.0, 0.0, 6.0, 1.6))),
    art(
        16.0,
        &jacketed("M10 0Q3 8-10 4L-6 0-10-4Q3-8 10 0z", rgb(0xff3b47), ellipse(1.0, 0.0, 4.5, 2.0)),
    ),
    art(
        23.0,
        &jacketed(
            "M0-17L5-11 12-12 11-5 17 0 11 5 12 12 5 11 0 17-5 11-12 12-11 5-17 0-11-5-12-12-5-11z",
            Color::DANGER,
            circle(0.0, 0.0, 7.0),
        ),
    ),
    art(
        16.0,
        &jacketed("M-6-10C10-8 10 8-6 10Q-2 0-6-10z", rgb(0xc98bff), ellipse(1.0, 0.0, 2.0, 4.0)),
    ),
];

pub fn bullet(ammo: Ammo) -> &'static Art {
    &BULLETS[ammo as usize]
}

pub static RED_SHOT: Art = art(
    20.0,
    &[
        path("M-4 0L0 20 4 0").fill(Color::DANGER.alpha(0.4)),
        rect(-5.5, -5.5, 11.0, 11.0, 2.0).fill(rgb(0xff3040)),
        rect(-2.0, -3.5, 4.0, 6.0, 2.0).fill(rgb(0xffc9c9)),
    ],
);
pub static TRACER: Art = art(
    14.0,
    &[path("M0-12Q6-6 0 14Q-6-6 0-12").fill(CYAN.alpha(0.65)), path("M0-9V-2").stroke(ICE, 2.0)],
);
pub static WEAPON: Art = art(
    22.0,
    &[
        circle(0.0, 0.0, 14.0).glow(CYAN, 7.0),
        circle(0.0, 0.0, 14.0).fill(ICE),
        circle(0.0, 0.0, 11.0).fill(DEEP),
        path("M-5-1L0-6 5-1M-5 6L0 1 5 6").stroke(Color::WHITE, 3.0),
    ],
);
pub static COIN: Art = art(
    6.0,
    &[circle(0.0, 0.0, 5.0).fill(Color::NEAR_MISS.alpha(0.5)), circle(0.0, 0.0, 2.5).fill(ICE)],
);
pub static STAR: Art = art(
    10.0,
    &[
        circle(0.0, 0.0, 7.5).fill(rgb(0x0c8f86)),
        circle(0.0, 0.0, 7.5).stroke(Color::NEAR_MISS, 1.5),
        path("M0-5.5L1.6-1.9 5.3-1.6 2.5 1 3.3 4.6 0 2.7").fill(ICE).mirror(),
    ],
);
const BLAST_OUTLINE: &str = "M0-19Q9-25 13-14Q25-13 20-2Q27 8 15 12Q13 24 0 19";
/// A ball of fire. It is far larger and rounder than any bullet.
pub static BLAST: Art = art(
    28.0,
    &[
        path(BLAST_OUTLINE).fill(FLAME.alpha(0.85)).mirror(),
        path("M0-14Q8-17 10-9Q18-6 13 2Q15 13 4 12L0 15").fill(AMBER).mirror(),
        circle(0.0, 0.0, 8.0).fill(CREAM),
    ],
);
/// A tongue of flame.
pub static TONGUE: Art = art(
    54.0,
    &[
        path("M0 32C-34 30-30-6-8-24Q-8-12-1-10Q-4-32 10-46Q10-24 22-12C32 4 28 32 0 32")
            .fill(FLAME),
        path("M0 28C-20 26-14 4-2-8Q2 2 8-14C20 10 18 28 0 28").fill(AMBER),
    ],
);
pub static BOMB: Art = art(
    14.0,
    &[
        path("M3-5L7-9").stroke(ICE, 4.0),
        circle(0.0, 1.0, 8.5).fill(CYAN),
        path("M-5 0Q-4-3-1-4").stroke(Color::WHITE, 2.0),
    ],
);
pub static CHEVRON: Art = art(9.0, &[path("M-6 3L0-3 6 3").stroke(CYAN, 3.5)]);

pub static SCORCH: Art = art(
    16.0,
    &[circle(0.0, 0.0, 16.0).haze(INK), path("M-7-4L-1 0 3-7M-1 0L2 8").stroke(FLAME, 2.0)],
);
