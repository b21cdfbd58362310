//! What the plane can catch: weapons, stars, and the coins that a big kill makes of bullets.

use super::{Event, FIELD, Sky, enemy::Enemy, journey::COINS_TAKEN, on_field};
use nearmiss_sim::{DT, Vec2, step_and_retain, vec2};

const REACH: f32 = 26.0;
/// A star must be caught from near its bullet.
const STAR_REACH: f32 = 16.0;
/// No one should miss the wingmen, so their pickup flies to the plane from this height.
const WINGMEN_HOME_FROM: f32 = 280.0;
/// A weapon pickup flies to a plane that comes this near. Coins come from anywhere.
const HOMES_WITHIN: f32 = 70.0;
const HOMING_SPEED: f32 = 520.0;
/// The share of the way to its new velocity that a pickup goes in a second.
const AGILITY: f32 = 5.0;
pub const FALL_SPEED: f32 = 75.0;
/// The fastest that a weapon pickup drifts toward the middle.
const DRIFT: f32 = 30.0;
const COIN_POINTS: u32 = 10;
const STAR_POINTS: u32 = 30;
/// What a weapon pickup is worth once the weapon is at its best.
const SPARE_WEAPON_POINTS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Weapon,
    Wingmen,
    Coin,
    Star,
}

impl Prize {
    /// How near the plane's centre must come.
    pub fn reach(self) -> f32 {
        if self == Self::Star { STAR_REACH } else { REACH }
    }
}

#[derive(Clone)]
pub struct Pickup {
    /// That of the bullet that a coin was or a star is beside, or of the enemy that dropped a weapon.
    pub number: u32,
    pub prize: Prize,
    pub at: Vec2,
    pub velocity: Vec2,
}

impl Pickup {
    pub fn coin(number: u32, at: Vec2, velocity: Vec2) -> Self {
        Self { number, prize: Prize::Coin, at, velocity }
    }

    fn fly(&mut self, plane: Vec2) {
        let distance = self.at.distance(plane);
        let is_homing = match self.prize {
            Prize::Weapon => distance <= HOMES_WITHIN,
            // Once it has turned toward the plane, it is no longer just falling.
            Prize::Wingmen => self.at.y > WINGMEN_HOME_FROM || self.velocity.y != FALL_SPEED,
            Prize::Coin => true,
            Prize::Star => false,
        };
        if is_homing {
            let wanted = (plane - self.at) / distance * HOMING_SPEED;
            self.velocity = self.velocity.lerp(wanted, AGILITY * DT);
        }
        self.at += self.velocity * DT;
    }
}

impl Sky {
    /// Call for each enemy that is shot down.
    pub(super) fn leave_pickups(&mut self, enemy: &Enemy, events: &mut Vec<Event>) {
        if enemy.kind.spec().big {
            self.turn_bullets_into_coins();
        }
        if enemy.carries_weapon {
            let drift = self.drops.between(0.0..DRIFT) * (1.0 - 2.0 * enemy.at.x / FIELD.x);
            self.pickups.push(Pickup {
                number: enemy.number,
                prize: Prize::Weapon,
                at: enemy.at.clamp(Vec2::ZERO, FIELD),
                velocity: vec2(drift, FALL_SPEED),
            });
            events.push(Event::Dropped);
        }
    }

    pub(super) fn turn_bullets_into_coins(&mut self) {
        for bullet in self.bullets.flying.drain(..) {
            self.pickups.push(Pickup::coin(bullet.number, bullet.at, Vec2::ZERO));
        }
    }

    pub(super) fn move_pickups(&mut self, events: &mut Vec<Event>) {
        // Taken out for a moment, so that collecting one can change the rest of the sky.
        let mut pickups = std::mem::take(&mut self.pickups);
        step_and_retain(&mut pickups, |pickup| {
            if pickup.at.distance(self.plane.at) <= pickup.prize.reach() {
                self.collect(pickup.prize, events);
                return false;
            }
            pickup.fly(self.plane.at);
            on_field(pickup.at, REACH)
        });
        self.pickups = pickups;
    }

    fn collect(&mut self, prize: Prize, events: &mut Vec<Event>) {
        let mut points = 0;
        match prize {
            Prize::Coin => {
                points = self.tally.earn(COIN_POINTS);
                self.tally.count_feat(COINS_TAKEN);
            }
            Prize::Star => {
                points = self.tally.earn(STAR_POINTS);
                self.tally.streak.renew();
            }
            Prize::Wingmen => self.plane.has_wingmen = true,
            Prize::Weapon if self.plane.weapon + 1 < self.rules.barrels.len() => {
                self.plane.weapon += 1
            }
            Prize::Weapon => points = self.tally.earn(SPARE_WEAPON_POINTS),
        }
        events.push(Event::Collected { prize, points });
    }
}
