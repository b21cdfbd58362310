//! How events are answered: particles, sounds and words.

use super::{art, size_and_color};
use crate::asteroids::{
    rules::{
        Asteroids, Event,
        rock::{Kind, Rock},
    },
    sound,
};
use nearmiss_sim::{Tick, Vec2, vec2};
use nearmiss_stage::{
    Burst, Color, Culprit, Effects, Impact, Story, Text, perk_card, sound::common, text,
};

pub static STORY: Story = Story {
    places: [
        text("Act 1: the Belt", "第一幕：小行星带"),
        text("Act 2: the Jade Nebula", "第二幕：翡翠星云"),
        text("Act 3: the Red Giant", "第三幕：红巨星"),
        text("The black hole! Keep clear, and swing past", "黑洞！别被吸进去，绕过它"),
    ],
    fever: text("Fever! Smash rocks into crystals", "狂热！把小行星撞成水晶"),
    perks: &[
        perk_card!(
            text("Magnet", "磁铁"),
            text("Crystals come to you", "水晶自动飞来"),
            text("Slower rocket", "火箭更慢"),
            "M-12-12V2a12 12 0 0 0 24 0V-12H5V2a5 5 0 0 1-10 0V-12z"
        ),
        perk_card!(
            text("Afterburner", "加力引擎"),
            text("Faster, every way", "各个方向都更快"),
            text("Harder to steer", "更难控制"),
            "M-13-10L-3 0-13 10M2-10L12 0 2 10"
        ),
    ],
    theme: sound::THEME,
};
static MIXED_SECTOR: Text = text("Sector {0}: crossfire", "第 {0} 星区：险象环生");
static CORE: Text = text("Through the planet's core!", "穿过行星的核心！");
static CLEARED: Text = text("Sector clear", "星区通过");
static SHIELD_UP: Text = text("Shield up: it takes one hit", "护盾就绪，可抵挡一次撞击");

struct HazardWords {
    name: Text,
    /// The notice for the sector that brings it in.
    lesson: Text,
}

fn words(kind: Kind) -> &'static HazardWords {
    const SPLITTERS: Text = text("Splitters: mind the shards", "爆裂岩：当心碎片");
    const CORRIDOR: HazardWords = HazardWords {
        name: text("the corridor's wall", "撞上了岩壁"),
        lesson: text("The corridor: follow the gap", "岩石走廊：顺着通道飞"),
    };
    /// In the order of [`Kind`].
    static WORDS: [HazardWords; 10] = [
        HazardWords {
            name: text("an asteroid", "撞上了小行星"),
            lesson: text(
                "The belt: points double past the dashed line",
                "小行星带：越过虚线，得分翻倍",
            ),
        },
        HazardWords { name: text("a splitter", "撞上了爆裂岩"), lesson: SPLITTERS },
        HazardWords { name: text("a shard", "被碎片击中"), lesson: SPLITTERS },
        CORRIDOR,
        CORRIDOR,
        HazardWords {
            name: text("a comet", "被彗星击中"),
            lesson: text("Comets: leave the red lanes", "彗星来袭：避开红色轨道"),
        },
        HazardWords {
            name: text("a giant", "撞上了巨岩"),
            lesson: text("Giants: skim them for crystals", "巨岩：贴着飞，收集水晶"),
        },
        HazardWords {
            name: text("a gravity well", "掉进了引力井"),
            lesson: text("Gravity wells: steer against the pull", "引力井：别被吸进去"),
        },
        HazardWords {
            name: text("a piece of the planet", "撞上了行星碎块"),
            lesson: text("Debris curves toward the hole", "碎块会弯向黑洞"),
        },
        HazardWords { name: text("the black hole", "掉进了黑洞"), lesson: SPLITTERS },
    ];
    &WORDS[kind as usize]
}

/// The engine's sound and exhaust.
pub fn trails(game: &Asteroids, now: Tick, tilt: f32, effects: &mut Effects) {
    const EXHAUST: Burst = Burst { size: 1.5, seconds: 0.7, drag: 0.5, speed: 26.0, ..Burst::PUFF };
    let thrusting = game.controls.x > 0.0 && game.alive;
    if thrusting {
        effects.hold(&sound::THRUST);
    }
    let is_burning = thrusting || game.sectors.is_some();
    let puffs_every = if thrusting { 3 } else { 9 };
    if is_burning && now.is_multiple_of(puffs_every) {
        let back = -Vec2::from_angle(tilt);
        let color =
            if thrusting { *effects.random.pick(&[art::FIRE, art::EMBER]) } else { art::SMOKE };
        effects.spray(&EXHAUST, game.rocket + back * 38.0, back * 220.0, color);
    }
}

pub fn answer(game: &Asteroids, event: &Event, effects: &mut Effects) {
    let rocket = game.rocket;
    match *event {
        Event::Sector(number) => {
            let is_lesson =
                game.rules.sectors.is_some_and(|it| number as usize <= it.lessons.len());
            let notice = match game.traffic() {
                [_, (second, _)] if second.kind == Kind::Debris => &CORE,
                [(traffic, _), ..] if is_lesson => &words(traffic.kind).lesson,
                _ => &MIXED_SECTOR,
            };
            effects.notice(notice, number);
            effects.sound(&sound::WARP);
        }
        Event::Cleared { points } => {
            effects.notice(&CLEARED, 0);
            effects.note(&common::ADVANCE, 0);
            effects.ring(rocket, 110.0, Color::GOLD);
            effects.points(rocket - vec2(0.0, 40.0), points, Color::GOLD);
        }
        Event::Launched(Kind::Comet) => effects.sound(&sound::COMET),
        Event::Launched(Kind::Giant) => effects.sound(&sound::GIANT),
        Event::Launched(Kind::Well) => effects.sound(&sound::WELL),
        Event::Launched(_) => {}
        Event::Cracking => effects.sound(&sound::CRACK),
        Event::Split { at } => {
            effects.sound(&sound::SPLIT);
            effects.burst(&Burst::SPARKS, at, art::EMBER);
            effects.ring(at, 44.0, art::FIRE);
        }
        Event::NearMiss(near_miss) => effects.near_miss(&near_miss),
        Event::Crystal { at, points } => {
            effects.sound(&common::PICKUP);
            effects.burst(&Burst::GLINTS, at, art::ICE);
            effects.points(at + vec2(0.0, 44.0), points, art::ICE);
        }
        Event::ShieldCharged => {
            effects.notice(&SHIELD_UP, 0);
            effects.note(&sound::SHIELD_UP, 0);
            effects.ring(rocket, 70.0, art::ICE);
        }
        Event::ShieldBroke => {
            effects.sound(&sound::SHIELD_DOWN);
            effects.burst(&Burst::SHARDS, rocket, art::ICE);
            effects.ring(rocket, 100.0, art::ICE);
            effects.impact(Impact::Heavy);
        }
        Event::Smashed(Rock { at, radius, .. }) => {
            effects.sound(&sound::SPLIT);
            let rubble = Burst { size: 1.5, speed: 160.0 + 4.0 * radius, ..Burst::SHARDS };
            effects.burst(&rubble, at, art::STONES[0]);
            effects.impact(Impact::Light);
        }
        Event::Hit(Rock { kind, at, radius, .. }) => {
            effects.sound(&sound::BOOM);
            let fireball =
                Burst { count: 14, size: 3.0, speed: 170.0, seconds: 0.8, ..Burst::PUFF };
            effects.burst(&fireball, rocket, art::FIRE);
            let (_, hull) = size_and_color(game);
            let culprit = Culprit { name: &words(kind).name, at, radius: radius * 1.2 };
            effects.hit(rocket, hull, culprit);
        }
    }
}
