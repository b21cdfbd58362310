//! Classic's gates: a random pair of bars every three seconds.

use super::{FIELD, gate::Gate};
use nearmiss_sim::{Random, Tick, ticks};
use std::ops::Range;

const EVERY: Tick = ticks(3.0);
const WIDTH: f32 = 10.0;
const TOP_BAR: Range<f32> = 20.0..200.0;
const GAP: Range<f32> = 50.0..200.0;

pub fn step(now: Tick, gates: &mut Vec<Gate>, random: &mut Random) {
    if now.is_multiple_of(EVERY) {
        let (top, gap, look) = (random.between(TOP_BAR), random.between(GAP), random.unit());
        let middle = top + gap / 2.0;
        gates.push(Gate { look, left: FIELD.x, width: WIDTH, middle, gap, ..Gate::default() });
    }
}
