//! Lessons on the field. Each points at its subject, and they take turns. A crowd would hide
//! the words, so in a full room they go beside the field.

use crate::monsters::rules::{
    Monsters,
    hunt::Hunt,
    monster::{Activity, Kind},
};
use nearmiss_sim::{Tick, Vec2, ticks};
use nearmiss_stage::{Effects, Text, text};

const TURN_LASTS: Tick = ticks(3.2);
const CROWD: usize = 20;

static GATE: Text = text("Let them close in, then run through", "等怪物靠近，再冲过这道门");
static SPIKES: Text = text("Mind the spikes at its ends", "小心两端的尖刺");
static HOARD: Text = text("Skim past him for the gems", "贴着他跑过去，顺走宝石");
static OGRE: Text = text("Nothing destroys an ogre", "食人魔是消灭不了的");
static BATS: Text = text("Bats are fast, but turn wide", "蝙蝠飞得快，但转弯慢");
static BOAR: Text = text("Step out of the boar's lane", "快躲开野猪的冲锋路线");
static SLIME: Text = text("A gate splits a slime in three", "符文门会把史莱姆炸成三只");
static GHOST: Text = text("Ghosts head you off", "幽灵会抄近路堵你");
static KING: Text = text("Make him charge through a gate", "引他冲过符文门");

/// The latest lesson, and when its turn ends.
#[derive(Default)]
pub struct Showing {
    words: Option<&'static Text>,
    until: Tick,
}

pub fn teach(game: &Monsters, now: Tick, showing: &mut Showing, effects: &mut Effects) {
    let Some(hunt) = &game.hunt else { return };
    if hunt.tally.is_in_fever() {
        return;
    }
    let is_crowded = game.arena.monsters.len() + game.arena.marks.len() > CROWD;
    for (words, subject) in subjects(game, hunt) {
        let is_showing = showing.words == Some(words);
        let Some(subject) = subject.filter(|_| is_showing || now >= showing.until) else {
            continue;
        };
        let is_new = if is_crowded && !is_showing {
            effects.teach(words)
        } else {
            effects.teach_near(words, subject)
        };
        if is_new {
            *showing = Showing { words: Some(words), until: now + TURN_LASTS };
        }
    }
}

/// The most pressing first.
fn subjects(game: &Monsters, hunt: &Hunt) -> [(&'static Text, Option<Vec2>); 9] {
    let monsters = || game.arena.monsters.iter();
    let first = |kind| monsters().find(|it| it.kind == kind).map(|it| it.at);
    // Only an ogre that will sleep through the whole lesson.
    let sleeper = monsters().find(
        |it| matches!(it.activity, Activity::Asleep { lasts, .. } if it.clock + TURN_LASTS < lasts),
    );
    let gate = game.open_gates().next();
    // The lesson stays with the first gate, and does not jump to another when that has fired.
    // It points at the lower end, because points show above.
    let is_hunted = hunt.tally.act() == 0 && monsters().any(|it| it.kind.is_hunter());
    [
        (&KING, first(Kind::King).and(gate).map(|gate| gate.at)),
        (&GATE, gate.filter(|it| is_hunted && it.number == 1).map(|gate| gate.ends()[1])),
        (&SPIKES, gate.filter(|_| hunt.gates_have_spikes()).map(|gate| gate.ends()[0])),
        (&BOAR, first(Kind::Charger)),
        (&GHOST, first(Kind::Ghost)),
        (&SLIME, first(Kind::Splitter)),
        (&BATS, first(Kind::Chaser)),
        (&HOARD, sleeper.map(|it| it.at)),
        (&OGRE, first(Kind::Bouncer).filter(|_| !hunt.can_destroy(Kind::Bouncer))),
    ]
}
