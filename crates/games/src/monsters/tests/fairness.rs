//! What must hold of Deluxe's course on any seed.

use super::{Bench, start, wanderer};
use crate::{
    Mode,
    monsters::{
        ENTRY,
        rules::{
            Event,
            arena::{inside_walls, shortest_way},
            monster::Kind,
            waves::WAVE_LENGTH,
        },
    },
    testing::{assert_promise, by_revision, count, deluxe_revisions, every_start},
};
use nearmiss_sim::{Game, Input, Outcome, Setup, Tick, Vec2, ticks, vec2};

#[test]
fn every_spawn_is_marked_for_a_second_and_keeps_120_px_from_the_hero() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut spawns = 0;
        for (seed, setup) in (0..20).zip(every_start(&ENTRY, mode).into_iter().cycle()) {
            let mut bench = Bench::start(mode, &Setup { seed, ..setup });
            let mut input = wanderer(seed);
            let mut marked: Vec<(Vec2, Tick)> =
                bench.game.arena.marks.iter().map(|mark| (mark.monster.at, 0)).collect();
            while bench.now < ticks(130.0) {
                for event in bench.step_unharmed(input()) {
                    let is_far = |at| shortest_way(bench.hero(), at).length() >= 120.0;
                    match event {
                        Event::Marked { at, .. } => {
                            assert!(is_far(at) && inside_walls(at).abs_diff_eq(at, 0.01));
                            marked.push((at, bench.now));
                        }
                        Event::Spawned { at, .. } => {
                            let (_, since) = marked.iter().find(|mark| mark.0 == at).unwrap();
                            assert!(is_far(at) && bench.now - since >= ticks(1.0));
                            spawns += 1;
                        }
                        Event::GateOpened { at } => {
                            let gate = bench.game.open_gates().find(|gate| gate.at == at).unwrap();
                            assert!(gate.ends().into_iter().all(is_far));
                        }
                        _ => {}
                    }
                }
            }
        }
        assert!(spawns > 1000);
    }
}

#[test]
fn bouncers_never_stop_coming() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = start(mode, 1);
        let mut bouncers = 0;
        while bench.now < ticks(40.0) {
            let events = bench.step_unharmed(Input::NONE);
            bouncers += count!(events, Event::Spawned { kind: Kind::Bouncer, .. });
        }
        assert_eq!(bouncers, by_revision(mode, [8, 7, 6]));
    }
}

#[test]
fn each_hunter_is_first_met_alone() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut met = Vec::new();
        let mut faults = Vec::new();
        for wave in start(mode, 1).game.rules.hunt.unwrap().waves {
            if let Some(new) = wave.iter().find(|pack| !met.contains(&pack.kind)) {
                if wave.iter().any(|pack| pack.kind != new.kind) {
                    faults.push(format!("the first {:?} has company", new.kind));
                }
                met.push(new.kind);
            }
        }
        assert_eq!(met[0], by_revision(mode, [Kind::Chaser, Kind::Chaser, Kind::Imp]));
        assert_eq!(met.len(), by_revision(mode, [3, 4, 5]));
        assert_promise(mode, &[2], &faults);
    }
}

#[test]
fn every_wave_ends_in_a_rest_of_five_seconds() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut faults = Vec::new();
        for (number, wave) in (1..).zip(start(mode, 1).game.rules.hunt.unwrap().waves) {
            if wave.iter().any(|pack| pack.starts + ticks(5.0) > WAVE_LENGTH) {
                faults.push(format!("wave {number}"));
            }
        }
        assert_promise(mode, &[2], &faults);
    }
}

/// What is marked while a hero wanders for 75 s, and then while it stands in the middle.
struct Marks {
    early: Vec<(Tick, Kind)>,
    late: Vec<(Tick, Kind, Vec2)>,
}

fn course(mode: &Mode, seed: u64, mut wander: impl FnMut() -> Input) -> Marks {
    const MEET_AT: Tick = ticks(75.0);
    let mut bench = start(mode, seed);
    let mut course = Marks { early: Vec::new(), late: Vec::new() };
    while bench.now < ticks(140.0) {
        let stands = bench.now >= MEET_AT;
        if stands {
            bench.game.arena.hero = vec2(256.0, 240.0);
        }
        for event in bench.step_unharmed(if stands { Input::NONE } else { wander() }) {
            match event {
                // These come of the player's own kills.
                Event::Marked { kind: Kind::Splinter, .. } => {}
                Event::Marked { kind, at } if stands => course.late.push((bench.now, kind, at)),
                Event::Marked { kind, .. } => course.early.push((bench.now, kind)),
                _ => {}
            }
        }
    }
    course
}

/// A mark moves if the hero is in its way, but that must not move any later one.
#[test]
fn two_players_on_one_seed_meet_the_same_course() {
    for mode in deluxe_revisions(&ENTRY) {
        let one = course(mode, 5, wanderer(1));
        let other = course(mode, 5, wanderer(2));
        assert!(one.early.len() > 25 && one.late.len() > 50);
        assert_eq!(one.early, other.early);
        assert_eq!(one.late, other.late);
        assert_ne!(one.late, course(mode, 6, wanderer(1)).late);
    }
}

/// The median life, over some seeds, of a hero who starts at `from` and plays by the clock.
fn life(mode: &Mode, from: Vec2, input: impl Fn(Tick) -> Input) -> Tick {
    let life = |seed| {
        let mut bench = start(mode, seed);
        bench.game.arena.hero = from;
        while bench.game.status().outcome == Outcome::Unfinished {
            bench.step(input(bench.now));
        }
        bench.now
    };
    let mut lives: Vec<Tick> = (0..15).map(life).collect();
    lives.sort();
    lives[lives.len() / 2]
}

#[test]
fn no_corner_wall_or_held_direction_is_a_refuge() {
    for mode in deluxe_revisions(&ENTRY) {
        for from in [vec2(17.0, 17.0), vec2(17.0, 240.0), vec2(256.0, 240.0)] {
            for input in Input::MOVES {
                assert!(life(mode, from, |_| input) < ticks(30.0), "{from} {input:?}");
            }
            // Hopping to and fro through a wall keeps hunters dithering, but not bouncers.
            let hop = |now: Tick| if (now / 20).is_multiple_of(2) { -1 } else { 1 };
            assert!(
                life(mode, from, |now| Input::toward(hop(now), hop(now))) < ticks(30.0),
                "{from}"
            );
        }
    }
}
