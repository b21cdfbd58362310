//! Deluxe's fever, perks and finale.

use super::{Bench, empty_sky, place, revisions_with};
use crate::{
    asteroids::{
        ENTRY,
        rules::{
            Asteroids, Event,
            journey::{AFTERBURNER, MAGNET},
            modes::Finale,
            rock::Kind,
        },
    },
    testing::{
        aces_golden_run, by_revision, count, finale, journey_revisions, make_vulnerable, own_feats,
        start_fever,
    },
};
use nearmiss_sim::{Button, Chapter, Game, Input, Journey, Perk, Tally, Vec2, ticks, vec2};

fn make_safe(tally: &mut Tally) {
    tally.journey.as_mut().unwrap().safe_for = Journey::OPENING;
}

#[test]
fn a_rock_that_would_kill_becomes_crystals_in_fever() {
    for mode in journey_revisions(&ENTRY) {
        let ram = |prepare: fn(&mut Tally)| {
            let mut bench = empty_sky(mode);
            prepare(&mut bench.game.tally);
            place(&mut bench, Kind::Stone, vec2(40.0, 0.0), 300.0);
            let mut events = Vec::new();
            while bench.now < ticks(0.8) && bench.game.alive {
                events.extend(bench.step(Input::NONE));
                bench.game.hyperdrive.ice.clear();
            }
            let smashed = bench.game.tally.journey.unwrap().feats.own[1];
            (bench.game.alive, smashed, count!(events, Event::Crystal { .. }))
        };
        assert_eq!(
            [ram(make_vulnerable), ram(make_safe), ram(start_fever)],
            [(false, 0, 0), (true, 0, 0), (true, 1, 1)]
        );
    }
}

#[test]
fn passing_through_the_black_hole_unhurt_is_no_near_miss() {
    for mode in journey_revisions(&ENTRY) {
        let mut bench = empty_sky(mode);
        make_safe(&mut bench.game.tally);
        place(&mut bench, Kind::Hole, vec2(80.0, 0.0), 600.0);
        assert_eq!(count!(bench.hold(&[], 0.5), Event::NearMiss(_)), 0);
    }
}

#[test]
fn the_afterburner_is_faster_and_bigger_and_the_magnet_slower() {
    for mode in journey_revisions(&ENTRY) {
        let speed_and_size = |perk| {
            let mut bench = empty_sky(mode);
            bench.game.tally.journey.as_mut().unwrap().taken[0] = perk;
            let from = bench.game.rocket;
            bench.hold(&[Button::Up], 0.4);
            vec2(from.distance(bench.game.rocket), bench.game.radius())
        };
        let percent = |perk| (speed_and_size(Some(perk)) / speed_and_size(None) * 100.0).round();
        let afterburner =
            by_revision(mode, [None, Some(vec2(125.0, 100.0)), Some(vec2(125.0, 120.0))]);
        assert_eq!(Some(percent(AFTERBURNER)), afterburner);
        assert_eq!(Some(percent(MAGNET).x), by_revision(mode, [None, Some(100.0), Some(90.0)]));
        assert_eq!(Some(percent(Perk::Slim).y), by_revision(mode, [None, Some(60.0), Some(78.0)]));
    }
}

#[test]
fn a_crossing_ends_when_the_black_hole_has_crossed() {
    for mode in revisions_with(|rules| rules.finale == Some(Finale::Crossing)) {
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
