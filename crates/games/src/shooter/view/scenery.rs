//! The places far below, and the weather above them. All are dark and cool, and every bullet is
//! bright and warm, so that the two never blend.

use super::landmarks::{self, Palette, palette};
use crate::shooter::rules::FIELD;
use nearmiss_sim::{
    Random, Vec2,
    geometry::{Rect, wrap},
    vec2,
};
use nearmiss_stage::{Art, Color, Layer, Paint, Pen, Surround, art::*, fever_rays, rgb};

/// A place repeats after this much, less the 2 px by which its copies overlap.
const TILE: Vec2 = vec2(FIELD.x, 2.0 * FIELD.y + 2.0);

pub struct Place {
    colors: Palette,
    /// Draws one of its landmarks, given a centre and a radius.
    landmark: fn(&mut Pen, Vec2, f32, &Palette, &mut Random),
    /// How far landmarks reach in from both sides, to wall the field.
    banks: Option<f32>,
    /// How many stand in the open, and the radius of the largest.
    count: u8,
    largest: f32,
    speed: f32,
    /// What blows past, and how many at once.
    weather: (&'static Art, u8),
}

/// One for each stage, and then the finale's.
pub static PLACES: [Place; 4] = [
    Place {
        colors: palette([0x083454, 0x12798c, 0x84977a, 0x1a6449, 0x2c8555]),
        landmark: landmarks::island,
        banks: None,
        count: 8,
        largest: 105.0,
        speed: 40.0,
        weather: (&CLOUD, 4),
    },
    Place {
        colors: palette([0x0a1433, 0x1c3a72, 0x2a4a85, 0x4d6ca3, 0x6f8dbd]),
        landmark: landmarks::ice_floe,
        banks: Some(75.0),
        count: 26,
        largest: 34.0,
        speed: 56.0,
        weather: (&SNOW, 26),
    },
    Place {
        colors: palette([0x110c14, 0x6a2716, 0x17161f, 0x2a2c39, 0x444859]),
        landmark: landmarks::volcano,
        banks: None,
        count: 9,
        largest: 160.0,
        speed: 48.0,
        weather: (&CLOUD, 2),
    },
    Place {
        colors: palette([0x0a0b2a, 0x2c2470, 0x17184a, 0x252668, 0x41408f]),
        landmark: landmarks::cloud_bank,
        banks: Some(70.0),
        count: 7,
        largest: 120.0,
        speed: 150.0,
        weather: (&STREAK, 8),
    },
];
/// Fever takes the plane up into the sunrise.
pub static FEVER: Place = Place {
    colors: palette([0x5520a8, 0x8a3fe0, 0x9a3cc4, 0xe066b4, 0xffb08e]),
    landmark: landmarks::cloud_bank,
    banks: Some(60.0),
    count: 0,
    largest: 0.0,
    speed: 420.0,
    weather: (&STREAK, 16),
};

static RIPPLE: Art = art(14.0, &[path("M-12 0q3 3 6 0q3 3 6 0q3 3 6 0").stroke(Color::TINT, 1.5)]);
const CLOUD_OUTLINE: &str = "M-52 22a16 16 0 0 1 2-32a24 24 0 0 1 42-12a20 20 0 0 1 36 10a18 18 0 0 1 26 10a12 12 0 0 1 0 24z";
const MIST: Color = rgb(0xcfe6ff);
static CLOUD: Art =
    art(70.0, &[path(CLOUD_OUTLINE).shade([MIST.alpha(0.17), MIST.alpha(0.03)], [-34.0, 24.0])]);
static SNOW: Art = art(7.0, &[path("M1-5L-1 5").stroke(MIST.alpha(0.3), 2.0)]);
static STREAK: Art = art(36.0, &[path("M0-34V34").stroke(MIST.alpha(0.22), 2.0)]);

impl Place {
    pub fn paint(&self) -> Layer {
        let colors = &self.colors;
        let mut random = Random::new(self.count.into(), 0);
        let mut pen = Pen::default();
        pen.rect(Vec2::ZERO, TILE, 0.0, Paint::Fill(colors.sea));
        let anywhere = |random: &mut Random, inset| random.point(vec2(0.0, inset), TILE - inset);
        for _ in 0..14 {
            pen.circle(
                anywhere(&mut random, 150.0),
                150.0,
                Paint::Haze(colors.shallows.alpha(0.25)),
            );
        }
        for _ in 0..90 {
            pen.sprite(&RIPPLE, anywhere(&mut random, 6.0)).tint(colors.shallows).fade(0.6);
        }
        let landmarks = self.layout(&mut random);
        // What crosses the top or the bottom is painted at both, so that the seam does not show.
        for lap in [-2.0, 0.0, 2.0] {
            for (seed, &(at, radius)) in (0..).zip(&landmarks) {
                let at = at + vec2(0.0, lap * FIELD.y);
                if (at.y - FIELD.y).abs() < FIELD.y + 2.0 * radius {
                    (self.landmark)(&mut pen, at, radius, colors, &mut Random::new(seed, 1));
                }
            }
        }
        Layer::opaque(TILE, pen)
    }

    /// Each landmark's centre and radius.
    fn layout(&self, random: &mut Random) -> Vec<(Vec2, f32)> {
        let mut landmarks = Vec::new();
        for index in 0..self.count {
            let side = if index % 2 == 0 { -1.0 } else { 1.0 };
            let radius = self.largest * [1.0, 0.45, 0.3, 0.8, 0.6][usize::from(index % 5)];
            let x = FIELD.x / 2.0 + side * (radius + random.between(0.0..110.0));
            landmarks.push((vec2(x, TILE.y * f32::from(index) / f32::from(self.count)), radius));
        }
        if let Some(reach) = self.banks {
            for y in (0..16_u8).map(|row| 80.0 * f32::from(row)) {
                for x in [-20.0, FIELD.x + 20.0] {
                    landmarks.push((vec2(x, y), reach + random.between(0.0..50.0)));
                }
            }
        }
        landmarks
    }

    /// `ground` is what [`Place::paint`] made.
    pub fn draw(&self, ground: &Layer, pen: &mut Pen) {
        const OUT_OF_SIGHT: f32 = 60.0;
        pen.scroll_down(ground, pen.scroll * self.speed);
        if std::ptr::eq(self, &FEVER) {
            fever_rays(vec2(FIELD.x / 2.0, -40.0), FIELD, Color::GOLD.alpha(0.16), pen);
        }
        let (art, count) = self.weather;
        let mut random = Random::new(3, 0);
        for _ in 0..count {
            let start = random.point(Vec2::ZERO, TILE);
            let flown = pen.scroll * self.speed * random.between(1.6..3.0);
            let y = wrap(start.y + flown, FIELD.y + 2.0 * OUT_OF_SIGHT) - OUT_OF_SIGHT;
            pen.sprite(art, vec2(start.x, y));
        }
    }

    /// The place goes on, and banks of cloud hide where it begins to move.
    pub fn surroundings(&self, around: Surround, pen: &mut Pen) {
        const CELL: Vec2 = vec2(210.0, 250.0);
        let colors = &self.colors;
        around.fill(pen, Paint::Fill(colors.sea));
        for (corner, mut random) in around.tiles(CELL) {
            let shoal = random.point(corner, corner + CELL);
            pen.circle(shoal, 190.0, Paint::Haze(colors.shallows.alpha(0.3)));
            for _ in 0..9 {
                pen.sprite(&RIPPLE, random.point(corner, corner + CELL)).tint(colors.shallows);
            }
        }
        for (corner, mut random) in around.tiles(CELL + 1.0) {
            let at = random.point(corner + 70.0, corner + CELL - 70.0);
            (self.landmark)(pen, at, random.between(24.0..90.0), colors, &mut random);
        }
        around.fill(pen, Paint::Fill(colors.sea.alpha(0.55)));
        let edges = Rect::between(Vec2::ZERO, around.field);
        for (corner, mut random) in around.tiles(vec2(90.0, 60.0)) {
            let at = random.point(corner, corner + 60.0);
            if at.distance(edges.nearest(at)) < 50.0 || random.chance(0.04) {
                pen.sprite(&CLOUD, at).size(*random.pick(&[1.0, 1.4]));
            }
        }
    }
}
