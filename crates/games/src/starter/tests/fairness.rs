//! What must hold of Deluxe's course on any seed.

use crate::{
    starter::rules::{Cave, Event, modes::DELUXE},
    testing::Bench,
};
use nearmiss_sim::{Button::*, Input, ticks};

#[test]
fn the_course_is_the_same_whatever_the_player_does() {
    let spikes_after_a_minute = |input| {
        let mut bench = Bench::new(Cave::new(&DELUXE, 9));
        while bench.now < ticks(60.0) {
            bench.step(input);
            bench.game.alive = true;
        }
        bench.game.spikes.iter().map(|spike| spike.at).collect::<Vec<_>>()
    };
    let spikes = spikes_after_a_minute(Input::NONE);
    assert!(!spikes.is_empty());
    assert_eq!(spikes_after_a_minute(Input::toward(1, 0)), spikes);
}

#[test]
fn neither_wall_nor_the_middle_is_a_place_to_idle() {
    for seed in 0..20 {
        for held in [&[][..], &[Left], &[Right]] {
            let events = Bench::new(Cave::new(&DELUXE, seed)).hold(held, 60.0);
            let was_hit = events.iter().any(|event| matches!(event, Event::Hit { .. }));
            assert!(was_hit, "seed {seed}, holding {held:?}");
        }
    }
}
