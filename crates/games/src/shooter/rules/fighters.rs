//! Classic's course: one fighter after another, each heading for where the plane is.

use super::{
    FIELD, Sky,
    enemy::{Enemy, Kind},
};
use nearmiss_sim::{Random, Tick, geometry::ramp, seconds, ticks};

/// Over this many seconds, fighters come to fly 5/3 as fast and 2/5 as far apart.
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
        let toward_plane = (sky.plane.at - enemy.at).normalize();
        let speed = sky.rules.fighter_speed;
        enemy.velocity = toward_plane * ramp(speed, speed * 5.0 / 3.0, progress);
        sky.enemies.push(enemy);
        let wait = sky.rules.fighter_every;
        self.next = now + ticks(ramp(wait, wait * 0.4, progress));
    }
}
