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

pub static BLOCK: Art = art(
    22.0,
    &[
        rect(-15.0, -15.0, 30.0, 30.0, 1.0).fill(Color::TINT),
        path("M15-15V15H-15L-10 10H10V-10z").fill(rgb(0x8a1040).alpha(0.45)),
        path("M15-15H-15V15L-10 10V-10H10z").fill(Color::WHITE.alpha(0.3)),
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

const IRON: Color = rgb(0x4a3562);
const HULL: &str = "M-70-92H14L44-66V-24L22-14V34L48 44V70L20 92H-70z";
/// It faces right. Its gear, its arm and its pupil are drawn over it.
pub static BRICKLAYER: Art = art(
    130.0,
    &[
        path("M-40-92V-124H-16V-92M-4-92V-112H10V-92").fill(IRON),
        path(HULL).stroke(Color::INK, 6.0),
        path(HULL).shade([rgb(0xf08a2c), rgb(0xb8402c)], [-92.0, 92.0]),
        path("M-10-14H22V34H-10z").shade([rgb(0x2a0c1c), rgb(0xff6a2a)], [-14.0, 50.0]),
        path("M-10-16H26L20-1 14-14 8-1 2-14-4-1zM-10 36H26L20 21 14 34 8 21 2 34-4 21z")
            .fill(rgb(0xffeccf)),
        path("M-70 62H48V70L38 78H-70").fill(rgb(0xf7d038)),
        path("M-52 78L-40 62M-26 78L-14 62M0 78L12 62M24 78L36 62").stroke(Color::INK, 7.0),
        circle(14.0, -50.0, 19.0).fill(Color::INK),
        circle(14.0, -50.0, 15.0).fill(rgb(0xffeccf)),
        path("M-8-76L40-56").stroke(Color::INK, 9.0),
    ],
);
pub static GEAR: Art = art(
    32.0,
    &[
        path("M0-27V27M-27 0H27M-19-19L19 19M19-19L-19 19").stroke(IRON, 9.0),
        circle(0.0, 0.0, 21.0).fill(IRON),
        circle(0.0, 0.0, 8.0).fill(rgb(0xb9a8d0)),
    ],
);
