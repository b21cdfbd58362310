mod achievements;
mod classic;
mod deluxe;
mod fairness;
mod journey;

use super::rules::{
    Monsters,
    modes::DELUXE_1,
    monster::{Kind, Monster},
};
use nearmiss_sim::{Input, Random, Vec2};

type Bench = crate::testing::Bench<Monsters>;

impl Bench {
    fn hero(&self) -> Vec2 {
        self.game.room.hero
    }

    fn add(&mut self, kind: Kind, from_hero: Vec2, velocity: Vec2) {
        let monster = Monster::new(kind, self.hero() + from_hero, velocity);
        self.game.room.monsters.push(monster);
    }

    /// Plays one tick and undoes any catch.
    fn step_unharmed(&mut self, input: Input) -> Vec<super::rules::Event> {
        let events = self.step(input);
        self.game.room.catch = None;
        events
    }
}

fn start(seed: u64) -> Bench {
    Bench::new(Monsters::new(&DELUXE_1, &nearmiss_sim::Setup::seeded(seed)))
}

fn kinds(bench: &Bench) -> Vec<Kind> {
    bench.game.room.monsters.iter().map(|monster| monster.kind).collect()
}

/// Inputs that wander all over the room.
fn wanderer(seed: u64) -> impl FnMut() -> Input {
    let (mut random, mut input) = (Random::new(seed, 9), Input::NONE);
    move || {
        if random.chance(0.02) {
            input = *random.pick(&Input::MOVES);
        }
        input
    }
}
