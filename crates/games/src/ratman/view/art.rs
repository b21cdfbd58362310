//! The rat, the cats and what there is to eat. Bodies are seen from above and point up; the cats'
//! heads stay upright.

use nearmiss_stage::{Art, Color, Text, art::*, rgb, text};

pub const CHEESE_YELLOW: Color = rgb(0xffcf3f);
pub const CATNIP_GREEN: Color = rgb(0x8be86b);
pub const PORTAL_VIOLET: Color = rgb(0xb9a0ff);
pub const RAT_FUR: Color = rgb(0xf6f4ff);
const RAT_SHADE: Color = rgb(0xc3bfe8);
const PINK: Color = rgb(0xff9fba);
const CREAM: Color = rgb(0xfff0d8);
const INK: Color = Color::INK;
const FUR: Color = Color::TINT;
const SHADE: Color = INK.alpha(0.3);

const RAT_OUTLINE: Shape = path("M0-14C4-13 7-6 7-2 11 4 8 12 0 12S-11 4-7-2C-7-6-4-13 0-14");
pub static RAT: Art = art(
    22.0,
    &[
        circle(0.0, 0.0, 11.0).glow(RAT_FUR.alpha(0.35), 8.0),
        RAT_OUTLINE.stroke(INK, 2.5),
        RAT_OUTLINE.fill(Color::TINT),
        path("M-8 5C-4 9 4 9 8 5 7 14-7 14-8 5").fill(RAT_SHADE),
        path("M4-11l7-3M5-9h7").stroke(RAT_FUR, 1.0).mirror(),
        circle(7.5, -1.0, 5.6).fill(INK).mirror(),
        circle(7.5, -1.0, 4.7).fill(RAT_FUR).mirror(),
        circle(7.7, -1.2, 3.2).fill(PINK).mirror(),
        ellipse(2.9, -7.0, 1.5, 1.9).fill(INK).mirror(),
        circle(2.6, -7.7, 0.6).fill(Color::WHITE).mirror(),
    ],
);
pub static SHUT_SNOUT: Art = art(18.0, &[circle(0.0, -14.0, 2.3).fill(rgb(0xff6f9c))]);
pub static OPEN_SNOUT: Art = art(
    20.0,
    &[
        ellipse(0.0, -13.5, 4.0, 3.8).fill(rgb(0x7a1740)),
        ellipse(0.0, -13.5, 4.0, 3.8).stroke(RAT_FUR, 1.3),
        rect(-1.7, -14.5, 3.4, 3.5, 0.8).fill(Color::WHITE),
        circle(0.0, -10.8, 2.0).fill(rgb(0xff6f9c)),
    ],
);
/// The tail and the paws, flipped at each stride.
pub static RAT_LIMBS: Art = art(
    29.0,
    &[path("M0 10C6 15-6 19 2 26").stroke(PINK, 2.4), path("M7 9l2 3M-8 6l-2-1").stroke(PINK, 3.0)],
);
const PORTRAIT_OUTLINE: Shape = path("M0-7C12-7 12 5 0 13-12 5-12-7 0-7");
pub static RAT_PORTRAIT: Art = art(
    18.0,
    &[
        circle(8.5, -6.5, 6.5).fill(RAT_SHADE).mirror(),
        circle(8.5, -6.5, 4.4).fill(PINK).mirror(),
        PORTRAIT_OUTLINE.fill(RAT_FUR),
        path("M5 8l9-1M5 10l8 3").stroke(RAT_SHADE, 1.0).mirror(),
        ellipse(3.7, 2.0, 1.6, 2.1).fill(INK).mirror(),
        circle(0.0, 11.0, 2.4).fill(rgb(0xff6f9c)),
    ],
);

pub struct Breed {
    /// Completes "Hit by …".
    pub name: Text,
    pub introduction: Text,
    pub fur: Color,
    pub head: Art,
}

/// An outline, the inside of the right ear, and markings in their own colour.
const fn head(outline: &'static str, ear: &'static str, marks: Part) -> [Part; 8] {
    [
        path(outline).stroke(INK, 2.5),
        path(outline).fill(FUR),
        path(ear).fill(rgb(0x6e1838).alpha(0.75)).mirror(),
        marks,
        ellipse(0.0, 5.6, 4.6, 3.0).fill(CREAM),
        path("M6 5l8-1M6 7l7 2").stroke(CREAM, 0.8).mirror(),
        path("M0 4v2l2 1").stroke(INK, 0.9).mirror(),
        path("M-2 3h4L0 5z").fill(rgb(0xc22a55)),
    ]
}

/// In the order of the cats' roles.
pub static BREEDS: [Breed; 4] = [
    Breed {
        name: text("Ginger the cat", "被猫咪姜姜抓住"),
        introduction: text("Ginger follows your scent", "姜姜会循着气味追你"),
        fur: rgb(0xff8a2b),
        head: art(
            19.0,
            &head(
                "M-4-8H4L11-13V-2L13 3C10 12-10 12-13 3L-11-2V-13z",
                "M6-7 9-10V-4z",
                path("M0-8v3M3-7v2M12 2H9").stroke(rgb(0xa63e0c), 1.5).mirror(),
            ),
        ),
    },
    Breed {
        name: text("Clove the cat", "被猫咪丁香抓住"),
        introduction: text("Clove cuts you off", "丁香会抄到你前面"),
        fur: rgb(0xf0b592),
        head: art(
            21.0,
            &head(
                "M-2-7H2L9-17Q12-8 10 0L3 10H-3L-10 0Q-12-8-9-17z",
                "M4-7 9-14V-4z",
                path("M0-6 9-2 3 9H-3L-9-2z").fill(rgb(0x7d3f35)),
            ),
        ),
    },
    Breed {
        name: text("Chilli the cat", "被猫咪小辣椒抓住"),
        introduction: text("Chilli closes in from the far side", "小辣椒会从另一边包抄"),
        fur: rgb(0xff4d5e),
        head: art(
            20.0,
            &head(
                "M0-12 2-8 5-8 12-14 10-4 15-1 11 2 14 6 8 7 7 11 0 9-7 11-8 7-14 6-11 2-15-1-10-4-12-14-5-8-2-8z",
                "M6-7 10-11 9-5z",
                path("M9 2l4 3-6 1-1 4-4-2z").fill(SHADE).mirror(),
            ),
        ),
    },
    Breed {
        name: text("Nutmeg the cat", "被猫咪豆蔻抓住"),
        introduction: text("Nutmeg loses her nerve up close", "豆蔻一靠近就会怯场"),
        fur: rgb(0xe673c0),
        head: art(
            19.0,
            &head(
                "M-5-8Q0-11 5-8L16-9 11-1C13 13-13 13-11-1L-16-9z",
                "M8-6 13-7 10-3z",
                path("M0-9 4 6H-4z").fill(CREAM),
            ),
        ),
    },
];

const CAT_TAIL: Shape = path("M0 10C0 17 7 14 6 21");
/// Flipped at each stride.
pub static CAT_BODY: Art = art(
    26.0,
    &[
        CAT_TAIL.stroke(INK, 6.0),
        ellipse(0.0, 5.0, 8.7, 10.2).fill(INK),
        CAT_TAIL.stroke(FUR, 3.6),
        path("M7 11l1 2M-8 7l-1-1M6 20v1").stroke(CREAM, 3.6),
        ellipse(0.0, 5.0, 7.5, 9.0).fill(FUR),
        path("M-5 8Q0 10 5 8M-3 12H3").stroke(SHADE, 1.8),
    ],
);

pub const EYES_APART: f32 = 9.0;
const EYE: Part = ellipse(EYES_APART / 2.0, -0.5, 3.3, 3.4).fill(rgb(0xfdffd9)).mirror();
pub static CALM_EYES: Art = art(10.0, &[EYE]);
pub static HUNTING_EYES: Art = art(
    12.0,
    &[
        path("M1-1 8-4C10 4 1 5 1-1").fill(rgb(0xfff75e)).mirror(),
        path("M1-2 8-5").stroke(INK, 1.7).mirror(),
    ],
);
pub static SHUT_EYES: Art = art(10.0, &[path("M2 0Q5 3 7 0").stroke(INK, 1.5).mirror()]);
pub static DIZZY_EYES: Art = art(
    12.0,
    &[
        EYE,
        path("M4 0A1 1 0 1 1 6 0 2 2 0 0 1 2-1").stroke(INK, 1.1).mirror(),
        ellipse(1.0, 9.0, 1.8, 2.4).fill(PINK),
    ],
);
pub static SNORE: Art = art(5.0, &[path("M-2-2H2L-2 2H2").stroke(RAT_SHADE, 1.3)]);

/// A cool colour, so that no kitten is taken for a cat that can catch.
pub const KITTEN_FUR: Color = rgb(0x9fd2ff);
pub static KITTEN: Art = art(
    14.0,
    &head(
        "M-3-6H3L9-11 10 0C10 12-10 12-10 0L-9-11z",
        "M5-6 8-8V-3z",
        path("M0-6v3").stroke(SHADE, 2.0),
    ),
);
pub static KITTEN_EYES: Art = art(
    8.0,
    &[circle(4.4, 0.0, 2.7).fill(INK).mirror(), circle(3.8, -1.0, 1.0).fill(Color::WHITE).mirror()],
);
pub static BASKET: Art = art(
    16.0,
    &[
        path("M-13 1H13Q12 10 0 10T-13 1").fill(rgb(0x9a6238)),
        path("M-13 1H13M-8 6H8").stroke(rgb(0xd9a066), 2.0),
    ],
);

pub static CHEESE: Art = art(
    9.0,
    &[
        path("M-6-1H6V5H-6z").fill(rgb(0xffc226)),
        path("M-6-1 2-6Q6-5 6-1z").fill(rgb(0xfff0a0)),
        circle(-2.2, 2.0, 1.5).fill(rgb(0xc97a10)),
        circle(3.0, 1.4, 1.1).fill(rgb(0xc97a10)),
    ],
);
pub static WHEEL: Art = art(
    13.0,
    &[
        circle(0.0, 1.0, 10.0).fill(rgb(0xf29a12)),
        path("M0-1 9-4A9.5 9 0 1 1 4-9z").fill(rgb(0xfff0a0)),
        path("M-4-3h.1M-2 4h.1M4 3h.1").stroke(rgb(0xf2a81d), 3.0),
    ],
);
pub static CATNIP: Art = art(
    9.0,
    &[
        circle(0.0, 0.0, 8.0).fill(rgb(0x1d5a35)),
        circle(0.0, 0.0, 8.0).stroke(CATNIP_GREEN, 1.5),
        path("M0 4Q0-2 6-1 6 4 0 4").fill(CATNIP_GREEN).mirror(),
        path("M0 3Q-5-2 0-7 5-2 0 3").fill(rgb(0xd0ffb0)),
        path("M0-2V6").stroke(rgb(0x3c9a4a), 1.0),
    ],
);
pub static HALO: Art = art(22.0, &[circle(0.0, 0.0, 22.0).haze(FUR.alpha(0.5))]);

/// A cherry, a biscuit and a doughnut.
pub static SNACKS: [Art; 3] = [
    art(
        16.0,
        &[
            path("M-5 2Q-3-6 2-10L5 3").stroke(CATNIP_GREEN, 1.8),
            path("M2-10Q9-13 10-6 4-5 2-10").fill(CATNIP_GREEN),
            circle(5.0, 4.0, 5.5).fill(rgb(0xff5c8a)).mirror(),
            path("M-7 2h1M3 2h1").stroke(Color::WHITE, 2.0),
        ],
    ),
    art(
        12.0,
        &[
            circle(0.0, 1.0, 10.0).fill(rgb(0xb9793a)),
            circle(0.0, -0.5, 9.3).fill(rgb(0xf2c37d)),
            path("M-4-4h1M4-3v1M-4 3v1M3 4h1").stroke(rgb(0x5c3018), 3.0),
        ],
    ),
    art(
        12.0,
        &[
            circle(0.0, 1.0, 6.5).stroke(rgb(0xe0a45e), 7.0),
            circle(0.0, -0.5, 6.3).stroke(rgb(0x8fdcff), 6.0),
            path("M-6-4l1-1M2-7l2 1M6 1v2M-4 4l2 1").stroke(Color::WHITE, 1.5),
        ],
    ),
];

/// It opens upward.
pub static PORTAL: Art = art(
    24.0,
    &[
        ellipse(0.0, -2.0, 16.0, 21.0).haze(PORTAL_VIOLET),
        ellipse(0.0, -3.0, 11.0, 5.5).fill(rgb(0x4a23c4)),
        ellipse(0.0, -3.0, 11.0, 5.5).stroke(rgb(0xe2d8ff), 2.2),
        path("M-6-3Q0-7 5-3 1 0-2-3").stroke(PORTAL_VIOLET, 1.5),
    ],
);
