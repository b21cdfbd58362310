//! How events are answered: particles, sounds and words.

use super::{art, size_and_color};
use crate::blocks::{
    rules::{Blocks, Event, patterns::Style},
    sound,
};
use nearmiss_sim::{Chapter, Game, Tick, vec2};
use nearmiss_stage::{
    Burst, Color, Culprit, Effects, Impact, Story, Text, perk_card, sound::common, text,
};

/// In the order of `Obstacle`.
static OBSTACLES: [Text; 3] = [
    text("a bar", "撞上了柱子"),
    text("the ceiling", "撞上了天花板"),
    text("the floor", "撞上了地面"),
];
/// In the order of `Style`.
static STYLES: [Text; 7] = [
    text("Open air", "开阔地带"),
    text("Stairs: one step at a time", "阶梯：一级一级来"),
    text("Tunnel: tap lightly", "隧道：轻点慢飞"),
    text("Zigzag: turn early", "之字弯：提前转向"),
    text("Moving gates: watch the rhythm", "移动闸门：看准节奏"),
    text("Closing gates: aim between the lines", "收缩闸门：对准两线之间"),
    text("Forks: the narrow way has rings", "岔路：窄的那条有圆环"),
];
pub static STORY: Story = Story {
    places: [
        text("Act 1: the City", "第一幕：黄昏之城"),
        text("Act 2: the Harbour", "第二幕：不夜港"),
        text("Act 3: the Peaks", "第三幕：云中峰"),
        text("The Bricklayer! Jam it with rings", "砌墙机追来了！收集圆环卡住它"),
    ],
    fever: text("Fever! Burst through the bars", "狂热！撞碎柱子吧"),
    perks: &[
        perk_card!(
            text("Feather", "羽毛"),
            text("Rise and fall more gently", "升降更轻缓"),
            text("Slower to turn", "转向更慢"),
            "M-12 14L6-6M-7 7Q-12-10 12-14Q14 8-7 7"
        ),
        perk_card!(
            text("Ringmaster", "套圈高手"),
            text("Easy rings that keep the chain", "圆环更好拿，还能续连击"),
            text("Shorter chain", "连击更短"),
            "M-5-12a7 12 0 1 0 .1 0M6-12a7 12 0 1 0 .1 0",
        ),
    ],
    theme: sound::THEME,
};
static THROWS_WIDE: Text = text("Now it throws high and low", "它开始忽高忽低地扔了");
static THROWS_SWINGING: Text = text("Now its gates swing", "它扔出的闸门会摆动了");
static THROWS_FAST: Text = text("Now it throws faster", "它越扔越快了");
static SWAYING_ZIGZAG: Text = text("Zigzags that sway", "会摆动的之字弯");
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
    let square = game.player();
    match *event {
        Event::Pattern { reversed: true, .. } => {
            effects.notice(&REVERSED, 0);
            effects.note(&common::WARNING, 0);
        }
        Event::Pattern { style, new, .. } => {
            if game.tally.chapter() == Some(Chapter::Finale) && style != Style::Closing {
                let lesson = match style {
                    Style::Zigzag => &THROWS_WIDE,
                    Style::Moving => &THROWS_SWINGING,
                    _ => &THROWS_FAST,
                };
                effects.teach(lesson);
            } else if new && style == Style::Zigzag && game.tally.act() > 0 {
                effects.notice(&SWAYING_ZIGZAG, 0);
            } else if new {
                effects.notice(&STYLES[style as usize], 0);
            }
            effects.sound(&sound::APPROACH);
        }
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
            if game.tally.chapter() == Some(Chapter::Finale) {
                effects.sound(&sound::CLANK);
                effects.spray(&Burst::GLINTS, at, vec2(-420.0, 0.0), art::SKY_BLUE);
                effects.burst(&Burst::SPARKS, vec2(30.0, square.y), art::FLAME);
            }
        }
        Event::ShieldEarned => {
            effects.notice(&SHIELD, 0);
            effects.note(&common::ADVANCE, 2);
        }
        Event::Burst { bar, points } => {
            let bricks =
                Burst { art: &art::BLOCK, count: 4, size: 0.5, gravity: 700.0, ..Burst::SHARDS };
            for share in [0.0, 0.7, 1.4] {
                effects.burst(&bricks, bar.nearest(square).lerp(bar.centre, share), art::BARS[0]);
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
