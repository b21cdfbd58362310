//! The palette and the cast.

use nearmiss_stage::{Art, Color, art::*, rgb};

pub const MINT: Color = rgb(0x8cf5b0);
pub const EMBER: Color = rgb(0xff7a45);

pub static HERO: Art = art(
    24.0,
    &[
        circle(0.0, 0.0, 14.0).glow(MINT.alpha(0.5), 8.0),
        path("M-15 8C-16-20 16-20 15 8Q15 13 9 13H-9Q-15 13-15 8").fill(MINT),
        circle(5.5, -2.0, 4.5).fill(Color::WHITE).mirror(),
        path("M-3 6Q0 9 3 6").stroke(Color::INK, 2.0),
    ],
);

pub static SPIKE: Art = art(
    18.0,
    &[path("M0 16-11-8 0-13 11-8z").fill(EMBER), path("M0 16V-13L11-8z").fill(rgb(0xd9482b))],
);
