//! What must hold of Deluxe on any seed.

use super::{RIGHT, corridor, rules_of, skip_to_next_maze, start, start_as};
use crate::{
    ratman::{
        ENTRY,
        maze::ways::Dir,
        rules::{
            Event,
            hunting::{IMPATIENT_AFTER, Mood},
            traps::{DEADLY, WARNING},
        },
    },
    testing::{Bench, by_revision, deluxe_revisions, every_start, journey_revisions},
};
use nearmiss_sim::{Button::*, Input, Outcome, Setup, ivec2, ticks};

#[test]
fn there_is_no_place_to_idle() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut level = start(&rules, 1);
        for _ in 0..7 {
            let maze = &level.game.map.maze;
            let range = level.game.map.maze.rats_range();
            for spot in (0..maze.tiles().len()).filter(|&spot| range.reaches(spot)).step_by(5) {
                let mut bench = Bench::new(level.game.clone());
                bench.put_rat(maze.cell(spot));
                assert!(
                    bench.until(Input::NONE, |e| matches!(e, Event::Caught { .. })) < ticks(22.0)
                );
            }
            skip_to_next_maze(&mut level);
        }
    }
}

#[test]
fn one_held_direction_loses_within_a_minute() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        for button in [Left, Right, Up, Down] {
            let mut bench = start(&rules, 1);
            bench.hold(&[button], 60.0);
            assert_eq!(bench.game.outcome, Outcome::Lost);
        }
    }
}

#[test]
fn running_laps_through_a_portal_lasts_only_as_long_as_the_cats_patience() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let mut bench = corridor(&rules, &["####.###############", "  C     R           "]);

        // The cat is kept on the rat's heels for as long as it is the slower.
        while bench.now < IMPATIENT_AFTER - ticks(0.2) {
            let behind = bench.game.map.maze.cell(bench.game.rat.walker.spot).x + 16;
            bench.put_cat(0, ivec2(behind % 20, 4), Dir::Right);
            bench.hold(&[Right], 0.1);
        }
        bench.until(RIGHT, |event| *event == Event::Mood(Mood::Impatient));
        assert!(bench.until(RIGHT, |event| matches!(event, Event::Caught { .. })) < ticks(10.0));
    }
}

#[test]
fn two_players_on_one_seed_meet_the_same_mazes_traps_and_litters() {
    for mode in deluxe_revisions(&ENTRY) {
        let rules = rules_of(mode);
        let course = |seed, dawdle| {
            let mut bench = start(&rules, seed);
            let mut seen = Vec::new();
            for _ in 0..7 {
                let traps: Vec<_> = bench.game.traps.iter().map(|it| (it.kind, it.spot)).collect();
                let litters: Vec<_> = bench.game.litters.iter().map(|it| it.at).collect();
                seen.push((bench.game.map.maze.clone(), traps, litters));
                bench.put_cats_to_sleep();
                bench.hold(&[], dawdle);
                skip_to_next_maze(&mut bench);
            }
            seen
        };
        assert!(course(1, 0.0) == course(1, 1.3));
        assert!(course(1, 0.0) != course(2, 0.0));
    }
}

#[test]
fn no_trap_lies_near_the_start_or_springs_before_it_has_warned() {
    for mode in journey_revisions(&ENTRY) {
        let mut traps = 0;
        for (seed, setup) in (0..40).zip(every_start(&ENTRY, mode).into_iter().cycle()) {
            let game = start_as(&rules_of(mode), &Setup { seed, ..setup }).game;
            let from_start = game.map.floor.distances(|spot| spot == game.map.rat_start);
            for trap in &game.traps {
                assert!(trap.left(0) >= DEADLY + WARNING && WARNING >= ticks(0.6), "{trap:?}");
                assert!(from_start.at(trap.spot) > 7, "{trap:?}");
                let least = by_revision(mode, [0, 0, 6]);
                assert!(game.map.to_portal.at(trap.spot) >= least, "{trap:?}");
                traps += 1;
            }
        }
        assert!(traps > 200);
    }
}
