//! Deluxe's fever, shield, perks and practice.

use super::{Bench, give, hover, start, today, watch};
use crate::{
    blocks::{
        ENTRY,
        rules::{Blocks, Event, Flight, gate::Gate, journey::FEATHER},
    },
    testing::{
        aces_golden_run, by_revision, count, journey_revisions, make_vulnerable, own_feats,
        start_fever,
    },
};
use nearmiss_sim::{Chapter, Pass, Setup, Tally, ticks};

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
fn fever_swells_the_square_and_sends_over_200_balloons_that_are_gone_when_it_ends() {
    let mut bench = start(today(), 1);
    start_fever(&mut bench.game.tally);
    assert_eq!(bench.game.square().half.x, 22.5);
    let mut popped = 0;
    while bench.game.tally.is_in_fever() {
        let next = bench.game.balloons.iter().find(|column| column.middle.x > 110.0);
        let y = next.map_or(225.0, |column| column.middle.y);
        popped += count!(hover(&mut bench, y), Event::Popped { points: 32, .. });
    }
    assert!((200..=248).contains(&popped), "{popped}");
    assert_eq!((bench.game.square().half.x, bench.game.balloons.len()), (9.0, 0));
}

#[test]
fn near_misses_earn_a_shield_which_is_cheap_only_in_todays_city() {
    for mode in journey_revisions(&ENTRY) {
        let needs = [0, 1].map(|checkpoint| {
            let mut bench = Bench::start(mode, &Setup { checkpoint, ..Setup::seeded(1) });
            make_vulnerable(&mut bench.game.tally);
            let gate = Gate { trail: None, width: 28.0, left: 60.0, ..bench.game.gates[0] };
            let mut near_misses = 0;
            while bench.game.tally.journey.unwrap().shields == 0 {
                bench.game.gates = vec![gate];
                bench.game.gates[0].near_misses[0] = Pass::Close { least_gap: 15.0 };
                near_misses += count!(hover(&mut bench, gate.middle), Event::NearMiss(_));
            }
            near_misses
        });
        assert_eq!(needs, by_revision(mode, [[0, 0], [7, 7], [2, 20]]));
    }
}

#[test]
fn missions_count_the_rings() {
    for mode in journey_revisions(&ENTRY) {
        let (run, events) = aces_golden_run::<Blocks>(&ENTRY, mode);
        assert_eq!(own_feats(&run)[0], count!(events, Event::Ring { .. }));
    }
}

#[test]
fn feather_falls_more_gently_and_today_costs_top_speed() {
    for mode in journey_revisions(&ENTRY) {
        let mut bench = start(mode, 1);
        give(&mut bench, FEATHER);
        let speeds = [0.2, 1.0].map(|seconds| {
            let mut flight = Flight { y: 0.0, speed: 0.0 };
            for _ in 0..ticks(seconds) {
                flight = bench.game.fly(flight, false, 1.0);
            }
            flight.speed.round()
        });
        assert_eq!(speeds, by_revision(mode, [[0.0; 2], [135.0, 420.0], [153.0, 336.0]]));
    }
}

#[test]
fn practice_begins_at_the_time_and_the_pace_of_a_whole_run() {
    for mode in journey_revisions(&ENTRY) {
        let mut whole = start(mode, 1);
        for (checkpoint, chapter) in (1..).zip([Chapter::Act(1), Chapter::Act(2), Chapter::Finale])
        {
            while whole.game.tally.chapter() != Some(chapter) {
                watch(&mut whole);
            }
            let act_and_choice = ticks(by_revision(mode, [0.0, 50.0, 52.0]));
            assert_eq!(whole.now, u32::from(checkpoint) * act_and_choice);
            let mut practice = Bench::start(mode, &Setup { checkpoint, ..Setup::seeded(1) });
            assert_eq!(practice.game.gates[0].laid_at, whole.now);
            watch(&mut practice);
            watch(&mut whole);
            assert_eq!(practice.game.scroll, whole.game.scroll);
        }
    }
}
