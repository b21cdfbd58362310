//! Deluxe's fever, perks and finale.

use super::{Bench, place};
use crate::{
    asteroids::{
        ENTRY,
        rules::{
            Asteroids, Event, Spawner,
            acts::{AFTERBURNER, LEG},
            modes::DELUXE,
            rock::Kind,
        },
    },
    testing::{aces_golden_run, count, expose, finale, inflame, own_feats},
};
use nearmiss_sim::{Button, Game, Input, Leg, Setup, Tally, Vec2, vec2};

fn empty_sky() -> Bench {
    let mut bench = Bench::new(Asteroids::new(&DELUXE, &Setup::seeded(1)));
    bench.game.rocks.clear();
    bench
}

fn tally(bench: &mut Bench) -> &mut Tally {
    let Spawner::Sectors(_, rewards) = &mut bench.game.spawner else { unreachable!() };
    &mut rewards.tally
}

#[test]
fn a_rock_that_would_kill_becomes_crystals_in_fever() {
    let ram = |prepare: fn(&mut Tally)| {
        let mut bench = empty_sky();
        prepare(tally(&mut bench));
        place(&mut bench, Kind::Stone, vec2(40.0, 0.0), 200.0);
        let events = bench.hold(&[], 0.8);
        let smashed = tally(&mut bench).journey.unwrap().feats.own[1];
        (bench.game.alive, smashed, count!(events, Event::Crystal { .. }))
    };
    assert_eq!(
        [ram(expose), ram(|_| ()), ram(inflame)],
        [(false, 0, 0), (true, 0, 0), (true, 1, 1)]
    );
}

#[test]
fn passing_through_the_black_hole_unhurt_is_no_near_miss() {
    let mut bench = empty_sky();
    place(&mut bench, Kind::Hole, vec2(80.0, 0.0), 600.0);
    assert_eq!(count!(bench.hold(&[], 0.5), Event::NearMiss(_)), 0);
}

#[test]
fn the_afterburner_flies_a_quarter_further() {
    let flown = |perk| {
        let mut bench = empty_sky();
        tally(&mut bench).journey.as_mut().unwrap().taken[0] = perk;
        let from = bench.game.rocket;
        bench.hold(&[Button::Up], 0.4);
        from.distance(bench.game.rocket)
    };
    assert!((flown(Some(AFTERBURNER.0)) / flown(None) - 1.25).abs() < 0.001);
}

#[test]
fn the_finale_ends_when_the_black_hole_has_crossed() {
    let (mut bench, mut hole) = (Bench::new(Asteroids::new(&DELUXE, &finale(1))), Vec2::ZERO);
    while tally(&mut bench).leg() == Some(Leg::Finale) {
        bench.step(Input::NONE);
        bench.game.alive = true;
        hole = bench.game.rocks.iter().find(|rock| rock.kind == Kind::Hole).unwrap().at;
    }
    assert!(bench.game.status().is_cleared() && hole.x < -140.0);
    assert_eq!(bench.now, LEG);
}

#[test]
fn missions_count_the_crystals_that_were_taken() {
    let (run, events) = aces_golden_run::<Asteroids>(&ENTRY, "deluxe", 2);
    assert_eq!(own_feats(&run)[0], count!(events, Event::Crystal { .. }));
}
