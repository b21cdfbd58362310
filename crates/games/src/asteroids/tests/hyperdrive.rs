//! Fever as a hyperdrive.

use super::{Bench, empty_sky, place, revisions_with};
use crate::{
    Mode,
    asteroids::rules::{Event, FIELD, rock::Kind},
    testing::{count, start_fever},
};
use nearmiss_sim::{Button, Input, ticks, vec2};

fn revisions() -> Vec<&'static Mode> {
    revisions_with(|rules| rules.has_hyperdrive)
}

/// A tick into fever.
fn hyperdrive(mode: &Mode) -> Bench {
    let mut bench = empty_sky(mode);
    start_fever(&mut bench.game.tally);
    bench.step(Input::NONE);
    bench
}

#[test]
fn the_rocket_is_twice_as_large_and_half_again_as_fast() {
    for mode in revisions() {
        let mut bench = hyperdrive(mode);
        bench.hold(&[Button::Up], 0.5);
        assert_eq!((bench.game.radius(), bench.game.rocket.y.round()), (22.0, 300.0 - 165.0));
    }
}

#[test]
fn a_burst_sets_off_each_neighbour_in_turn_and_no_rock_further_off() {
    for mode in revisions() {
        let mut bench = hyperdrive(mode);
        for x in [25.0, 75.0, 125.0, 175.0, 240.0] {
            place(&mut bench, Kind::Stone, vec2(x, 0.0), 0.0);
        }
        let mut chain = Vec::new();
        while bench.now < ticks(0.5) {
            bench.game.hyperdrive.ice.clear();
            for event in bench.step(Input::NONE) {
                if let Event::Burst { link, points, .. } = event {
                    chain.push((link, points));
                }
            }
        }
        assert_eq!(chain, [0, 1, 2, 3].map(|link| (link, 5 * 8)));
    }
}

#[test]
fn there_is_ice_to_hit_from_the_first_tick_to_the_last_and_none_after() {
    for mode in revisions() {
        let mut bench = hyperdrive(mode);
        while bench.game.hyperdrive.is_on {
            let in_sight = bench.game.hyperdrive.ice.iter().filter(|ice| ice.at.x < FIELD.x);
            assert!(in_sight.count() >= 20, "at tick {}", bench.now);
            bench.step(Input::NONE);
        }
        assert_eq!((bench.now, bench.game.hyperdrive.ice.len()), (ticks(6.0), 0));
    }
}

#[test]
fn its_end_clears_230_px_round_the_rocket() {
    for mode in revisions() {
        let mut bench = hyperdrive(mode);
        bench.game.tally.journey.as_mut().unwrap().fever.left = 1;
        bench.game.hyperdrive.ice.clear();
        for x in [235.0, 245.0] {
            place(&mut bench, Kind::Stone, vec2(x, 0.0), 0.0);
        }
        let events = bench.hold(&[], 0.3);
        assert_eq!((count!(events, Event::Landed), count!(events, Event::Burst { .. })), (1, 1));
    }
}

#[test]
fn the_course_after_it_is_the_course_without_it() {
    for mode in revisions() {
        let newest_rock = |mut bench: Bench| {
            while bench.now < ticks(15.0) {
                bench.step(Input::NONE);
                bench.game.alive = true;
            }
            *bench.game.rocks.last().unwrap()
        };
        assert_eq!(newest_rock(hyperdrive(mode)), newest_rock(empty_sky(mode)));
    }
}
