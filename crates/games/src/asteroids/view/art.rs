//! The palette and the cast. Every hazard's art covers its hit circle.

use nearmiss_stage::{Art, Color, art::*, rgb};

pub const CORAL: Color = rgb(0xff8a5c);
pub const RED: Color = rgb(0xff4747);
pub const PINK: Color = rgb(0xff4f9e);
pub const FIRE: Color = rgb(0xff9a2e);
pub const EMBER: Color = rgb(0xffe08a);
pub const ICE: Color = rgb(0x7fdcff);
pub const SMOKE: Color = rgb(0x6f6fa8);
pub const STONES: [Color; 3] = [rgb(0xf58549), rgb(0xe8586a), rgb(0xf2b04e)];
pub const GIANTS: [Color; 3] = [rgb(0xe8743f), rgb(0xd9527a), rgb(0xe0a040)];
pub const BEDROCKS: [Color; 3] = [rgb(0x632a5c), rgb(0x4c2254), rgb(0x76305c)];
const SHADOW: Color = rgb(0x3d1238).alpha(0.45);
const LIGHT: Color = rgb(0xffe9c4).alpha(0.45);
const FIN: Color = rgb(0xe8304a);

const HULL: Shape = path("M0-25C10-18 14-6 13 3Q12 12 8 17H-8Q-12 12-13 3C-14-6-10-18 0-25");

/// It points up, and its hull takes the tint.
pub static ROCKET: Art = art(
    33.0,
    &[
        ellipse(0.0, -1.0, 26.0, 32.0).haze(ICE.alpha(0.35)),
        path("M11 0Q22 7 20 23L8 15z").fill(FIN).mirror(),
        rect(-6.0, 15.0, 12.0, 6.0, 2.0).fill(SMOKE),
        HULL.fill(Color::TINT),
        path("M0-25Q7-20 10-12Q0-15-10-12Q-7-20 0-25").fill(FIN),
        path("M-9-12Q0-15 9-12M-10 10H10").stroke(Color::WHITE, 3.0),
        path("M0-25C10-18 14-6 13 3Q12 12 8 17H3Q11-4 0-25").fill(rgb(0x30307a).alpha(0.22)),
        circle(0.0, -2.0, 8.5).fill(rgb(0x27407f)),
        circle(0.0, -2.0, 6.5).fill(rgb(0xb5f0ff)),
        path("M0 11V21").stroke(FIN, 3.0),
    ],
);

/// 20 px long, from its centre downward.
pub static FLAME: Art = art(
    24.0,
    &[
        ellipse(0.0, 7.0, 14.0, 16.0).haze(FIRE.alpha(0.6)),
        path("M-6 0Q-13 7 0 20Q13 7 6 0").fill(FIRE),
        path("M-4 0Q-7 5 0 12Q7 5 4 0").fill(rgb(0xfff6d0)),
    ],
);

pub static SHIELD: Art = art(
    36.0,
    &[
        circle(0.0, 0.0, 32.0).fill(ICE.alpha(0.16)),
        circle(0.0, 0.0, 32.0).stroke(ICE, 3.0),
        path("M-24-10Q-20-20-10-24").stroke(Color::WHITE, 3.0),
    ],
);

pub static BADGE: Art = art(14.0, &[path("M0-12 10-8Q11 6 0 12Q-11 6-10-8z").fill(Color::TINT)]);

pub static CRYSTAL: Art = art(
    20.0,
    &[
        circle(0.0, 0.0, 20.0).haze(ICE.alpha(0.55)),
        circle(0.0, 0.0, 10.0).fill(rgb(0x2f8fff)),
        path("M0-10 9-5V5L0 10-9 5V-5z").fill(ICE),
        path("M0-6 5 3H-5z").fill(Color::WHITE),
        path("M9-5V5L0 10-5 3H5z").fill(rgb(0x45b0ff)),
    ],
);

/// The hit radius that every hazard but the giant is drawn for.
pub const ROCK_RADIUS: f32 = 20.0;
pub const GIANT_RADIUS: f32 = 60.0;

const CRAG: [&str; 3] = [
    "M26-4 21 6 20 17 8 21-3 26-13 18-24 12-21 0-23-12-11-19-2-26 8-20 19-18z",
    "M26-4 21 6 20 17 8 21-3 26-13 18-24 12-8 13 7 10 15-2 19-18z",
    "M-21 0-23-12-11-19-2-26 8-20-5-17-15-9z",
];
const SLAB: [&str; 3] = [
    "M25 5 17 14 10 25-4 22-17 20-21 7-26-5-17-14-11-24 3-21 16-21 20-9z",
    "M25 5 17 14 10 25-4 22-17 20-5 13 10 7 13-8 16-21 20-9z",
    "M-21 7-26-5-17-14-11-24 3-21-8-16-17-3z",
];

/// A rock from its outline, its shaded side and its lit side, with a crater at `x`, `y`.
const fn stone([outline, shaded, lit]: [&'static str; 3], x: f32, y: f32) -> [Part; 7] {
    [
        path(outline).fill(Color::TINT),
        path(shaded).fill(SHADOW),
        path(lit).fill(LIGHT),
        circle(x + 1.0, y + 1.2, 5.5).fill(LIGHT),
        circle(x, y, 5.5).fill(rgb(0x8a3c3c)),
        circle(-1.6 * x, -y - 4.0, 2.8).fill(SHADOW),
        circle(y + 9.0, 14.0, 2.4).fill(SHADOW),
    ]
}

pub static STONE: [Art; 2] =
    [art(28.0, &stone(CRAG, -6.0, 2.0)), art(28.0, &stone(SLAB, 3.0, -7.0))];

/// Its spikes are the ore that the crystals come from.
pub static GEODE: Art = art(
    36.0,
    &[
        circle(0.0, 0.0, 36.0).haze(PINK.alpha(0.55)),
        path("M0-29 8-18 21-21 18-8 29 0 18 8 21 21 8 18 0 29").fill(PINK).mirror(),
        path("M0-29 8-18 0-14zM21-21 18-8 10-10zM29 0 18 8 14 0zM21 21 8 18 10 10z")
            .fill(rgb(0xffc2e0))
            .mirror(),
        circle(0.0, 0.0, 17.0).shade([rgb(0xa82a78), rgb(0x58154f)], [-17.0, 17.0]),
        path("M0-10 9 0 0 10-9 0z").fill(rgb(0xffc2e0)),
        path("M0-10 9 0 0 10z").fill(PINK),
    ],
);

/// A dead satellite.
pub static WRECK: Art = art(
    42.0,
    &[
        path("M-38-12H-19V12H-38zM19-12H38L33-3 37 2 30 12H19z").fill(rgb(0x8a2438)),
        path("M-38-12H-19V12H-38zM-29-12V12M-38 0H32M38-12H19V12H30M28-12V12").stroke(CORAL, 2.0),
        rect(-15.0, -13.0, 30.0, 34.0, 4.0).fill(rgb(0xf2b04e)),
        path("M15-13V21H-4L6-13z").fill(SHADOW),
        path("M-19-26Q0 2 19-26z").fill(rgb(0xffe9c4)),
        path("M0-24V-33M-15 14H15").stroke(RED, 3.0),
        circle(0.0, 2.0, 6.0).fill(rgb(0x4a1830)),
    ],
);

/// Cool, since it cannot hurt.
pub static ICE_ROCK: Art = art(
    29.0,
    &[
        path(CRAG[0]).fill(ICE),
        path(CRAG[1]).fill(rgb(0x2f8fff)),
        path(CRAG[2]).fill(Color::WHITE),
        path(CRAG[0]).stroke(Color::WHITE, 2.5),
    ],
);

/// Plain and dark, so that the sides of a corridor stand out from it.
pub static BEDROCK: [Art; 2] = [art(28.0, &bedrock(CRAG)), art(28.0, &bedrock(SLAB))];

const fn bedrock([outline, shaded, lit]: [&'static str; 3]) -> [Part; 3] {
    [
        path(outline).fill(Color::TINT),
        path(shaded).fill(rgb(0x24082e).alpha(0.45)),
        path(lit).fill(CORAL.alpha(0.28)),
    ]
}

const CRACKS: Shape = path("M-2-24 2-11-3-1 7 7 8 20M-3-1-12 3-20-1M2-11 12-9 18-16M7 7 20 5");

pub static SPLITTER: Art = art(
    36.0,
    &[
        circle(0.0, 0.0, 36.0).haze(RED.alpha(0.7)),
        path(CRAG[0]).fill(rgb(0x9c2f45)),
        path(CRAG[1]).fill(SHADOW),
        path(CRAG[2]).fill(CORAL.alpha(0.6)),
        CRACKS.stroke(rgb(0xff6a2b), 5.0),
        CRACKS.stroke(EMBER, 2.0),
    ],
);

const STAR: Shape = path("M33 0 19 9 17 28 0 21-17 28-19 9-33 0-19-9-17-28 0-21 17-28 19-9z");

/// A splitter's shard, and a comet's head.
pub static CINDER: Art = art(
    46.0,
    &[
        circle(0.0, 0.0, 46.0).haze(RED.alpha(0.7)),
        STAR.fill(Color::TINT),
        path("M33 0 19 9 17 28 0 21-17 28z").fill(RED.alpha(0.45)),
        circle(0.0, 0.0, 11.0).fill(EMBER),
    ],
);

pub static GIANT: Art = art(
    70.0,
    &[
        path("M67-6 60 16 56 37 36 50 18 65-6 62-30 60-45 42-63 25-61 1-63-23-46-41-32-59-8-62 16-65 35-51 55-38 58-20z")
            .fill(Color::TINT),
        path("M67-6 60 16 56 37 36 50 18 65-6 62-30 60-45 42-14 46 18 37 40 14 46-14 35-51 55-38 58-20z")
            .fill(SHADOW),
        path("M-61 1-63-23-46-41-32-59-8-62 16-65-20-50-38-33-52-17z").fill(LIGHT),
        circle(-37.0, 22.0, 10.0).fill(LIGHT),
        circle(-38.0, 20.0, 10.0).fill(rgb(0x8a3c3c)),
        circle(12.0, -42.0, 8.0).fill(SHADOW),
        circle(44.0, 26.0, 6.0).fill(SHADOW),
        circle(-16.0, -37.0, 4.0).fill(SHADOW),
        path("M7-10 31-14A12 12 0 1 1 7-10").fill(rgb(0xffe9c4)).mirror(),
        path("M5-11 33-16").stroke(rgb(0x5c2238), 5.0).mirror(),
        path("M-13 24-5 19 4 22 13 19").stroke(rgb(0x5c2238), 4.0),
    ],
);

const ARMS: Shape = path(
    "M-4-20Q20-28 35-6Q24-14 16-10zM4 20Q-20 28-35 6Q-24 14-16 10zM20-4Q28 20 6 35Q14 24 10 16zM-20 4Q-28-20-6-35Q-14-24-10-16z",
);

pub static WELL: Art = art(
    36.0,
    &[
        ARMS.fill(rgb(0xff5c8a)),
        circle(0.0, 0.0, 22.0).fill(FIRE),
        circle(0.0, 0.0, 19.0).fill(EMBER),
        circle(0.0, 0.0, 17.0).fill(rgb(0x05020f)),
    ],
);

pub static WELL_GLOW: Art = art(70.0, &[circle(0.0, 0.0, 70.0).haze(rgb(0xd63cff).alpha(0.6))]);

/// Points left, at what is coming.
pub static CHEVRON: Art = art(12.0, &[path("M4-8-4 0 4 8").stroke(Color::TINT, 4.0)]);

/// Drawn at [`ROCK_RADIUS`] over a stone, to make a piece of the planet of it.
pub static MAGMA: Art = art(
    20.0,
    &[
        circle(0.0, 0.0, 19.0).haze(FIRE.alpha(0.8)),
        path("M-15-4L-5-1 0-13M-5-1L3 5 14 1M3 5L0 15").stroke(EMBER, 2.2),
    ],
);
