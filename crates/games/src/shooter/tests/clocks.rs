//! What hurrying pays, and what becomes of a plane that stalls.

use super::{Bench, at_boss, count, empty_sky, lives_lost, practice};
use crate::{
    pilot::{Cheat, Skill},
    shooter::{
        DELUXE, ENTRY,
        rules::{Event, Hazard, Hit},
    },
    testing::finale,
};
use nearmiss_sim::{Chapter, Game, Input, Outcome, Tick, seconds, ticks};

/// An empty sky, whose clock has just run out.
fn out_of_time() -> Bench {
    let mut bench = empty_sky(&DELUXE);
    let journey = bench.journey();
    journey.clock = journey.time_limit().unwrap();
    bench
}

#[test]
fn the_firestorm_reaches_a_plane_at_its_start_in_just_over_three_seconds() {
    let mut bench = out_of_time();
    assert_eq!(lives_lost(&bench.hold(&[], 3.1)), 0);
    let events = bench.hold(&[], 0.3);
    assert_eq!(count!(events, Event::LifeLost(Hit { by: Hazard::Firestorm, .. })), 1);
}

#[test]
fn the_firestorm_fills_the_sky_in_17_seconds_and_no_shield_outlasts_it() {
    let mut bench = out_of_time();
    bench.game.sky.plane.shield = Tick::MAX;
    bench.hold(&[], 30.0);
    assert_eq!((bench.game.status().outcome, seconds(bench.now).ceil()), (Outcome::Lost, 17.0));
}

#[test]
fn a_phase_pays_for_each_second_on_the_acts_clock() {
    for (seconds_left, pay) in [(40.0, 1200), (10.0, 300)] {
        let mut bench = at_boss(&DELUXE, 0);
        bench.step(Input::NONE);
        bench.journey().clock = ticks(75.0 - seconds_left) - 1;
        bench.game.sky.enemies[0].health = 0;
        bench.step(Input::NONE);
        assert_eq!(bench.game.status().score, pay);
    }
}

#[test]
fn the_third_act_goes_on_until_both_guards_are_down() {
    let mut bench = practice(&DELUXE, 2, 1);
    bench.game.sky.plane.shield = Tick::MAX;
    for _ in 0..ticks(55.0) {
        bench.game.sky.shots.clear();
        bench.step(Input::toward(-1, 1));
    }
    for chapter in [Chapter::Act(2), Chapter::Choice(2)] {
        bench.game.sky.enemies.iter_mut().find(|enemy| enemy.is_guard).unwrap().health = 0;
        bench.hold(&[], 0.1);
        assert_eq!(bench.journey().chapter, chapter);
    }
}

#[test]
fn grazing_the_phoenix_from_the_left_edge_pays_less_than_downing_it_and_ends() {
    let play = |cheat: Option<Cheat>| {
        let mut run = ENTRY.start(&DELUXE, &finale(1)).unwrap();
        let mut pilot = (ENTRY.pilot)(Skill::Ace.play_style(), 1);
        if let Some(cheat) = cheat {
            pilot.try_cheat(cheat);
        }
        while !run.is_over() && !run.status().is_cleared() && run.tick() < ticks(110.0) {
            run.step(pilot.input(&run));
        }
        *run.status()
    };
    let [honest, hugging] = [None, Some(Cheat::HugEdge)].map(play);
    assert!(honest.is_cleared() && hugging.outcome == Outcome::Lost);
    assert!(hugging.score < honest.score / 2, "{} and {}", hugging.score, honest.score);
}
