//! The palette and the cast.

use nearmiss_stage::{Art, Color, art::*, rgb};

pub const PINK: Color = rgb(0xff7ac2);
pub const SKY_BLUE: Color = rgb(0x7fd4ff);
pub const FLAME: Color = rgb(0xffe9a0);
/// Classic's random colours, all of which stand out from the dusk.
pub const SQUARES: [Color; 5] =
    [rgb(0xfff38a), rgb(0xa6ffcb), rgb(0xa8e6ff), rgb(0xffc4e6), rgb(0xe0ccff)];
/// Deluxe paints its bars by style, in this order.
pub const BARS: [Color; 7] = [
    rgb(0xff7a59),
    rgb(0xffb03b),
    rgb(0xe8604f),
    rgb(0xf7d038),
    rgb(0xff9147),
    rgb(0xff4d6a),
    rgb(0xff6a3d),
];
const PLUM: Color = rgb(0x4a1240);

const BODY: Part = rect(-11.0, -11.0, 22.0, 22.0, 4.0).fill(Color::TINT);
/// Its loose ends are the square's trail.
const HEADBAND: Part = rect(-12.0, -9.0, 24.0, 4.0, 1.0).fill(rgb(0xff3f9f));

/// Coloured by its tint. A face is drawn over it.
pub static SQUARE: Art = art(
    26.0,
    &[
        circle(0.0, 0.0, 26.0).haze(PINK.alpha(0.6)),
        rect(-12.5, -12.5, 25.0, 25.0, 6.0).fill(Color::INK),
        BODY,
        path("M-11 5Q-10 8-6 8H11Q10 11 7 11H-7Q-11 11-11 7").fill(PLUM.alpha(0.2)),
        HEADBAND,
        ellipse(-6.0, 4.5, 2.4, 1.6).fill(PINK),
        ellipse(8.5, 4.5, 2.0, 1.6).fill(PINK),
    ],
);

const EYES: [Part; 2] =
    [ellipse(-2.5, 0.0, 1.9, 2.9).fill(Color::INK), ellipse(5.5, 0.0, 1.9, 2.9).fill(Color::INK)];
const SMILE: Part = path("M-1 5Q1.5 8 4 5").stroke(Color::INK, 1.5);

pub static HAPPY: Art = art(12.0, &[EYES[0], EYES[1], SMILE]);
pub static BLINKING: Art = art(12.0, &[path("M-4 1h3M4 1h3").stroke(Color::INK, 1.8), SMILE]);
pub static WORRIED: Art = art(12.0, &[EYES[0], EYES[1], ellipse(1.5, 6.0, 2.2, 2.6).fill(PLUM)]);
pub static GLEEFUL: Art = art(
    13.0,
    &[
        path("M-8-4H11V-1Q10 2 6.5 2T2-2Q1 2-3 2T-8-1z").fill(Color::INK),
        path("M-2 4H6Q5 9 2 9T-2 4").fill(PLUM),
    ],
);
pub static DAZED: Art =
    art(12.0, &[path("M-5-2l4 4m0-4l-4 4M4-2l4 4m0-4l-4 4M-1 7h5").stroke(Color::INK, 1.8)]);

/// The square with its face, for the page.
pub static EMBLEM: Art = art(16.0, &[BODY, HEADBAND, EYES[0], EYES[1], SMILE]);

/// Two jets, to be drawn at the square's centre.
pub static JETS: Art = art(
    32.0,
    &[
        path("M2 11Q0 18 6 30Q12 18 10 11").fill(PINK).mirror(),
        path("M4 11Q3 16 6 22Q9 16 8 11").fill(Color::WHITE).mirror(),
    ],
);

/// The side of a block's art, which overlaps its neighbours by a hair.
pub const BLOCK_SIDE: f32 = 30.0;

const SHADOW: Color = rgb(0x8a1040).alpha(0.45);
const SHINE: Color = Color::WHITE.alpha(0.3);

pub static BLOCK: Art = art(
    22.0,
    &[
        rect(-15.0, -15.0, 30.0, 30.0, 1.0).fill(Color::TINT),
        path("M15-15V15H-15L-10 10H10V-10z").fill(SHADOW),
        path("M15-15H-15V15L-10 10V-10H10z").fill(SHINE),
    ],
);

/// What bars are built of in the Harbour, and in the Peaks.
pub static CRATE: Art = art(
    22.0,
    &[
        rect(-15.0, -15.0, 30.0, 30.0, 1.0).fill(Color::TINT),
        path("M-12-12H12V12H-12zL12 12M12-12L-12 12").stroke(SHADOW, 3.0),
        path("M-14 14V-14H14").stroke(SHINE, 2.0),
    ],
);
pub static ROCK: Art = art(
    22.0,
    &[
        rect(-15.0, -15.0, 30.0, 30.0, 1.0).fill(Color::TINT),
        path("M15-15V15H4L9 3-2-3 4-15zM-15 15V6L-4 15z").fill(SHADOW),
        path("M-15-15H4L-2-3-15 3z").fill(SHINE),
    ],
);
/// A tunnel's wall is a stack of these, each as wide as three blocks.
pub static CONTAINER: Art = art(
    47.0,
    &[
        rect(-43.0, -15.0, 86.0, 30.0, 1.0).fill(PLUM),
        rect(-41.0, -13.0, 82.0, 26.0, 2.0).fill(Color::TINT),
        path("M5-9V9M15-9V9M25-9V9M35-9V9").stroke(SHADOW, 3.5).mirror(),
        path("M-40-12H40").stroke(SHINE, 2.0),
    ],
);

/// Drawn over the last block of a bar, pointing up.
pub static TEETH: Art = art(
    25.0,
    &[
        path("M-15-10V-14L-10-19-5-14 0-19 5-14 10-19 15-14V-10z").fill(rgb(0xffeccf)),
        path("M-15-10H15").stroke(PLUM.alpha(0.6), 1.5),
    ],
);

pub static GLARE: Art = art(
    14.0,
    &[
        path("M1-1 10-4A5 5 0 1 1 1-1").fill(Color::WHITE).mirror(),
        path("M1-1 10-5").stroke(PLUM, 2.2).mirror(),
    ],
);

/// Points up.
pub static ARROW: Art = art(12.0, &[path("M-6 3 0-4 6 3").stroke(Color::TINT, 3.5)]);

pub static RING: Art = art(
    24.0,
    &[
        circle(0.0, 0.0, 24.0).haze(SKY_BLUE.alpha(0.55)),
        ellipse(0.0, 0.0, 9.0, 14.0).stroke(Color::INK, 8.0),
        ellipse(0.0, 0.0, 9.0, 14.0).stroke(SKY_BLUE, 4.5),
        path("M-8-5Q-6-13 0-14").stroke(Color::WHITE, 2.5),
    ],
);

pub static COIN: Art = art(
    17.0,
    &[
        circle(0.0, 0.0, 17.0).haze(Color::NEAR_MISS.alpha(0.45)),
        circle(0.0, 0.0, 10.5).fill(Color::INK),
        circle(0.0, 0.0, 9.0).shade([rgb(0xc8fff0), rgb(0x22c9a8)], [-9.0, 9.0]),
        circle(0.0, 0.0, 6.0).fill(rgb(0x12a08e)),
        path("M0-5.5Q1-1 5.5 0Q1 1 0 5.5Q-1 1-5.5 0Q-1-1 0-5.5").fill(Color::WHITE),
    ],
);

/// From the top row of fever's ribbon to the bottom.
pub const BALLOONS: [Color; 4] = [PINK, rgb(0xc59bff), rgb(0x8fe4ff), rgb(0x7dffb8)];
pub static BALLOON: Art = art(
    18.0,
    &[
        path("M0 13L-4 18H4z").fill(Color::TINT),
        ellipse(0.0, 0.0, 13.5, 14.5).fill(rgb(0x2a2a8a)),
        ellipse(0.0, 0.0, 12.0, 13.0).fill(Color::TINT),
        path("M-8-2Q-7-8-2-9").stroke(Color::WHITE, 3.0),
    ],
);

/// Drawn over the last block of a bar that fever is about to burst.
pub static ALARM: Art = art(
    14.0,
    &[circle(5.5, 0.0, 5.5).fill(Color::WHITE).mirror(), ellipse(0.0, 9.5, 3.0, 3.5).fill(PLUM)],
);

// The Bricklayer, which faces left.
const IRON: Color = rgb(0x3b3560);
const STEEL: [Color; 2] = [rgb(0xb4b8e0), rgb(0x666aa4)];
const YELLOW: [Color; 2] = [rgb(0xffe066), rgb(0xf0a020)];
const CREAM: Color = rgb(0xffeccf);

const CHEST: &str = "M-56-50Q-56-62-42-62H42Q56-62 56-50L46 58H-46z";
pub static KILN: Art = art(
    96.0,
    &[
        path("M-16-76H16V-56H-16zM-28 54H28V90H-28z").fill(IRON),
        path("M-32 68H32M-32 78H32").stroke(STEEL[1], 4.0),
        path(CHEST).stroke(Color::INK, 7.0),
        path(CHEST).shade([rgb(0xd8583c), rgb(0x8a2838)], [-62.0, 58.0]),
        path("M0-42H54M0-22H52M0-2H50M0 18H48M0 38H46M18-60V-42M36-42V-22M40-2V18M20 38V56")
            .stroke(PLUM.alpha(0.6), 2.0)
            .mirror(),
        path("M-32 40V-6A32 32 0 0 1 32-6V40z").fill(Color::INK),
        path("M-26 35V-6A26 26 0 0 1 26-6V35z").shade([rgb(0xff4a2a), FLAME], [-30.0, 30.0]),
        path("M0-14Q22 10 12 35H-12Q-20 18-8 4Q-4 14 0-14").fill(Color::WHITE),
        circle(0.0, 8.0, 70.0).haze(rgb(0xffa040).alpha(0.35)),
    ],
);
const PLATE: &str = "M-34-46H34L42-20V50H-42V-20z";
pub static APRON: Art = art(
    70.0,
    &[
        path("M28-60V-44").stroke(IRON, 10.0).mirror(),
        path(PLATE).stroke(Color::INK, 6.0),
        path(PLATE).shade(STEEL, [-46.0, 50.0]),
        path("M-42 28H42V46H-42z").fill(YELLOW[0]),
        path("M-36 44L-26 30M-15 44L-5 30M6 44L16 30M27 44L37 30").stroke(Color::INK, 6.0),
        rect(-24.0, -26.0, 48.0, 40.0, 8.0).fill(Color::INK),
        path("M-14-17V5M0-17V5M14-17V5").stroke(rgb(0xff8a3a), 6.0),
        circle(28.0, -37.0, 3.0).fill(IRON).mirror(),
    ],
);
pub static HEAD: Art = art(
    68.0,
    &[
        path("M-14-40V-52M4-40V-56M22-40V-50").stroke(STEEL[1], 7.0),
        rect(42.0, -16.0, 14.0, 28.0, 4.0).fill(IRON).mirror(),
        rect(-51.0, -43.0, 102.0, 86.0, 15.0).fill(Color::INK),
        rect(-47.0, -39.0, 94.0, 78.0, 12.0).shade(STEEL, [-39.0, 39.0]),
        path("M-25-22a15 15 0 1 0 .1 0M17-22a15 15 0 1 0 .1 0").stroke(Color::INK, 5.0),
        path("M-25-22a15 15 0 1 0 .1 0M17-22a15 15 0 1 0 .1 0").fill(CREAM),
        path("M-43-28L-9-15M36-28L1-15").stroke(Color::INK, 9.0),
        rect(-38.0, 14.0, 68.0, 20.0, 6.0).fill(Color::INK),
        path("M-35 16l6 10 6-10 6 10 6-10 7 10 7-10 6 10 6-10 6 10 6-10z").fill(CREAM),
    ],
);
pub static WINCE: Art =
    art(42.0, &[path("M-33-11l13 6-13 6M25-11l-13 6 13 6").stroke(Color::INK, 4.5)]);
pub static CRACKS: Art = art(
    62.0,
    &[path("M8-39L0-30 8-26M47 2L37 8 41 16 33 24M-47 4L-40 12-45 20").stroke(rgb(0xff7a30), 3.5)],
);
const DOME: &str = "M-64 18Q-64 8-46 8C-46-42 48-42 48 8Q58 8 58 18z";
pub static HARD_HAT: Art = art(
    70.0,
    &[
        path(DOME).stroke(Color::INK, 7.0),
        path(DOME).shade(YELLOW, [-28.0, 18.0]),
        path("M-46 8H48M10-28Q20-14 20 6M-8-28Q-4-14-4 6").stroke(rgb(0xb86a14), 3.0),
        circle(-28.0, -8.0, 11.0).fill(IRON),
        circle(-29.0, -8.0, 7.0).fill(Color::WHITE),
    ],
);
pub static HOD: Art = art(
    150.0,
    &[
        path("M10 20L40 40V140").stroke(STEEL[1], 7.0),
        path("M-30-20h28v16h-28zM2-20h28v16H2zM-14-38h28v16h-28z").stroke(Color::INK, 5.0),
        path("M-30-20h28v16h-28zM2-20h28v16H2zM-14-38h28v16h-28z").fill(BARS[0]),
        path("M-38-6H38L26 20H-26z").stroke(Color::INK, 6.0),
        path("M-38-6H38L26 20H-26z").shade(STEEL, [-6.0, 20.0]),
    ],
);
/// It points up from the shoulder, and ends in a trowel.
pub static ARM: Art = art(
    104.0,
    &[
        path("M0 0L8-28 0-52M0-62L-14-68 0-98 14-68z").stroke(Color::INK, 15.0),
        path("M0 0L8-28 0-52").stroke(STEEL[1], 9.0),
        path("M0-60L-16-67 0-100 16-67z").fill(rgb(0xe4e6ff)),
        circle(0.0, -52.0, 10.0).fill(YELLOW[1]),
        circle(0.0, 0.0, 17.0).fill(Color::INK),
        circle(0.0, 0.0, 14.0).shade(YELLOW, [-14.0, 14.0]),
    ],
);
pub static TREADS: Art = art(
    70.0,
    &[
        rect(-64.0, -22.0, 128.0, 44.0, 22.0).fill(Color::INK),
        rect(-60.0, -18.0, 120.0, 36.0, 18.0).fill(STEEL[1]),
        path("M0 0h.1M22 0h.1M44 0h.1").stroke(Color::INK, 21.0).mirror(),
        path("M0 0h.1M22 0h.1M44 0h.1").stroke(IRON, 8.0).mirror(),
    ],
);
