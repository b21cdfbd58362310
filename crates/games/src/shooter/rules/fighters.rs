//! Classic's enemies: one fighter after another, each heading for where the plane is.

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
        // Lesson: fighter_speed
        let toward_plane = (sky.plane.at - enemy.at).normalize();
        let speed = hastened(sky.rules.fighter_speed, progress);
        enemy.velocity = toward_plane * speed;

        sky.send_in(enemy);
        // Lesson: fighter_every
        let first_wait = sky.rules.fighter_every;
        let wait = ramp(first_wait, first_wait * 0.4, progress);
        self.next = now + ticks(wait);
    }
}

fn hastened(speed: f32, progress: f32) -> f32 {
    ramp(speed, speed * 5.0 / 3.0, progress)
}
