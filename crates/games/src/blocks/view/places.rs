//! What tells one skyline from another: its colours, what is in its sky, and what its rows are of.

use crate::blocks::rules::FIELD;
use nearmiss_sim::{Random, Vec2, vec2};
use nearmiss_stage::{Color, Layer, Paint, Pen, art::*, rgb};

pub const ROW_WIDTH: f32 = 640.0;
/// From the far row to the near one.
const ROW_HEIGHTS: [f32; 3] = [190.0, 150.0, 92.0];

#[derive(Clone, Copy)]
pub struct Row {
    pub color: Color,
    /// Of its lights, its paint or its snow.
    accent: Color,
}

const fn row(color: u32, accent: u32) -> Row {
    Row { color: rgb(color), accent: rgb(accent) }
}

/// Draws a row, given its tallest height and where the ground is.
type Build = fn(Row, f32, f32, &mut Random, &mut Pen);

pub struct Place {
    /// From the top to the horizon.
    pub sky: [Color; 3],
    pub landmarks: &'static [Part],
    pub rows: [Row; 3],
    builds: [Build; 3],
}

const DUSK: Color = rgb(0x8a3274);

/// The last place is fever's: the one that is in daylight.
pub const ABOVE_THE_CLOUDS: u8 = 4;

pub static PLACES: [Place; 5] = [
    Place {
        sky: [rgb(0x141040), rgb(0x4d2272), DUSK],
        landmarks: &[
            ellipse(310.0, 290.0, 260.0, 170.0).haze(rgb(0xff5f9a).alpha(0.3)),
            circle(310.0, 275.0, 100.0).fill(rgb(0xff9aa0).alpha(0.07)),
            circle(310.0, 275.0, 76.0).shade([rgb(0xcf6499), rgb(0xa23880)], [200.0, 330.0]),
            path("M242 241H378L380 244H240M236 258H384L385 263H235M234 276H386L385 283H235").fill(DUSK),
            path("M70 48a17 17 0 1 0 21 22a15 15 0 0 1-21-22").fill(rgb(0x8573c8)),
        ],
        rows: [row(0x62286f, 0x853a80), row(0x3f1f62, 0x8f4a8a), row(0x1c123e, 0xa8705f)],
        builds: [buildings; 3],
    },
    Place {
        sky: [rgb(0x050f2c), rgb(0x0d3560), rgb(0x14708a)],
        landmarks: &[
            circle(340.0, 120.0, 170.0).haze(rgb(0x7fd4ff).alpha(0.25)),
            circle(340.0, 120.0, 50.0).shade([rgb(0x6f9fc8), rgb(0x3f6fa0)], [70.0, 170.0]),
            circle(322.0, 106.0, 11.0).fill(rgb(0x0d3560).alpha(0.25)),
            circle(356.0, 136.0, 8.0).fill(rgb(0x0d3560).alpha(0.25)),
            path("M90 450V230M300 450V230M-20 330Q60 320 90 236Q195 400 300 236Q370 340 500 330M-20 346H500").stroke(rgb(0x15507a), 5.0),
        ],
        rows: [row(0x11507a, 0x2a7fa0), row(0x0c3459, 0x3fa0b0), row(0x081a36, 0x16456a)],
        builds: [buildings, cranes, cranes],
    },
    Place {
        sky: [rgb(0x101c3c), rgb(0x2a4a68), rgb(0x5a8078)],
        landmarks: &[
            path("M-20 150Q90 60 220 120T500 70V150Q360 220 220 170T-20 220")
                .shade([rgb(0x5ff5b0).alpha(0.0), rgb(0x5ff5b0).alpha(0.2)], [70.0, 220.0]),
            path("M-20 70Q140 130 280 50T500 20V70Q380 60 280 100T-20 110")
                .shade([rgb(0x9f8bff).alpha(0.0), rgb(0x9f8bff).alpha(0.22)], [20.0, 120.0]),
            ellipse(150.0, 340.0, 240.0, 110.0).haze(rgb(0xd8f0c0).alpha(0.3)),
        ],
        rows: [row(0x3f6470, 0x6f98a0), row(0x274658, 0x527a8c), row(0x12243a, 0x284660)],
        builds: [peaks; 3],
    },
    Place {
        sky: [rgb(0x14061c), rgb(0x3a0f30), rgb(0x6a1c30)],
        landmarks: &[
            ellipse(240.0, 400.0, 330.0, 200.0).haze(rgb(0xff5a2a).alpha(0.28)),
            path("M130 450L40 0H150zM390 450L380 0H480z").fill(rgb(0xffb08a).alpha(0.05)),
        ],
        rows: [row(0x4a1430, 0x7a2a38), row(0x300e2a, 0x7a3038), row(0x16081c, 0x38142c)],
        builds: [buildings, cranes, cranes],
    },
    Place {
        sky: [rgb(0x1c3fd0), rgb(0x2a7cf0), rgb(0x4fb4f8)],
        landmarks: &[
            circle(290.0, 400.0, 270.0).stroke(rgb(0xff6ab0).alpha(0.6), 20.0),
            circle(290.0, 400.0, 250.0).stroke(rgb(0xffd870).alpha(0.6), 20.0),
            circle(290.0, 400.0, 230.0).stroke(rgb(0x70ffc0).alpha(0.55), 20.0),
            circle(290.0, 400.0, 210.0).stroke(rgb(0xb080ff).alpha(0.6), 20.0),
        ],
        rows: [row(0x7cb4f8, 0x9cccff), row(0xa4b8fa, 0xc4d8ff), row(0xd0c8fa, 0xeee8ff)],
        builds: [clouds; 3],
    },
];

impl Place {
    pub fn build_row(&self, row: usize, ground: f32, random: &mut Random, pen: &mut Pen) {
        let colors = self.rows[row];
        let tallest = ROW_HEIGHTS[row];
        let top_left = vec2(0.0, ground - tallest * 0.3);
        pen.rect(top_left, vec2(ROW_WIDTH, FIELD.y), 0.0, Paint::Fill(colors.color));
        (self.builds[row])(colors, tallest, ground, random, pen);
    }

    pub fn row(&self, row: usize, random: &mut Random) -> Layer {
        let mut pen = Pen::default();
        self.build_row(row, ROW_HEIGHTS[row], random, &mut pen);
        Layer::clear(vec2(ROW_WIDTH, ROW_HEIGHTS[row]), pen)
    }
}

fn buildings(row: Row, tallest: f32, ground: f32, random: &mut Random, pen: &mut Pen) {
    const WINDOW_GRID: Vec2 = vec2(8.0, 11.0);
    const MAST: f32 = 22.0;
    let mut left = 0.0;
    let mut block = |at, size, color| pen.rect(at, size, 0.0, Paint::Fill(color));
    while left < ROW_WIDTH - 24.0 {
        let columns = 2 + random.below(4);
        let width = (6.0 + WINDOW_GRID.x * columns as f32).min(ROW_WIDTH - left);
        let roof = vec2(left, ground - (tallest - MAST) * random.between(0.5..1.0));
        block(roof, vec2(width, tallest), row.color);
        if random.chance(0.6) {
            block(roof + vec2(5.0, -7.0), vec2(width - 10.0, 8.0), row.color);
        }
        if random.chance(0.35) {
            block(roof + vec2(width / 2.0 - 1.0, -MAST), vec2(2.0, MAST), row.color);
        }
        for window in 0..columns * 9 {
            let cell = vec2((window % columns) as f32, (window / columns) as f32);
            if random.chance(0.3) {
                block(roof + vec2(5.0, 7.0) + cell * WINDOW_GRID, vec2(4.0, 5.0), row.accent);
            }
        }
        left += width + random.between(0.0..7.0);
    }
}

/// Cranes over stacks of crates.
fn cranes(row: Row, tallest: f32, ground: f32, random: &mut Random, pen: &mut Pen) {
    const CRATE: Vec2 = vec2(32.0, 13.0);
    let quay = ground - tallest * 0.3;
    for column in 0..20_u8 {
        for level in 1..=random.below(3) {
            let corner = vec2(f32::from(column) * CRATE.x, quay - CRATE.y * level as f32);
            pen.rect(
                corner,
                CRATE - 1.0,
                1.0,
                Paint::Fill(row.color.mix(row.accent, 0.35 * random.unit())),
            );
        }
    }
    for x in [70.0, 290.0, 480.0] {
        let top =
            vec2(x + random.between(0.0..40.0), ground - tallest * random.between(0.75..0.85));
        let at = |right: f32, down: f32| top + vec2(right, down);
        let frame = [
            at(-12.0, tallest),
            at(0.0, -11.0),
            at(-30.0, 4.0),
            at(84.0, 4.0),
            at(0.0, -11.0),
            at(12.0, tallest),
        ];
        pen.lines(frame.into(), Paint::Stroke(row.color, 4.0));
        pen.line(at(62.0, 4.0), at(62.0, 26.0), row.color, 2.0);
        pen.circle(at(84.0, 4.0), 2.5, Paint::Fill(row.accent));
    }
}

fn clouds(row: Row, tallest: f32, ground: f32, random: &mut Random, pen: &mut Pen) {
    for puff in 1..16_u8 {
        let radius = random.between(24.0..40.0);
        let at = vec2(40.0 * f32::from(puff), ground - tallest * random.between(0.2..0.4));
        pen.circle(at, radius, Paint::Fill(row.accent));
        pen.circle(at + vec2(0.0, 6.0), radius, Paint::Fill(row.color));
    }
}

fn peaks(row: Row, tallest: f32, ground: f32, random: &mut Random, pen: &mut Pen) {
    for x in [110.0, 320.0, 530.0, 210.0, 430.0] {
        let top = vec2(x, ground - tallest * random.between(0.65..1.0));
        let [left, right] = [-110.0, 110.0].map(|side| vec2(x + side, ground - tallest * 0.28));
        pen.lines(vec![left, top, right], Paint::Fill(row.color));
        let cap = [left, right].map(|foot| top.lerp(foot, 0.35));
        let notch = vec2(0.0, tallest * 0.07);
        let edge = |share: f32| cap[0].lerp(cap[1], share);
        pen.lines(
            vec![top, cap[0], edge(0.3) - notch, edge(0.5) + notch, edge(0.7) - notch, cap[1]],
            Paint::Fill(row.accent),
        );
    }
}
