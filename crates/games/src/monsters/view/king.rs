//! The Ogre King's wounds, and his fall.

use super::art;
use crate::monsters::rules::{arena::FIELD, king::KINGS_HEALTH, monster::Kind};
use nearmiss_sim::{Vec2, geometry::ramp, vec2};
use nearmiss_stage::{Color, Paint, Pen, fever_rays};

/// In seconds. It is over before the tally covers the floor.
const FALL_LASTS: f32 = 1.3;

/// Each wound leaves a scar, knocks his crown further askew, and empties a part of his bar.
pub fn draw_damage(king: Vec2, wounds: u32, pen: &mut Pen) {
    const SCARS: [(f32, f32); 6] =
        [(-24.0, 12.0), (22.0, -20.0), (26.0, 14.0), (-20.0, -21.0), (-18.0, 30.0), (18.0, 30.0)];
    const PART: Vec2 = vec2(14.0, 9.0);
    for (x, y) in SCARS.into_iter().take(wounds as usize) {
        pen.sprite(&art::SCAR, king + vec2(x, y)).turn(x + y);
    }
    let askew = wounds as f32;
    pen.sprite(&art::CROWN, king + vec2(2.0 * askew, askew - 34.0)).turn(0.08 * askew);
    let bar = PART * vec2(KINGS_HEALTH as f32, 1.0);
    let corner = (king + vec2(-bar.x / 2.0, 48.0)).clamp(Vec2::splat(4.0), FIELD - bar - 4.0);
    pen.rect(corner - 2.0, bar + 4.0, 4.0, Paint::Fill(Color::INK));
    for part in 0..KINGS_HEALTH {
        let color = if part + wounds < KINGS_HEALTH { Color::GOLD } else { art::DUST.alpha(0.5) };
        let at = corner + vec2(PART.x * part as f32 + 1.0, 0.0);
        pen.rect(at, PART - vec2(2.0, 0.0), 2.0, Paint::Fill(color));
    }
}

/// He is blown toward the viewer in a burst of light, and loses his crown on the way.
pub fn draw_fall(from: Vec2, seconds_since: f32, pen: &mut Pen) {
    let progress = seconds_since.max(0.0) / FALL_LASTS;
    if progress >= 1.0 || pen.reduced_motion {
        return;
    }
    let opacity = ramp(0.0, 1.0, 4.0 * (1.0 - progress));
    let at = from.lerp(FIELD / 2.0, progress.sqrt());
    let (size, turn) = (1.0 + 2.2 * progress.sqrt(), -0.5 * progress);
    fever_rays(at, FIELD, Color::GOLD.alpha(0.3 * opacity), pen);
    pen.sprite(&art::figure(Kind::King).body, at).size(size).turn(turn).fade(opacity);
    pen.sprite(&art::KNOCKED_OUT, at).size(size).turn(turn).fade(opacity);
    let crown = at + vec2(130.0 * progress, -46.0 * size);
    pen.sprite(&art::CROWN, crown).size(0.8 * size).turn(1.4 * progress).fade(opacity);
}
