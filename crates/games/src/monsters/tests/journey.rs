//! Deluxe's fever, rooms and finale.

use super::{Bench, kinds, wanderer};
use crate::{
    monsters::{
        ENTRY,
        rules::{Event, Monsters, arena::PILLAR_RADIUS, monster::Kind},
    },
    testing::{aces_golden_run, by_revision, count, journey_revisions, own_feats, start_fever},
};
use nearmiss_sim::{Chapter, Game, Setup, Vec2, vec2};

#[test]
fn in_fever_the_heros_touch_destroys_a_hunter_and_from_revision_3_a_bouncer() {
    for mode in journey_revisions(&ENTRY) {
        let mut bench = Bench::start(mode, &Setup::seeded(1));
        bench.game.arena.monsters.clear();
        start_fever(&mut bench.game.hunt.as_mut().unwrap().tally);
        bench.add(Kind::Chaser, vec2(40.0, 0.0), Vec2::ZERO);
        bench.add(Kind::Bouncer, Vec2::ZERO, Vec2::ZERO);
        let events = bench.hold(&[], 0.5);
        assert_eq!(count!(events, Event::Destroyed { kind: Kind::Chaser, .. }), 1);
        let bouncers = kinds(&bench).iter().filter(|&&kind| kind == Kind::Bouncer).count();
        assert_eq!((bouncers, bench.game.status().lives), (by_revision(mode, [1, 1, 0]), 1));
    }
}

#[test]
fn nobody_walks_into_a_pillar_and_an_acts_end_empties_the_room() {
    for mode in journey_revisions(&ENTRY) {
        for checkpoint in 0..3 {
            let mut bench = Bench::start(mode, &Setup { checkpoint, ..Setup::seeded(2) });
            let mut input = wanderer(checkpoint.into());
            while bench.game.status().journey.unwrap().chapter == Chapter::Act(checkpoint) {
                bench.step_unharmed(input());
                let arena = &bench.game.arena;
                assert!(
                    arena.pillars.iter().all(|pillar| pillar.distance(arena.hero) >= PILLAR_RADIUS)
                );
            }
            assert_eq!(kinds(&bench), []);
        }
    }
}

#[test]
fn seven_gates_fell_the_king_and_missions_count_the_best_gate_and_the_gems() {
    for mode in journey_revisions(&ENTRY) {
        let (run, events) = aces_golden_run::<Monsters>(&ENTRY, mode);
        assert_eq!(count!(events, Event::KingWounded { .. }), 7);
        let kills = events.iter().map(|event| match *event {
            Event::GateFired { kills, .. } | Event::Leapt { kills, .. } => kills,
            _ => 0,
        });
        assert_eq!(own_feats(&run), [kills.max().unwrap(), count!(events, Event::GemTaken { .. })]);
    }
}
