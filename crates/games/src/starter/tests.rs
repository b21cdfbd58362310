use super::rules::{DELUXE, Event, Spike, Starter};
use crate::testing::Bench;
use nearmiss_sim::{Game, Outcome, Pass, vec2};

/// A game with one spike about to fall `beside` px to the right of the player.
fn spike_falling(beside: f32) -> Bench<Starter> {
    let mut game = Starter::new(&DELUXE, 1);
    game.spikes.push(Spike { at: game.player + vec2(beside, -60.0), pass: Pass::default() });
    Bench::new(game)
}

#[test]
fn a_spike_on_the_head_ends_the_run() {
    let mut bench = spike_falling(0.0);
    assert!(matches!(bench.hold(&[], 0.5)[..], [Event::Hit { .. }]));
    assert_eq!(bench.game.status().outcome, Outcome::Lost);
}

#[test]
fn a_close_spike_is_a_near_miss_and_doubles_what_follows() {
    let mut bench = spike_falling(30.0);
    assert!(matches!(bench.hold(&[], 0.5)[..], [Event::NearMiss(_), Event::Landed { .. }]));
    assert_eq!(bench.game.status().score, 2 * 50 + 2 * 10);
}
