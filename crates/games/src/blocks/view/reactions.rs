//! How events are answered: particles, sounds and words.

use super::{art, size_and_color};
use crate::blocks::{
    rules::{Blocks, Event},
    sound,
};
use nearmiss_sim::{Game, Tick, vec2};
use nearmiss_stage::{Burst, Color, Culprit, Effects, Impact, Text, sound::common, text};

/// In the order of `Obstacle`.
static OBSTACLES: [Text; 3] =
    [text("a bar", "柱子"), text("the ceiling", "天花板"), text("the floor", "地面")];
/// In the order of `Style`.
static STYLES: [Text; 6] = [
    text("Open air", "开阔地带"),
    text("Stairs: one step at a time", "阶梯：一级一级来"),
    text("Tunnel: tap lightly", "隧道：轻点慢飞"),
    text("Zigzag: turn early", "之字弯：提前转向"),
    text("Moving gates: watch the rhythm", "移动闸门：看准节奏"),
    text("Closing gates: aim between the lines", "收缩闸门：对准两线之间"),
];
static REVERSED: Text = text("Gravity flips: hold to dive", "重力反转：按住下降");

/// The jets' sound and sparks. `fresh` says that they were off a tick ago.
pub fn jets(game: &Blocks, now: Tick, fresh: bool, effects: &mut Effects) {
    if !(game.lifting && game.alive) {
        return;
    }
    effects.hold(&sound::JETS);
    if fresh {
        effects.sound(&sound::PUFF);
    }
    if now.is_multiple_of(4) {
        let (down, color) = (game.down(0.0), *effects.random.pick(&[art::PINK, art::FLAME]));
        let (at, push) = (game.player() + vec2(0.0, 22.0 * down), vec2(-game.scroll, 150.0 * down));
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
            if new {
                effects.notice(&STYLES[style as usize], 0);
            }
            effects.sound(&sound::APPROACH);
        }
        Event::Closing => effects.sound(&sound::GRIND),
        Event::Flipped => {
            effects.note(&sound::FLIP, 2 * game.down(0.0) as i8);
            effects.ring(square, 60.0, art::SKY_BLUE);
            effects.burst(&Burst::GLINTS, square, art::SKY_BLUE);
        }
        Event::Passed => {
            effects.note(&sound::PASS, 0);
            let (glints, wind) = (Burst { count: 3, ..Burst::GLINTS }, vec2(-game.scroll, 0.0));
            effects.spray(&glints, square, wind, art::FLAME);
        }
        Event::Cleared { points } => {
            effects.note(&common::ADVANCE, 0);
            effects.ring(square, 80.0, Color::GOLD);
            effects.points(square + vec2(54.0, 0.0), points, Color::GOLD);
        }
        Event::NearMiss(near_miss) => effects.near_miss(&near_miss),
        Event::Bounced { speed } if speed.abs() < QUIET_BOUNCE => {}
        Event::Bounced { .. } => {
            effects.sound(&sound::BOUNCE);
            effects.burst(&Burst::SPARKS, square, art::PINK);
            effects.impact(Impact::Light);
        }
        Event::Hit { obstacle, at } => {
            effects.sound(&sound::CRASH);
            effects.hit(
                square,
                size_and_color(game).1,
                Culprit { name: &OBSTACLES[obstacle as usize], at, radius: 20.0 },
            );
        }
    }
}
