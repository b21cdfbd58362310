mod achievements;
mod classic;
mod deluxe;
mod fairness;
mod journey;

use super::rules::{
    Monsters,
    monster::{Kind, Monster},
};
use crate::{Mode, testing::make_vulnerable};
use nearmiss_sim::{Input, Random, Setup, Vec2};

type Bench = crate::testing::Bench<Monsters>;

impl Bench {
    fn hero(&self) -> Vec2 {
        self.game.arena.hero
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
