//! Three skylines, the last again on fire, and fever's. Each is a still sky, and two rows that
//! slide past at their own speeds.

use super::places::{PLACES, Place, ROW_WIDTH};
use crate::blocks::rules::FIELD;
use nearmiss_sim::{Random, Vec2, geometry::wrap, vec2};
use nearmiss_stage::{Art, Color, DOT, Layer, Paint, Pen, Surround, art::*, rgb};

/// Each near row's share of the scroll.
const ROW_SPEEDS: [f32; 2] = [0.1, 0.3];
/// Below the field: where the street begins, how wide it is, and where the river begins.
const GROUND: f32 = FIELD.y;
const STREET: f32 = 46.0;
const RIVER: f32 = GROUND + STREET;

static CLOUD: Art = art(
    60.0,
    &[
        path("M-50 8a7 7 0 0 1 0-14h14a15 15 0 0 1 27-6a12 12 0 0 1 20 6h36a7 7 0 0 1 0 14z")
            .fill(rgb(0x7a4aa8).alpha(0.32)),
        path("M-56 4H53Q51 8 47 8H-50Q-54 8-56 4").fill(rgb(0xff8ab0).alpha(0.2)),
    ],
);

pub struct Skyline {
    pub place: u8,
    sky: Layer,
    rows: [Layer; 2],
}

impl Skyline {
    pub fn new(number: u8) -> Self {
        let mut pen = Pen::default();
        let mut random = Random::new(3, 0);
        let place = &PLACES[usize::from(number)];
        let [top, middle, horizon] = place.sky;
        pen.rect(Vec2::ZERO, FIELD, 0.0, Paint::Shade([top, middle], [0.0, 230.0]));
        let glow = Paint::Shade([horizon.alpha(0.0), horizon], [200.0, 340.0]);
        pen.rect(Vec2::ZERO, FIELD, 0.0, glow);
        for _ in 0..70 {
            let at = random.point(Vec2::ZERO, vec2(FIELD.x, 190.0));
            let paint = Paint::Fill(Color::WHITE.alpha(0.6 - at.y / 330.0));
            pen.circle(at, random.between(0.4..1.1), paint);
        }
        pen.parts(place.landmarks);
        place.build_row(0, FIELD.y, &mut random, &mut pen);
        let rows = [1, 2].map(|row| place.row(row, &mut random));
        Self { place: number, sky: Layer::opaque(FIELD, pen), rows }
    }

    /// `travelled` is how far the nearest things have slid, in px.
    pub fn draw(&self, pen: &mut Pen, travelled: f32) {
        pen.layer(&self.sky, Vec2::ZERO);
        for (start, y, size) in [(260.0, 70.0, 1.0), (120.0, 165.0, 1.3), (500.0, 130.0, 0.8)] {
            let x = wrap(start - travelled * 0.04 * size, ROW_WIDTH) - 80.0;
            pen.sprite(&CLOUD, vec2(x, y)).size(size);
        }
        for (layer, share) in self.rows.iter().zip(ROW_SPEEDS) {
            pen.scroll_left(layer, FIELD.y - layer.0.size.y, travelled * share);
        }
    }
}

static LAMP: Art = art(
    60.0,
    &[
        path("M12-46L44 40H-20z")
            .shade([rgb(0xffc98a).alpha(0.22), rgb(0xffc98a).alpha(0.02)], [-46.0, 40.0]),
        path("M0 40V-40q0-9 12-9").stroke(rgb(0x0b0722), 4.0),
        ellipse(13.0, -46.0, 7.0, 3.0).fill(rgb(0xe0a878)),
    ],
);

static AIRSHIP: Art = art(
    90.0,
    &[
        path("M44-8L76-26 72 0 76 26 44 8").fill(rgb(0x3f1f62)),
        path("M-26 20H14L8 36H-20z").fill(rgb(0x2a1650)),
        ellipse(0.0, 0.0, 68.0, 25.0).shade([rgb(0x5d3a92), rgb(0x8a3f88)], [-25.0, 25.0]),
        path("M-66 0H66M-58-11Q0-21 58-11M-58 11Q0 21 58 11").stroke(rgb(0x3f1f62).alpha(0.5), 1.5),
        path("M-16 29h3m5 0h3m5 0h3").stroke(rgb(0xe0a878), 3.0),
    ],
);

static BALLOON: Art = art(
    44.0,
    &[
        path("M-6 22L-4 33M6 22L4 33").stroke(rgb(0x6a4a90), 1.5),
        path("M-7 22C-44-14-16-36 0-36S44-14 7 22z").fill(rgb(0x5d3a92)),
        path("M-3 22C-18-14-7-36 0-36S18-14 3 22z").fill(rgb(0x9a4a90)),
        circle(0.0, 24.0, 10.0).haze(rgb(0xffc98a).alpha(0.6)),
        rect(-5.0, 32.0, 10.0, 8.0, 2.0).fill(rgb(0x3f1f62)),
    ],
);

static FERRY: Art = art(
    56.0,
    &[
        path("M-30 19h50M-18 26h30M-8 33h12").stroke(rgb(0xe0a878).alpha(0.25), 2.5),
        path("M-46 0H50L38 13H-40zM-32 0V-13H24L32 0M-12-13V-25H-2V-13").fill(rgb(0x150d34)),
        path("M-24-6h3m8 0h3m8 0h3m8 0h3").stroke(rgb(0xe0a878), 4.0),
    ],
);

/// The place goes on to each side, under its night sky, with a street and a river below.
pub fn surroundings(number: u8, around: Surround, pen: &mut Pen) {
    let place = &PLACES[usize::from(number)];
    let [top, middle, horizon] = place.sky;
    band(around, around.min.y, 230.0, [top.mix(Color::BLACK, 0.3), middle], pen);
    band(around, 230.0, GROUND, [middle, horizon], pen);
    fill_sky(around, pen);
    repeat_rows(place, around, pen);
    band(around, GROUND, RIVER, [place.rows[2].color, place.rows[1].color], pen);
    band(around, RIVER, around.max.y, [middle.mix(horizon, 0.3), top], pen);
    fill_river(around, pen);
    line_street(around, pen);
    around.fill(pen, Paint::Fill(rgb(0x0e0a2a).alpha(0.3)));
}

/// A gradient across the whole window.
fn band(around: Surround, top: f32, bottom: f32, colors: [Color; 2], pen: &mut Pen) {
    let size = vec2(around.max.x - around.min.x, (bottom - top).max(0.0)) + 4.0;
    pen.rect(vec2(around.min.x - 2.0, top - 2.0), size, 0.0, Paint::Shade(colors, [top, bottom]));
}

fn fill_sky(around: Surround, pen: &mut Pen) {
    for (corner, mut random) in around.tiles(Vec2::splat(70.0)) {
        if corner.y >= 140.0 {
            continue;
        }
        for size in [0.15, 0.25] {
            let at = random.point(corner, corner + 70.0);
            pen.sprite(&DOT, at).size(size).fade(0.6 * random.unit());
        }
        if random.chance(0.16) {
            pen.sprite(&CLOUD, corner).size(*random.pick(&[0.9, 1.3]));
        }
    }
    for at in [vec2(330.0, -150.0), vec2(-130.0, 120.0), vec2(FIELD.x + 420.0, 150.0)] {
        pen.sprite(&AIRSHIP, at);
    }
    pen.sprite(&BALLOON, vec2(90.0, -90.0));
    pen.sprite(&BALLOON, vec2(150.0, -220.0)).size(0.6);
    pen.sprite(&BALLOON, vec2(-280.0, 60.0)).size(0.7);
}

fn repeat_rows(place: &Place, around: Surround, pen: &mut Pen) {
    let first = (around.min.x / ROW_WIDTH).floor() as i32;
    let last = (around.max.x / ROW_WIDTH) as i32;
    let mut random = Random::new(4, 0);
    for row in 0..3 {
        let layer = place.row(row, &mut random);
        for copy in first..=last {
            pen.layer(&layer, vec2(copy as f32 * (ROW_WIDTH - 1.0), GROUND - layer.0.size.y));
        }
    }
}

fn fill_river(around: Surround, pen: &mut Pen) {
    const GLINT: Color = rgb(0xff8ab0);
    for (corner, mut random) in around.tiles(vec2(60.0, 22.0)) {
        if corner.y > RIVER {
            let at = random.point(corner, corner + vec2(60.0, 18.0));
            let paint = Paint::Fill(GLINT.alpha(0.2 * random.unit()));
            pen.rect(at, vec2(random.between(14.0..60.0), 3.0), 1.5, paint);
        }
    }
    for at in [vec2(70.0, 62.0), vec2(400.0, 130.0), vec2(160.0, 230.0)] {
        pen.sprite(&FERRY, vec2(0.0, RIVER) + at);
    }
}

fn line_street(around: Surround, pen: &mut Pen) {
    let first = (around.min.x / 40.0) as i32 - 1;
    let last = (around.max.x / 40.0) as i32 + 1;
    for dash in first..=last {
        let at = vec2(dash as f32 * 40.0, GROUND);
        pen.rect(at + vec2(0.0, STREET / 2.0), vec2(20.0, 2.5), 1.0, Paint::Fill(rgb(0x6a4a90)));
        if dash % 4 == 0 {
            pen.sprite(&LAMP, at - vec2(0.0, 36.0));
        }
    }
}
