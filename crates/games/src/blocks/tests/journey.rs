//! Deluxe's fever, shield and finale.

use super::{Bench, hover};
use crate::{
    blocks::{
        ENTRY,
        rules::{Blocks, Event},
    },
    testing::{
        aces_golden_run, count, finale, journey_revisions, make_vulnerable, own_feats, start_fever,
    },
};
use nearmiss_sim::{Game, Setup, Tally, ticks};

#[test]
fn a_bar_that_would_kill_bursts_for_points_in_fever() {
    for mode in journey_revisions(&ENTRY) {
        let ram = |prepare: fn(&mut Tally)| {
            let mut bench = Bench::start(mode, &Setup::seeded(1));
            prepare(&mut bench.game.tally);
            let events: Vec<_> = (0..ticks(2.2)).flat_map(|_| hover(&mut bench, 20.0)).collect();
            let bursts = bench.game.tally.journey.unwrap().feats.own[1];
            (bench.game.alive, bursts, count!(events, Event::Burst { points: 400, .. }))
        };
        assert_eq!(ram(make_vulnerable), (false, 0, 0));
        assert_eq!(ram(|_| ()), (true, 0, 0));
        assert_eq!(ram(start_fever), (true, 1, 1));
    }
}

#[test]
fn twenty_rings_jam_the_bricklayer() {
    for mode in journey_revisions(&ENTRY) {
        let mut bench = Bench::start(mode, &finale(1));
        let behind = bench.game.rules.start.x - bench.game.rules.size;
        let mut rings = 0;
        while !bench.game.status().is_cleared() {
            assert!(bench.now < ticks(90.0));
            let ahead = bench.game.gates.iter().find(|gate| gate.right() > behind);
            let ring = ahead.and_then(|gate| gate.ring_at(0.0));
            let y = ring.map_or(bench.game.flight.y, |ring| ring.y);
            rings += count!(hover(&mut bench, y), Event::Ring { .. });
            bench.game.alive = true;
        }
        assert_eq!(rings, 20);
    }
}

#[test]
fn seven_near_misses_earn_a_shield_and_missions_count_the_rings() {
    for mode in journey_revisions(&ENTRY) {
        let (run, events) = aces_golden_run::<Blocks>(&ENTRY, mode);
        let before: Vec<_> = events.iter().take_while(|it| **it != Event::ShieldEarned).collect();
        assert_eq!(count!(before, Event::NearMiss(_)), 7);
        assert_eq!(own_feats(&run)[0], count!(events, Event::Ring { .. }));
    }
}
