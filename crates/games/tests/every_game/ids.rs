//! What bots are told of each thing from tick to tick: its id, and whether it has a near miss left.

use crate::numbers::BUILT_IN;
use nearmiss_games::{find, replays};
use nearmiss_sim::{DT, LONGEST_STEP, Run, Thing, replay::Replay};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

/// A run at one tick.
struct Sight {
    /// Everything but the player, by its id.
    things: BTreeMap<u32, Thing>,
    near_misses: u32,
    is_by_an_edge: bool,
}

impl Sight {
    fn of(run: &Run) -> Self {
        let mut things = BTreeMap::new();
        for thing in run.things().into_iter().skip(1) {
            let id = thing.id.unwrap_or_else(|| panic!("a {} has no id", thing.kind));
            assert_eq!(things.insert(id, thing), None, "a {} has the same id", thing.kind);
        }
        let near_misses = run.status().streak.map_or(0, |streak| streak.near_misses());
        let room = run.player().min(run.field() - run.player());
        Self { things, near_misses, is_by_an_edge: room.min_element() < 40.0 }
    }
}

/// The ace's golden run in every revision of every mode, with its file's name.
fn aces() -> Vec<(String, Replay)> {
    let mut aces = Vec::new();
    for entry in BUILT_IN.map(|game| find(game).unwrap()) {
        for mode in entry.modes {
            let path = format!("tests/golden/{}-{}-{}-ace.nmr", entry.id, mode.id, mode.revision);
            let replay = Replay::from_bytes(&fs::read(&path).unwrap()).unwrap();
            aces.push((path, replay));
        }
    }
    aces
}

/// Calls `check` with the sights before and after each tick.
fn watch(replay: &Replay, mut check: impl FnMut(&Sight, &Sight)) {
    let mut run = replays::start(&replay.header).unwrap();
    let mut before = Sight::of(&run);
    while replay.advance(&mut run).unwrap().is_some() {
        let after = Sight::of(&run);
        check(&before, &after);
        before = after;
    }
}

#[test]
fn a_thing_keeps_its_id_and_no_other_ever_has_it() {
    for (path, replay) in aces() {
        let mut last_seen = BTreeMap::new();
        watch(&replay, |before, after| {
            let gone: Vec<_> =
                before.things.iter().filter(|(id, _)| !after.things.contains_key(id)).collect();
            for (id, thing) in &after.things {
                if let Some(old) = last_seen.insert(*id, *thing) {
                    // Cats go through portals and back to their pen, and the big one pounces.
                    let may_jump = thing.kind.ends_with("cat");
                    let is_near = old.at.distance(thing.at) < LONGEST_STEP;
                    assert!(may_jump || is_near, "{path}: {thing:?} has the id of {old:?}");
                    continue;
                }
                for (_, old) in &gone {
                    let is_in_its_place = (old.at + old.velocity * DT).distance(thing.at) < 0.01;
                    let is_the_same = is_in_its_place && old.kind == thing.kind;
                    assert!(!is_the_same, "{path}: {old:?} has become {thing:?}");
                }
            }
        });
    }
}

#[test]
fn each_near_miss_uses_up_a_thing_that_had_one_to_give() {
    let givers = |sight: &Sight| -> BTreeSet<u32> {
        sight.things.iter().filter(|(_, thing)| thing.has_near_miss).map(|(id, _)| *id).collect()
    };
    for (path, replay) in aces() {
        watch(&replay, |before, after| {
            // By an edge, it may have come from something just outside the field.
            if after.near_misses > before.near_misses && !after.is_by_an_edge {
                let used_up = givers(before).difference(&givers(after)).count();
                assert!(used_up > 0, "{path}: near miss {}", after.near_misses);
            }
        });
    }
}
