//! Shards, sparks, rings and rising figures: things that fly, fade and touch nothing.

use crate::{
    Art, Color, Paint, Pen,
    art::{art, circle, path},
};
use nearmiss_sim::{Random, Vec2, vec2};
use std::f32::consts::TAU;

pub static DOT: Art = art(4.0, &[circle(0.0, 0.0, 4.0).fill(Color::TINT)]);
pub static SHARD: Art = art(6.0, &[path("M5 0-3 4-4-3z").fill(Color::TINT)]);
pub static SPARK: Art = art(8.0, &[path("M-6 0H6").stroke(Color::TINT, 2.5)]);
pub static GLINT: Art =
    art(7.0, &[path("M0-7Q1-1 7 0Q1 1 0 7Q-1 1-7 0Q-1-1 0-7").fill(Color::TINT)]);

/// Past this many, the newest are dropped, so that effects cost no frames.
const MAX_PARTICLES: usize = 260;
const MAX_MARKS: usize = 24;
/// Points that are won this near to a figure, in px, are added to it.
const MERGE_WITHIN: f32 = 80.0;
/// A figure keeps this many px from the hero, who is drawn over it.
const HERO_CLEARANCE: f32 = 46.0;
/// A particle shrinks through this many sizes, each baked once.
const SIZES: f32 = 4.0;

/// A kind of spray. Start from one of the presets and change what differs.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub art: &'static Art,
    pub count: u8,
    pub size: f32,
    /// The fastest that a particle starts, in px/s.
    pub speed: f32,
    pub seconds: f32,
    /// The share of its speed that a particle loses in a second.
    pub drag: f32,
    /// In px/s², downward.
    pub gravity: f32,
    /// The fastest spin in radians a second. Without spin, a particle points where it flew.
    pub spin: f32,
}

impl Burst {
    /// Something breaks.
    pub const SHARDS: Self = Self {
        art: &SHARD,
        count: 14,
        size: 1.0,
        speed: 260.0,
        seconds: 0.7,
        drag: 2.5,
        gravity: 0.0,
        spin: 12.0,
    };
    /// Something is struck.
    pub const SPARKS: Self =
        Self { art: &SPARK, count: 7, seconds: 0.3, drag: 5.0, spin: 0.0, ..Self::SHARDS };
    /// Something is collected.
    pub const GLINTS: Self =
        Self { art: &GLINT, count: 6, speed: 130.0, seconds: 0.5, spin: 0.0, ..Self::SHARDS };
    /// One puff of a trail.
    pub const PUFF: Self =
        Self { art: &DOT, count: 1, speed: 20.0, seconds: 0.4, spin: 0.0, ..Self::SHARDS };
}

struct Particle {
    kind: Burst,
    color: Color,
    at: Vec2,
    velocity: Vec2,
    angle: f32,
    spin: f32,
    /// From 1 at birth to 0.
    life: f32,
    seconds: f32,
}

pub(crate) enum Shape {
    Ring { radius: f32 },
    Points(u32),
}

struct Mark {
    shape: Shape,
    color: Color,
    at: Vec2,
    life: f32,
}

#[derive(Default)]
pub(crate) struct Particles {
    particles: Vec<Particle>,
    marks: Vec<Mark>,
}

impl Particles {
    pub fn burst(&mut self, kind: &Burst, at: Vec2, push: Vec2, color: Color, random: &mut Random) {
        let room = MAX_PARTICLES - self.particles.len();
        for _ in 0..usize::from(kind.count).min(room) {
            let velocity = push + random.direction() * kind.speed * random.between(0.3..1.0);
            let spin = kind.spin * random.between(-1.0..1.0);
            let angle = if kind.spin > 0.0 { random.unit() * TAU } else { velocity.to_angle() };
            // A dot is the same at every angle, and one angle is one bake.
            let angle = if std::ptr::eq(kind.art, &DOT) { 0.0 } else { angle };
            let kind = *kind;
            let seconds = kind.seconds * random.between(0.6..1.0);
            let particle = Particle { kind, color, at, velocity, angle, spin, life: 1.0, seconds };
            self.particles.push(particle);
        }
    }

    pub fn mark(&mut self, shape: Shape, at: Vec2, color: Color) {
        if let Shape::Points(more) = shape {
            for mark in &mut self.marks {
                if let Shape::Points(points) = &mut mark.shape
                    && mark.life > 0.3
                    && mark.at.distance(at) < MERGE_WITHIN
                {
                    *points = points.saturating_add(more);
                    mark.color = color;
                    mark.life = mark.life.max(0.7);
                    return;
                }
            }
        }
        if self.marks.len() < MAX_MARKS {
            self.marks.push(Mark { shape, color, at, life: 1.0 });
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.particles.retain_mut(|particle| {
            particle.velocity *= (1.0 - particle.kind.drag * seconds).max(0.0);
            particle.velocity.y += particle.kind.gravity * seconds;
            particle.at += particle.velocity * seconds;
            particle.angle += particle.spin * seconds;
            particle.life -= seconds / particle.seconds;
            particle.life > 0.0
        });
        self.marks.retain_mut(|mark| {
            let lasts = if matches!(mark.shape, Shape::Ring { .. }) { 0.4 } else { 0.85 };
            mark.life -= seconds / lasts;
            mark.life > 0.0
        });
    }

    pub fn draw(&self, pen: &mut Pen, field: Vec2, hero: Vec2) {
        const LARGE_POINTS: u32 = 2000;
        const FIGURE_RISE: f32 = 30.0;
        const FIGURE_MARGIN: Vec2 = vec2(32.0, 14.0);
        for particle in &self.particles {
            let size = particle.kind.size * (particle.life * SIZES).ceil() / SIZES;
            let sprite = pen.sprite(particle.kind.art, particle.at).size(size).turn(particle.angle);
            sprite.tint(particle.color).fade((particle.life * 2.0).min(0.9));
        }
        for Mark { shape, color, at, life } in &self.marks {
            let eased = 1.0 - life * life * life;
            match shape {
                Shape::Ring { radius } => {
                    let paint = Paint::Stroke(color.alpha(*life), 1.0 + 5.0 * life);
                    pen.circle(*at, radius * eased, paint);
                }
                Shape::Points(points) => {
                    let at = *at - pen.down() * FIGURE_RISE * eased;
                    let size = pen.text_scale() * if *points < LARGE_POINTS { 1.0 } else { 1.5 };
                    let margin = pen.on_screen(FIGURE_MARGIN) * size;
                    let away = (at - hero).try_normalize().unwrap_or(-pen.down());
                    let at = hero + away * at.distance(hero).max(HERO_CLEARANCE * size);
                    let at = pen.visible(field).grown(-margin).nearest(at);
                    pen.figure(&format!("+{points}"), at, size, *color, (life * 3.0).min(1.0));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_that_are_won_together_make_one_figure() {
        let mut particles = Particles::default();
        for (points, x) in [(100, 0.0), (50, 30.0), (7, 200.0)] {
            particles.mark(Shape::Points(points), vec2(x, 0.0), Color::GOLD);
        }
        let shapes: Vec<_> = particles.marks.iter().map(|mark| &mark.shape).collect();
        assert!(matches!(shapes[..], [Shape::Points(150), Shape::Points(7)]));
    }
}
