//! Classic's rocks: a growing stock, each of which comes round again.

use super::{
    FIELD,
    rock::{Kind, Rock},
};
use nearmiss_sim::{Random, Tick, ticks, vec2};
use std::ops::Range;

const FIRST_ROCKS: u32 = 10;
const MORE_ROCKS: u32 = 5;
const MORE_EVERY: Tick = ticks(5.0);
const RADIUS: Range<f32> = 5.0..15.0;
const SPEED: Range<f32> = 150.0..300.0;

pub fn step(now: Tick, rocks: &mut Vec<Rock>, random: &mut Random) {
    for rock in rocks.iter_mut().filter(|rock| rock.at.x < -rock.radius) {
        *rock = new_rock(random, 0.0);
    }
    while (rocks.len() as u32) < FIRST_ROCKS + MORE_ROCKS * (now / MORE_EVERY) {
        let wait = random.below(FIELD.x as u32) as f32;
        rocks.push(new_rock(random, wait));
    }
}

/// A fresh rock, `wait` px beyond the right edge.
fn new_rock(random: &mut Random, wait: f32) -> Rock {
    let radius = random.between(RADIUS);
    let at = vec2(FIELD.x + radius + wait, random.below(FIELD.y as u32) as f32);
    Rock::new(Kind::Stone, at, vec2(-random.between(SPEED), 0.0), radius, random)
}
