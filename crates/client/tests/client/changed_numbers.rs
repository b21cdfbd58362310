//! Every way to a new run with changed numbers gives their newest version.

use crate::support::{Laptop, entry};
use nearmiss_client::{
    route::{Contest, Route},
    together::{Choices, Games},
    workshop::Workbench,
};
use nearmiss_games::shooter::rules::Shooter;
use nearmiss_save::{Memory, Store};

const WIDE: &str = "plane_radius:40";
const NEWEST: &[u8] = b"\0plane_radius:40,version:2";

#[test]
fn a_link_gives_the_newest_version_unless_it_names_the_first() {
    for (set, level) in [(WIDE, NEWEST), ("plane_radius:40,version:1", b"\0plane_radius:40")] {
        let address = format!("#/play/shooter/classic?set={set}");
        let route: Route = address.parse().unwrap();
        assert_eq!(route.to_string(), address);
        let Route::Play(Contest::Course(course)) = route else { panic!("it is not a run") };
        assert_eq!(course.level, level);
    }
}

#[test]
fn the_workshop_plays_the_newest_version() {
    let bench = Workbench::open(entry("shooter"), WIDE, 1).unwrap();
    assert!(!bench.show.run.game::<Shooter>().sky.rules.has_hollow_corners);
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
