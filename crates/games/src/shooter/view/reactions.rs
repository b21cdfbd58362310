//! What each event sets off: particles, sounds and notices.

use super::{
    art,
    enemies::{WOUNDS, wounds},
    lessons::Lessons,
    wrecks::{FIREBALL, SMOKE, STEEL, Wrecks, explode},
};
use crate::shooter::{
    rules::{
        Event, Hazard, Hit, Shooter,
        campaign::{STAGES, Section},
        gun::Ammo,
        pickup::Prize,
        wingmen,
    },
    sound,
};
use nearmiss_sim::{Tick, ticks, vec2};
use nearmiss_stage::{
    Burst, Color, Culprit, DOT, Effects, Impact, Story, Text, perk_card,
    sound::{Sound, common},
    text,
};

static BULLET: Text = text("a bullet", "被子弹击中");
static FIRESTORM: Text = text("the firestorm", "被火墙吞没");
/// In the order of their kinds.
static ENEMIES: [Text; 12] = [
    text("an enemy plane", "撞上了敌机"),
    text("a raider", "撞上了突击机"),
    text("a manta", "撞上了蝠鲼机"),
    text("a dart", "撞上了飞镖机"),
    text("a gyro", "撞上了旋翼机"),
    text("a heron", "撞上了苍鹭机"),
    text("a burr", "撞上了刺雷"),
    text("a gunship", "撞上了炮艇"),
    text("the Albatross", "撞上了信天翁"),
    text("the Kraken", "撞上了巨妖"),
    text("the Phoenix", "撞上了火凤凰"),
    text("a kite", "撞上了风筝机"),
];
static PLACES: [Text; STAGES] = [
    text("Stage {0}: Coral Lagoon", "第 {0} 关：珊瑚礁湖"),
    text("Stage {0}: Frozen Strait", "第 {0} 关：冰封海峡"),
    text("Stage {0}: Ember Isles", "第 {0} 关：余烬群岛"),
];
static BOSSES: [Text; STAGES] = [
    text("Here comes the Albatross", "信天翁来袭"),
    text("Here comes the Kraken", "巨妖来袭"),
    text("Here comes the Phoenix", "火凤凰来袭"),
];
pub static STORY: Story = Story {
    places: [
        text("Act 1: Coral Lagoon", "第一幕：珊瑚礁湖"),
        text("Act 2: Frozen Strait", "第二幕：冰封海峡"),
        text("Act 3: Ember Isles", "第三幕：余烬群岛"),
        text("Shoot down the Phoenix!", "击落火凤凰！"),
    ],
    fever: text("Fever! Full fire, and bullets turn to coins", "狂热！火力全开，子弹变金币"),
    perks: &[
        perk_card!(
            text("Lance", "贯穿炮"),
            text("One shot pierces all", "单发重炮，一穿到底"),
            text("Half the rockets", "僚机火箭减半"),
            "M0 15V-14M-7-6L0-15 7-6M-11 4H-6M6 4H11"
        ),
        perk_card!(
            text("Scatter", "散射炮"),
            text("Two more guns, wide", "多两门炮，覆盖更广"),
            text("A third less range", "射程短三分之一"),
            "M0 6V-14M-5 7L-13-9M5 7L13-9M0 13v.1"
        ),
        perk_card!(
            text("Seekers", "追踪弹"),
            text("Shots chase enemies", "子弹自动追踪"),
            text("A third less fire", "射速慢三分之一"),
            "M-11 14Q-11-4 1-5M8-14a7 7 0 1 0 .1 0M8-7v.1"
        ),
    ],
    theme: sound::THEME,
};
/// Each boss's second phase and its third.
static PHASES: [[Text; 2]; STAGES] = [
    [text("Searchlights", "探照灯"), text("The propeller", "螺旋桨")],
    [text("Starfish", "海星"), text("Whirlpools", "漩涡")],
    [text("A net of fire", "火网"), text("The sun", "烈日")],
];
static WINGMEN: Text = text("Wingmen! They fire rockets", "僚机加入，火箭齐射！");
static ESCAPED: Text = text("It got away", "让它逃走了");
static RESCUED: Text = text("Saved by the bomb!", "炸弹救了你一命！");
static WEAPON_LEVEL: Text = text("Weapon level {0}", "火力 {0} 级");

static CLOSE_KILL_LESSON: Text = text("Close kills count double", "近身击落，得分翻倍");
static BOMB_LESSON: Text = text("A quick bomb undoes a hit", "中弹瞬间放炸弹可保命");

/// Sounds that come many at a time. Each is played at most once in its time.
#[derive(Clone, Copy)]
enum Frequent {
    Strikes,
    WindUps,
    Volleys,
    Coins,
    Grazes,
    Pops,
}

#[derive(Default)]
pub struct Reactions {
    quiet_until: [Tick; 6],
    pub wrecks: Wrecks,
    lessons: Lessons,
    /// How many stars have been caught one soon after another, and when the last was.
    stars_in_a_row: i8,
    last_star: Tick,
    wounds: usize,
    now: Tick,
}

impl Reactions {
    pub fn react(&mut self, game: &Shooter, now: Tick, events: &[Event], effects: &mut Effects) {
        self.now = now;
        for &event in events {
            self.answer(game, event, effects);
        }
        if now.is_multiple_of(5) {
            let vapour = Burst { art: &DOT, size: 0.75, speed: 6.0, drag: 0.0, ..Burst::PUFF };
            for side in [-13.0, 13.0] {
                let at = game.sky.plane.at + vec2(side, 30.0);
                effects.spray(&vapour, at, vec2(0.0, 170.0), art::DEEP);
            }
        }
        self.wrecks.step(effects);
        self.wound_boss(game, effects);
        if game.campaign().is_some() {
            self.lessons.teach(&game.sky, now, effects);
        }
    }

    /// Each wound opens with a blast, and then smokes.
    fn wound_boss(&mut self, game: &Shooter, effects: &mut Effects) {
        let Some(boss) = game.sky.enemies.iter().find(|enemy| enemy.kind.is_boss()) else { return };
        for (index, &place) in WOUNDS[..wounds(game)].iter().enumerate() {
            if index == self.wounds {
                explode(boss.at + place, 2, effects);
            } else if self.now.is_multiple_of(ticks(0.15)) {
                effects.spray(&SMOKE, boss.at + place, vec2(0.0, -150.0), STEEL.alpha(0.4));
            }
        }
        self.wounds = wounds(game);
    }

    fn answer(&mut self, game: &Shooter, event: Event, effects: &mut Effects) {
        let plane = &game.sky.plane;
        let campaign = game.campaign();
        let stage = campaign.map_or(0, |campaign| campaign.stage);
        let place = campaign.map_or(0, |campaign| campaign.stage_index());
        match event {
            Event::Shot if campaign.is_some() => effects.sound(&sound::PATTER),
            Event::Shot => effects.sound(&sound::SHOT),
            Event::Struck { at, by_rocket: true } => {
                let flash = Burst { art: &art::FLARE, size: 1.5, seconds: 0.25, ..Burst::PUFF };
                effects.burst(&flash, at, art::CYAN);
            }
            Event::Popped { at, points } => {
                self.play_if_due(Frequent::Pops, &sound::POP, effects);
                effects.burst(&Burst { size: 1.5, speed: 260.0, ..Burst::GLINTS }, at, Color::GOLD);
                effects.ring(at, 34.0, Color::WHITE);
                effects.points(at, points, Color::GOLD);
            }
            Event::Struck { at, .. } => {
                if self.play_if_due(Frequent::Strikes, &sound::STRIKE, effects) {
                    effects.burst(&Burst { count: 3, ..Burst::SPARKS }, at, art::ICE);
                }
            }
            Event::Killed { kind, at, points, close } => {
                self.wrecks.add(kind, at, effects);
                effects.points(at, points, if close { Color::GOLD } else { Color::WHITE });
                if close {
                    effects.sound(&sound::CLOSE_KILL);
                    effects.teach(&CLOSE_KILL_LESSON);
                }
            }
            Event::WindingUp => {
                self.play_if_due(Frequent::WindUps, &sound::WIND_UP, effects);
            }
            Event::TakingAim => effects.sound(&common::WARNING),
            Event::Fired { ammo: Ammo::Shell, .. } => effects.sound(&sound::CANNON),
            Event::Fired { .. } => {
                self.play_if_due(Frequent::Volleys, &sound::VOLLEY, effects);
            }
            Event::NearMiss(near_miss) => {
                if self.take_turn(Frequent::Grazes) {
                    effects.near_miss(&near_miss);
                }
            }
            Event::Dropped => {}
            Event::Collected { prize: Prize::Coin, .. } => {
                self.play_if_due(Frequent::Coins, &sound::COIN, effects);
            }
            Event::Collected { prize: Prize::Star, .. } => {
                let is_in_a_row = self.now - self.last_star < ticks(0.6);
                self.stars_in_a_row =
                    if is_in_a_row { (self.stars_in_a_row + 1).min(7) } else { 0 };
                self.last_star = self.now;
                effects.note(&sound::STAR, self.stars_in_a_row);
            }
            Event::Collected { prize: Prize::Wingmen, .. } => {
                effects.sound(&sound::POWER_UP);
                effects.notice(&WINGMEN, 0);
                for post in wingmen::posts(plane.at) {
                    effects.ring(post, 70.0, art::CYAN);
                }
            }
            Event::Collected { prize: Prize::Weapon, points } => {
                effects.sound(&sound::POWER_UP);
                effects.ring(plane.at, 60.0, art::CYAN);
                if points == 0 {
                    effects.notice(&WEAPON_LEVEL, plane.weapon as u32 + 1);
                } else {
                    effects.points(plane.at, points, art::CYAN);
                }
            }
            Event::HitPending => effects.sound(&sound::ALARM),
            Event::Bombed { rescue } => {
                effects.sound(&sound::BOMB);
                effects.impact(Impact::Heavy);
                effects.flash(art::CYAN);
                if rescue {
                    effects.notice(&RESCUED, 0);
                }
            }
            Event::LifeLost(Hit { at, by }) => {
                let culprit = match by {
                    Hazard::Enemy(kind) => {
                        let radius = kind.spec().radius + kind.spec().span;
                        Culprit { name: &ENEMIES[kind as usize], at, radius }
                    }
                    Hazard::Bullet => Culprit { name: &BULLET, at, radius: 6.0 },
                    Hazard::Firestorm => Culprit { name: &FIRESTORM, at, radius: 20.0 },
                };
                effects.hit(plane.at, art::CYAN, culprit);
                effects.burst(&FIREBALL, plane.at, art::FLAME);
                effects.sound(&sound::CRASH);
                if plane.lives > 0 {
                    effects.teach(&BOMB_LESSON);
                }
            }
            // Its journey names each act.
            Event::StageBegan if game.sky.tally.journey.is_some_and(|it| !it.is_cleared()) => {}
            Event::StageBegan => {
                effects.sound(&common::ADVANCE);
                effects.notice(&PLACES[place], stage + 1);
            }
            Event::BossComing(_) => {
                effects.sound(&sound::SIREN);
                effects.flash(Color::DANGER);
                effects.notice(&BOSSES[place], 0);
            }
            Event::PhaseEnded { at, points } => {
                effects.sound(&sound::BIG_KILL);
                effects.ring(at, 220.0, art::CREAM);
                if let Some(campaign) = campaign
                    && let Section::Boss { phase } = campaign.section
                {
                    effects.notice(&PHASES[place][phase - 1], 0);
                }
                if points > 0 {
                    effects.impact(Impact::Heavy);
                    let shards = Burst { speed: 420.0, size: 1.5, ..Burst::SHARDS };
                    effects.burst(&shards, at, art::CREAM);
                    effects.points(at + vec2(0.0, 110.0), points, Color::GOLD);
                }
            }
            Event::BossEscaped => effects.notice(&ESCAPED, 0),
        }
    }

    /// Whether this kind of sound is due. If it is, its next wait begins.
    fn take_turn(&mut self, frequent: Frequent) -> bool {
        const APART: [Tick; 6] =
            [ticks(0.09), ticks(0.3), ticks(0.15), ticks(0.06), ticks(0.08), ticks(0.07)];
        let due = self.now >= self.quiet_until[frequent as usize];
        if due {
            self.quiet_until[frequent as usize] = self.now + APART[frequent as usize];
        }
        due
    }

    /// Plays `sound` if its kind is due another, and says whether it did.
    fn play_if_due(
        &mut self,
        frequent: Frequent,
        sound: &'static Sound,
        effects: &mut Effects,
    ) -> bool {
        let due = self.take_turn(frequent);
        if due {
            effects.sound(sound);
        }
        due
    }
}
