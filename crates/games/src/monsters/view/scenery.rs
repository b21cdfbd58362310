//! The rooms: each a stone floor under a torchlit wall, in its own colours and with its own fittings.

use super::art::{DUST, EMBER, VIOLET};
use crate::monsters::rules::arena::FIELD;
use nearmiss_sim::{
    Random, Vec2,
    geometry::{wave, wrap},
    vec2,
};
use nearmiss_stage::{Art, Color, Layer, Paint, Pen, Surround, art::*, rgb};

const MORTAR: Color = rgb(0x100c20);
const WALL_HEIGHT: f32 = 30.0;
const TORCHES: [f32; 3] = [86.0, 256.0, 426.0];
const BONE: Color = rgb(0x5a5278);

static CRACK: Art = art(16.0, &[path("M-13-9L-5-4-6 2 3 5 7 13M-5-4L3-7").stroke(MORTAR, 1.5)]);
static MOSS: Art = art(
    16.0,
    &[
        path("M-13 3q1-8 8-6q5-7 10 0q8-1 8 6q-6 4-11 1q-8 5-15-1").fill(rgb(0x1d3a3f)),
        path("M-4 0L-6-6M-1 0V-8M2 0L5-5").stroke(rgb(0x2b5a52), 1.5),
    ],
);
static BONES: Art = art(
    24.0,
    &[
        path("M7 9L20 3M9 1L19 11").stroke(BONE, 2.5),
        path("M-4 9V5C-14 2-10-9 0-9S14 2 4 5V9").fill(BONE),
        circle(3.5, -1.0, 2.3).fill(MORTAR).mirror(),
    ],
);
static GRATE: Art = art(
    22.0,
    &[
        circle(0.0, 0.0, 19.0).fill(MORTAR),
        circle(0.0, 0.0, 17.0).haze(rgb(0x1d5a5a)),
        circle(0.0, 0.0, 19.0).stroke(rgb(0x3a3358), 3.0),
        path("M4-18V18M12-14V14").stroke(rgb(0x3a3358), 3.0).mirror(),
    ],
);
static WEB: Art = art(
    52.0,
    &[path("M0 0L48 14M0 0L36 36M0 0L14 48M44 0q-6 6-4 12q-12 4-10 18q-14-2-18 10q-6-2-12 4M24 0q-4 4-2 7q-7 2-6 9q-7-1-9 6q-3-2-7 2")
        .stroke(DUST.alpha(0.45), 1.0)],
);
static BANNER: Art = art(
    24.0,
    &[
        path("M-11-16H11V20L0 13-11 20").fill(rgb(0x4a2a8a)),
        path("M0-16H11V20L0 13").fill(rgb(0x3d2275)),
        path("M0-7L5 0 0 7-5 0").fill(rgb(0xa8863c)),
    ],
);
static SCONCE: Art = art(12.0, &[path("M-6-3H6L2 3V10H-2V3").fill(MORTAR)]);
static FLAME: Art = art(
    16.0,
    &[
        circle(0.0, -2.0, 14.0).haze(EMBER.alpha(0.5)),
        path("M0-13C9-3 6 3 0 3S-8-3 0-13").fill(rgb(0xe8862e)),
        path("M0-5C4 0 3 3 0 3S-4 0 0-5").fill(rgb(0xffd98a)),
    ],
);

static BOOK: Art = art(
    16.0,
    &[
        path("M0-6Q6-10 13-7V8Q6 5 0 8z").fill(rgb(0x4e4238)).mirror(),
        path("M3-3H10M3 1H10").stroke(MORTAR, 1.0).mirror(),
    ],
);

static SPARKLE: Art = art(9.0, &[path("M0-9L2-2 9 0 2 2 0 9").fill(rgb(0x8a8cff)).mirror()]);

struct Chamber {
    /// The darkest and the lightest of the floor's stones and of the wall's.
    floor: [Color; 2],
    wall: [Color; 2],
    stone: Vec2,
    litter: [&'static Art; 3],
    furnish: fn(&mut Pen, &mut Random),
}

const MIDDLE: Vec2 = vec2(FIELD.x / 2.0, FIELD.y / 2.0 + 15.0);

/// In fever every room turns into this one.
pub const TREASURY: u8 = 4;

static CHAMBERS: [Chamber; 5] = [
    Chamber {
        floor: [rgb(0x191430), rgb(0x221b3e)],
        wall: [rgb(0x2c2450), rgb(0x3a3066)],
        stone: vec2(58.0, 45.0),
        litter: [&CRACK, &CRACK, &MOSS],
        furnish: |pen, _| draw_seal(pen, MIDDLE),
    },
    Chamber {
        floor: [rgb(0x0c2028), rgb(0x122c34)],
        wall: [rgb(0x1a424a), rgb(0x24565c)],
        stone: vec2(34.0, 30.0),
        litter: [&MOSS, &MOSS, &CRACK],
        furnish: draw_channels,
    },
    Chamber {
        floor: [rgb(0x20161c), rgb(0x2c1e22)],
        wall: [rgb(0x44302e), rgb(0x563c36)],
        stone: vec2(150.0, 22.5),
        litter: [&BOOK, &CRACK, &CRACK],
        furnish: |pen, _| draw_carpet(pen, vec2(300.0, 220.0), rgb(0x182a3e)),
    },
    Chamber {
        floor: [rgb(0x1c1020), rgb(0x2a162a)],
        wall: [rgb(0x44203c), rgb(0x582848)],
        stone: vec2(75.0, 75.0),
        litter: [&BONES, &CRACK, &CRACK],
        furnish: |pen, _| draw_carpet(pen, vec2(130.0, 520.0), rgb(0x3a1428)),
    },
    Chamber {
        floor: [rgb(0x1a2cb0), rgb(0x4a24c0)],
        wall: [rgb(0xc98a1e), rgb(0xffd24a)],
        stone: vec2(45.0, 45.0),
        litter: [&SPARKLE; 3],
        furnish: |pen, _| {
            for radius in [60.0, 130.0, 200.0, 270.0] {
                pen.circle(MIDDLE, radius, Paint::Stroke(rgb(0x7fd4ff).alpha(0.3), 5.0));
            }
        },
    },
];

pub fn pillar_color(place: u8) -> Color {
    CHAMBERS[usize::from(place)].wall[1].mix(Color::WHITE, 0.2)
}

/// Shallow water, which anyone can run through.
fn draw_channels(pen: &mut Pen, random: &mut Random) {
    const WATER: Color = rgb(0x0e3446);
    for (rim, color) in [(4.0, MORTAR), (0.0, WATER)] {
        for size in [vec2(FIELD.x, 44.0), vec2(44.0, FIELD.y + 40.0)] {
            pen.rect(MIDDLE - size / 2.0 - rim, size + 2.0 * rim, 0.0, Paint::Fill(color));
        }
        pen.circle(MIDDLE, 70.0 + rim, Paint::Fill(color));
    }
    for radius in [22.0, 40.0, 58.0] {
        pen.circle(MIDDLE, radius, Paint::Stroke(rgb(0x1c5468), 1.5));
    }
    for _ in 0..26 {
        let at = MIDDLE + random.point(vec2(-250.0, -16.0), vec2(240.0, 16.0));
        pen.line(at, at + vec2(14.0, 0.0), rgb(0x1c5468), 1.5);
    }
}

fn draw_carpet(pen: &mut Pen, size: Vec2, color: Color) {
    let corner = MIDDLE - size / 2.0;
    let thread = color.mix(rgb(0xa8863c), 0.3);
    pen.rect(corner, size, 6.0, Paint::Fill(color));
    pen.rect(corner + 10.0, size - 20.0, 2.0, Paint::Stroke(thread, 3.0));
    for reach in [44.0, 24.0] {
        let points =
            [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y, Vec2::X].map(|way| MIDDLE + way * reach);
        pen.lines(points.into(), Paint::Stroke(thread, 3.0));
    }
}

/// Rows of stones from `top` down, each row `size.y` high and its stones about `size.x` long.
fn lay_stones(
    pen: &mut Pen,
    top: f32,
    rows: u8,
    size: Vec2,
    colors: [Color; 2],
    random: &mut Random,
) {
    for row in 0..rows {
        let mut corner = vec2(-random.unit() * size.x, top + f32::from(row) * size.y);
        while corner.x < FIELD.x {
            let stone = vec2(size.x * random.between(0.7..1.4), size.y);
            let color = colors[0].mix(colors[1], random.unit());
            pen.rect(corner + 1.0, stone - 2.0, 4.0, Paint::Fill(color.mix(DUST, 0.14)));
            pen.rect(corner + vec2(1.0, 3.0), stone - vec2(2.0, 4.0), 4.0, Paint::Fill(color));
            corner.x += stone.x;
        }
    }
}

pub fn floor(place: u8) -> Layer {
    let mut pen = Pen::default();
    let mut random = Random::new(3, place.into());
    let &Chamber { floor, wall, stone, litter, furnish } = &CHAMBERS[usize::from(place)];
    pen.rect(Vec2::ZERO, FIELD, 0.0, Paint::Fill(MORTAR));
    let rows = ((FIELD.y - WALL_HEIGHT) / stone.y) as u8;
    lay_stones(&mut pen, WALL_HEIGHT, rows, stone, floor, &mut random);
    for art in litter.repeat(7) {
        let turn = if std::ptr::eq(art, &CRACK) { random.between(0.0..6.0) } else { 0.0 };
        pen.sprite(art, random.point(vec2(0.0, WALL_HEIGHT), FIELD)).turn(turn);
    }
    furnish(&mut pen, &mut random);
    for (art, x, y, turn) in [
        (&BONES, 60.0, 420.0, -0.3),
        (&BONES, 440.0, 110.0, 0.4),
        (&GRATE, 84.0, 140.0, 0.0),
        (&GRATE, 428.0, 392.0, 0.0),
        (&WEB, 0.0, WALL_HEIGHT, 0.0),
        (&WEB, FIELD.x, FIELD.y, std::f32::consts::PI),
    ] {
        pen.sprite(art, vec2(x, y)).turn(turn).fade(0.8);
    }
    pen.circle(MIDDLE, 260.0, Paint::Haze(VIOLET.alpha(0.1)));
    draw_back_wall(&mut pen, wall, &mut random);
    // The walls shimmer, since the hero can pass through them.
    for (opacity, width) in [(0.07, 22.0), (0.1, 11.0), (0.45, 4.0)] {
        pen.rect(Vec2::ZERO, FIELD, 0.0, Paint::Stroke(VIOLET.alpha(opacity), width));
    }
    Layer::opaque(FIELD, pen)
}

fn draw_back_wall(pen: &mut Pen, wall: [Color; 2], random: &mut Random) {
    let gloom = Paint::Shade([MORTAR, MORTAR.alpha(0.0)], [WALL_HEIGHT - 8.0, WALL_HEIGHT + 26.0]);
    pen.rect(Vec2::ZERO, vec2(FIELD.x, WALL_HEIGHT + 26.0), 0.0, gloom);
    lay_stones(pen, 0.0, 2, vec2(32.0, 15.0), wall, random);
    for x in TORCHES {
        pen.circle(vec2(x, 24.0), 120.0, Paint::Haze(EMBER.alpha(0.17)));
        pen.sprite(&SCONCE, vec2(x, 20.0));
    }
    for pair in TORCHES.windows(2) {
        pen.sprite(&BANNER, vec2(pair[0].midpoint(pair[1]), 16.0));
    }
}

/// A round mosaic in the middle of the floor.
fn draw_seal(pen: &mut Pen, centre: Vec2) {
    const INLAY: Color = rgb(0x30265a);
    for (radius, color) in
        [(104.0, MORTAR), (101.0, rgb(0x251d46)), (78.0, MORTAR), (76.0, rgb(0x1b1536))]
    {
        pen.circle(centre, radius, Paint::Fill(color));
    }
    for index in 0..16_u8 {
        let out = Vec2::from_angle(f32::from(index) * std::f32::consts::TAU / 16.0);
        pen.line(centre + out * 78.0, centre + out * 101.0, MORTAR, 2.0);
        if index % 2 == 0 {
            let length = if index % 4 == 0 { 70.0 } else { 48.0 };
            let tip = centre + out * length;
            for (side, color) in [(11.0, INLAY), (-11.0, rgb(0x261e49))] {
                pen.lines(
                    vec![centre, tip, centre + out * 24.0 + out.perp() * side],
                    Paint::Fill(color),
                );
            }
        }
    }
}

pub fn draw(floor: &Layer, pen: &mut Pen) {
    pen.layer(floor, Vec2::ZERO);
    for x in TORCHES {
        let flicker = 0.12 * wave(pen.scroll * 1.9 + x / 70.0) + 0.06 * wave(pen.scroll * 2.9);
        pen.sprite(&FLAME, vec2(x, 15.0)).stretch(1.0 - flicker, 1.0 + flicker);
    }
}

/// The fire that fills the room from `level` down.
pub fn draw_fire(level: f32, pen: &mut Pen) {
    let top = level.max(0.0);
    pen.rect(vec2(0.0, top), vec2(FIELD.x, FIELD.y + 20.0 - top), 0.0, Paint::Fill(rgb(0x5c1210)));
    // Embers rise through its depths, which are dark so that the monsters in them stand out.
    for ember in 0..20_u8 {
        let ember = f32::from(ember);
        let depth = wrap(ember * 97.0 - pen.scroll * 60.0, FIELD.y);
        pen.sprite(&FLAME, vec2(wrap(ember * 187.0, FIELD.x), top + depth)).fade(0.6);
    }
    for row in 0..3_u8 {
        for column in 0..17_u8 {
            let x = 32.0 * f32::from(column) + 16.0 * f32::from(row % 2);
            let y = level + 34.0 * f32::from(row) + 4.0 * wave(pen.scroll * 1.3 + x / 83.0);
            pen.sprite(&FLAME, vec2(x, y)).size(2.5).fade(1.0 - 0.4 * f32::from(row));
        }
    }
}

static ARCH: Art = art(
    64.0,
    &[
        path("M-34 52V-14a34 34 0 0 1 68 0V52z").stroke(rgb(0x3d3468), 13.0),
        path("M-34 52V-14a34 34 0 0 1 68 0V52z")
            .shade([rgb(0x070512), rgb(0x16304a)], [-40.0, 70.0]),
        path("M0-47V52M17-43V52M-33 2H33M-33 30H33").stroke(rgb(0x2c2450), 3.0).mirror(),
        path("M-7-58H7L5-42H-5zM-44 50H44V60H-44z").fill(rgb(0x4a407c)),
    ],
);

/// The dungeon's walls: courses of stone, with barred arches, banners and torches.
pub fn surroundings(place: u8, around: Surround, pen: &mut Pen) {
    const STONE: Vec2 = vec2(64.0, 32.0);
    const BAY: Vec2 = vec2(128.0, 240.0);
    let Chamber { floor, wall, .. } = &CHAMBERS[usize::from(place)];
    around.fill(pen, Paint::Fill(MORTAR));
    for (corner, mut random) in around.tiles(STONE) {
        let at = corner + vec2(wrap(corner.y, 2.0 * STONE.y), 0.0);
        let color = floor[1].mix(wall[0], random.unit());
        let paint = Paint::Shade([color.mix(DUST, 0.1), color], [at.y, at.y + 9.0]);
        pen.rect(at + 1.0, STONE - 2.0, 4.0, paint);
        if random.chance(0.1) {
            pen.sprite([&CRACK, &CRACK, &MOSS][random.below(3) as usize], at + 12.0);
        }
    }
    for (corner, mut random) in around.tiles(BAY) {
        let at = corner + BAY / 2.0;
        if wrap(corner.x / BAY.x + corner.y / BAY.y, 2.0) < 1.0 {
            pen.sprite(&ARCH, at);
            let litter = if random.chance(0.5) { &BONES } else { &MOSS };
            pen.sprite(litter, at + vec2(6.0, 42.0)).fade(0.7);
        } else {
            pen.circle(at, 130.0, Paint::Haze(EMBER.alpha(0.2)));
            pen.sprite(&BANNER, at + vec2(0.0, 62.0)).size(1.6).fade(0.8);
            pen.sprite(&SCONCE, at).size(1.5);
            pen.sprite(&FLAME, at - vec2(0.0, 8.0)).size(1.5).fade(0.8);
        }
    }
    around.fill(
        pen,
        Paint::Shade([MORTAR.alpha(0.15), MORTAR.alpha(0.5)], [around.min.y, around.max.y]),
    );
}
