use super::{Bench, place, start};
use crate::{
    Mode,
    asteroids::{
        ENTRY,
        rules::{
            Asteroids, Event,
            rock::{CRACK_WARNING, Kind},
        },
    },
    testing::{aces_golden_run, by_revision, deluxe_revisions},
};
use nearmiss_sim::{Button::*, Game, Input, Setup, Vec2, ticks, vec2};

/// The rocket at rest against the left border, with nothing else on the field.
fn empty(mode: &Mode) -> Bench {
    let mut bench = start(mode, 1);
    bench.step(Input::NONE);
    bench.game.rocket.x = 32.0;
    bench.game.rocks.clear();
    bench.game.crystals.flying.clear();
    bench
}

/// What happens in the next `seconds`, apart from launches.
fn wait(bench: &mut Bench, seconds: f32) -> Vec<Event> {
    let mut events = bench.hold(&[], seconds);
    events.retain(|event| !matches!(event, Event::Launched(_)));
    events
}

/// A stone flies by with this clear `gap`; a negative one hits.
fn fly_by(bench: &mut Bench, gap: f32) -> Vec<Event> {
    place(bench, Kind::Stone, vec2(30.0, 21.0 + gap), 600.0);
    wait(bench, 0.15)
}

#[test]
fn the_rocket_thrusts_steers_and_drifts_and_a_stick_gives_part_of_the_speed() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = start(mode, 1).game.rules;
        let after = |input| rules.travel(vec2(400.0, 300.0), input, Vec2::ZERO, 1.0).round();
        assert_eq!(after(Input::toward(1, -1)), vec2(620.0, 80.0));
        assert_eq!(after(Input::NONE.with_stick(vec2(0.0, 0.33))), vec2(270.0, 373.0));
    }
}

#[test]
fn a_pass_within_reach_is_one_near_miss() {
    for mode in deluxe_revisions(&ENTRY) {
        let reach = by_revision(mode, [18.0, 18.0, 22.0]);
        assert_eq!(fly_by(&mut empty(mode), reach + 0.5), []);
        let events = fly_by(&mut empty(mode), reach - 0.5);
        assert!(matches!(events[..], [Event::NearMiss(miss)] if miss.points == 2 * 25));
    }
}

#[test]
fn circling_one_rock_scores_once() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = empty(mode);
        place(&mut bench, Kind::Stone, vec2(0.0, 25.0), 0.0);
        for _ in 0..8 {
            bench.hold(&[Up], 0.15);
            bench.hold(&[Down], 0.15);
        }
        assert_eq!(bench.game.tally.streak.near_misses(), 1);
    }
}

#[test]
fn the_right_third_doubles_every_kind_of_point() {
    for mode in deluxe_revisions(&ENTRY) {
        let earned = |x| {
            let mut bench = empty(mode);
            bench.game.rocket.x = x;
            let at = bench.game.rocket;
            bench.game.crystals.add(at, Vec2::ZERO);
            let events = fly_by(&mut bench, 10.0);
            assert!(matches!(events[..], [Event::Crystal { .. }, Event::NearMiss(_)]));
            bench.game.status().score
        };
        // A crystal, and then at ×2 a near miss and a tenth of a second alive.
        let points = 40 + 2 * 25 + 2;
        assert_eq!([earned(530.0), earned(560.0)], [points, 2 * points]);
    }
}

#[test]
fn a_run_starts_with_the_shield_charged_since_revision_3() {
    for mode in deluxe_revisions(&ENTRY) {
        let shields = Bench::start(mode, &Setup::seeded(1)).game.gear().shields;
        assert_eq!(shields, by_revision(mode, [0, 0, 1]));
    }
}

#[test]
fn near_misses_charge_a_shield_that_takes_one_hit() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = empty(mode);
        let needs = by_revision(mode, [12, 12, 30]);
        for count in 1..=needs {
            // Fever would take the hit in the shield's place.
            bench.game.tally.journey.iter_mut().for_each(|journey| journey.fever.meter = 0.0);
            assert_eq!(fly_by(&mut bench, 10.0).contains(&Event::ShieldCharged), count == needs);
            bench.game.rocks.clear();
        }
        assert!(matches!(fly_by(&mut bench, -9.0)[..], [Event::ShieldBroke, Event::Smashed(_)]));
        assert_eq!(bench.game.tally.streak.multiplier(), 1);
        // The grace smashes rocks, but cannot be used to charge the next shield.
        assert!(matches!(fly_by(&mut bench, -9.0)[..], [Event::Smashed(_)]));
        assert_eq!(fly_by(&mut bench, 10.0), []);
        wait(&mut bench, 0.7);
        assert!(matches!(fly_by(&mut bench, -9.0)[..], [Event::Hit(_)]));
    }
}

#[test]
fn a_splitter_cracks_and_then_bursts_into_three_shards() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = empty(mode);
        place(&mut bench, Kind::Splitter, vec2(500.0, 0.0), 150.0);
        bench.game.rocks[0].fuse = CRACK_WARNING + 1;
        assert_eq!(wait(&mut bench, 0.75), [Event::Cracking]);
        assert!(matches!(wait(&mut bench, 0.1)[..], [Event::Split { .. }]));
        let count = |kind| bench.game.rocks.iter().filter(|rock| rock.kind == kind).count();
        assert_eq!((count(Kind::Splitter), count(Kind::Shard)), (0, 3));
    }
}

#[test]
fn a_well_swallows_an_idle_rocket_but_not_one_that_steers_away() {
    for mode in deluxe_revisions(&ENTRY) {
        for (buttons, survives) in [(&[][..], false), (&[Up], true)] {
            let mut bench = empty(mode);
            place(&mut bench, Kind::Well, vec2(0.0, 30.0), 0.0);
            bench.hold(buttons, 1.0);
            assert_eq!(bench.game.alive, survives);
        }
    }
}

#[test]
fn a_sector_lasts_20_seconds_and_nothing_is_launched_in_the_3_after_it() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = start(mode, 1);
        let mut story = Vec::new();
        while bench.now < ticks(44.0) {
            bench.game.rocks.clear();
            for event in bench.step(Input::NONE) {
                match event {
                    Event::Launched(_) => assert!((bench.now - 1) % ticks(23.0) < ticks(20.0)),
                    Event::Sector(_) | Event::Cleared { .. } => {
                        story.push((bench.now / 120, event))
                    }
                    _ => {}
                }
            }
        }
        let cleared = Event::Cleared { points: 200 };
        assert_eq!(
            story,
            [(0, Event::Sector(1)), (20, cleared), (23, Event::Sector(2)), (43, cleared)]
        );
    }
}

#[test]
fn the_aces_golden_run_meets_every_lesson_and_goes_on() {
    for mode in deluxe_revisions(&ENTRY) {
        let (_, events) = aces_golden_run::<Asteroids>(&ENTRY, mode);
        let plan = start(mode, 1).game.rules.sectors.unwrap();
        let mixes = by_revision(mode, [plan.mixes.len(), 2, plan.mixes.len()]);
        assert!(events.contains(&Event::Sector((plan.lessons.len() + mixes + 1) as u32)));
    }
}
