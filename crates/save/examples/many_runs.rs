//! Prints a version 1 store with as many runs as its argument says, for the benchmark: a key and
//! its text on each line.

use nearmiss_save::{Category, Item, Memory, Save, Store};
use nearmiss_sim::{Outcome, Random};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct Run {
    category: Category,
    ended: u64,
    seed: u64,
    ticks: u32,
    score: u32,
    outcome: Outcome,
    near_misses_multiplier_and_stage: [u32; 3],
    checkpoint: u8,
    can_be_best: bool,
    daily: Option<u32>,
    achievements: Vec<String>,
}

impl Item for Run {
    const KIND: &'static str = "run";
    const VERSION: u8 = 1;
}

fn main() {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok()).expect("a count");
    let (store, mut random) = (Memory::default(), Random::new(1, 0));
    let mut save = Save::open(Box::new(store.clone()));
    for index in 0..count {
        let game = ["asteroids", "blocks", "monsters", "ratman", "shooter"][index as usize % 5];
        let ended = 1_700_000_000_000 + index * 600_000;
        let run = Run {
            category: Category::ordinary(game, ["classic", "deluxe"][index as usize % 2], 1),
            ended,
            seed: u64::from(random.below(u32::MAX)) << 21,
            ticks: random.below(20_000),
            score: random.below(10_000),
            outcome: Outcome::Lost,
            near_misses_multiplier_and_stage: [random.below(50), 3, 1],
            checkpoint: 0,
            can_be_best: true,
            daily: (index % 20 == 1).then_some((ended / 86_400_000) as u32),
            achievements: Vec::new(),
        };
        save.write(&format!("{:016x}", ended << 20), &run).expect("memory has no limit");
    }
    for key in store.keys() {
        println!("{key} {}", store.get(&key).unwrap_or_default());
    }
}
