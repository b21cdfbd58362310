//! Deep space: for each act a far sky of nebulae and planets, and three depths of stars that slide over it.

use crate::asteroids::rules::FIELD;
use nearmiss_sim::{
    Random, Vec2,
    geometry::{wave, wrap},
    vec2,
};
use nearmiss_stage::{Art, Color, DOT, GLINT, Layer, Paint, Pen, SHARD, Surround, art::*, rgb};

const SIZE: Vec2 = vec2(1400.0, FIELD.y);
const SKY_SPEED: f32 = 7.0;
const STARLIGHT: Color = rgb(0xb9ccff);
const NIGHT: Color = rgb(0x001022);
const RING: Color = rgb(0x3b3d8c);

#[derive(Clone, Copy)]
struct Palette {
    low_sky: u32,
    clouds: [u32; 5],
    moons: u32,
}

/// One for each place.
const PALETTES: [Palette; 4] = [
    Palette {
        low_sky: 0x100c36,
        clouds: [0x4527a8, 0xb02e8c, 0x0f7fa8, 0x7a2aa0, 0x1e56c0],
        moons: 0x1d3266,
    },
    Palette {
        low_sky: 0x04242a,
        clouds: [0x0f8a70, 0x4a9a3a, 0x0f7fa8, 0x127a8a, 0x2a9a80],
        moons: 0x14504e,
    },
    Palette {
        low_sky: 0x24081e,
        clouds: [0x7a1a4a, 0x8a2a2a, 0x5a1a7a, 0x8a2040, 0x4a1a6a],
        moons: 0x3e1c44,
    },
    Palette {
        low_sky: 0x0c0418,
        clouds: [0x2c1260, 0x5a1440, 0x1c1a5a, 0x3a1050, 0x24104a],
        moons: 0x1c1438,
    },
];
/// The shape of each cloud, and its opacity.
const CLOUDS: [(Shape, f32); 5] = [
    (ellipse(420.0, 330.0, 420.0, 290.0), 0.5),
    (ellipse(230.0, 470.0, 230.0, 170.0), 0.3),
    (ellipse(720.0, 130.0, 380.0, 220.0), 0.36),
    (ellipse(1100.0, 400.0, 300.0, 260.0), 0.42),
    (ellipse(1200.0, 180.0, 200.0, 150.0), 0.3),
];

static DUST: [Part; 3] = [
    // Lanes of dust, which meet themselves where the sky repeats.
    path("M0 400C200 400 220 250 430 240S640 90 860 130 1200 400 1400 400V470C1160 470 1060 230 860 220S660 330 470 350 200 470 0 470")
        .fill(rgb(0x7f8cff).alpha(0.05)),
    path("M0 425C200 425 260 290 440 280S660 140 860 165 1180 425 1400 425V445C1160 445 1060 200 860 190S660 290 460 312 200 445 0 445")
        .fill(rgb(0xc9a8ff).alpha(0.05)),
    path("M0 560C180 560 240 490 420 520S760 600 960 540 1240 560 1400 560V600H0")
        .fill(NIGHT.alpha(0.3)),
];

const DARK_SIDE: Part =
    path("M60-80A100 100 0 1 1-80 60A125 125 0 0 0 60-80").fill(rgb(0x0d0a38).alpha(0.55));

static RINGED_PLANET: Art = art(
    190.0,
    &[
        circle(0.0, 0.0, 150.0).haze(rgb(0x4f7dff).alpha(0.5)),
        ellipse(0.0, 0.0, 160.0, 36.0).stroke(RING, 14.0),
        ellipse(0.0, 0.0, 180.0, 52.0).stroke(RING, 3.0),
        circle(0.0, 0.0, 100.0).shade([rgb(0x3356a6), rgb(0x2b2478)], [-100.0, 80.0]),
        path("M-71-70Q0-52 71-70L83-55Q0-32-83-55M-95-30Q0-4 95-30L97-22Q0 6-97-22M-89 45Q0 76 89 45L78 62Q0 88-78 62")
            .fill(rgb(0x8fd0ff).alpha(0.16)),
        DARK_SIDE,
        path("M-94-26A98 98 0 0 1 17-96").stroke(rgb(0x9fd8ff).alpha(0.5), 3.0),
        path("M-160 0A160 36 0 0 0 160 0").stroke(RING, 14.0),
        path("M-180 0A180 52 0 0 0 180 0").stroke(RING, 3.0),
    ],
);

static MOON: Art = art(
    150.0,
    &[
        circle(0.0, 0.0, 150.0).haze(Color::TINT.alpha(0.6)),
        circle(0.0, 0.0, 100.0).fill(Color::TINT),
        circle(-35.0, -25.0, 24.0).fill(NIGHT.alpha(0.2)),
        circle(25.0, -55.0, 13.0).fill(NIGHT.alpha(0.2)),
        circle(20.0, 35.0, 18.0).fill(NIGHT.alpha(0.2)),
        DARK_SIDE,
    ],
);

static RED_GIANT: Art = art(
    330.0,
    &[
        circle(0.0, 0.0, 330.0).haze(rgb(0xc02a3a).alpha(0.6)),
        circle(0.0, 0.0, 190.0).shade([rgb(0x7a2238), rgb(0x48122e)], [-190.0, 120.0]),
        circle(0.0, 0.0, 196.0).stroke(rgb(0xa8343a).alpha(0.3), 14.0),
        ellipse(-60.0, -70.0, 60.0, 36.0).haze(rgb(0xa8403a)),
        ellipse(70.0, -10.0, 44.0, 30.0).haze(rgb(0x30081e)),
    ],
);

static STATION: Art = art(
    110.0,
    &[
        path("M0-62V62M-92 0H92").stroke(rgb(0x2a3a78), 7.0),
        ellipse(0.0, 0.0, 92.0, 30.0).stroke(rgb(0x34498f), 15.0),
        rect(-13.0, -44.0, 26.0, 66.0, 10.0).fill(rgb(0x41599f)),
        rect(10.0, -72.0, 48.0, 16.0, 2.0).fill(rgb(0x1f5f9a)).mirror(),
        path("M8 30H14M30 28H36M52 24L58 23M73 18 78 16M0-30H4M0-16H4")
            .stroke(rgb(0x8fd0ff), 3.0)
            .mirror(),
    ],
);

static WHALE: Art = art(
    170.0,
    &[
        path("M150 0Q146-52 60-48Q-30-40-100 2Q-120-30-160-32Q-146-6-132 12Q-146 26-150 50Q-120 42-100 20Q-20 56 30 50Q20 74-4 88Q50 82 70 48Q146 42 150 0")
            .shade([rgb(0x1a7a78), rgb(0x0f4450)], [-50.0, 70.0]),
        path("M148 8Q120 22 84 14M130 27Q80 42 10 34M104 39Q84 42 68 41").stroke(rgb(0x3aa89a), 2.5),
        path("M92-4H93M60-32H61M30-28H31M0-20H1M-30-12H-29").stroke(rgb(0x7fe8cc), 6.0),
    ],
);

static TORN_PLANET: Art = art(
    200.0,
    &[
        circle(0.0, 0.0, 200.0).haze(rgb(0x3a5ac8).alpha(0.4)),
        circle(0.0, 14.0, 86.0).haze(rgb(0xd8502a)),
        path("M-118 22A120 120 0 0 1 118 22L84 6 66 44 38 4 10 30-14-16-40 26-72 0-92 44z")
            .shade([rgb(0x2f4a94), rgb(0x2a1c58)], [-120.0, 30.0]),
        path("M-112 62L-84 78-58 44-34 70-50 124zM-6 76L22 62 40 100 4 150zM66 82L92 48 112 62 84 116z").fill(rgb(0x2a1c58)),
        path("M-14-16L-4-56-26-84M38 4L52-40M-72 0L-66-44").stroke(rgb(0xa8452c), 3.0),
    ],
);

/// The `planet` streams into the `hole`.
pub fn torn_planet(planet: Vec2, hole: Vec2, pen: &mut Pen) {
    pen.sprite(&TORN_PLANET, planet);
    if pen.is_thrifty {
        return;
    }
    for grain in 0..36_u8 {
        let fallen = wrap(pen.time * 0.12 + f32::from(grain) * 0.618, 1.0);
        let aside = wave(f32::from(grain) * 0.37);
        let from = planet + vec2(90.0 * aside, 70.0);
        let at = from.lerp(hole, fallen * fallen) - Vec2::X * 150.0 * wave(fallen / 2.0);
        pen.sprite(&DOT, at).size(0.6).tint(rgb(0x8a4a6a)).fade(0.7);
    }
}

pub struct Sky {
    pub place: u8,
    far: Layer,
}

impl Sky {
    pub fn new(place: u8) -> Self {
        let mut pen = Pen::default();
        let mut random = Random::new(7, 0);
        let Palette { low_sky, clouds, moons } = PALETTES[usize::from(place)];
        pen.rect(Vec2::ZERO, SIZE, 0.0, Paint::Shade([NIGHT, rgb(low_sky)], [150.0, SIZE.y]));
        for ((shape, opacity), color) in CLOUDS.into_iter().zip(clouds) {
            pen.part(shape.haze(rgb(color).alpha(opacity)));
        }
        pen.parts(&DUST);
        for _ in 0..420 {
            let at = random.point(Vec2::ZERO, SIZE);
            let shine = random.unit();
            pen.circle(at, 0.5 + 0.7 * shine, Paint::Fill(STARLIGHT.alpha(0.15 + 0.4 * shine)));
        }
        match place {
            0 => {
                pen.sprite(&RINGED_PLANET, vec2(600.0, 450.0)).size(1.15).turn(-0.35);
                pen.sprite(&STATION, vec2(560.0, 100.0)).size(0.8).turn(0.3);
                // The far side of the belt, small and cold so that it is not taken for a hazard.
                for _ in 0..170 {
                    let x = random.between(10.0..SIZE.x - 10.0);
                    let y =
                        330.0 + 110.0 * wave(x / SIZE.x) + 70.0 * (random.unit() - random.unit());
                    let size = *random.pick(&[0.4, 0.6, 0.9, 1.4]);
                    pen.sprite(&SHARD, vec2(x, y)).size(size).turn(x).tint(RING);
                }
            }
            1 => {
                pen.sprite(&MOON, vec2(720.0, 400.0)).size(1.7).tint(rgb(moons));
                for (at, size) in [(vec2(900.0, 140.0), 1.0), (vec2(730.0, 80.0), 0.4)] {
                    pen.sprite(&WHALE, at).size(size).turn(-0.15);
                }
            }
            2 => {
                pen.sprite(&RED_GIANT, vec2(1000.0, 520.0));
            }
            _ => {}
        }
        pen.sprite(&MOON, vec2(250.0, 105.0)).size(0.45).tint(rgb(moons));
        pen.sprite(&MOON, vec2(1130.0, 170.0)).size(1.1 - 0.25 * f32::from(place)).tint(rgb(moons));
        Self { place, far: Layer::opaque(SIZE, pen) }
    }

    /// `warp`, from 0 to 1, draws the stars out into streaks.
    pub fn draw(&self, pen: &mut Pen, warp: f32) {
        const STREAK_SECONDS: f32 = 1.2;
        /// How many stars there are at each depth, their speed and their size.
        const DEPTHS: [(u8, f32, f32); 3] = [(30, 22.0, 0.3), (18, 48.0, 0.42), (9, 95.0, 0.8)];
        pen.scroll_left(&self.far, 0.0, pen.scroll * SKY_SPEED);
        let mut random = Random::new(8, 0);
        for (count, speed, size) in DEPTHS {
            for _ in 0..count {
                let home = random.point(Vec2::ZERO, SIZE);
                let x = wrap(home.x - pen.scroll * speed, FIELD.x + 140.0) - 130.0;
                let at = vec2(x, home.y);
                let shine = 0.6 + 0.2 * wave(home.x + pen.scroll * 0.4);
                if warp > 0.0 {
                    let tail = at + vec2(speed * STREAK_SECONDS * warp, 0.0);
                    pen.line(at, tail, STARLIGHT.alpha(0.35), 2.0);
                }
                let star = if size > 0.5 { &GLINT } else { &DOT };
                pen.sprite(star, at).size(size).tint(STARLIGHT).fade(shine);
            }
        }
    }
}

/// More of the same sky.
pub fn surroundings(place: u8, around: Surround, pen: &mut Pen) {
    let Palette { low_sky, clouds, .. } = PALETTES[usize::from(place)];
    let bottom = rgb(low_sky).mix(rgb(clouds[0]), 0.15);
    around.fill(pen, Paint::Shade([rgb(0x04142c), bottom], [around.min.y, around.max.y]));
    for (corner, mut random) in around.tiles(vec2(260.0, 300.0)) {
        let cloud = Paint::Haze(rgb(*random.pick(&clouds)).alpha(0.3));
        pen.circle(random.point(corner, corner + 260.0), random.between(190.0..330.0), cloud);
    }
    for (corner, mut random) in around.tiles(Vec2::splat(90.0)) {
        for size in [0.2, 0.2, 0.3, 0.3] {
            let at = random.point(corner, corner + 90.0);
            pen.sprite(&DOT, at).size(size).tint(STARLIGHT).fade(random.unit());
        }
        let at = random.point(corner, corner + 90.0);
        if random.chance(0.15) {
            pen.sprite(&GLINT, at).tint(STARLIGHT).fade(0.6);
        }
    }
    pen.sprite(&RINGED_PLANET, around.field + vec2(70.0, 20.0)).size(1.5).turn(-0.5);
    pen.sprite(&MOON, vec2(-110.0, around.field.y - 90.0)).size(0.7).tint(rgb(0x2b2a72));
    pen.sprite(&MOON, vec2(around.field.x + 110.0, 150.0)).size(0.3).tint(rgb(0x17456e));
    pen.sprite(&MOON, vec2(120.0, -130.0)).size(0.9).tint(rgb(0x1d3266));
}
