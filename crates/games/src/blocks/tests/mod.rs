mod achievements;
mod classic;
mod deluxe;
mod fairness;
mod journey;

use super::rules::{Blocks, Event, Flight, modes::Rules};
use nearmiss_sim::Input;

type Bench = crate::testing::Bench<Blocks>;

fn start(rules: &Rules, seed: u64) -> Bench {
    Bench::new(Blocks::new(rules, &nearmiss_sim::Setup::seeded(seed)))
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
