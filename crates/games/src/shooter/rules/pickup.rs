//! Weapon pickups, and the coins that a big kill makes of bullets.

use super::{Event, FIELD, Sky, acts::COINS_TAKEN, on_field};
use nearmiss_sim::{DT, Vec2, step_and_retain, vec2};

pub const REACH: f32 = 26.0;
/// A weapon pickup flies to a plane that comes this near. Coins come from anywhere.
const HOMES_WITHIN: f32 = 70.0;
const HOMING_SPEED: f32 = 520.0;
/// The share of the way to its new velocity that a pickup goes in a second.
const AGILITY: f32 = 5.0;
const FALL_SPEED: f32 = 75.0;
/// The fastest that a weapon pickup drifts toward the middle.
const DRIFT: f32 = 30.0;
const COIN_POINTS: u32 = 10;
/// What a weapon pickup is worth once the weapon is at its best.
const SPARE_WEAPON_POINTS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Weapon,
    Coin,
}

#[derive(Clone)]
pub struct Pickup {
    /// That of the bullet that a coin was, or of the enemy that dropped a weapon.
    pub number: u32,
    pub prize: Prize,
    pub at: Vec2,
    pub velocity: Vec2,
}

impl Pickup {
    pub fn coin(number: u32, at: Vec2, velocity: Vec2) -> Self {
        Self { number, prize: Prize::Coin, at, velocity }
    }
}

impl Sky {
    pub(super) fn drop_weapon(&mut self, number: u32, at: Vec2, events: &mut Vec<Event>) {
        let drift = self.drops.between(0.0..DRIFT) * (1.0 - 2.0 * at.x / FIELD.x);
        let at = at.clamp(Vec2::ZERO, FIELD);
        let velocity = vec2(drift, FALL_SPEED);
        self.pickups.push(Pickup { number, prize: Prize::Weapon, at, velocity });
        events.push(Event::Dropped);
    }

    pub(super) fn turn_bullets_into_coins(&mut self) {
        for bullet in &self.bullets.flying {
            self.pickups.push(Pickup::coin(bullet.number, bullet.at, Vec2::ZERO));
        }
        self.bullets.flying.clear();
    }

    pub(super) fn move_pickups(&mut self, events: &mut Vec<Event>) {
        let plane = &mut self.plane;
        step_and_retain(&mut self.pickups, |Pickup { prize, at, velocity, .. }| {
            let prize = *prize;
            let distance = at.distance(plane.at);
            if distance <= REACH {
                let points = self.tally.earn(match prize {
                    Prize::Coin => COIN_POINTS,
                    Prize::Weapon if plane.weapon + 1 < self.rules.barrels.len() => {
                        plane.weapon += 1;
                        0
                    }
                    Prize::Weapon => SPARE_WEAPON_POINTS,
                });
                self.tally.note_feat(COINS_TAKEN, |coins| coins + u32::from(prize == Prize::Coin));
                events.push(Event::Collected { prize, points });
                return false;
            }
            if prize == Prize::Coin || distance <= HOMES_WITHIN {
                *velocity = velocity.lerp((plane.at - *at) / distance * HOMING_SPEED, AGILITY * DT);
            }
            *at += *velocity * DT;
            on_field(*at, REACH)
        });
    }
}
