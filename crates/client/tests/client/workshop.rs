//! Changing a game's numbers, and playing the changed game.

use crate::support::{FRAME, Laptop, down, entry};
use nearmiss_client::{
    devices::{Focus, Press},
    workshop::{Driver, Workbench},
};
use nearmiss_games::replays;
use nearmiss_sim::{Input, Setup, SetupError, Tick, replay::Replay};

const SEED: u64 = 3;

fn blocks(changes: &str) -> Workbench {
    Workbench::open(entry("blocks"), changes, SEED).unwrap()
}

fn set(bench: &mut Workbench, name: &str, value: i32) {
    bench.set(bench.workshop.numbers.iter().position(|it| it.name == name).unwrap(), value);
}

fn play_to(bench: &mut Workbench, tick: Tick) {
    while bench.show.run.tick() < tick {
        assert!(bench.frame(FRAME / 2.0) && !bench.show.run.is_over());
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
    let (mut bench, press) = (blocks(""), down("Space", Focus::Page));
    assert_eq!(bench.driver, Driver::Demo);
    bench.controls.press(&press);
    bench.take_over();
    play_to(&mut bench, 30);
    bench.controls.press(&Press { down: false, ..press });
    play_to(&mut bench, 60);
    assert_eq!((bench.driver, bench.show.run.digest()), (Driver::Learner, digest("", 60)));
    bench
}

#[test]
fn a_change_plays_the_last_try_again_beside_its_ghost_until_a_press_takes_over() {
    let mut bench = with_a_try();
    set(&mut bench, "gravity", 60);
    assert_eq!((bench.driver, bench.show.run.tick()), (Driver::LastTry, 0));
    play_to(&mut bench, 60);
    assert_eq!(bench.show.run.digest(), digest("gravity:60", 60));
    assert_eq!(bench.picture().ghost.unwrap().run.digest(), digest("", 60));
    assert_ne!(digest("gravity:60", 60), digest("", 60));

    bench.take_over();
    assert_eq!((bench.driver, bench.show.run.tick()), (Driver::Learner, 60));
    assert!(bench.picture().ghost.is_none());
    bench.reset();
    assert_eq!(bench.changes(), "");
}

#[test]
fn a_paused_try_steps_either_way_and_a_change_shows_at_the_same_tick() {
    let mut bench = with_a_try();
    for (forward, tick) in [(false, 59), (false, 58), (true, 59)] {
        bench.step(forward);
        assert!(!bench.frame(FRAME));
        assert_eq!(bench.show.run.digest(), digest("", tick));
    }
    set(&mut bench, "gravity", 60);
    assert_eq!(bench.show.run.digest(), digest("gravity:60", 59));
}

#[test]
fn a_link_gives_its_numbers_back_and_one_out_of_range_is_refused() {
    assert_eq!(blocks("Gravity:60").changes(), "gravity:60");
    let refusal = Workbench::open(entry("blocks"), "gravity:99999", SEED).err();
    assert!(matches!(refusal, Some(SetupError::OutOfRange(number)) if number.name == "gravity"));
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
