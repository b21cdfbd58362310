//! Classic's rocks: a growing stock, each of which comes round again.

use super::{
    FIELD,
    modes::Rules,
    rock::{Kind, Numbering, Rock},
};
use nearmiss_sim::{Random, Tick, ticks, vec2};

const MORE_EVERY: Tick = ticks(5.0);
/// More than an hour of the usual numbers brings.
const MOST_ROCKS: u32 = 4000;
const SMALLEST_ROCK: f32 = 5.0;

#[derive(Clone)]
pub struct Recycler {
    random: Random,
    numbering: Numbering,
}

impl Recycler {
    pub fn new(random: Random) -> Self {
        Self { random, numbering: Numbering::default() }
    }

    pub fn step(&mut self, rules: &Rules, now: Tick, rocks: &mut Vec<Rock>) {
        for rock in rocks.iter_mut().filter(|rock| rock.at.x < -rock.radius) {
            *rock = self.new_rock(rules, 0.0);
        }
        while (rocks.len() as u32) < wanted(rules, now) {
            let wait = self.random.below(FIELD.x as u32) as f32;
            rocks.push(self.new_rock(rules, wait));
        }
    }

    /// A fresh rock, `wait` px beyond the right edge.
    fn new_rock(&mut self, rules: &Rules, wait: f32) -> Rock {
        let random = &mut self.random;
        // Lesson: largest_rock
        let sizes = SMALLEST_ROCK..rules.largest_rock;
        let radius = random.between(sizes);

        let at = vec2(FIELD.x + radius + wait, random.below(FIELD.y as u32) as f32);
        // Lesson: fastest_rock
        let slowest = rules.fastest_rock / 2.0;
        let speed = random.between(slowest..rules.fastest_rock);
        let velocity = vec2(-speed, 0.0);

        self.numbering.give(Rock::new(Kind::Stone, at, velocity, radius, random))
    }
}

fn wanted(rules: &Rules, now: Tick) -> u32 {
    // Lesson: first_rocks, more_rocks
    let added = rules.more_rocks * (now / MORE_EVERY);
    let count = rules.first_rocks + added;

    count.min(MOST_ROCKS)
}
