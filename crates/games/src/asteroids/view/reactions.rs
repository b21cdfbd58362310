//! How events are answered: particles, sounds and words.

use super::{art, is_in_hyperspace, is_wreck, size_and_color};
use crate::asteroids::{
    rules::{
        Asteroids, Event, FIELD,
        hyperdrive::LANDING_REACH,
        rock::{Kind, Rock},
        slingshot::{BEACONS, CENTRE},
    },
    sound,
};
use nearmiss_sim::{Tick, Vec2, ticks, vec2};
use nearmiss_stage::{
    Burst, Color, Culprit, Effects, Impact, Story, Text, perk_card, sound::common, text,
};

pub static STORY: Story = Story {
    places: [
        text("Act 1: the Belt", "第一幕：小行星带"),
        text("Act 2: the Jade Nebula", "第二幕：翡翠星云"),
        text("Act 3: the Red Giant", "第三幕：红巨星"),
        text("Circle the black hole three times!", "绕黑洞飞三圈，逃出去！"),
    ],
    fever: text("Fever! Ram every rock", "狂热！见石头就撞"),
    perks: &[
        perk_card!(
            text("Magnet", "磁铁"),
            text("Crystals come to you", "水晶自动飞来"),
            text("Slower rocket", "火箭变慢"),
            "M-12-12V2a12 12 0 0 0 24 0V-12H5V2a5 5 0 0 1-10 0V-12z"
        ),
        perk_card!(
            text("Afterburner", "加力引擎"),
            text("Faster, every way", "各个方向都更快"),
            text("Bigger rocket", "火箭变大"),
            "M-13-10L-3 0-13 10M2-10L12 0 2 10"
        ),
    ],
    theme: sound::THEME,
};
static MIXED_SECTOR: Text = text("Sector {0}: crossfire", "第 {0} 星区：险象环生");
static CLEARED: Text = text("Sector clear", "星区通过");
static SHIELD_UP: Text = text("Shield up: it takes one hit", "护盾就绪，可抵挡一次撞击");
static FOLLOW: Text = text("Follow the crystals", "跟着水晶飞");
static DOUBLE: Text = text("Points double past this line", "越过虚线，得分翻倍");
static WHOLE_TRAIL: Text = text("A whole trail pays extra", "整串收齐，额外加分");
static CIRCLE: Text = text("Light every beacon", "点亮每一座信标");
static PASSES: [Text; 3] = [
    text("One pass! Now closer", "第一圈完成！再近一点"),
    text("Two! One more, closer still", "第二圈完成！最后一圈"),
    text("Slingshot!", "引力弹弓，发射！"),
];
static WRECK: Text = text("a dead satellite", "撞上了废弃卫星");

/// What the result calls a hazard.
fn name(kind: Kind) -> &'static Text {
    match kind {
        Kind::Stone | Kind::Geode | Kind::Ice => &const { text("an asteroid", "撞上了小行星") },
        Kind::Splitter => &const { text("a splitter", "撞上了爆裂岩") },
        Kind::Shard => &const { text("a shard", "被碎片击中") },
        Kind::Wall | Kind::Backing => &const { text("the corridor's wall", "撞上了岩壁") },
        Kind::Comet => &const { text("a comet", "被彗星击中") },
        Kind::Giant => &const { text("a giant", "撞上了巨岩") },
        Kind::Well => &const { text("a gravity well", "掉进了引力井") },
        Kind::Debris => &const { text("a piece of the planet", "撞上了行星碎块") },
        Kind::Hole => &const { text("the black hole", "掉进了黑洞") },
    }
}

static LESSONS: [(Kind, Text); 5] = [
    (Kind::Splitter, text("It bursts: mind the shards", "它会爆开，当心碎片")),
    (Kind::Wall, text("Stay between the walls", "顺着岩壁之间的通道飞")),
    (Kind::Comet, text("Comet! Leave its red lane", "彗星来袭，避开红色轨道")),
    (Kind::Giant, text("Skim giants for crystals", "贴着巨岩飞，收集水晶")),
    (Kind::Well, text("It pulls: steer away", "引力井，别被吸进去")),
];

/// Points at whatever is new. Each lesson shows once.
pub fn teach(game: &Asteroids, now: Tick, effects: &mut Effects) {
    if game.tally.is_resting() || game.hyperdrive.is_on {
        return;
    }
    if let Some(slingshot) = game.slingshot {
        if let Some(radius) = slingshot.ring() {
            effects.teach_near(&CIRCLE, CENTRE - vec2(radius, 0.0));
        }
        return;
    }
    // At the trail's far end, where neither its geodes nor the rocket cover the words.
    if let Some(crystal) = game.crystals.flying.iter().rfind(|it| it.trail == Some(1))
        && now < ticks(2.0)
    {
        /// Any further right, and they would be under the act's name on a turned field.
        const FURTHEST: f32 = 590.0;
        effects.teach_near(&FOLLOW, crystal.at.with_x(crystal.at.x.min(FURTHEST)));
    }
    // It waits until fever is far off, whose name it would cover.
    if let Some(line) = game.bonus_line()
        && now > ticks(14.0)
        && game.tally.journey.as_ref().is_none_or(|it| it.fever.meter < 0.3)
    {
        effects.teach_near(&DOUBLE, vec2(line, 110.0));
    }
    for (kind, lesson) in &LESSONS {
        let Some(rock) = game.rocks.iter().find(|rock| rock.kind == *kind) else { continue };
        let subject = match kind {
            // It is too fast to follow, so its lesson points at its lane.
            Kind::Comet => super::crossing(rock, FIELD.x * 0.6),
            Kind::Wall => rock.at.with_y(FIELD.y / 2.0),
            _ => rock.at,
        };
        if subject.x < FIELD.x {
            effects.teach_near(lesson, subject);
        }
    }
}

/// The engine's sound and exhaust.
pub fn trails(game: &Asteroids, now: Tick, tilt: f32, effects: &mut Effects) {
    const EXHAUST: Burst = Burst { size: 1.5, seconds: 0.7, drag: 0.5, speed: 26.0, ..Burst::PUFF };
    let thrusting = game.controls.x > 0.0 && game.alive;
    if is_in_hyperspace(game) && game.alive {
        effects.hold(&sound::HYPERDRIVE);
    } else if thrusting {
        effects.hold(&sound::THRUST);
    }
    let is_burning = thrusting || game.sectors.is_some();
    let puffs_every = if thrusting { 3 } else { 9 };
    if is_burning && now.is_multiple_of(puffs_every) {
        let back = -Vec2::from_angle(tilt);
        let color =
            if thrusting { *effects.random.pick(&[art::FIRE, art::EMBER]) } else { art::SMOKE };
        effects.spray(&EXHAUST, game.rocket + back * 38.0 * game.growth(), back * 220.0, color);
    }
}

pub fn answer(game: &Asteroids, event: &Event, effects: &mut Effects) {
    /// Points add up to one figure here, clear of the rocket whichever way the field is turned.
    const ASTERN: Vec2 = vec2(-64.0, 64.0);
    let rocket = game.rocket;
    match *event {
        Event::Sector(number) => {
            if game.rules.sectors.is_some_and(|plan| number as usize > plan.lessons.len()) {
                effects.notice(&MIXED_SECTOR, number);
            }
            effects.sound(&sound::WARP);
        }
        Event::Cleared { points } => {
            effects.notice(&CLEARED, 0);
            effects.note(&common::ADVANCE, 0);
            effects.ring(rocket, 110.0, Color::GOLD);
            effects.points(rocket + ASTERN, points, Color::GOLD);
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
            effects.note(&sound::CHIME, game.crystals.taken_of_trail as i8);
            effects.burst(&Burst::GLINTS, at, art::ICE);
            effects.points(rocket + ASTERN * game.growth(), points, art::ICE);
        }
        Event::WholeTrail { points } => {
            effects.teach(&WHOLE_TRAIL);
            effects.note(&common::PICKUP, 2);
            effects.ring(rocket, 90.0, art::ICE);
            effects.burst(&Burst { count: 14, speed: 320.0, ..Burst::GLINTS }, rocket, art::ICE);
            effects.points(rocket + ASTERN, points, Color::GOLD);
        }
        Event::Burst { rock, link, points } => {
            let color = if rock.kind == Kind::Ice { Color::WHITE } else { art::FIRE };
            let shards = Burst { count: 3, size: 1.5, speed: 420.0, seconds: 0.5, ..Burst::SHARDS };
            effects.spray(&shards, rock.at, rock.velocity * 0.5, color);
            // A figure would show through a perk's card.
            if !game.tally.is_resting() {
                effects.points(rocket + ASTERN * game.growth(), points, Color::GOLD);
            }
            if link == 0 && rock.kind == Kind::Ice {
                effects.impact(Impact::Light);
            }
            // A wall bursts by the dozen, which would be too loud.
            if rock.kind == Kind::Ice && game.hyperdrive.is_on {
                effects.note(&sound::POP, link.min(9) as i8);
            }
        }
        Event::Landed => {
            effects.sound(&sound::SPLIT);
            effects.ring(rocket, LANDING_REACH, Color::WHITE);
        }
        Event::Beacon { at, points } => {
            let taken = game.slingshot.map_or(0, |it| it.charge() % BEACONS);
            effects.note(&sound::CHIME, (taken * 2 / 3) as i8);
            // The sparks fly at the hole, which they hurt.
            effects.spray(&Burst::GLINTS, at, (CENTRE - at) * 3.0, Color::NEAR_MISS);
            effects.ring(at, 40.0, Color::NEAR_MISS);
            effects.points(rocket + ASTERN, points, Color::NEAR_MISS);
        }
        Event::Passed { points } => {
            effects.notice(&PASSES[game.slingshot.map_or(0, |it| it.passes - 1)], 0);
            effects.sound(&sound::GROAN);
            let splinters = Burst { count: 30, size: 2.0, speed: 620.0, ..Burst::SHARDS };
            effects.burst(&splinters, CENTRE, art::ICE);
            effects.ring(CENTRE, 340.0, Color::NEAR_MISS);
            effects.points(CENTRE - vec2(0.0, 110.0), points, Color::GOLD);
            effects.impact(Impact::Heavy);
        }
        Event::SlungOut => {
            effects.sound(&sound::WARP);
            effects.climax(CENTRE, art::FIRE);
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
        Event::Hit(rock) => {
            effects.sound(&sound::BOOM);
            let fireball =
                Burst { count: 14, size: 3.0, speed: 170.0, seconds: 0.8, ..Burst::PUFF };
            effects.burst(&fireball, rocket, art::FIRE);
            let (_, hull) = size_and_color(game);
            let name = if is_wreck(&rock, game) { &WRECK } else { name(rock.kind) };
            let culprit = Culprit { name, at: rock.at, radius: rock.radius * 1.2 };
            effects.hit(rocket, hull, culprit);
        }
    }
}
