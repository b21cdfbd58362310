use super::spike_falling;
use crate::starter::rules::{Event, modes::CLASSIC};
use nearmiss_sim::Game;

#[test]
fn a_close_spike_scores_only_for_landing() {
    let mut bench = spike_falling(&CLASSIC, 40.0);
    assert!(matches!(bench.hold(&[], 0.5)[..], [Event::Landed { .. }]));
    assert_eq!(bench.game.status().score, 10);
}
