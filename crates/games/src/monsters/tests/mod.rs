mod achievements;
mod classic;
mod deluxe;
mod fairness;
mod horde;
mod journey;

use super::rules::{
    Monsters,
    gates::Gate,
    hunt::Hunt,
    modes::{HuntRules, Rules},
    monster::{Kind, Monster},
    waves::Wave,
};
use crate::{Mode, testing::make_vulnerable};
use nearmiss_sim::{Input, Random, Setup, Vec2};

type Bench = crate::testing::Bench<Monsters>;

impl Bench {
    fn hero(&self) -> Vec2 {
        self.game.arena.hero
    }

    fn hunt(&mut self) -> &mut Hunt {
        self.game.hunt.as_mut().unwrap()
    }

    fn add(&mut self, kind: Kind, from_hero: Vec2, velocity: Vec2) {
        let monster = Monster::new(kind, self.hero() + from_hero, velocity);
        self.game.arena.monsters.push(monster);
    }

    /// Plays one tick and undoes any catch.
    fn step_unharmed(&mut self, input: Input) -> Vec<super::rules::Event> {
        let events = self.step(input);
        self.game.arena.catch = None;
        events
    }
}

/// A run of Deluxe in which the first catch counts.
fn start(mode: &Mode, seed: u64) -> Bench {
    let mut bench = Bench::start(mode, &Setup::seeded(seed));
    make_vulnerable(&mut bench.game.hunt.as_mut().unwrap().tally);
    bench
}

/// Nothing can hurt the hero here for three seconds.
fn empty_arena(mode: &Mode) -> Bench {
    static NO_PACKS: [Wave; 3] = [&[]; 3];
    let rules = start(mode, 1).game.rules;
    let hunt = Box::leak(Box::new(HuntRules { waves: &NO_PACKS, ..*rules.hunt.unwrap() }));
    let rules = Rules { hunt: Some(hunt), ..rules };
    let mut bench = Bench::new(Monsters::new(&rules, &Setup::seeded(1)));
    make_vulnerable(&mut bench.hunt().tally);
    bench.game.arena.pillars = &[];
    bench.game.arena.marks.clear();
    bench.hunt().gates.clear();
    bench
}

/// An upright gate with its middle at this offset from the hero.
fn with_gate(mode: &Mode, from_hero: Vec2) -> Bench {
    let mut bench = empty_arena(mode);
    let at = bench.hero() + from_hero;
    bench.hunt().gates.push(Gate { number: 0, at, along: Vec2::Y, opens_in: 0 });
    bench
}

fn kinds(bench: &Bench) -> Vec<Kind> {
    bench.game.arena.monsters.iter().map(|monster| monster.kind).collect()
}

/// Inputs that wander all over the room.
fn wanderer(seed: u64) -> impl FnMut() -> Input {
    let mut random = Random::new(seed, 9);
    let mut input = Input::NONE;
    move || {
        if random.chance(0.02) {
            input = *random.pick(&Input::MOVES);
        }
        input
    }
}
