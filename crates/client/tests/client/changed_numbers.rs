//! Every way to a new run with changed numbers gives their newest version.

use crate::support::{Laptop, entry};
use nearmiss_client::{
    route::{Contest, Route},
    together::{Choices, Games},
    workshop::{NumberEditor, Workbench},
};
use nearmiss_save::{Memory, Store};
use nearmiss_sim::{Input, Run, Setup};

const WIDE: &str = "plane_radius:50";
const NEWEST: &[u8] = b"\0plane_radius:50,version:2";

#[test]
fn a_link_gives_the_newest_version_unless_it_names_the_first() {
    for (set, level) in [(WIDE, NEWEST), ("plane_radius:50,version:1", b"\0plane_radius:50")] {
        let address = format!("#/play/shooter/classic?set={set}");
        let route: Route = address.parse().unwrap();
        assert_eq!(route.to_string(), address);
        let Route::Play(Contest::FreePlay(course)) = route else { panic!("it is not a run") };
        assert_eq!(course.level, level);
    }
}

#[test]
fn the_workshop_plays_the_newest_version() {
    let shooter = entry("shooter");
    let idle_life = |mut run: Run| {
        while !run.is_over() {
            run.step(Input::NONE);
        }
        run.tick()
    };
    let life_on = |level: Vec<u8>| {
        let setup = Setup { level, ..Setup::seeded(1) };
        idle_life(shooter.start(shooter.mode("classic").unwrap(), &setup).unwrap())
    };
    let editor = NumberEditor::open("shooter", WIDE, Box::new(Memory::default())).unwrap();
    let bench = Workbench::open(shooter, editor.values(), 1).unwrap();
    assert_eq!(idle_life(bench.runner.run.clone()), life_on(NEWEST.into()));
    assert!(life_on(NEWEST.into()) < life_on(Setup::level_with(WIDE)));
}

#[test]
fn a_room_is_offered_the_newest_version() {
    let mut workshop = Memory::default();
    workshop.set("shooter", WIDE).unwrap();
    let games = Games(vec![entry("shooter")]);
    let plan = games.plan(Some("shooter"), "classic", &[], 1);
    let choices = Choices::new(&mut Laptop::default().tab(), games, &workshop);
    assert_eq!(choices.list(&plan).last().unwrap().course.level, NEWEST);
}
