//! Deluxe's fever, perks and finale.

use super::{Bench, place};
use crate::{
    Mode,
    asteroids::{
        ENTRY,
        rules::{Asteroids, Event, journey::AFTERBURNER, rock::Kind},
    },
    testing::{
        aces_golden_run, count, finale, journey_revisions, make_vulnerable, own_feats, start_fever,
    },
};
use nearmiss_sim::{Button, Chapter, Game, Input, Setup, Tally, Vec2, ticks, vec2};

fn empty_sky(mode: &Mode) -> Bench {
    let mut bench = Bench::start(mode, &Setup::seeded(1));
    bench.game.rocks.clear();
    bench
}

#[test]
fn a_rock_that_would_kill_becomes_crystals_in_fever() {
    for mode in journey_revisions(&ENTRY) {
        let ram = |prepare: fn(&mut Tally)| {
            let mut bench = empty_sky(mode);
            prepare(&mut bench.game.tally);
            place(&mut bench, Kind::Stone, vec2(40.0, 0.0), 200.0);
            let events = bench.hold(&[], 0.8);
            let smashed = bench.game.tally.journey.unwrap().feats.own[1];
            (bench.game.alive, smashed, count!(events, Event::Crystal { .. }))
        };
        assert_eq!(
            [ram(make_vulnerable), ram(|_| ()), ram(start_fever)],
            [(false, 0, 0), (true, 0, 0), (true, 1, 1)]
        );
    }
}

#[test]
fn passing_through_the_black_hole_unhurt_is_no_near_miss() {
    for mode in journey_revisions(&ENTRY) {
        let mut bench = empty_sky(mode);
        place(&mut bench, Kind::Hole, vec2(80.0, 0.0), 600.0);
        assert_eq!(count!(bench.hold(&[], 0.5), Event::NearMiss(_)), 0);
    }
}

#[test]
fn the_afterburner_flies_a_quarter_further() {
    for mode in journey_revisions(&ENTRY) {
        let flown = |perk| {
            let mut bench = empty_sky(mode);
            bench.game.tally.journey.as_mut().unwrap().taken[0] = perk;
            let from = bench.game.rocket;
            bench.hold(&[Button::Up], 0.4);
            from.distance(bench.game.rocket)
        };
        assert!((flown(Some(AFTERBURNER)) / flown(None) - 1.25).abs() < 0.001);
    }
}

#[test]
fn the_finale_ends_when_the_black_hole_has_crossed() {
    for mode in journey_revisions(&ENTRY) {
        let mut bench = Bench::start(mode, &finale(1));
        let mut hole = Vec2::ZERO;
        while bench.game.tally.chapter() == Some(Chapter::Finale) {
            bench.step(Input::NONE);
            bench.game.alive = true;
            hole = bench.game.rocks.iter().find(|rock| rock.kind == Kind::Hole).unwrap().at;
        }
        assert!(bench.game.status().is_cleared() && hole.x < -140.0);
        assert_eq!(bench.now, ticks(46.0));
    }
}

#[test]
fn missions_count_the_crystals_that_were_taken() {
    for mode in journey_revisions(&ENTRY) {
        let (run, events) = aces_golden_run::<Asteroids>(&ENTRY, mode);
        assert_eq!(own_feats(&run)[0], count!(events, Event::Crystal { .. }));
    }
}
