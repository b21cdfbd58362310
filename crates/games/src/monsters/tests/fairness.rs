//! What must hold of Deluxe's course on any seed.

use super::{kinds, start, wanderer};
use crate::monsters::rules::{
    Event,
    monster::Kind,
    room::{inside_walls, shortest_way},
    waves::{WAVE_LENGTH, WAVES_1},
};
use nearmiss_sim::{Game, Input, Outcome, Tick, Vec2, ticks, vec2};

#[test]
fn every_spawn_is_marked_for_a_second_and_keeps_120_px_from_the_hero() {
    let mut spawns = 0;
    for seed in 0..12 {
        let (mut bench, mut input) = (start(seed), wanderer(seed));
        let mut marked = vec![(bench.game.room.marks[0].monster.at, 0)];
        while bench.now < ticks(130.0) {
            for event in bench.step_unharmed(input()) {
                let far = |at| shortest_way(bench.hero(), at).length() >= 120.0;
                match event {
                    Event::Marked { at, .. } => {
                        assert!(far(at) && inside_walls(at).abs_diff_eq(at, 0.01));
                        marked.push((at, bench.now));
                    }
                    Event::Spawned { at, .. } => {
                        let (_, since) = marked.iter().find(|mark| mark.0 == at).unwrap();
                        assert!(far(at) && bench.now - since >= ticks(1.0));
                        spawns += 1;
                    }
                    Event::GateOpened { at } => {
                        let gates = &bench.game.hunt.as_ref().unwrap().gates;
                        let gate = gates.iter().find(|gate| gate.at == at).unwrap();
                        assert!(gate.ends().into_iter().all(far));
                    }
                    _ => {}
                }
            }
        }
        let bouncers = kinds(&bench).into_iter().filter(|&kind| kind == Kind::Bouncer).count();
        assert!((25..=26).contains(&bouncers));
    }
    assert!(spawns > 1000);
}

#[test]
fn each_hunter_is_met_alone_and_every_wave_ends_in_a_rest() {
    let mut met = Vec::new();
    for wave in WAVES_1 {
        if let Some(new) = wave.iter().find(|pack| !met.contains(&pack.kind)) {
            assert!(wave.iter().all(|pack| pack.kind == new.kind));
            met.push(new.kind);
        }
        assert!(wave.iter().all(|pack| pack.starts + ticks(5.0) <= WAVE_LENGTH));
    }
    assert_eq!(met, [Kind::Chaser, Kind::Charger, Kind::Splitter]);
}

/// A mark moves if the hero is in its way, but that must not move any later one.
#[test]
fn two_players_on_one_seed_meet_the_same_course() {
    const MEET_AT: Tick = ticks(75.0);
    // The marks that a hero meets while it wanders, and then while it stands in the middle.
    let course = |wanders: u64| {
        let (mut bench, mut input) = (start(5), wanderer(wanders));
        let (mut early, mut late) = (Vec::new(), Vec::new());
        while bench.now < 2 * MEET_AT {
            let stands = bench.now >= MEET_AT;
            if stands {
                bench.game.room.hero = vec2(256.0, 240.0);
            }
            for event in bench.step_unharmed(if stands { Input::NONE } else { input() }) {
                match event {
                    // These come of the player's own kills.
                    Event::Marked { kind: Kind::Splinter, .. } => {}
                    Event::Marked { kind, at } if stands => late.push((bench.now, kind, at)),
                    Event::Marked { kind, .. } => early.push((bench.now, kind)),
                    _ => {}
                }
            }
        }
        (early, late)
    };
    let (early, late) = course(1);
    assert!(early.len() > 50 && late.len() > 50);
    assert_eq!(course(2), (early, late));
}

/// The median life, over some seeds, of a hero who starts at `from` and plays by the clock.
fn life(from: Vec2, input: impl Fn(Tick) -> Input) -> Tick {
    let life = |seed| {
        let mut bench = start(seed);
        bench.game.room.hero = from;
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
    for from in [vec2(17.0, 17.0), vec2(17.0, 240.0), vec2(256.0, 240.0)] {
        for input in Input::MOVES {
            assert!(life(from, |_| input) < ticks(30.0), "{from} {input:?}");
        }
        // Hopping to and fro through a wall keeps hunters dithering, but not bouncers.
        let hop = |now: Tick| if (now / 20).is_multiple_of(2) { -1 } else { 1 };
        assert!(life(from, |now| Input::toward(hop(now), hop(now))) < ticks(30.0), "{from}");
    }
}
