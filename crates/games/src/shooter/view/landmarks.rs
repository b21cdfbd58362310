//! What each place is built of: islands, ice, volcanoes or clouds.

use nearmiss_sim::{Random, Vec2, geometry::wave, vec2};
use nearmiss_stage::{Art, Color, Paint, Pen, art::*, rgb};
use std::f32::consts::TAU;

/// From the lowest ground to the highest.
pub struct Palette {
    pub sea: Color,
    pub shallows: Color,
    shore: Color,
    land: Color,
    heights: Color,
}

pub const fn palette([sea, shallows, shore, land, heights]: [u32; 5]) -> Palette {
    Palette {
        sea: rgb(sea),
        shallows: rgb(shallows),
        shore: rgb(shore),
        land: rgb(land),
        heights: rgb(heights),
    }
}

const SHADOW: Color = Color::INK.alpha(0.3);
const FRONDS: &str = "M0 0Q3-8 0-12Q-4-7 0 0Q8 0 11-5Q5-6 0 0Q3 8 8 9Q7 3 0 0";
static PALM: Art =
    art(15.0, &[circle(3.0, 4.0, 8.0).fill(SHADOW), path(FRONDS).fill(Color::TINT).mirror()]);
static AIRSTRIP: Art = art(
    60.0,
    &[
        rect(-9.0, -50.0, 18.0, 100.0, 3.0).fill(rgb(0x2b4650)),
        path("M0-38v9m0 8v9m0 8v9m0 8v9m0 8v9M-5-46h10M-5 46h10").stroke(rgb(0x84977a), 1.5),
        path("M16-22h20v16H16M16 2h20v16H16").fill(SHADOW),
        path("M13-26h20v16H13M13-2h20v16H13").fill(rgb(0x5d8084)),
        path("M13-18h20v8H13M13 6h20v8H13").fill(SHADOW),
    ],
);
static SHIP: Art = art(
    44.0,
    &[
        path("M-6 14L-13 42M6 14L13 42").stroke(Color::TINT.alpha(0.3), 2.0),
        path("M0-24Q10-10 6 20H-6Q-10-10 0-24").fill(Color::TINT),
        path("M-3-10h6v6h-6M-4 0h8v14h-8").fill(Color::INK.alpha(0.45)),
    ],
);
static PEAK: Art = art(
    30.0,
    &[
        path("M0-24L26 14 4 22-22 12").fill(Color::TINT),
        path("M0-24L26 14 4 22 7 4-2-6").fill(SHADOW),
    ],
);
static COLUMN: Art = art(
    30.0,
    &[
        path("M-14-8H14V20L0 28-14 20").fill(rgb(0x14131c)),
        path("M0-15L13-7.5V7.5L0 15-13 7.5V-7.5").fill(Color::TINT),
        path("M-13 7.5V-7.5L0-15").stroke(Color::WHITE.alpha(0.07), 1.5),
    ],
);

pub fn island(pen: &mut Pen, centre: Vec2, radius: f32, colors: &Palette, random: &mut Random) {
    const POINTS: u8 = 72;
    let phases = [random.unit(), random.unit(), random.unit()];
    // Every contour is the same wavering ring, scaled and then pushed outward.
    let contour = |scale: f32, outward: f32| -> Vec<Vec2> {
        let point = |index: u8| {
            let turn = f32::from(index) / f32::from(POINTS);
            let bays = 0.17 * wave(2.0 * turn + phases[0]) + 0.12 * wave(3.0 * turn + phases[1]);
            let reach = 1.0 + bays + 0.05 * wave(7.0 * turn + phases[2] + scale);
            centre + Vec2::from_angle(turn * TAU) * (radius * scale * reach + outward)
        };
        (0..=POINTS).map(point).collect()
    };
    for (outward, paint) in [
        (30.0, Paint::Fill(colors.shallows.alpha(0.25))),
        (15.0, Paint::Fill(colors.shallows.alpha(0.6))),
        (5.0, Paint::Stroke(colors.shore.alpha(0.6), 1.5)),
        (0.0, Paint::Fill(colors.shore)),
        (-8.0, Paint::Fill(colors.land)),
    ] {
        pen.lines(contour(1.0, outward), paint);
    }
    if radius > 80.0 {
        pen.sprite(&AIRSTRIP, centre).turn(random.between(-0.8..0.8));
    } else {
        pen.lines(contour(0.45, 0.0), Paint::Fill(colors.heights.alpha(0.5)));
        let offshore = centre + random.direction() * (radius + 55.0);
        pen.sprite(&SHIP, offshore).size(0.7).tint(colors.shore).turn(random.unit() * TAU);
    }
    for at in contour(0.82, -10.0) {
        if random.chance(radius / 200.0) {
            pen.sprite(&PALM, at + random.direction() * 5.0).tint(colors.heights);
        }
    }
}

pub fn ice_floe(pen: &mut Pen, centre: Vec2, radius: f32, colors: &Palette, random: &mut Random) {
    let corner = |index: u8| {
        let turn = (f32::from(index) + random.between(-0.3..0.3)) / 7.0;
        Vec2::from_angle(turn * TAU) * radius * random.between(0.75..1.1)
    };
    let corners: Vec<Vec2> = (0..7).map(corner).collect();
    let thickness = 3.0 + radius / 9.0;
    for (scale, down, color) in [
        (1.2, thickness, colors.shallows.alpha(0.4)),
        (1.0, thickness, colors.shore),
        (1.0, 0.0, colors.land.mix(colors.shore, random.unit() * 0.5)),
    ] {
        let slab = corners.iter().map(|&corner| centre + corner * scale + vec2(0.0, down));
        pen.lines(slab.collect(), Paint::Fill(color));
    }
    let facet = vec![centre + corners[3], centre + corners[4], centre + corners[5], centre];
    pen.lines(facet, Paint::Fill(colors.heights.alpha(0.35)));
    if radius > 60.0 {
        for corner in [corners[0], corners[3]] {
            pen.sprite(&PEAK, centre + corner * 0.55).tint(colors.heights);
        }
    }
}

/// Columns of basalt, which step up to a crater that is only just alight.
pub fn volcano(pen: &mut Pen, centre: Vec2, radius: f32, colors: &Palette, random: &mut Random) {
    pen.circle(centre, radius * 1.5, Paint::Haze(colors.shallows));
    for row in -7..=7_i8 {
        for column in -6..=6_i8 {
            let offset =
                vec2(28.0 * f32::from(column) + 14.0 * f32::from(row % 2), 24.0 * f32::from(row));
            let height = 1.0 - offset.length() / radius + random.between(-0.12..0.12);
            if height > 0.0 {
                // Tints come in a few steps, since each is baked.
                let step = (height * 4.0).floor();
                let at = centre + offset - vec2(0.0, 6.0 * step);
                pen.sprite(&COLUMN, at).tint(colors.land.mix(colors.heights, step / 3.0));
            }
        }
    }
    if radius > 80.0 {
        let crater = centre - vec2(0.0, 16.0);
        pen.circle(crater, radius * 0.22, Paint::Fill(colors.shore));
        pen.circle(crater, radius * 0.22, Paint::Haze(rgb(0x8a3418)));
    }
}

/// Rows of billows, each lit along its top.
pub fn cloud_bank(pen: &mut Pen, centre: Vec2, radius: f32, colors: &Palette, random: &mut Random) {
    for (row, color) in [(-0.2, colors.heights), (0.0, colors.land), (0.25, colors.shore)] {
        for along in [-0.7, -0.35, 0.0, 0.35, 0.7_f32] {
            let size = random.between(0.4..0.55) - 0.3 * along.abs();
            let at = centre + vec2(along, row - size / 2.0) * radius;
            pen.circle(at, radius * size, Paint::Fill(color));
        }
    }
}
