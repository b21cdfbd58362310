//! The window around a field, which its world goes on to fill. It is painted once.

use crate::{Color, Paint, Pen};
use nearmiss_sim::{Random, Vec2, geometry::Rect, ivec2};

/// However odd the window, the world ends this many px from the field.
const FURTHEST: f32 = 2400.0;

/// In field px, so that the field's top left corner is at zero.
#[derive(Clone, Copy, Debug)]
pub struct Surround {
    pub min: Vec2,
    pub max: Vec2,
    pub field: Vec2,
}

impl Surround {
    pub fn new(min: Vec2, max: Vec2, field: Vec2) -> Self {
        Self { min: min.max(Vec2::splat(-FURTHEST)), max: max.min(field + FURTHEST), field }
    }

    pub fn fill(self, pen: &mut Pen, paint: Paint) {
        pen.rect(self.min - 2.0, self.max - self.min + 4.0, 0.0, paint);
    }

    /// The corner of each cell of a grid that may show, with a random stream of its own, so
    /// that nothing moves when the window changes.
    pub fn tiles(self, size: Vec2) -> impl Iterator<Item = (Vec2, Random)> {
        let first = (self.min / size).floor().as_ivec2() - 1;
        let count = (self.max / size).ceil().as_ivec2() + 1 - first;
        let hidden = Rect::between(Vec2::ZERO, self.field).grown(-size);
        (0..count.x * count.y).filter_map(move |index| {
            let cell = first + ivec2(index % count.x, index / count.x);
            let corner = cell.as_vec2() * size;
            if hidden.contains(corner + size / 2.0) {
                return None;
            }
            let seed = (cell.x * 7919 + cell.y) as u64;
            Some((corner, Random::new(seed, size.x as u32)))
        })
    }

    /// Sets the field off from what is around it.
    pub(crate) fn frame(self, pen: &mut Pen) {
        for width in [64.0, 40.0, 22.0, 10.0] {
            pen.rect(Vec2::ZERO, self.field, 2.0, Paint::Stroke(Color::BLACK.alpha(0.16), width));
        }
    }
}
