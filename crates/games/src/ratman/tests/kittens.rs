//! Litters, and the line that they make.

use super::{RIGHT, corridor};
use crate::{
    ratman::{
        maze::{centre, ways::Dir},
        rules::{Event, Ratman, kittens::Litter, modes::DELUXE},
    },
    testing::{Bench, count},
};
use nearmiss_sim::{Button::*, ivec2};

/// A corridor with a litter beside each of these columns.
fn nursery(row: &str, columns: &[i32]) -> Bench<Ratman> {
    let mut bench = corridor(&DELUXE, &[row]);
    bench.put_cats_to_sleep();
    let maze = &bench.game.map.maze;
    let litter =
        |&x| Litter { at: centre(ivec2(x, 2)), beside: maze.spot(ivec2(x, 3)), is_asleep: true };
    bench.game.litters = columns.iter().map(litter).collect();
    bench
}

#[test]
fn a_litter_gives_one_near_miss_and_five_kittens_that_do_no_harm() {
    let mut bench = nursery("#R                   .#", &[3]);
    let mut events = bench.hold(&[Right], 2.0);
    let line = &bench.game.line;
    let places: Vec<_> = line.kittens.iter().map(|it| line.footprint(it.behind).x).collect();
    assert!(places[0] < bench.game.rat.walker.at.x && places.is_sorted_by(|a, b| a > b));

    events.extend(bench.hold(&[Left], 2.0));
    assert_eq!(count!(events, Event::NearMiss(_)), 1);
    assert_eq!((bench.game.line.kittens.len(), bench.game.lives), (5, 3));
}

#[test]
fn catnip_eats_the_line_for_more_and_more_and_leaves_those_that_wake_later() {
    let mut bench = nursery("#R         o                   .#", &[3, 22]);
    let meal = bench.hold(&[Right], 4.5).into_iter().filter_map(|event| match event {
        Event::KittenEaten { points, .. } => Some(points),
        _ => None,
    });
    // Waking them has raised the multiplier to 2.
    assert_eq!(meal.collect::<Vec<_>>(), [40, 80, 120, 160, 200]);
    assert_eq!(bench.game.line.kittens.len(), 5);
}

#[test]
fn a_catch_loses_the_line() {
    let mut bench = nursery("#R          C .#", &[3]);
    bench.put_cat(0, ivec2(12, 3), Dir::Left);
    bench.until(RIGHT, |event| matches!(event, Event::Caught(_)));
    assert_eq!(bench.game.line.kittens.len(), 5);
    bench.until(RIGHT, |event| *event == Event::Go);
    assert!(bench.game.line.kittens.is_empty());
}
