//! How the enemies look: bodies, eyes, guns that glow before they fire, and the bosses' trappings.

use super::art::{self, Craft};
use crate::shooter::rules::{
    Shooter,
    enemy::{Enemy, Kind},
    gun::TURRET,
};
use nearmiss_sim::{
    Vec2,
    geometry::{SIDES, wave},
    ticks, vec2,
};
use nearmiss_stage::{Color, DOT, Paint, Pen};

/// `right` is the right one's offset from `at`.
pub fn draw_propellers(at: Vec2, right: Vec2, size: f32, pen: &mut Pen) {
    for side in SIDES {
        let blur = 0.8 + 0.25 * wave(pen.clock * 11.0 + side / 4.0);
        pen.sprite(&art::PROPELLER, at + vec2(side * right.x, right.y))
            .size(size)
            .stretch(blur, 1.0);
    }
}

pub fn draw_enemy(enemy: &Enemy, game: &Shooter, pen: &mut Pen) {
    let sky = &game.sky;
    let craft = art::craft(enemy.kind);
    let plane = sky.plane.at;
    let at = pen.moving(enemy.at, enemy.velocity);
    let angle = match enemy.kind {
        Kind::Dart => (-enemy.facing.perp()).to_angle(),
        Kind::Raider | Kind::Manta | Kind::Heron => -enemy.velocity.x / 400.0,
        Kind::Burr => 0.3 * wave(pen.time * 0.6 + at.x / 200.0),
        _ => 0.0,
    };
    let spin = pen.time * 9.0;
    if enemy.carries_weapon {
        pen.sprite(&art::FLARE, at).size(2.0).tint(art::CYAN).fade(0.7);
    }
    match enemy.kind {
        Kind::Kraken => draw_tentacles(at, wounds(game), pen),
        Kind::Phoenix => draw_plumes(at, wounds(game), pen),
        Kind::Gyro => {
            pen.sprite(&art::ROTOR, at).turn(spin);
        }
        _ => {}
    }
    pen.sprite(&craft.body, at).turn(angle);
    // Steady under steady fire, so that it never flickers.
    let glint = 1.0 - enemy.since_hurt as f32 / ticks(0.4) as f32;
    if glint > 0.0 {
        let strength = if enemy.kind.spec().big { 0.14 } else { 0.5 };
        pen.sprite(&craft.silhouette, at).turn(angle).fade(strength * (1.4 * glint).min(1.0));
    }
    if let Some(place) = craft.propeller {
        draw_propellers(at, place, craft.eye_size, pen);
    }
    draw_eyes(craft, at, angle, plane, pen);
    let turrets = SIDES.map(|side| at + TURRET * side);
    if enemy.kind.is_boss() {
        for &place in &WOUNDS[..wounds(game)] {
            draw_wound(at + place, pen);
        }
        for turret in turrets {
            pen.sprite(&art::TURRET, turret).turn((plane - turret).to_angle());
        }
    }
    if enemy.invulnerable_for == 0 && enemy.at.y < sky.rules.enemies_fire_above {
        let nose = enemy.muzzle(plane) + vec2(0.0, craft.eye_height + 14.0 * craft.eye_size);
        draw_wind_ups(enemy, nose, turrets, pen);
    }
}

fn draw_eyes(craft: &Craft, at: Vec2, angle: f32, watched: Vec2, pen: &mut Pen) {
    let size = craft.eye_size;
    let across = Vec2::from_angle(angle);
    let eyes = at + across.perp() * craft.eye_height;
    pen.sprite(&art::EYES, eyes).size(size).turn(angle);
    for side in SIDES {
        let eye = eyes + across.rotate(vec2(side * 5.5, 0.5)) * size;
        let glance = (watched - eye).normalize_or_zero() * 1.3 * size;
        pen.sprite(&DOT, eye + glance).size(size / 2.0).tint(Color::INK);
    }
}

/// A glow on each gun that is about to fire.
fn draw_wind_ups(enemy: &Enemy, nose: Vec2, turrets: [Vec2; 2], pen: &mut Pen) {
    for gun in enemy.guns {
        let glow = gun.glow(enemy.gun_clock);
        if glow > 0.0 {
            // Sizes come in a few steps, since each is baked.
            let size = (glow * 4.0).ceil() / 4.0;
            let muzzles: &[Vec2] = if gun.on_turrets { &turrets } else { &[nose] };
            for &muzzle in muzzles {
                pen.sprite(&art::FLARE, muzzle).size(size).tint(art::AMBER);
            }
        }
    }
}

/// Each wound costs the Kraken an arm.
fn draw_tentacles(at: Vec2, wounds: usize, pen: &mut Pen) {
    for &arm in &[-2.5, 2.5, -1.5, 1.5, -0.5, 0.5_f32][wounds..] {
        let joint = |along: f32| {
            let curl = wave(pen.time * 0.5 - along / 9.0 + arm.abs() / 3.0) * along * 1.3;
            at + vec2(
                arm * (13.0 + along * 1.6) + curl * arm.signum(),
                28.0 + along * (8.0 - arm.abs()),
            )
        };
        let joints: Vec<Vec2> = (0..10_u8).map(|along| joint(along.into())).collect();
        for (color, rim) in [(Color::INK, 3.0), (art::craft(Kind::Kraken).color, 0.0)] {
            for (length, width) in [(10, 4.0), (8, 8.0), (5, 12.0)] {
                pen.lines(joints[..length].to_vec(), Paint::Stroke(color, width + rim));
            }
        }
    }
}

/// The Phoenix's wings and tail are on fire, and beat slowly. Each wound puts out a pair of flames.
fn draw_plumes(at: Vec2, wounds: usize, pen: &mut Pen) {
    /// Each one's angle from straight up, and how far out it is.
    const PLUMES: [(f32, f32); 6] =
        [(2.1, 62.0), (0.25, 66.0), (1.75, 88.0), (0.7, 88.0), (1.4, 110.0), (1.05, 116.0)];
    let beat = 0.12 * wave(pen.time / 1.5);
    for side in SIDES {
        for &(angle, reach) in &PLUMES[wounds..] {
            let angle = side * (angle + beat);
            let flicker = 1.0 + 0.1 * wave(pen.time * 2.0 + reach / 30.0);
            let root = at - Vec2::from_angle(angle).perp() * reach;
            pen.sprite(&art::TONGUE, root).turn(angle).stretch(side * 0.8, flicker);
        }
    }
}

/// Where a boss catches fire as it is shot away, in order.
pub const WOUNDS: [Vec2; 6] = [
    vec2(-66.0, -8.0),
    vec2(66.0, -8.0),
    vec2(-38.0, -4.0),
    vec2(38.0, -4.0),
    vec2(-13.0, -34.0),
    vec2(13.0, -34.0),
];

/// How many of them the boss has now.
pub fn wounds(game: &Shooter) -> usize {
    let damage = game.campaign().map_or(0.0, |campaign| campaign.damage(&game.sky));
    ((damage * (WOUNDS.len() + 1) as f32) as usize).min(WOUNDS.len())
}

fn draw_wound(at: Vec2, pen: &mut Pen) {
    let flicker = 1.0 + 0.2 * wave(pen.scroll * 2.5 + at.x / 50.0);
    pen.sprite(&art::SCORCH, at).size(1.5);
    pen.sprite(&art::TONGUE, at - vec2(0.0, 12.0)).size(0.4).stretch(1.0, flicker);
}
