//! Classic's course: one fighter after another, each heading for where the plane is.

use super::{
    FIELD, Sky,
    enemy::{Enemy, Kind},
};
use nearmiss_sim::{Random, Tick, geometry::ramp, seconds, ticks};

/// Each of these goes from its first value to its second over `HARDEST_AFTER` seconds.
const SPEED: (f32, f32) = (120.0, 200.0);
const SECONDS_APART: (f32, f32) = (1.0, 0.4);
const HARDEST_AFTER: f32 = 120.0;

#[derive(Clone)]
pub struct Fighters {
    random: Random,
    next: Tick,
}

impl Fighters {
    pub fn new(random: Random) -> Self {
        Self { random, next: 0 }
    }

    pub fn step(&mut self, now: Tick, sky: &mut Sky) {
        if now < self.next {
            return;
        }
        let progress = seconds(now) / HARDEST_AFTER;
        let half_width = Kind::Fighter.spec().radius;
        let x = self.random.between(half_width..FIELD.x - half_width);
        let mut enemy = Enemy::new(Kind::Fighter, x);
        enemy.velocity = (sky.plane.at - enemy.at).normalize() * ramp(SPEED.0, SPEED.1, progress);
        sky.enemies.push(enemy);
        self.next = now + ticks(ramp(SECONDS_APART.0, SECONDS_APART.1, progress));
    }
}
