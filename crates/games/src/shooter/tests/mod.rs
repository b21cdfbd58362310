mod achievements;
mod changed_numbers;
mod classic;
mod deluxe;
mod fairness;
mod journey;

use super::rules::{
    Event, Shooter,
    enemy::{Enemy, Kind},
    gun::Ammo,
};
use crate::testing::count;
use nearmiss_sim::Vec2;

type Bench = crate::testing::Bench<Shooter>;

impl Bench {
    fn plane(&self) -> Vec2 {
        self.game.sky.plane.at
    }

    fn add_bullet(&mut self, ammo: Ammo, from_plane: Vec2, velocity: Vec2) {
        let at = self.plane() + from_plane;
        self.game.sky.bullets.add(at, velocity, ammo);
    }

    /// Adds an enemy that stays where it is and has no guns.
    fn add_target(&mut self, kind: Kind, from_plane: Vec2) -> &mut Enemy {
        let mut enemy = Enemy::new(kind, 0.0);
        (enemy.at, enemy.guns) = (self.plane() + from_plane, &[]);
        self.game.sky.enemies.push_mut(enemy)
    }
}

fn lives_lost(events: &[Event]) -> u32 {
    count!(events, Event::LifeLost(_))
}
