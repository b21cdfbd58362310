//! Classic's rocks: a growing stock, each of which comes round again.

use super::{
    FIELD,
    modes::Rules,
    rock::{Kind, Rock},
};
use nearmiss_sim::{Random, Tick, ticks, vec2};

const MORE_EVERY: Tick = ticks(5.0);
/// More than an hour of the usual numbers brings.
const MOST_ROCKS: u32 = 4000;
const SMALLEST_ROCK: f32 = 5.0;

pub fn step(rules: &Rules, now: Tick, rocks: &mut Vec<Rock>, random: &mut Random) {
    for rock in rocks.iter_mut().filter(|rock| rock.at.x < -rock.radius) {
        *rock = new_rock(rules, random, 0.0);
    }
    while (rocks.len() as u32) < wanted(rules, now) {
        let wait = random.below(FIELD.x as u32) as f32;
        rocks.push(new_rock(rules, random, wait));
    }
}

fn wanted(rules: &Rules, now: Tick) -> u32 {
    let added = rules.more_rocks * (now / MORE_EVERY);
    (rules.first_rocks + added).min(MOST_ROCKS)
}

/// A fresh rock, `wait` px beyond the right edge.
fn new_rock(rules: &Rules, random: &mut Random, wait: f32) -> Rock {
    let radius = random.between(SMALLEST_ROCK..rules.largest_rock);
    let at = vec2(FIELD.x + radius + wait, random.below(FIELD.y as u32) as f32);
    let speed = random.between(rules.fastest_rock / 2.0..rules.fastest_rock);
    Rock::new(Kind::Stone, at, vec2(-speed, 0.0), radius, random)
}
