//! Classic's gates: a random pair of bars every three seconds.

use super::{FIELD, gate::Gate, modes::Rules};
use nearmiss_sim::{Random, Tick};
use std::ops::Range;

const TOP_BAR: Range<f32> = 20.0..200.0;
/// The widest gap is this much wider than the narrowest.
const GAP_SPREAD: f32 = 150.0;

pub fn step(rules: &Rules, now: Tick, gates: &mut Vec<Gate>, random: &mut Random) {
    // Lesson: gate_every
    if now.is_multiple_of(rules.gate_every) {
        gates.push(new_gate(rules, now, random));
    }
}

fn new_gate(rules: &Rules, now: Tick, random: &mut Random) -> Gate {
    let top = random.between(TOP_BAR);
    // Lesson: narrowest_gap
    let widest_gap = rules.narrowest_gap + GAP_SPREAD;
    let gap = random.between(rules.narrowest_gap..widest_gap);

    // Lesson: gate_width
    let left = FIELD.x;
    let width = rules.gate_width;

    let middle = top + gap / 2.0;
    Gate { laid_at: now, phase: random.unit(), left, width, middle, gap, ..Gate::default() }
}
