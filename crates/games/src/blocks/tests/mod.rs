mod achievements;
mod classic;
mod coins;
mod deluxe;
mod fairness;
mod finale;
mod journey;

use super::rules::{Blocks, Event, Flight};
use crate::{Mode, testing::make_vulnerable};
use nearmiss_sim::{Chapter, Input, Journey, Perk, Setup, ticks};

type Bench = crate::testing::Bench<Blocks>;

/// A run in which the first hit counts.
fn start(mode: &Mode, seed: u64) -> Bench {
    let mut bench = Bench::start(mode, &Setup::seeded(seed));
    make_vulnerable(&mut bench.game.tally);
    bench
}

/// Today's Deluxe.
fn today() -> &'static Mode {
    super::ENTRY.lead_mode()
}

fn give(bench: &mut Bench, perk: Perk) {
    bench.game.tally.journey.as_mut().unwrap().taken[0] = Some(perk);
}

/// Plays one tick with the square pinned at height `y`.
fn hover(bench: &mut Bench, y: f32) -> Vec<Event> {
    bench.game.flight = Flight { y, speed: 0.0 };
    bench.step(Input::NONE)
}

/// Plays one tick that the square survives, whatever it meets.
fn watch(bench: &mut Bench) -> Vec<Event> {
    let events = hover(bench, 225.0);
    bench.game.alive = true;
    events
}

/// Wins a finale that has gone on for a minute, so that a test goes on into overtime.
fn win_a_long_finale(bench: &mut Bench) {
    let tally = &mut bench.game.tally;
    let is_long =
        |journey: &Journey| journey.chapter == Chapter::Finale && journey.clock > ticks(59.0);
    if tally.journey.as_ref().is_some_and(is_long) {
        tally.end_chapter();
    }
}
