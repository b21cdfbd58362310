//! What each event sets off: particles, sounds and notices.

use super::art;
use crate::monsters::{
    rules::{
        Catch, Event, Monsters,
        gate::{BLAST_RADIUS, HALF_WIDTH},
        monster::{Activity, Kind},
    },
    sound,
};
use nearmiss_sim::{Tick, Vec2, ticks, vec2};
use nearmiss_stage::{Burst, Color, Culprit, Effects, Impact, Text, sound::common, text};

/// For each [`Kind`]: its name, and what is said when it is first met.
static MONSTERS: [(Text, Text); 5] = [
    (text("an ogre", "食人魔"), text("Nothing destroys an ogre", "食人魔是消灭不了的")),
    (text("a bat", "蝙蝠"), text("Lead bats through a blue gate", "引蝙蝠靠近，再穿过蓝色符文门")),
    (text("a boar", "野猪"), text("Step out of the boar's lane", "快躲开野猪的冲锋路线")),
    (text("a slime", "史莱姆"), text("A gate splits a slime in three", "符文门会把史莱姆炸成三只")),
    (text("a droplet", "小史莱姆"), text("The droplets are quick", "小史莱姆跑得很快")),
];
static GATE_END: Text = text("the end of a gate", "符文门的尖刺");
static GEMS: Text = text("Grab the gems before they fade", "趁宝石还没消失，快去捡");
static WAVE: Text = text("Wave {0}", "第 {0} 波");

const DUST: Burst = Burst { count: 5, speed: 70.0, size: 1.25, ..Burst::PUFF };

#[derive(Default)]
pub struct Reactions {
    /// How many gems have been taken in a row, and when the last was.
    gem_run: (u8, Tick),
}

impl Reactions {
    pub fn react(&mut self, game: &Monsters, now: Tick, events: &[Event], effects: &mut Effects) {
        let room = &game.room;
        let mut last = None;
        for &event in events {
            // A pack does everything at once, and is heard once.
            let again = last.replace(std::mem::discriminant(&event))
                == Some(std::mem::discriminant(&event));
            if let Some(sound) = sound::of(event).filter(|_| !again) {
                effects.sound(sound);
            }
            self.answer(game, now, event, effects);
        }
        let feet = vec2(0.0, 15.0);
        if now.is_multiple_of(8) && room.hero != room.hero_was {
            effects.burst(&Burst::PUFF, room.hero + feet, art::VIOLET);
        }
        for monster in room.monsters.iter().filter(|monster| monster.activity == Activity::Charging)
        {
            if now.is_multiple_of(3) {
                effects.burst(&Burst { count: 1, ..DUST }, monster.at + feet, art::DUST);
            }
        }
    }

    fn answer(&mut self, game: &Monsters, now: Tick, event: Event, effects: &mut Effects) {
        let hero = game.room.hero;
        match event {
            Event::Wrapped { from } => {
                effects.burst(&Burst::GLINTS, from, art::VIOLET);
                effects.ring(hero, 34.0, art::VIOLET);
            }
            Event::Marked { kind: Kind::Bouncer, .. } | Event::TakingAim | Event::Charging => {}
            Event::Marked { kind, .. } => _ = effects.teach(&MONSTERS[kind as usize].1),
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
                const RUN_LASTS: Tick = ticks(1.0);
                let (run, last) = self.gem_run;
                let run = if now - last < RUN_LASTS { (run + 1).min(7) } else { 0 };
                self.gem_run = (run, now);
                effects.note(&common::PICKUP, run as i8 - 3);
                effects.burst(&Burst::GLINTS, at, art::JADE);
                // Gems that are swept up together would bury each other's figures.
                if now - last > ticks(0.15) {
                    effects.points(at, points, art::JADE);
                }
            }
            Event::GemLost { at } => {
                effects.burst(&Burst { count: 3, ..Burst::PUFF }, at, art::JADE)
            }
            Event::NearMiss(near_miss) => effects.near_miss(&near_miss),
            Event::Caught(Catch { at, by }) => {
                let name = by.map_or(&GATE_END, |kind| &MONSTERS[kind as usize].0);
                let radius = by.map_or(8.0, Kind::radius) + 6.0;
                effects.hit(hero, art::PALE, Culprit { name, at, radius });
            }
        }
    }
}

fn blast(game: &Monsters, at: Vec2, kills: u32, points: u32, effects: &mut Effects) {
    effects.ring(at, BLAST_RADIUS + HALF_WIDTH, art::RUNE);
    effects.ring(at, BLAST_RADIUS, Color::WHITE);
    effects.burst(&Burst { count: 24, speed: 560.0, drag: 4.5, ..Burst::GLINTS }, at, art::RUNE);
    if kills > 0 {
        effects.points(at - vec2(0.0, 24.0), points, Color::GOLD);
        effects.impact(if kills >= 5 { Impact::Heavy } else { Impact::Light });
        if effects.teach(&GEMS) {
            return;
        }
    }
    let survivor = game.room.monsters.iter().find(|monster| monster.at.distance(at) < BLAST_RADIUS);
    if let Some(survivor) = survivor {
        effects.burst(&Burst::SPARKS, survivor.at, Color::WHITE);
        effects.teach(&MONSTERS[survivor.kind as usize].1);
    }
}
