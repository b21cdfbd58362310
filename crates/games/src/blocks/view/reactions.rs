//! How events are answered: particles, sounds and words.

use super::{art, bars, size_and_color};
use crate::blocks::{
    rules::{Blocks, Event},
    sound,
};
use nearmiss_sim::{Game, Tick, Vec2, vec2};
use nearmiss_stage::{
    Burst, Color, Culprit, Effects, Impact, Story, Text, perk_card, sound::common, text,
};

/// In the order of `Obstacle`.
static OBSTACLES: [Text; 3] = [
    text("a bar", "撞上了柱子"),
    text("the ceiling", "撞上了天花板"),
    text("the floor", "撞上了地面"),
];
pub static STORY: Story = Story {
    places: [
        text("Act 1: the City", "第一幕：黄昏之城"),
        text("Act 2: the Harbour", "第二幕：不夜港"),
        text("Act 3: the Peaks", "第三幕：云中峰"),
        text("The Bricklayer! Rings wreck it", "砌墙机来了！穿过圆环拆了它"),
    ],
    fever: text("Fever! Smash through everything", "狂热！见什么撞什么"),
    perks: &[
        perk_card!(
            text("Feather", "羽毛"),
            text("Gentler flight", "飞得更轻柔"),
            text("Lower top speed", "最高速度降低"),
            "M-12 14L6-6M-7 7Q-12-10 12-14Q14 8-7 7"
        ),
        perk_card!(
            text("Ringmaster", "套圈高手"),
            text("Grab from further", "离得远也拿得到"),
            text("Coins pay less", "星币得分变少"),
            "M-5-12a7 12 0 1 0 .1 0M6-12a7 12 0 1 0 .1 0",
        ),
    ],
    theme: sound::THEME,
};
static SHIELD: Text = text("Shield up: it takes one hit", "护盾就绪，可抵挡一次撞击");
static REVERSED: Text = text("Gravity flips: hold to dive", "重力反转：按住下降");

/// The jets' sound and sparks. `fresh` says that they were off a tick ago.
pub fn jets(game: &Blocks, now: Tick, fresh: bool, effects: &mut Effects) {
    if !game.lifting || !game.alive {
        return;
    }
    effects.hold(&sound::JETS);
    if fresh {
        effects.sound(&sound::PUFF);
    }
    if now.is_multiple_of(4) {
        let down = game.gravity_sign(0.0);
        let color = *effects.random.pick(&[art::PINK, art::FLAME]);
        let at = game.player() + vec2(0.0, 22.0 * down);
        let push = vec2(-game.scroll, 150.0 * down);
        effects.spray(&Burst { speed: 50.0, size: 0.9, ..Burst::PUFF }, at, push, color);
    }
}

pub fn answer(game: &Blocks, event: &Event, effects: &mut Effects) {
    /// Resting on an edge is a run of tiny bounces, which make no noise.
    const QUIET_BOUNCE: f32 = 70.0;
    /// Where small points add up, out of the way of what is coming.
    const BEHIND: Vec2 = vec2(-62.0, -14.0);
    let square = game.player();
    match *event {
        Event::Pattern { reversed: true, .. } => {
            effects.notice(&REVERSED, 0);
            effects.note(&common::WARNING, 0);
        }
        Event::Pattern { .. } => effects.sound(&sound::APPROACH),
        Event::Closing => effects.sound(&sound::GRIND),
        Event::Flipped => {
            effects.note(&sound::FLIP, 2 * game.gravity_sign(0.0) as i8);
            effects.ring(square, 60.0, art::SKY_BLUE);
            effects.burst(&Burst::GLINTS, square, art::SKY_BLUE);
        }
        Event::Passed => {
            effects.note(&sound::PASS, 0);
            let glints = Burst { count: 3, ..Burst::GLINTS };
            let wind = vec2(-game.scroll, 0.0);
            effects.spray(&glints, square, wind, art::FLAME);
        }
        Event::Cleared { points } => {
            effects.note(&common::ADVANCE, 0);
            effects.ring(square, 80.0, Color::GOLD);
            effects.points(square + vec2(54.0, 0.0), points, Color::GOLD);
        }
        Event::NearMiss(near_miss) => effects.near_miss(&near_miss),
        Event::Ring { at, points } => {
            effects.sound(&common::PICKUP);
            effects.burst(&Burst::GLINTS, at, art::SKY_BLUE);
            effects.points(at + vec2(40.0, 0.0), points, art::SKY_BLUE);
        }
        Event::Coin { at, points, taken, ends_trail } => {
            effects.note(&sound::COIN, taken as i8 - 1);
            effects.burst(&Burst { count: 3, ..Burst::GLINTS }, at, Color::NEAR_MISS);
            effects.points(square + BEHIND, points, Color::NEAR_MISS);
            if ends_trail {
                effects.note(&sound::WHOLE_TRAIL, 0);
                effects.ring(at, 46.0, Color::NEAR_MISS);
            }
        }
        Event::Popped { at, row, points } => {
            let scraps = Burst { count: 3, speed: 420.0, seconds: 0.45, ..Burst::SHARDS };
            effects.spray(&scraps, at, vec2(-160.0, 0.0), art::BALLOONS[row]);
            effects.note(&sound::POP, 6 - 2 * row as i8);
            effects.points(square + BEHIND, points, Color::WHITE);
        }
        // The Bricklayer answers this itself.
        Event::PartLost { .. } => {}
        Event::ShieldEarned => {
            effects.notice(&SHIELD, 0);
            effects.note(&common::ADVANCE, 2);
        }
        Event::Burst { bar, points } => {
            let color = if points > 0 { Color::GOLD } else { art::BARS[0] };
            let bricks = Burst { speed: 420.0, size: 0.75, ..bars::RUBBLE };
            for share in [0.0, 0.5, 1.0, 1.5] {
                let at = bar.nearest(square).lerp(bar.centre, share);
                effects.spray(&bricks, at, vec2(180.0, -80.0), color);
            }
            effects.sound(&common::SHATTER);
            effects.impact(Impact::Light);
            if points > 0 {
                effects.points(square + vec2(44.0, 0.0), points, Color::GOLD);
            }
        }
        Event::Bounced { speed } if speed.abs() < QUIET_BOUNCE => {}
        Event::Bounced { .. } => {
            effects.sound(&sound::BOUNCE);
            effects.burst(&Burst::SPARKS, square, art::PINK);
            effects.impact(Impact::Light);
        }
        Event::Hit { obstacle, at } => {
            effects.sound(&sound::CRASH);
            let (_, color) = size_and_color(game);
            let culprit = Culprit { name: &OBSTACLES[obstacle as usize], at, radius: 20.0 };
            effects.hit(square, color, culprit);
        }
    }
}
