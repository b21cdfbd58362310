//! What must hold of Deluxe on any seed.

use super::{RIGHT, corridor, skip_to_next_maze, start};
use crate::{
    ratman::{
        maze::ways::Dir,
        rules::{
            Event,
            cats::{IMPATIENT_AFTER, Mood},
            modes::DELUXE_1,
        },
    },
    testing::Bench,
};
use nearmiss_sim::{Button::*, Input, Outcome, ivec2, ticks};

#[test]
fn there_is_no_place_to_idle() {
    let mut level = start(&DELUXE_1, 1);
    for _ in 0..7 {
        let (maze, range) = (&level.game.map.maze, level.game.map.maze.rats_range());
        for spot in (0..maze.tiles().len()).filter(|&spot| range.reaches(spot)).step_by(5) {
            let mut bench = Bench::new(level.game.clone());
            bench.put_rat(maze.cell(spot));
            assert!(bench.until(Input::NONE, |e| matches!(e, Event::Caught { .. })) < ticks(22.0));
        }
        skip_to_next_maze(&mut level);
    }
}

#[test]
fn one_held_direction_loses_within_a_minute() {
    for button in [Left, Right, Up, Down] {
        let mut bench = start(&DELUXE_1, 1);
        bench.hold(&[button], 60.0);
        assert_eq!(bench.game.outcome, Outcome::Lost);
    }
}

#[test]
fn running_laps_through_a_portal_lasts_only_as_long_as_the_cats_patience() {
    let mut bench = corridor(&DELUXE_1, &["####.###############", "  C     R           "]);

    // The cat is kept on the rat's heels for as long as it is the slower.
    while bench.now < IMPATIENT_AFTER - ticks(0.2) {
        let behind = bench.game.map.maze.cell(bench.game.rat.walker.spot).x + 16;
        bench.put_cat(0, ivec2(behind % 20, 4), Dir::Right);
        bench.hold(&[Right], 0.1);
    }
    bench.until(RIGHT, |event| *event == Event::Mood(Mood::Impatient));
    assert!(bench.until(RIGHT, |event| matches!(event, Event::Caught { .. })) < ticks(10.0));
}
