//! Trails of crystals, which teach the near miss.

use super::{Bench, revisions_with};
use crate::{Mode, asteroids::rules::Event, testing::count};
use nearmiss_sim::{Input, Setup, ticks};

fn revisions() -> Vec<&'static Mode> {
    revisions_with(|rules| rules.sectors.unwrap().opening_slalom.is_some())
}

/// Steers along the opening trail, of which this many crystals are missing.
fn follow(mode: &Mode, seed: u64, missing: usize) -> Vec<Event> {
    let mut bench = Bench::start(mode, &Setup::seeded(seed));
    bench.game.crystals.flying.retain(|crystal| crystal.trail.is_some());
    let mut line = bench.game.crystals.flying.clone();
    bench.game.crystals.flying.drain(..missing);
    let geodes = bench.game.rocks.split_off(bench.game.rocks.len() - 2);
    bench.game.rocks = geodes;
    let mut events = Vec::new();
    while bench.now < ticks(4.2) {
        let rocket = &mut bench.game.rocket;
        rocket.x = 100.0;
        let next = line.iter().find(|crystal| crystal.at.x > rocket.x - 20.0);
        rocket.y = next.map_or(rocket.y, |crystal| crystal.at.y);
        events.extend(bench.step(Input::NONE));
        for crystal in &mut line {
            crystal.at += crystal.velocity * nearmiss_sim::DT;
        }
    }
    events
}

#[test]
fn following_one_makes_two_near_misses_and_no_hit() {
    for mode in revisions() {
        for seed in 0..10 {
            let events = follow(mode, seed, 0);
            let met = (count!(events, Event::NearMiss(_)), count!(events, Event::Smashed(_)));
            assert_eq!(met, (2, 0), "seed {seed}");
        }
    }
}

#[test]
fn only_all_nine_crystals_pay_the_500() {
    for mode in revisions() {
        // The two near misses have made the multiplier 3.
        assert!(follow(mode, 1, 0).contains(&Event::WholeTrail { points: 3 * 500 }));
        let events = follow(mode, 1, 1);
        let taken = count!(events, Event::Crystal { .. });
        assert_eq!((taken, count!(events, Event::WholeTrail { .. })), (8, 0));
    }
}
