//! What each event sets off: particles, sounds and notices.

use super::{art, lightning::Lightning, shockwave::Shockwave};
use crate::monsters::{
    rules::{
        Catch, Cause, Event, Monsters,
        arena::Arena,
        gates::HALF_WIDTH,
        hunt::Hunt,
        monster::{Activity, Kind},
    },
    sound,
};
use nearmiss_sim::{Tick, Vec2, ticks, vec2};
use nearmiss_stage::{
    Burst, Color, Culprit, Effects, Impact, Story, Text, perk_card, sound::common, text,
};

/// What caught the hero, in the order of [`Kind`].
static MONSTERS: [Text; 8] = [
    text("an ogre", "被食人魔抓住"),
    text("a bat", "被蝙蝠抓住"),
    text("a boar", "被野猪撞倒"),
    text("a slime", "被史莱姆抓住"),
    text("a droplet", "被小史莱姆抓住"),
    text("a ghost", "被幽灵抓住"),
    text("the Ogre King", "被食人魔之王抓住"),
    text("an imp", "被小鬼抓住"),
];
pub static STORY: Story = Story {
    places: [
        text("Act 1: the Crypt", "第一幕：地下墓室"),
        text("Act 2: the Cistern", "第二幕：蓄水池"),
        text("Act 3: the Library", "第三幕：藏书室"),
        text("Lure the Ogre King through 7 gates", "引食人魔之王撞上七道符文门"),
    ],
    fever: text("Fever! Smash everything you touch", "狂热！碰到什么就撞碎什么"),
    perks: &[
        perk_card!(
            text("Thunder", "雷霆"),
            text("Gates blast further", "符文门炸得更远"),
            text("One gate fewer", "符文门少一道"),
            "M4-15L-9 2H0L-4 15 9-3H0z"
        ),
        perk_card!(
            text("Swift boots", "疾风靴"),
            text("Run faster", "跑得更快"),
            text("Smaller blasts", "爆炸范围变小"),
            "M-3-13H7V2L14 7V12H-3zM-14-5H-9M-14 3H-9"
        ),
    ],
    theme: sound::THEME,
};
static GATE_END: Text = text("the end of a gate", "撞上了符文门的尖刺");
static FIRE: Text = text("the fire", "被烈火吞没");
static HORDE: Text = text("The more at once, the more each pays", "一次炸得越多，每只越值钱");
static GHOSTS: Text = text("The king raises his dead", "魔王唤醒了幽灵");
static BOARS: Text = text("The king calls his boars", "魔王召来了野猪卫队");
static GEMS: Text = text("Grab the gems before they fade", "趁宝石还没消失，快去捡");
static MENDED: Text = text("Your shield is mended", "护盾修好了");
static SWEPT: Text = text("Clean sweep!", "一扫而空！");
static WAVE: Text = text("Wave {0}", "第 {0} 波");

const HEARD_APART: Tick = ticks(0.07);
/// Points show this far up, clear of the hero.
const ABOVE: Vec2 = vec2(0.0, 56.0);
const REMAINS: Burst = Burst { count: 3, size: 1.6, seconds: 0.55, ..Burst::SHARDS };
const DUST: Burst = Burst { count: 5, speed: 70.0, size: 1.25, ..Burst::PUFF };

#[derive(Default)]
pub struct Reactions {
    pub lightning: Lightning,
    pub shockwave: Shockwave,
    /// Where and when the king fell.
    pub kings_fall: Option<(Vec2, Tick)>,
    gems_in_a_row: u8,
    /// A crowd gives pickups and near misses faster than they can be heard apart.
    last_gem_at: Tick,
    last_near_miss_at: Tick,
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
        self.lightning.step();
        self.shockwave.step();
        kick_up_dust(&game.arena, now, effects);
    }

    fn answer(&mut self, game: &Monsters, now: Tick, event: Event, effects: &mut Effects) {
        let hero = game.arena.hero;
        match event {
            Event::Wrapped { from } => {
                effects.burst(&Burst::GLINTS, from, art::VIOLET);
                effects.ring(hero, 34.0, art::VIOLET);
            }
            Event::Marked { .. } | Event::TakingAim | Event::Charging => {}
            Event::GateFired { at, kills, points } => {
                self.shockwave.start(at);
                effects.points(self.shockwave.centre - ABOVE, points, Color::GOLD);
                blast(game, at, kills, effects);
            }
            Event::Swept { points } => {
                effects.points(self.shockwave.centre - ABOVE, points, Color::GOLD);
                effects.ring(self.shockwave.centre, 420.0, Color::GOLD);
                effects.notice(&SWEPT, 0);
            }
            Event::Trampled { points } => effects.points(hero - ABOVE, points, Color::GOLD),
            Event::Leapt { kills, points } => {
                effects.points(self.shockwave.centre - ABOVE, points, Color::GOLD);
                effects.note(&sound::ZAP, (kills / 4).min(11) as i8);
                effects.impact(Impact::Light);
            }
            Event::Spawned { kind: Kind::Imp, at } => effects.burst(&Burst::PUFF, at, art::EMBER),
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
            Event::Bumped { at } => effects.ring(at, 30.0, art::RUNE),
            Event::Destroyed { kind: Kind::King, at, .. } => {
                self.kings_fall = Some((at, now));
                effects.climax(at, Color::DANGER);
            }
            Event::Destroyed { kind, at, from } => {
                let away = (at - from).normalize_or_zero() * 170.0;
                effects.spray(&REMAINS, at, away, art::figure(kind).color);
                self.lightning.strike(from, at);
            }
            Event::GemTaken { at, points } => {
                effects.burst(&Burst { count: 2, size: 1.25, ..Burst::GLINTS }, at, art::JADE);
                effects.points(hero - ABOVE, points, art::JADE);
                self.chime(now, effects);
            }
            Event::LootTaken { at, points } => {
                effects.burst(&Burst { count: 2, ..REMAINS }, at, art::GILT);
                self.lightning.strike(hero, at);
                effects.points(hero - ABOVE, points, Color::GOLD);
                self.chime(now, effects);
            }
            Event::KingWounded { at, points } => {
                effects.burst(&Burst { count: 20, size: 1.5, ..Burst::SHARDS }, at, Color::GOLD);
                effects.points(at - vec2(0.0, 60.0), points, Color::GOLD);
                effects.impact(Impact::Heavy);
            }
            Event::ShieldMended => {
                effects.ring(hero, 70.0, art::RUNE);
                effects.notice(&MENDED, 0);
            }
            Event::GuardsCalled(kind) => {
                effects.notice(if kind == Kind::Ghost { &GHOSTS } else { &BOARS }, 0)
            }
            Event::NearMiss(near_miss) if now < self.last_near_miss_at + HEARD_APART => {
                effects.points(hero - ABOVE, near_miss.points, Color::NEAR_MISS);
            }
            Event::NearMiss(near_miss) => {
                self.last_near_miss_at = now;
                effects.near_miss(&near_miss);
            }
            Event::Caught(Catch { at, by }) => {
                let (name, radius) = match by {
                    Cause::Monster(kind) => (&MONSTERS[kind as usize], kind.radius() + 6.0),
                    Cause::GateEnd => (&GATE_END, 14.0),
                    Cause::Fire => (&FIRE, 14.0),
                };
                effects.hit(hero, art::PALE, Culprit { name, at, radius });
            }
        }
    }

    /// Pickups that follow each other play a rising scale.
    fn chime(&mut self, now: Tick, effects: &mut Effects) {
        const ROW_LASTS: Tick = ticks(1.0);
        let since_last = now - self.last_gem_at;
        if since_last >= HEARD_APART {
            self.last_gem_at = now;
            self.gems_in_a_row =
                if since_last < ROW_LASTS { (self.gems_in_a_row + 1).min(7) } else { 0 };
            effects.note(&common::PICKUP, self.gems_in_a_row as i8 - 3);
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

fn blast(game: &Monsters, at: Vec2, kills: u32, effects: &mut Effects) {
    let radius = game.hunt.as_ref().map_or(0.0, Hunt::blast_radius);
    effects.ring(at, radius + HALF_WIDTH, art::RUNE);
    effects.ring(at, radius, Color::WHITE);
    effects.burst(&Burst { count: 24, speed: 560.0, drag: 4.5, ..Burst::GLINTS }, at, art::RUNE);
    if kills > 0 {
        effects.impact(if kills >= 10 { Impact::Heavy } else { Impact::Light });
        // One lesson at a time.
        let has_taught = effects.teach(&GEMS);
        if !has_taught && kills >= 5 {
            effects.teach(&HORDE);
        }
    }
}
