//! Hit shapes and small pieces of arithmetic that several games need.

use crate::Vec2;

/// Left and right, or above and below.
pub const SIDES: [f32; 2] = [-1.0, 1.0];

/// In px, far more than rounding can change a distance on a field. A quick test that rules out a
/// touch adds this to its reach, so that it never disagrees with the exact one.
pub const SLACK: f32 = 1.0;

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub centre: Vec2,
    pub half: Vec2,
}

impl Rect {
    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { centre, half: size / 2.0 }
    }

    pub fn between(min: Vec2, max: Vec2) -> Self {
        Self::around((min + max) / 2.0, max - min)
    }

    /// Whether the boxes overlap or share an edge.
    pub fn touches(self, other: Self) -> bool {
        self.grown(other.half).contains(other.centre)
    }

    pub fn contains(self, point: Vec2) -> bool {
        (point - self.centre).abs().cmple(self.half).all()
    }

    pub fn grown(self, margin: Vec2) -> Self {
        Self { half: self.half + margin, ..self }
    }

    /// The point of the box that is nearest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.clamp(self.centre - self.half, self.centre + self.half)
    }

    /// The clear distance between the boxes; 0 when they touch.
    pub fn gap(self, other: Self) -> f32 {
        self.grown(other.half).nearest(other.centre).distance(other.centre)
    }
}

/// The point of the segment from `a` to `b` that is nearest to `point`.
pub fn nearest_on_segment(point: Vec2, a: Vec2, b: Vec2) -> Vec2 {
    let along = (point - a).dot(b - a) / a.distance_squared(b).max(f32::EPSILON);
    a + (b - a) * along.clamp(0.0, 1.0)
}

/// Goes from `from` to `to` as `progress` goes from 0 to 1, and stays there.
pub fn ramp(from: f32, to: f32, progress: f32) -> f32 {
    from + (to - from) * progress.clamp(0.0, 1.0)
}

/// `value` brought into the range from 0 to `period`.
pub fn wrap(value: f32, period: f32) -> f32 {
    // Most values are in range already, and `floor` is a slow call on many processors.
    if value > 0.0 && value < period {
        return value;
    }
    value - period * (value / period).floor()
}

/// The shortest way to cover `offset` on a loop of length `period`.
pub fn shortest(offset: f32, period: f32) -> f32 {
    wrap(offset + period / 2.0, period) - period / 2.0
}

/// A sine wave from -1 to 1 that repeats each time `turns` grows by 1.
pub fn wave(turns: f32) -> f32 {
    libm::sinf(wrap(turns, 1.0) * std::f32::consts::TAU)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vec2;

    #[test]
    fn boxes_touch_at_their_edges() {
        let square = |x, y| Rect::around(vec2(x, y), Vec2::splat(10.0));
        assert!(square(0.0, 0.0).touches(square(10.0, 10.0)));
        assert!(!square(0.0, 0.0).touches(square(10.1, 0.0)));
        assert_eq!(square(0.0, 0.0).gap(square(13.0, 14.0)), 5.0);
    }

    #[test]
    fn loops_wrap_both_ways() {
        assert_eq!([wrap(-1.0, 10.0), wrap(12.0, 10.0), shortest(9.0, 10.0)], [9.0, 2.0, -1.0]);
    }

    #[test]
    fn a_segment_ends() {
        let nearest = |x| nearest_on_segment(vec2(x, 5.0), Vec2::ZERO, vec2(4.0, 0.0)).x;
        assert_eq!([nearest(-3.0), nearest(1.0), nearest(9.0)], [0.0, 1.0, 4.0]);
    }
}
