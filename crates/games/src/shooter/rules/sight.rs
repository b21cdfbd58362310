//! What a bot sees.

use super::{
    FIELD, Sky,
    enemy::{Kind, Spec},
    firestorm,
    pickup::Prize,
    plane::SHOT_RADIUS,
};
use nearmiss_sim::{Thing, geometry::Rect, vec2};

// The series of ids.
const ENEMIES: u32 = 1;
const BULLETS: u32 = 2;
const SHOTS: u32 = 3;
const COINS: u32 = 4;
const WEAPONS: u32 = 5;
const STARS: u32 = 6;
const FIRESTORMS: u32 = 7;

pub fn things(sky: &Sky, see: &mut dyn FnMut(Thing)) {
    let Sky { rules, plane, shots, enemies, bullets, pickups, tally, .. } = sky;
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
            Kind::Kite => "kite",
            Kind::Balloon => "balloon",
        };
        let &Spec { radius, span, .. } = enemy.kind.spec();
        let body = Thing::rect(kind, Rect { centre: enemy.at, half: vec2(radius + span, radius) });
        let body = body.round(!rules.boxes).moving(enemy.velocity);
        let is_deadly = enemy.is_in_play(rules) && enemy.kind != Kind::Balloon;
        see(body.deadly(is_deadly).numbered(ENEMIES, enemy.number));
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
            Prize::Star => ("star", STARS),
            Prize::Weapon | Prize::Wingmen => ("weapon", WEAPONS),
        };
        let body = shape(kind, pickup.at, pickup.prize.reach() - rules.plane_radius)
            .moving(pickup.velocity);
        see(body.harmless().numbered(series, pickup.number));
    }
    if let (Some(top), Some(journey)) = (sky.firestorm_top(), &tally.journey) {
        let body = Thing::rect("firestorm", Rect::between(vec2(0.0, top), FIELD + vec2(0.0, top)));
        // Each act, the finale and overtime has its own.
        let number = u32::from(journey.act()) + u32::from(journey.is_cleared());
        see(body.moving(vec2(0.0, -firestorm::SPEED)).numbered(FIRESTORMS, number));
    }
}
