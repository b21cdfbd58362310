//! What a bot sees.

use super::{
    Sky,
    enemy::{Kind, Spec},
    pickup::{Prize, REACH},
    plane::SHOT_RADIUS,
};
use nearmiss_sim::{Thing, geometry::Rect, vec2};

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
        see(body.round(!rules.boxes).moving(enemy.velocity).deadly(enemy.is_in_play(rules)));
    }
    bullets
        .flying
        .iter()
        .for_each(|it| see(shape("bullet", it.at, it.ammo.radius()).moving(it.velocity)));
    shots
        .iter()
        .for_each(|it| see(shape("shot", it.at, SHOT_RADIUS).moving(it.velocity).harmless()));
    for pickup in pickups {
        let kind = if pickup.prize == Prize::Coin { "coin" } else { "weapon" };
        see(shape(kind, pickup.at, REACH - rules.plane_radius).moving(pickup.velocity).harmless());
    }
}
