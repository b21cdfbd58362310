//! Ways to play that the rules must not reward. Each only says where to be: the pilot still dodges
//! and grazes as well as it can.

use crate::{
    pilot::Cheat,
    shooter::rules::{FIELD, Shooter, Sky, campaign::Section, enemy::Enemy, weapons::SEEKERS},
};
use nearmiss_sim::{Tick, Vec2, seconds, ticks, vec2};

/// Where this cheat would like to be, unless it is playing as usual just now.
pub fn goal(cheat: Cheat, game: &Shooter, now: Tick) -> Option<Vec2> {
    let sky = &game.sky;
    match cheat {
        Cheat::Stall => Some(beside(last_to_beat(sky)?, sky)),
        Cheat::HugEdge => Some(vec2(0.0, 300.0)),
        Cheat::Circle => Some(vec2(FIELD.x / 2.0, 400.0) + Vec2::from_angle(seconds(now)) * 150.0),
        Cheat::Milk => milk(game),
    }
}

/// A boss or a guard, whose end would end the act.
fn last_to_beat(sky: &Sky) -> Option<&Enemy> {
    sky.enemies.iter().find(|enemy| enemy.kind.is_boss() || enemy.is_guard)
}

/// In the thick of its bullets, and out of the line of the plane's own fire, which never stops.
fn beside(enemy: &Enemy, sky: &Sky) -> Vec2 {
    let side = (sky.plane.at.x - enemy.at.x).signum();
    let aside = enemy.kind.spec().span + 100.0;
    // Seekers find whatever is further up the field.
    let below = if sky.weapon() == Some(SEEKERS) { -30.0 } else { 70.0 };
    enemy.at + vec2(side * aside, below)
}

/// It fights as usual up to the last phase or the last guard, grazes that until time is nearly up,
/// and then takes the kill too.
fn milk(game: &Shooter) -> Option<Vec2> {
    const TIME_FOR_THE_KILL: Tick = ticks(14.0);
    let sky = &game.sky;
    let is_last_phase = game.campaign()?.section == Section::Boss { phase: 2 };
    let is_last_guard = sky.enemies.iter().filter(|enemy| enemy.is_guard).count() == 1;
    let has_time = sky.tally.journey?.time_left()? > TIME_FOR_THE_KILL;
    let enemy = last_to_beat(sky)?;
    ((is_last_phase || is_last_guard) && has_time).then(|| beside(enemy, sky))
}
