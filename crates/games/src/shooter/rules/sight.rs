//! What a bot sees.

use super::{
    Sky,
    enemy::{Kind, Spec},
    pickup::{Prize, REACH},
    plane::SHOT_RADIUS,
};
use nearmiss_sim::{Thing, geometry::Rect, vec2};

// The series of ids.
const ENEMIES: u32 = 1;
const BULLETS: u32 = 2;
const SHOTS: u32 = 3;
const COINS: u32 = 4;
const WEAPONS: u32 = 5;

pub fn things(
    Sky { rules, plane, shots, enemies, bullets, pickups, .. }: &Sky,
    see: &mut dyn FnMut(Thing),
) {
    let shape = |kind, at, radius| Thing::circle(kind, at, radius).round(!rules.boxes);
    see(shape("plane", plane.at, rules.plane_radius).from(plane.was).harmless());
    for enemy in enemies {
        let kind = match enemy.kind {
            Kind::Fighter => "fighter",
            Kind::Raider => "raider",
            Kind::Manta => "manta",
            Kind::Dart => "dart",
            Kind::Gyro => "gyro",
            Kind::Heron => "heron",
            Kind::Burr => "burr",
            Kind::Gunship => "gunship",
            Kind::Albatross => "albatross",
            Kind::Kraken => "kraken",
            Kind::Phoenix => "phoenix",
        };
        let &Spec { radius, span, .. } = enemy.kind.spec();
        let body = Thing::rect(kind, Rect { centre: enemy.at, half: vec2(radius + span, radius) });
        let body = body.round(!rules.boxes).moving(enemy.velocity);
        see(body.deadly(enemy.is_in_play(rules)).numbered(ENEMIES, enemy.number));
    }
    for bullet in &bullets.flying {
        let body = shape("bullet", bullet.at, bullet.ammo.radius()).moving(bullet.velocity);
        see(body.near_miss(bullet.pass.can_score()).numbered(BULLETS, bullet.number));
    }
    for shot in shots {
        let body = shape("shot", shot.at, SHOT_RADIUS).moving(shot.velocity);
        see(body.harmless().numbered(SHOTS, shot.number));
    }
    for pickup in pickups {
        let (kind, series) = match pickup.prize {
            Prize::Coin => ("coin", COINS),
            Prize::Weapon => ("weapon", WEAPONS),
        };
        let body = shape(kind, pickup.at, REACH - rules.plane_radius).moving(pickup.velocity);
        see(body.harmless().numbered(series, pickup.number));
    }
}
