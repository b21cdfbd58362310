//! A program that plays the game, for the menu's card and for the tests. It picks a height in the
//! next gap, and presses whenever it is falling faster than would take it there.

mod cheats;

use super::rules::{Blocks, FIELD, Flight, balloons, gate::Gate};
use crate::pilot::{PilotState, Skill, Strategy, THINK_EVERY};
use nearmiss_sim::{DT, Input, Vec2, seconds};

/// For novice, good and ace: by how many px it may misjudge a gap, and the chance that a press
/// comes one decision late.
const MISJUDGING: [f32; 3] = [32.0, 26.0, 20.0];
const LATE_PRESS: [f32; 3] = [0.2, 0.12, 0.003];
/// The clear distance at which a bold pilot shaves a bar.
const SHAVE: [f32; 3] = [24.0, 21.0, 9.0];
/// A careful pilot takes coins from this many px on their safe side.
const SHY_OF_COINS: f32 = 10.0;
/// It means to be at its height this many seconds before a gate.
const EARLY: f32 = 0.25;

#[derive(Default)]
pub struct BlocksPilot;

/// What will be so when a decision made now reaches the game.
struct Forecast {
    flight: Flight,
    /// How far the gates will have slid.
    slid: f32,
}

impl Strategy for BlocksPilot {
    type Game = Blocks;

    fn decide(&mut self, game: &Blocks, state: &mut PilotState) -> Input {
        let forecast = Forecast::of(game, state);
        let Aim { height, within } = aim(game, &forecast, state);
        let wanted_speed = (height - forecast.flight.y) / within;
        press(game, &forecast, wanted_speed, state)
    }

    /// It stops steering, but its thumb goes on tapping to stay level.
    fn decide_distracted(&mut self, game: &Blocks, state: &mut PilotState) -> Input {
        press(game, &Forecast::of(game, state), 0.0, state)
    }
}

impl Forecast {
    fn of(game: &Blocks, state: &PilotState) -> Self {
        let mut flight = game.flight;
        let mut slid = 0.0;
        for input in state.pending() {
            flight = game.fly(flight, input.action, game.gravity_sign(slid));
            slid += game.scroll * DT;
        }
        Self { flight, slid }
    }
}

/// The height to make for, and in how many seconds.
struct Aim {
    height: f32,
    within: f32,
}

fn aim(game: &Blocks, forecast: &Forecast, state: &PilotState) -> Aim {
    let rules = game.rules;
    // Weaker gravity makes the square slower to settle, and a gentler hand is needed.
    let settling = 0.07 + 70.0 / rules.gravity;
    let patience = 0.3 + 100.0 / rules.gravity;
    if let Some(offer) = state.offer(&game.tally) {
        return Aim { height: offer.y, within: patience };
    }
    if let Some(height) = state.cheat.and_then(|cheat| cheats::blind_height(cheat, state.now)) {
        return Aim { height, within: settling };
    }
    if let Some(height) = ribbon_height(game, state.delay() + settling) {
        return Aim { height, within: settling };
    }
    let half = game.square().half.y;
    let scroll = game.scroll.max(1.0);
    let x = rules.start.x + forecast.slid;
    let mut ahead = game.gates.iter().filter(|gate| gate.right() > x - half && gate.left < FIELD.x);
    let Some(gate) = ahead.next() else { return Aim { height: FIELD.y / 2.0, within: patience } };

    let arrives = |gate: &Gate| (gate.left - x - half) / scroll;
    let within = (arrives(gate) - EARLY).min(patience).max(settling);
    let slid_by_then = |gate: &Gate| forecast.slid + scroll * arrives(gate).max(settling);
    let [mut top, mut bottom] = gate.opening_after(slid_by_then(gate));
    if let Some(next) = ahead.next()
        && arrives(next) < 2.0 * EARLY
    {
        let [next_top, next_bottom] = next.opening_after(slid_by_then(next));
        top = top.max(next_top);
        bottom = bottom.min(next_bottom);
    }
    let gap = Gap {
        top,
        bottom,
        ring: gate.ring_at(slid_by_then(gate)),
        coin: gate.trail_peak(slid_by_then(gate)),
    };
    Aim { height: height_in(&gap, gate, game, forecast, state), within }
}

/// Where fever's balloons will be level with the square in this many seconds.
fn ribbon_height(game: &Blocks, seconds: f32) -> Option<f32> {
    if !game.tally.has_fever_to_spare() {
        return None;
    }
    let x = game.rules.start.x + balloons::SPEED * seconds;
    let column = game.balloons.iter().find(|column| column.middle.x > x)?;
    Some(column.middle.y)
}

/// The way through a gate, as it will be when the square arrives.
struct Gap {
    top: f32,
    bottom: f32,
    ring: Option<Vec2>,
    /// The y of the coin that is nearest to a bar.
    coin: Option<f32>,
}

fn height_in(
    gap: &Gap,
    gate: &Gate,
    game: &Blocks,
    forecast: &Forecast,
    state: &PilotState,
) -> f32 {
    let half = game.square().half.y;
    // In fever, it bursts the upper bar on purpose.
    if state.bold && game.tally.has_fever_to_spare() && gate.ring.is_none() {
        return gap.top - half / 2.0;
    }
    let middle = (gap.top + gap.bottom) / 2.0;
    // It misjudges each gate in its own way: mostly by a little, now and then by a lot.
    let bias = 2.0 * gate.phase - 1.0;
    let error = bias * bias * bias * state.skill.choose(MISJUDGING);

    // An edge is easier to judge than the middle of a gap.
    let room = (gap.bottom - gap.top) / 2.0 - half - state.skill.choose(SHAVE);
    let shaving = |side: f32| middle + room * side + error / 8.0;
    let nearer_side = (forecast.flight.y - middle).signum();
    if let Some(side) = state.cheat.and_then(|it| cheats::side_to_graze(it, game, gap, nearer_side))
    {
        return shaving(side);
    }

    // A fork's rings are for the bold ace, and the finale's for everyone.
    let wants_ring = (state.bold && state.skill == Skill::Ace) || gate.fork.is_none();
    if let Some(ring) = gap.ring
        && wants_ring
    {
        let care = if gate.fork.is_none() && state.skill != Skill::Ace { 0.4 } else { 0.0 };
        return ring.y + (middle - ring.y) * care + error / 3.0;
    }
    let trail = gate.trail.filter(|trail| trail.is_by_a_bar());
    if let (Some(trail), Some(coin)) = (trail, gap.coin) {
        let shy_of_coin = coin - trail.side * SHY_OF_COINS + error / 3.0;
        return if state.bold { shaving(trail.side) } else { shy_of_coin };
    }
    // It shaves a moving bar only where coins show the way.
    if state.bold && game.near_miss_reach().is_some() && gate.sway == 0.0 {
        return shaving(nearer_side);
    }
    gap.coin.unwrap_or(middle) + error
}

/// The input that brings the square nearer to the speed `wanted`, unless the thumb is late.
fn press(game: &Blocks, forecast: &Forecast, wanted: f32, state: &mut PilotState) -> Input {
    if state.random.chance(state.skill.choose(LATE_PRESS)) {
        return state.holding();
    }
    // Halfway between the speeds that pressing and letting go would lead to.
    let undecided = (game.rules.gravity - game.rules.lift) / 2.0 * seconds(THINK_EVERY);
    let falling_too_fast =
        (forecast.flight.speed - wanted) * game.gravity_sign(forecast.slid) + undecided;
    Input::NONE.with_action(falling_too_fast > 0.0)
}
