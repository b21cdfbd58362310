//! The gauges on the field.

use super::art;
use crate::shooter::rules::{FIELD, Sky, campaign::Campaign, enemy::Enemy};
use nearmiss_sim::{TICKS_PER_SECOND, Vec2, vec2};
use nearmiss_stage::{Color, Paint, Pen};

/// Bombs in one corner and the weapon level in the other.
pub fn draw_bombs_and_weapon(sky: &Sky, pen: &mut Pen) {
    let lit = |is_lit| if is_lit { 1.0 } else { 0.2 };
    for bomb in 0..sky.rules.bombs_a_life {
        let at = vec2(20.0 + 24.0 * bomb as f32, FIELD.y - 20.0);
        pen.sprite(&art::BOMB, at).fade(lit(bomb < sky.plane.bombs));
    }
    for level in 0..sky.rules.barrels.len() {
        let at = FIELD - vec2(20.0, 16.0 + 8.0 * level as f32);
        pen.sprite(&art::CHEVRON, at).fade(lit(level <= sky.plane.weapon));
    }
}

/// One bar for each phase, emptied from the right, and its seconds if it has a clock of its own.
pub fn draw_health_bar(campaign: &Campaign, phase: usize, boss: &Enemy, pen: &mut Pen) {
    const BAR: Vec2 = vec2(134.0, 8.0);
    let left_end = if campaign.pacing.phase_lasts.is_some() { 14.0 } else { 33.0 };
    for index in 0..campaign.table().boss.phases.len() {
        let corner = vec2(left_end + (BAR.x + 6.0) * (2 - index) as f32, 14.0);
        pen.rect(corner - 2.0, BAR + 4.0, 6.0, Paint::Fill(Color::INK.alpha(0.8)));
        if index == phase {
            let share = boss.health as f32 / campaign.health_in(index) as f32;
            pen.rect(corner, BAR * vec2(share, 1.0), 4.0, Paint::Fill(Color::DANGER));
        } else if index > phase {
            pen.rect(corner, BAR, 4.0, Paint::Fill(art::CREAM.alpha(0.6)));
        }
    }
    if let Some(lasts) = campaign.pacing.phase_lasts {
        let left = lasts.saturating_sub(boss.gun_clock).div_ceil(TICKS_PER_SECOND);
        pen.figure(&left.to_string(), vec2(FIELD.x - 26.0, 18.0), 1.25, art::CREAM, 1.0);
    }
}
