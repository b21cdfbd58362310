//! Classic's rocks: a growing stock, each of which comes round again.

use super::{
    FIELD,
    modes::Rules,
    rock::{Kind, Numbering, Rock},
};
use nearmiss_sim::{Random, Tick, Vec2, ticks, vec2};

const MORE_EVERY: Tick = ticks(5.0);
/// More than an hour of the usual numbers brings.
const MOST_ROCKS: u32 = 4000;
const SMALLEST_ROCK: f32 = 5.0;

pub fn step(
    rules: &Rules,
    now: Tick,
    rocks: &mut Vec<Rock>,
    random: &mut Random,
    numbering: &mut Numbering,
) {
    for rock in rocks.iter_mut().filter(|rock| rock.at.x < -rock.radius) {
        *rock = numbering.give(new_rock(rules, random, 0.0));
    }
    while (rocks.len() as u32) < wanted(rules, now) {
        let wait = random.below(FIELD.x as u32) as f32;
        rocks.push(numbering.give(new_rock(rules, random, wait)));
    }
}

fn wanted(rules: &Rules, now: Tick) -> u32 {
    // Lesson: first_rocks, more_rocks
    let added = rules.more_rocks * (now / MORE_EVERY);
    let count = rules.first_rocks + added;

    count.min(MOST_ROCKS)
}

pub fn hits(rules: &Rules, rock: &Rock, rocket: Vec2) -> bool {
    // Lesson: rocket_radius
    let distance = rock.at.distance(rocket);
    let gap = distance - rock.radius - rules.rocket_radius;
    gap <= 0.0
}

/// A fresh rock, `wait` px beyond the right edge.
fn new_rock(rules: &Rules, random: &mut Random, wait: f32) -> Rock {
    // Lesson: largest_rock
    let sizes = SMALLEST_ROCK..rules.largest_rock;
    let radius = random.between(sizes);

    let at = vec2(FIELD.x + radius + wait, random.below(FIELD.y as u32) as f32);
    // Lesson: fastest_rock
    let slowest = rules.fastest_rock / 2.0;
    let speed = random.between(slowest..rules.fastest_rock);
    let velocity = vec2(-speed, 0.0);

    Rock::new(Kind::Stone, at, velocity, radius, random)
}
