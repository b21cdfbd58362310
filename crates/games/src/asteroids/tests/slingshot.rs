//! The finale round the black hole, and how a run ends when a clock runs out.

use super::{Bench, revisions_with};
use crate::{
    Mode,
    asteroids::rules::{
        BORDER, Event, FIELD,
        modes::Finale,
        rock::{Kind, Rock},
        slingshot::CENTRE,
    },
    testing::{count, finale},
};
use nearmiss_sim::{Chapter, Game, Input, Vec2, seconds, ticks, vec2};

const CORNERS: [Vec2; 2] = [BORDER, vec2(FIELD.x - BORDER.x, FIELD.y - BORDER.y)];

fn revisions() -> Vec<&'static Mode> {
    revisions_with(|rules| rules.finale == Some(Finale::Slingshot))
}

/// A tick with the rocket `at` a place, and no hazard but the hole.
fn step_at(bench: &mut Bench, at: Vec2) -> Vec<Event> {
    bench.game.rocket = at;
    bench.game.rocks.retain(|rock| rock.kind == Kind::Hole);
    bench.game.crystals.flying.clear();
    bench.step(Input::NONE)
}

/// Waits for some seconds, and then visits each beacon as it comes.
fn win(mode: &Mode, after: f32) -> (Bench, Vec<Event>) {
    let mut bench = Bench::start(mode, &finale(1));
    let mut events = Vec::new();
    while bench.game.tally.chapter() == Some(Chapter::Finale) {
        assert!(bench.game.alive);
        let beacon = bench.game.slingshot.and_then(|it| it.beacons().next());
        let at = beacon.filter(|_| bench.now >= ticks(after)).map_or(BORDER, |(_, at)| at);
        events.extend(step_at(&mut bench, at));
    }
    (bench, events)
}

#[test]
fn three_ever_closer_rings_of_14_beacons_sling_the_rocket_out() {
    for mode in revisions() {
        let (bench, events) = win(mode, 0.0);
        let radius = |event: &Event| match event {
            Event::Beacon { at, .. } => Some(at.distance(CENTRE).round()),
            _ => None,
        };
        let radii: Vec<_> = events.iter().filter_map(radius).collect();
        assert_eq!(radii, [[215.0; 14], [170.0; 14], [128.0; 14]].concat());
        assert_eq!((count!(events, Event::Passed { .. }), count!(events, Event::SlungOut)), (3, 1));
        assert!(bench.game.status().is_cleared() && bench.game.rocks.is_empty());
    }
}

#[test]
fn each_second_saved_pays_1500() {
    for mode in revisions() {
        let bonus = |after| win(mode, after).0.game.tally.journey.unwrap().time_bonus;
        assert_eq!(bonus(10.0) - bonus(20.0), 10 * 1500);
    }
}

#[test]
fn a_flare_starts_inside_the_hole_along_paths_shown_for_1_2_seconds() {
    for mode in revisions() {
        let mut bench = Bench::start(mode, &finale(1));
        for shards in [4, 6, 7, 8, 9, 9] {
            while !step_at(&mut bench, BORDER).contains(&Event::Cracking) {}
            let shown_at = bench.now;
            let paths: Vec<_> = bench.game.slingshot.unwrap().flare_paths().collect();
            while !step_at(&mut bench, BORDER).contains(&Event::Split { at: CENTRE }) {}
            assert_eq!((bench.now - shown_at, paths.len()), (ticks(1.2), shards));
            let hole = bench.game.rocks[0];
            for (shard, path) in bench.game.rocks[1..].iter().zip(paths) {
                assert!(shard.velocity.normalize().distance(path) < 0.001);
                assert!(shard.at.distance(hole.at) + shard.radius < hole.radius + 0.001);
            }
        }
    }
}

/// Hides in a corner until the run ends, and returns how many seconds overdue that was.
fn hide(mut bench: Bench, corner: Vec2) -> f32 {
    while bench.game.tally.journey.unwrap().time_left() != Some(0) {
        step_at(&mut bench, corner);
    }
    let (due_at, score) = (bench.now, bench.game.status().score);
    while bench.game.alive {
        assert!(bench.now < due_at + ticks(60.0));
        step_at(&mut bench, corner);
    }
    assert_eq!(bench.game.status().score, score);
    seconds(bench.now - due_at)
}

#[test]
fn when_a_clock_runs_out_nothing_scores_and_the_hole_swallows_every_corner() {
    for mode in revisions() {
        for corner in CORNERS {
            let in_finale = hide(Bench::start(mode, &finale(1)), corner);
            assert!((4.0..10.0).contains(&in_finale), "{in_finale}");
            let in_overtime = hide(win(mode, 0.0).0, corner);
            assert!((1.0..16.0).contains(&in_overtime), "{in_overtime}");
        }
    }
}

#[test]
fn overtime_is_the_same_however_long_the_finale_took() {
    for mode in revisions() {
        let course = |after| {
            let (mut bench, _) = win(mode, after);
            let mut launched = Vec::new();
            for _ in 0..ticks(80.0) {
                step_at(&mut bench, BORDER);
                launched.extend(bench.game.rocks.iter().map(|&rock| Rock { number: 0, ..rock }));
            }
            launched
        };
        let quick = course(0.0);
        assert!(quick.len() > 200 && quick == course(23.0));
    }
}
