//! The shapes that bots and the workshop are shown are the shapes that hit.

use crate::{
    numbers::{BUILT_IN, games, start},
    support::broken,
};
use nearmiss_games::{Entry, pilot::random_inputs, workshop_of};
use nearmiss_sim::{Number, Run, Thing, Vec2, geometry::shortest, ticks, vec2};

/// In px. Rounding decides a touch that is closer than this.
const DOUBT: f32 = 0.01;
const SEEDS: u64 = 40;

/// The radius of a shape's corners, and half of the box that is left inside them.
fn corner_and_core(thing: &Thing) -> (f32, Vec2) {
    let corner = if thing.is_round { thing.size.min_element() / 2.0 } else { 0.0 };
    (corner, thing.size / 2.0 - corner)
}

/// The clear distance between two shapes whose centres are `offset` apart. Below 0 they overlap.
fn gap(one: &Thing, other: &Thing, offset: Vec2) -> f32 {
    let (one_corner, one_core) = corner_and_core(one);
    let (other_corner, other_core) = corner_and_core(other);
    let apart = offset.abs() - one_core - other_core;
    let outside = apart.max(Vec2::ZERO).length();
    let inside = apart.max_element().min(0.0);
    outside + inside - one_corner - other_corner
}

/// How far the player's shape is from the nearest that is deadly.
fn least_gap(entry: &Entry, run: &Run) -> f32 {
    let things = run.things();
    let player = &things[0];
    let field = run.field();
    let mut least = f32::INFINITY;
    for thing in things.iter().filter(|thing| thing.is_deadly) {
        let mut offset = thing.at - player.at;
        // A maze's opposite edges are joined.
        if entry.takes_levels() {
            offset = vec2(shortest(offset.x, field.x), shortest(offset.y, field.y));
        }
        least = least.min(gap(player, thing, offset));
    }
    least
}

/// Blocks' floor and ceiling are deadly, and are not things.
fn has_hit_an_edge(entry: &Entry, run: &Run) -> bool {
    let player = run.things()[0];
    let room = player.at.y.min(run.field().y - player.at.y) - player.size.y / 2.0;
    entry.id == "blocks" && room < DOUBT
}

/// Classic itself, each number at each of its ends, and all of them at once.
fn ends_of_ranges(numbers: &[Number]) -> Vec<String> {
    let lows: Vec<_> = numbers.iter().map(|it| format!("{}:{}", it.name, it.min)).collect();
    let highs: Vec<_> = numbers.iter().map(|it| format!("{}:{}", it.name, it.max)).collect();
    let together = vec![String::new(), lows.join(","), highs.join(",")];
    [together, lows, highs].concat()
}

/// Plays until the first hit, and says how the shapes and the rules disagreed, if they did.
fn disagreement(entry: &Entry, changes: &str, seed: u64) -> Option<String> {
    let mut run = start(entry, changes, seed).unwrap();
    let mut input = random_inputs(seed);
    let lives = run.status().lives;
    while !run.is_over() && run.tick() < ticks(30.0) {
        run.step(input());
        let gap = least_gap(entry, &run);
        let place = || format!("seed {seed}, tick {}, {changes}", run.tick());
        if run.status().lives < lives {
            let is_shown = gap < DOUBT || has_hit_an_edge(entry, &run);
            return (!is_shown).then(|| format!("{}: a hit, and no shapes touch", place()));
        }
        if gap < -DOUBT {
            return Some(format!("{}: shapes touch, and no hit", place()));
        }
    }
    None
}

#[test]
fn at_the_ends_of_every_range_a_hit_comes_exactly_when_shapes_touch() {
    let mut faults = Vec::new();
    // A game of your own may have other ways to lose, so it is not held to this.
    for entry in games().filter(|entry| BUILT_IN.contains(&entry.id)) {
        for changes in ends_of_ranges(workshop_of(entry.id).numbers) {
            if let Some(fault) = (0..SEEDS).find_map(|seed| disagreement(entry, &changes, seed)) {
                faults.push(broken(entry, &fault, "`things` must show what hits.", "rules/"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.concat());
}
