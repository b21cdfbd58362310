//! Changing a game's numbers, and playing the changed game.

use crate::support::{FRAME, Laptop, down, entry};
use nearmiss_client::{
    Phase,
    devices::{Focus, Press},
    workshop::{Driver, NumberEditor, Workbench},
};
use nearmiss_games::replays;
use nearmiss_save::Memory;
use nearmiss_sim::{Input, Setup, Tick, Vec2, replay::Replay};

const SEED: u64 = 3;

fn values(changes: &str) -> Vec<i32> {
    NumberEditor::open("blocks", changes, Box::new(Memory::default())).unwrap().values().clone()
}

fn blocks() -> Workbench {
    Workbench::open(entry("blocks"), &values(""), SEED).unwrap()
}

fn wait(bench: &mut Workbench, seconds: f32) {
    for _ in 0..(seconds / FRAME) as u32 {
        bench.frame(FRAME);
    }
}

/// The learner takes over, and holds nothing until they have just died.
fn fallen() -> Workbench {
    let mut bench = blocks();
    bench.take_over();
    while !bench.runner.run.is_over() {
        bench.frame(FRAME);
    }
    bench
}

fn play_to(bench: &mut Workbench, tick: Tick) {
    while bench.runner.run.tick() < tick {
        assert!(bench.frame(FRAME / 2.0) && !bench.runner.run.is_over());
    }
}

/// Of a run that holds action until tick 30, as the simulator plays it.
fn digest(changes: &str, tick: Tick) -> u64 {
    let (entry, level) = (entry("blocks"), Setup::level_with(changes));
    let setup = Setup { level, ..Setup::seeded(SEED) };
    let mut run = entry.start(entry.mode("classic").unwrap(), &setup).unwrap();
    (0..tick).for_each(|tick| run.step(Input::NONE.with_action(tick < 30)));
    run.digest()
}

fn with_a_try() -> Workbench {
    let (mut bench, press) = (blocks(), down("Space", Focus::Page));
    assert_eq!(bench.driver, Driver::Demo);
    bench.controls.press(&press);
    bench.take_over();
    play_to(&mut bench, 30);
    bench.controls.press(&Press { down: false, ..press });
    play_to(&mut bench, 60);
    assert_eq!((bench.driver, bench.runner.run.digest()), (Driver::Learner, digest("", 60)));
    bench
}

#[test]
fn a_stall_pauses_the_learners_try_and_not_the_pilots() {
    let mut bench = blocks();
    assert!(bench.frame(1.0) && !bench.is_paused());
    bench.take_over();
    let tick = bench.runner.run.tick();
    assert!(!bench.frame(1.0));
    assert_eq!((bench.is_paused(), bench.runner.run.tick()), (true, tick));
}

#[test]
fn a_change_plays_the_last_try_again_beside_its_ghost_until_a_press_takes_over() {
    let mut bench = with_a_try();
    bench.use_values(&values("gravity:60"));
    assert_eq!((bench.driver, bench.runner.run.tick()), (Driver::LastTry, 0));
    play_to(&mut bench, 60);
    assert_eq!(bench.runner.run.digest(), digest("gravity:60", 60));
    assert_eq!(bench.run_view().ghost.unwrap().run.digest(), digest("", 60));
    assert_ne!(digest("gravity:60", 60), digest("", 60));

    bench.take_over();
    assert_eq!((bench.driver, bench.runner.run.tick()), (Driver::Learner, 60));
    assert!(bench.run_view().ghost.is_none());
}

#[test]
fn a_paused_try_steps_either_way_and_a_change_shows_at_the_same_tick() {
    let mut bench = with_a_try();
    for (forward, tick) in [(false, 59), (false, 58), (true, 59)] {
        bench.step(forward);
        assert!(!bench.frame(FRAME));
        assert_eq!(bench.runner.run.digest(), digest("", tick));
    }
    bench.use_values(&values("gravity:60"));
    assert_eq!(bench.runner.run.digest(), digest("gravity:60", 59));
}

#[test]
fn a_value_that_dies_sooner_keeps_the_paused_tick() {
    let mut bench = blocks();
    bench.go_to(600);
    let before = bench.runner.run.digest();
    bench.use_values(&values("gravity:1000"));
    assert!(bench.runner.run.is_over() && bench.runner.run.tick() < 600);
    bench.step(true);
    assert_eq!(bench.position(), 600);
    bench.use_values(&values(""));
    assert_eq!((bench.runner.run.tick(), bench.runner.run.digest()), (600, before));
}

#[test]
fn a_death_stays_and_the_timeline_leads_back_from_it() {
    let mut bench = fallen();
    let end = bench.runner.run.tick();
    wait(&mut bench, 10.0);
    assert_eq!((bench.run_view().phase, bench.position(), bench.length()), (Phase::Over, end, end));
    assert!(!bench.frame(FRAME));

    bench.go_to(end - 50);
    assert_eq!((bench.runner.run.is_over(), bench.length()), (false, end));
    bench.take_over();
    assert_eq!((bench.driver, bench.runner.run.tick()), (Driver::Learner, end - 50));
}

#[test]
fn hands_that_are_still_playing_dismiss_no_death() {
    let mut bench = fallen();
    for _ in 0..6 {
        bench.take_over();
        wait(&mut bench, 0.2);
    }
    for _ in 0..200 {
        bench.steer(Vec2::X);
        bench.frame(FRAME);
    }
    assert!(bench.runner.run.is_over());
    bench.take_over();
    assert_eq!((bench.driver, bench.runner.run.tick()), (Driver::Learner, 0));
}

#[test]
fn the_pilots_try_plays_over_and_over() {
    let mut bench = blocks();
    wait(&mut bench, 30.0);
    assert_eq!((bench.driver, bench.run_view().phase), (Driver::Demo, Phase::Playing));
}

#[test]
fn a_changed_game_replays_with_its_numbers_and_is_never_ranked() {
    let laptop = Laptop::default();
    laptop.open("#/play/blocks/classic?set=gravity:60").play_out();
    let [(_, record)] = &laptop.runs()[..] else { panic!("one run was played") };
    assert_eq!(record.counts, nearmiss_api::Counts::OnItsLevel);
    let replay = Replay::from_bytes(&laptop.tab().save().replay(&record.id()).unwrap()).unwrap();
    assert_eq!(Setup::changes_in(&replay.header.setup.level), Some("gravity:60"));
    assert_eq!(replays::verify(&replay).unwrap().status().score, record.score);
}
