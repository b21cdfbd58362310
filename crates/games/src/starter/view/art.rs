//! The palette and the cast.

use nearmiss_stage::{Art, Color, art::*, rgb};

pub const MINT: Color = rgb(0x9dffc0);
pub const EMBER: Color = rgb(0xff8a4c);

/// The first number is how far from its centre the picture reaches. Anything beyond is cut off.
pub static HERO: Art = art(
    32.0,
    &[
        circle(0.0, 0.0, 18.0).glow(MINT.alpha(0.4), 10.0),
        path("M0-15Q-1-27 10-27Q10-19 0-19").fill(rgb(0x3fcf8a)),
        path("M-20 7C-20-26 20-26 20 7Q20 14 12 14H-12Q-20 14-20 7").fill(MINT),
        path("M-20 7Q0 14 20 7Q20 14 12 14H-12Q-20 14-20 7").fill(rgb(0x5fdc9c)),
        circle(13.5, 4.0, 2.5).fill(rgb(0xffa8b8)).mirror(),
        circle(7.0, -3.0, 5.5).fill(Color::WHITE).mirror(),
        path("M-3 5Q0 8 3 5").stroke(Color::INK, 2.0),
    ],
);

pub static CROSSED_EYES: Art =
    art(14.0, &[path("M4-6L10 0M10-6L4 0").stroke(Color::INK, 2.0).mirror()]);

pub static SPIKE: Art = art(
    26.0,
    &[
        path("M0 14-12-12-6-21H6L12-12z").fill(EMBER),
        path("M0 14V-21H6L12-12z").fill(rgb(0xe0502e)),
        path("M2-8L8-13Q8-5 2-6").fill(Color::INK).mirror(),
    ],
);
