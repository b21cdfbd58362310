//! The sea and its islands far below, in each stage's colours, and the clouds above them.

use crate::shooter::rules::FIELD;
use nearmiss_sim::{
    Random, Vec2,
    geometry::{Rect, wave, wrap},
    vec2,
};
use nearmiss_stage::{Art, Color, Layer, Paint, Pen, Surround, art::*, rgb};
use std::f32::consts::TAU;

/// The sea repeats after this much.
const TILE: Vec2 = vec2(FIELD.x, 2.0 * FIELD.y);
const SEA_SPEED: f32 = 34.0;
/// Each island's centre and radius.
const ISLANDS: [(Vec2, f32); 9] = [
    (vec2(390.0, 150.0), 88.0),
    (vec2(70.0, 340.0), 66.0),
    (vec2(175.0, 420.0), 22.0),
    (vec2(420.0, 520.0), 36.0),
    (vec2(110.0, 760.0), 100.0),
    (vec2(330.0, 860.0), 26.0),
    (vec2(425.0, 1000.0), 64.0),
    (vec2(90.0, 1150.0), 42.0),
    (vec2(130.0, 70.0), 20.0),
];

struct Palette {
    sea: Color,
    shallows: Color,
    beach: Color,
    land: Color,
    heights: Color,
    /// The middle of a large island: a pool, a peak or a crater.
    heart: Color,
}

const fn palette([sea, shallows, beach, land, heights, heart]: [u32; 6]) -> Palette {
    Palette {
        sea: rgb(sea),
        shallows: rgb(shallows),
        beach: rgb(beach),
        land: rgb(land),
        heights: rgb(heights),
        heart: rgb(heart),
    }
}

/// One for each stage: a lagoon at dusk, a frozen strait, and volcanoes by night.
static PALETTES: [Palette; 3] = [
    palette([0x082744, 0x0f5a72, 0x56736c, 0x175247, 0x256b50, 0x0f5a72]),
    palette([0x12173d, 0x27397a, 0x4f6199, 0x2c3868, 0x44548c, 0x6f80b5]),
    palette([0x190e28, 0x44183f, 0x5c2a42, 0x271a33, 0x3b2743, 0x9c3a2c]),
];

static RIPPLE: Art = art(14.0, &[path("M-12 0q3 3 6 0q3 3 6 0q3 3 6 0").stroke(Color::TINT, 1.5)]);
static TREE: Art = art(
    10.0,
    &[
        circle(2.0, 3.0, 6.0).fill(Color::INK.alpha(0.3)),
        circle(0.0, 0.0, 6.0).fill(Color::TINT),
        circle(-1.5, -1.5, 3.0).fill(Color::WHITE.alpha(0.08)),
    ],
);
static BOAT: Art = art(
    26.0,
    &[
        path("M-8 24L-2 4M8 24L2 4").stroke(Color::TINT.alpha(0.4), 1.5),
        path("M0-10Q6-3 3 8H-3Q-6-3 0-10").fill(Color::TINT),
        rect(-1.5, -2.0, 3.0, 6.0, 1.0).fill(Color::INK.alpha(0.5)),
    ],
);
const CLOUD_OUTLINE: &str = "M-52 22a16 16 0 0 1 2-32a24 24 0 0 1 42-12a20 20 0 0 1 36 10a18 18 0 0 1 26 10a12 12 0 0 1 0 24z";
static CLOUD: Art = art(
    70.0,
    &[path(CLOUD_OUTLINE)
        .shade([rgb(0xcfe6ff).alpha(0.17), rgb(0xcfe6ff).alpha(0.03)], [-34.0, 24.0])],
);

pub fn sea(place: usize) -> Layer {
    let colors = &PALETTES[place];
    let mut random = Random::new(place as u64, 0);
    let mut pen = Pen::default();
    pen.rect(Vec2::ZERO, TILE, 0.0, Paint::Fill(colors.sea));
    let anywhere = |random: &mut Random, inset| random.point(vec2(0.0, inset), TILE - inset);
    for _ in 0..14 {
        pen.circle(anywhere(&mut random, 150.0), 150.0, Paint::Haze(colors.shallows.alpha(0.2)));
    }
    for _ in 0..90 {
        pen.sprite(&RIPPLE, anywhere(&mut random, 6.0)).tint(colors.shallows).fade(0.6);
    }
    for (at, radius) in ISLANDS {
        let x = if place == 1 { FIELD.x - at.x } else { at.x };
        island(&mut pen, vec2(x, at.y), radius, colors, &mut random);
    }
    for (at, heading) in [(vec2(270.0, 560.0), 0.6), (vec2(250.0, 1090.0), -2.2)] {
        pen.sprite(&BOAT, at).tint(colors.beach).turn(heading);
    }
    Layer::opaque(TILE, pen)
}

fn island(pen: &mut Pen, centre: Vec2, radius: f32, colors: &Palette, random: &mut Random) {
    const POINTS: u8 = 72;
    const SHADOW: Vec2 = vec2(3.0, 5.0);
    let phases = [random.unit(), random.unit(), random.unit()];
    // Every contour is the same wavering ring, scaled and then pushed outward.
    let contour = |centre: Vec2, scale: f32, outward: f32| -> Vec<Vec2> {
        let point = |index: u8| {
            let turn = f32::from(index) / f32::from(POINTS);
            let bays = 0.17 * wave(2.0 * turn + phases[0]) + 0.12 * wave(3.0 * turn + phases[1]);
            let reach = 1.0 + bays + 0.05 * wave(7.0 * turn + phases[2] + scale);
            centre + Vec2::from_angle(turn * TAU) * (radius * scale * reach + outward)
        };
        (0..=POINTS).map(point).collect()
    };
    for (outward, paint) in [
        (26.0, Paint::Fill(colors.shallows.alpha(0.25))),
        (13.0, Paint::Fill(colors.shallows.alpha(0.6))),
        (5.0, Paint::Stroke(colors.beach.alpha(0.45), 1.5)),
        (0.0, Paint::Fill(colors.beach)),
        (-6.0, Paint::Fill(colors.land)),
    ] {
        pen.lines(contour(centre, 1.0, outward), paint);
    }
    if radius > 40.0 {
        for (scale, color) in [(0.52, colors.heights), (0.2, colors.heart)] {
            pen.lines(contour(centre + SHADOW, scale, 0.0), Paint::Fill(Color::INK.alpha(0.3)));
            pen.lines(contour(centre, scale, 0.0), Paint::Fill(color));
        }
    }
    for at in contour(centre, 0.8, -8.0) {
        if random.chance(radius / 260.0) {
            pen.sprite(&TREE, at + random.direction() * 4.0).tint(colors.heights);
        }
    }
}

pub fn draw(sea: &Layer, pen: &mut Pen) {
    pen.scroll_down(sea, pen.scroll * SEA_SPEED);
    for (x, speed, size) in
        [(60.0, 70.0, 1.0), (410.0, 84.0, 1.0), (230.0, 61.0, 0.7), (330.0, 112.0, 1.4)]
    {
        const OUT_OF_SIGHT: f32 = 60.0;
        let lap = FIELD.y * 1.5;
        let y = wrap(pen.scroll * speed + x * 3.1, lap) - OUT_OF_SIGHT;
        pen.sprite(&CLOUD, vec2(x, y)).size(size);
    }
}

/// The sea goes on, and banks of cloud hide where it begins to move.
pub fn surroundings(place: usize, around: Surround, pen: &mut Pen) {
    const CELL: Vec2 = vec2(210.0, 250.0);
    let colors = &PALETTES[place];
    let top = colors.sea.mix(colors.shallows, 0.3);
    around.fill(pen, Paint::Shade([top, colors.sea], [around.min.y, around.max.y]));
    for (corner, mut random) in around.tiles(CELL) {
        let shoal = random.point(corner, corner + CELL);
        pen.circle(shoal, 190.0, Paint::Haze(colors.shallows.alpha(0.3)));
        for _ in 0..9 {
            pen.sprite(&RIPPLE, random.point(corner, corner + CELL)).tint(colors.shallows);
        }
    }
    for (corner, mut random) in around.tiles(CELL + 1.0) {
        let at = random.point(corner + 80.0, corner + CELL - 80.0);
        if random.chance(0.55) {
            island(pen, at, random.between(24.0..78.0), colors, &mut random);
        } else {
            pen.sprite(&BOAT, at).tint(colors.beach).turn(random.between(0.0..TAU));
        }
    }
    around.fill(pen, Paint::Fill(colors.sea.alpha(0.35)));
    let edges = Rect::between(Vec2::ZERO, around.field);
    for (corner, mut random) in around.tiles(vec2(90.0, 60.0)) {
        let at = random.point(corner, corner + 60.0);
        if at.distance(edges.nearest(at)) < 50.0 || random.chance(0.04) {
            pen.sprite(&CLOUD, at).size(*random.pick(&[1.0, 1.4]));
        }
    }
}
