//! Deluxe's mouse hole, fever and finale, and a player's own maze under them.

use super::{RIGHT, corridor, rules_of, start};
use crate::{
    ratman::{
        ENTRY,
        maze::Tile,
        rules::{Event, Ratman},
    },
    testing::{Bench, aces_golden_run, count, finale, journey_revisions, own_feats, start_fever},
};
use nearmiss_sim::{Button, Chapter, Game, Input, Outcome, Setup, Vec2};

#[test]
fn cheese_keeps_the_multiplier_alive_and_clearing_an_own_maze_wins() {
    for mode in journey_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let row = format!("#R{}#", ".".repeat(60));
        let mut bench = corridor(&rules, &[&row]);
        bench.game.tally.near_miss(Vec2::ZERO, 0);
        bench.hold(&[Button::Right], 9.0);
        assert_eq!(bench.game.tally.streak.multiplier(), 2);
        bench.until(RIGHT, |event| matches!(event, Event::Cleared { .. }));
        assert_eq!(bench.game.status().outcome, Outcome::Won);
    }
}

#[test]
fn the_mouse_hole_opens_at_nine_tenths_and_leads_to_the_choice() {
    for mode in journey_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = start(&rules, 1);
        let tenth = bench.game.map.cheese_at_first / 10;
        let rat = bench.game.rat.walker.spot;
        for spot in (0..bench.game.map.maze.tiles().len()).filter(|spot| spot.abs_diff(rat) > 9) {
            if bench.game.map.cheese_left > tenth + 2 {
                bench.game.map.eat(spot);
            }
        }
        bench.until(RIGHT, |event| matches!(event, Event::HoleOpened { .. }));
        assert_eq!(bench.game.map.cheese_left, tenth);
        bench.put_rat(bench.game.map.maze.cell(bench.game.hole.unwrap()));
        bench.until(Input::NONE, |event| *event == Event::Cleared { points: 500 });
        bench.hold(&[], 1.5);
        assert_eq!(bench.game.tally.chapter(), Some(Chapter::Choice(0)));
    }
}

#[test]
fn in_fever_the_cats_are_edible_and_cheese_is_drawn_from_two_cells_away() {
    for mode in journey_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = corridor(&rules, &["#...R...  C#"]);
        start_fever(&mut bench.game.tally);
        assert_eq!(count!(bench.step(Input::NONE), Event::Cheese { .. }), 4);
        assert!(bench.game.cats[0].edible);
    }
}

#[test]
fn old_tom_breaks_the_walls_where_he_lands() {
    for mode in journey_revisions(&ENTRY) {
        let mut bench = Bench::start(mode, &finale(1));
        let near = |game: &Ratman| {
            let maze = &game.map.maze;
            let rat = maze.cell(game.rat.walker.spot);
            maze.cells()
                .filter(|&it| it.distance_squared(rat) <= 2 && maze.tile(it) == Some(Tile::Wall))
                .count()
        };
        assert_eq!(near(&bench.game), 5);
        bench.until(Input::NONE, |event| *event == Event::Landed);
        assert_eq!(near(&bench.game), 0);
    }
}

#[test]
fn eight_bites_beat_him_and_missions_count_cats_and_swept_mazes() {
    for mode in journey_revisions(&ENTRY) {
        let (run, events) = aces_golden_run::<Ratman>(&ENTRY, mode);
        assert_eq!(count!(events, Event::Bitten { .. }), 8);
        let swept = count!(events, Event::Cleared { points: 501.. });
        assert_eq!(own_feats(&run), [count!(events, Event::CatEaten { .. }), swept]);
    }
}

#[test]
fn a_trap_is_shown_as_touching_the_rat_at_the_distance_that_catches() {
    for mode in journey_revisions(&ENTRY) {
        let setup = Setup { checkpoint: 1, ..Setup::seeded(1) };
        let things = ENTRY.start(mode, &setup).unwrap().things();
        let trap = things.iter().find(|thing| thing.kind == "trap").unwrap();
        assert_eq!((things[0].size.x + trap.size.x) / 2.0, 10.0);
    }
}
