//! Classic's gates: a random pair of bars every three seconds.

use super::{FIELD, gate::Gate, modes::Rules};
use nearmiss_sim::{Random, Tick};
use std::ops::Range;

const TOP_BAR: Range<f32> = 20.0..200.0;
/// The widest gap is this much wider than the narrowest.
const GAP_SPREAD: f32 = 150.0;

pub fn step(rules: &Rules, now: Tick, gates: &mut Vec<Gate>, random: &mut Random) {
    if now.is_multiple_of(rules.gate_every) {
        let top = random.between(TOP_BAR);
        let gap = random.between(rules.narrowest_gap..rules.narrowest_gap + GAP_SPREAD);
        let (middle, width, look) = (top + gap / 2.0, rules.gate_width, random.unit());
        gates.push(Gate { look, left: FIELD.x, width, middle, gap, ..Gate::default() });
    }
}
