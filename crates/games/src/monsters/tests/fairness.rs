//! What must hold of Deluxe's course on any seed.

use super::{kinds, start, wanderer};
use crate::monsters::rules::{
    Event,
    monster::Kind,
    room::{inside_walls, shortest_way},
    waves::{WAVE_LENGTH, WAVES},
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
    for wave in WAVES {
        if let Some(new) = wave.iter().find(|pack| !met.contains(&pack.kind)) {
            assert!(wave.iter().all(|pack| pack.kind == new.kind));
            met.push(new.kind);
        }
        assert!(wave.iter().all(|pack| pack.starts + ticks(5.0) <= WAVE_LENGTH));
    }
    assert_eq!(met, [Kind::Chaser, Kind::Charger, Kind::Splitter]);
}

#[test]
fn two_players_on_one_seed_meet_the_same_course() {
    let course = |wanders: u64| {
        let (mut bench, mut input, mut marks) = (start(5), wanderer(wanders), Vec::new());
        while bench.now < ticks(150.0) {
            for event in bench.step_unharmed(input()) {
                match event {
                    Event::Marked { kind: Kind::Splinter, .. } => {}
                    Event::Marked { kind, at } => marks.push(((bench.now, kind), at)),
                    _ => {}
                }
            }
        }
        marks
    };
    let (one, other) = (course(1), course(2));
    assert!(one.iter().map(|mark| mark.0).eq(other.iter().map(|mark| mark.0)));
    // A pack moves only if the hero is in its way, and that does not move later ones.
    let late = one.len() / 2;
    assert!(one[late..].iter().filter(|mark| other.contains(mark)).count() > late / 5);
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
