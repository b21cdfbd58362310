//! What each event sets off: particles, sounds and notices.

use super::art;
use crate::monsters::{
    rules::{
        Catch, Event, Monsters,
        arena::Arena,
        gates::{BLAST_RADIUS, HALF_WIDTH},
        hunt::Hunt,
        monster::{Activity, Kind},
    },
    sound,
};
use nearmiss_sim::{Tick, Vec2, ticks, vec2};
use nearmiss_stage::{
    Burst, Color, Culprit, Effects, Impact, Story, Text, perk_card, sound::common, text,
};

struct MonsterWords {
    name: Text,
    /// Said when it is first met.
    lesson: Text,
}

/// In the order of [`Kind`].
static MONSTERS: [MonsterWords; 7] = [
    MonsterWords {
        name: text("an ogre", "被食人魔抓住"),
        lesson: text("Nothing destroys an ogre", "食人魔是消灭不了的"),
    },
    MonsterWords {
        name: text("a bat", "被蝙蝠抓住"),
        lesson: text("Lead bats through a blue gate", "引蝙蝠靠近，再穿过蓝色符文门"),
    },
    MonsterWords {
        name: text("a boar", "被野猪撞倒"),
        lesson: text("Step out of the boar's lane", "快躲开野猪的冲锋路线"),
    },
    MonsterWords {
        name: text("a slime", "被史莱姆抓住"),
        lesson: text("A gate splits a slime in three", "符文门会把史莱姆炸成三只"),
    },
    MonsterWords {
        name: text("a droplet", "被小史莱姆抓住"),
        lesson: text("The droplets are quick", "小史莱姆跑得很快"),
    },
    MonsterWords {
        name: text("a ghost", "被幽灵抓住"),
        lesson: text("Ghosts head you off, even through pillars", "幽灵会抄近路，还能穿过石柱"),
    },
    MonsterWords {
        name: text("the Ogre King", "被食人魔之王抓住"),
        lesson: text("Make the king charge through a gate", "引魔王冲过符文门"),
    },
];
pub static STORY: Story = Story {
    places: [
        text("Act 1: the Crypt", "第一幕：地下墓室"),
        text("Act 2: the Cistern", "第二幕：蓄水池"),
        text("Act 3: the Library", "第三幕：藏书室"),
        text("The Ogre King!", "食人魔之王来了！"),
    ],
    fever: text("Fever! Your touch destroys hunters", "狂热！一碰就能消灭追兵"),
    perks: &[
        perk_card!(
            text("Thunder", "雷霆"),
            text("Gates blast further", "符文门炸得更远"),
            text("Fewer gates", "符文门更少"),
            "M4-15L-9 2H0L-4 15 9-3H0z"
        ),
        perk_card!(
            text("Swift boots", "疾风靴"),
            text("Run faster", "跑得更快"),
            text("Harder to steer", "更难控制"),
            "M-3-13H7V2L14 7V12H-3zM-14-5H-9M-14 3H-9"
        ),
    ],
    theme: sound::THEME,
};
static GATE_END: Text = text("the end of a gate", "撞上了符文门的尖刺");
static GHOSTS: Text = text("The king raises his dead", "魔王唤醒了幽灵");
static BOARS: Text = text("The king calls his boars", "魔王召来了野猪卫队");
static GEMS: Text = text("Grab the gems before they fade", "趁宝石还没消失，快去捡");
static WAVE: Text = text("Wave {0}", "第 {0} 波");

const DUST: Burst = Burst { count: 5, speed: 70.0, size: 1.25, ..Burst::PUFF };

#[derive(Default)]
pub struct Reactions {
    gems_in_a_row: u8,
    last_gem_at: Tick,
}

impl Reactions {
    pub fn react(&mut self, game: &Monsters, now: Tick, events: &[Event], effects: &mut Effects) {
        let mut previous = None;
        for &event in events {
            // A pack does everything at once, and is heard once.
            let variant = Some(std::mem::discriminant(&event));
            if variant != previous
                && let Some(sound) = sound::of(event)
            {
                effects.sound(sound);
            }
            previous = variant;
            self.answer(game, now, event, effects);
        }
        kick_up_dust(&game.arena, now, effects);
    }

    fn answer(&mut self, game: &Monsters, now: Tick, event: Event, effects: &mut Effects) {
        let hero = game.arena.hero;
        match event {
            Event::Wrapped { from } => {
                effects.burst(&Burst::GLINTS, from, art::VIOLET);
                effects.ring(hero, 34.0, art::VIOLET);
            }
            Event::Marked { kind: Kind::Bouncer, .. } | Event::TakingAim | Event::Charging => {}
            Event::Marked { kind, .. } => {
                effects.teach(&MONSTERS[kind as usize].lesson);
            }
            Event::Spawned { kind, at } => {
                effects.ring(at, 34.0, art::figure(kind).color);
                effects.burst(&DUST, at, art::DUST);
            }
            Event::Bounced { at } => effects.burst(&Burst { count: 3, ..DUST }, at, art::DUST),
            Event::Crashed { at } => {
                effects.burst(&Burst::SHARDS, at, art::DUST);
                effects.impact(Impact::Light);
            }
            Event::WaveBegan(wave) => effects.notice(&WAVE, wave),
            Event::GateOpened { at } => effects.burst(&Burst::GLINTS, at, art::RUNE),
            Event::GateFired { at, kills, points } => blast(game, at, kills, points, effects),
            Event::Destroyed { kind, at } => {
                effects.burst(&Burst { count: 9, ..Burst::SHARDS }, at, art::figure(kind).color);
                effects.ring(at, 24.0, Color::WHITE);
            }
            Event::GemTaken { at, points } => {
                const ROW_LASTS: Tick = ticks(1.0);
                let since_last = now - self.last_gem_at;
                self.last_gem_at = now;
                self.gems_in_a_row =
                    if since_last < ROW_LASTS { (self.gems_in_a_row + 1).min(7) } else { 0 };
                effects.note(&common::PICKUP, self.gems_in_a_row as i8 - 3);
                effects.burst(&Burst::GLINTS, at, art::JADE);
                // Gems that are swept up together would bury each other's figures.
                if since_last > ticks(0.15) {
                    effects.points(at, points, art::JADE);
                }
            }
            Event::KingWounded { at, points } => {
                effects.burst(&Burst { count: 20, size: 1.5, ..Burst::SHARDS }, at, Color::GOLD);
                effects.points(at - vec2(0.0, 60.0), points, Color::GOLD);
                effects.impact(Impact::Heavy);
            }
            Event::GuardsCalled(kind) => {
                effects.notice(if kind == Kind::Ghost { &GHOSTS } else { &BOARS }, 0)
            }
            Event::GemLost { at } => {
                effects.burst(&Burst { count: 3, ..Burst::PUFF }, at, art::JADE)
            }
            Event::NearMiss(near_miss) => effects.near_miss(&near_miss),
            Event::Caught(Catch { at, by }) => {
                let name = by.map_or(&GATE_END, |kind| &MONSTERS[kind as usize].name);
                let radius = by.map_or(8.0, Kind::radius) + 6.0;
                effects.hit(hero, art::PALE, Culprit { name, at, radius });
            }
        }
    }
}

fn kick_up_dust(arena: &Arena, now: Tick, effects: &mut Effects) {
    const FEET: Vec2 = vec2(0.0, 15.0);
    if now.is_multiple_of(8) && arena.hero != arena.hero_was {
        effects.burst(&Burst::PUFF, arena.hero + FEET, art::VIOLET);
    }
    if now.is_multiple_of(3) {
        for monster in &arena.monsters {
            if monster.activity == Activity::Charging {
                effects.burst(&Burst { count: 1, ..DUST }, monster.at + FEET, art::DUST);
            }
        }
    }
}

fn blast(game: &Monsters, at: Vec2, kills: u32, points: u32, effects: &mut Effects) {
    let radius = game.hunt.as_ref().map_or(BLAST_RADIUS, Hunt::blast_radius);
    effects.ring(at, radius + HALF_WIDTH, art::RUNE);
    effects.ring(at, radius, Color::WHITE);
    effects.burst(&Burst { count: 24, speed: 560.0, drag: 4.5, ..Burst::GLINTS }, at, art::RUNE);
    if kills > 0 {
        effects.points(at - vec2(0.0, 24.0), points, Color::GOLD);
        effects.impact(if kills >= 5 { Impact::Heavy } else { Impact::Light });
        // One lesson at a time.
        let has_taught = effects.teach(&GEMS);
        if has_taught {
            return;
        }
    }
    let survivor = game.arena.monsters.iter().find(|monster| monster.at.distance(at) < radius);
    if let Some(survivor) = survivor {
        effects.burst(&Burst::SPARKS, survivor.at, Color::WHITE);
        effects.teach(&MONSTERS[survivor.kind as usize].lesson);
    }
}
