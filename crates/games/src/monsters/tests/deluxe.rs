use super::{empty_arena, kinds, start, with_gate};
use crate::{
    monsters::{
        ENTRY,
        rules::{
            Catch, Cause, Event, Monsters,
            gems::Gem,
            monster::{Activity, Kind},
        },
    },
    testing::{aces_golden_run, by_revision, deluxe_revisions},
};
use nearmiss_sim::{Button::*, Chapter, Game, Input, Vec2, ticks, vec2};

#[test]
fn a_chaser_follows_at_140_and_goes_the_long_way_after_a_wrap() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = empty_arena(mode);
        bench.game.arena.hero = vec2(494.0, 100.0);
        bench.add(Kind::Chaser, vec2(-40.0, 0.0), Vec2::ZERO);
        assert!(matches!(bench.hold(&[Right], 0.05)[..], [Event::Wrapped { .. }]));
        bench.hold(&[], 2.5);
        let chaser = &bench.game.arena.monsters[0];
        assert!(chaser.velocity.abs_diff_eq(vec2(-140.0, 0.0), 0.5) && chaser.at.x > 100.0);
    }
}

#[test]
fn a_pack_spreads_out() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = empty_arena(mode);
        for n in 0..4_u8 {
            bench.add(Kind::Chaser, vec2(-240.0, n.into()), Vec2::ZERO);
        }
        bench.hold(&[], 1.5);
        let pack = &bench.game.arena.monsters;
        assert!((1..4).all(|n| pack[..n].iter().all(|other| other.at.distance(pack[n].at) > 14.0)));
    }
}

#[test]
fn a_charger_shows_its_line_then_keeps_to_it_until_the_wall_dazes_it() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = empty_arena(mode);
        bench.add(Kind::Charger, vec2(-220.0, 0.0), Vec2::ZERO);
        while !bench.step(Input::NONE).contains(&Event::TakingAim) {}
        let from = bench.game.arena.monsters[0].at;
        let aimed = bench.now;
        bench.hold(&[Up], 0.2);
        while !bench.step_unharmed(Input::NONE).contains(&Event::Charging) {
            assert_eq!(bench.game.arena.monsters[0].at, from);
        }
        assert_eq!(bench.now - aimed, ticks(0.9));
        let wall = Event::Crashed { at: vec2(496.0, from.y) };
        assert!((0..ticks(1.5)).any(|_| bench.step_unharmed(Input::NONE).contains(&wall)));
        assert_eq!(bench.game.arena.monsters[0].activity, Activity::Dazed);
    }
}

#[test]
fn a_gate_destroys_what_is_in_its_reach_and_is_used_up() {
    for mode in deluxe_revisions(&ENTRY) {
        let reach = by_revision(mode, [90.0, 90.0, 80.0]);
        let mut bench = with_gate(mode, vec2(1.0, 0.0));
        for (kind, x) in [
            (Kind::Chaser, 2.0 - reach),
            (Kind::Charger, 70.0),
            (Kind::Chaser, 2.0 + reach),
            (Kind::Bouncer, -60.0),
        ] {
            bench.add(kind, vec2(x, 0.0), Vec2::ZERO);
        }
        bench.add(Kind::Chaser, vec2(0.0, 46.0 + reach - 2.0), Vec2::ZERO);
        let at = bench.hunt().gates[0].at;
        let (kills, points) = by_revision(mode, [(3, 120), (3, 120), (4, 250)]);
        let events = bench.step(Input::toward(1, 0));
        assert_eq!(events.last(), Some(&Event::GateFired { at, kills, points }));
        let with_bouncer = &[Kind::Chaser, Kind::Bouncer][..];
        assert_eq!(kinds(&bench), by_revision(mode, [with_bouncer, with_bouncer, &[Kind::Chaser]]));
        assert_eq!((bench.hunt().gates.len(), bench.hunt().gems.len()), (0, kills as usize));
    }
}

#[test]
fn from_act_2_a_gates_ends_are_deadly_and_going_round_it_does_nothing() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut into_end = with_gate(mode, vec2(30.0, 46.0));
        if let Some(journey) = &mut into_end.hunt().tally.journey {
            journey.chapter = Chapter::Act(1);
        }
        assert!(matches!(
            into_end.hold(&[Right], 0.3)[..],
            [Event::Caught(Catch { by: Cause::GateEnd, .. })]
        ));
        assert_eq!(with_gate(mode, vec2(30.0, 62.0)).hold(&[Right], 0.3), []);
    }
}

#[test]
fn a_wrap_does_not_pass_through_the_gates_between_the_walls() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = with_gate(mode, Vec2::ZERO);
        bench.game.arena.hero.x = 495.0;
        assert!(matches!(bench.hold(&[Right], 0.1)[..], [Event::Wrapped { .. }]));
    }
}

#[test]
fn a_splitter_bursts_into_three_marked_splinters() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = with_gate(mode, vec2(1.0, 0.0));
        bench.add(Kind::Splitter, vec2(-60.0, 0.0), Vec2::ZERO);
        bench.step(Input::toward(1, 0));
        bench.hold(&[], 0.95);
        assert_eq!((kinds(&bench).len(), bench.game.arena.marks.len()), (0, 3));
        bench.hold(&[], 0.1);
        assert_eq!(kinds(&bench), [Kind::Splinter; 3]);
    }
}

#[test]
fn a_gem_comes_to_a_near_hero_and_otherwise_lasts_four_seconds() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = with_gate(mode, vec2(1.0, 0.0));
        bench.add(Kind::Chaser, vec2(-78.0, 0.0), Vec2::ZERO);
        bench.step(Input::toward(1, 0));
        let dropped = bench.now;
        let at = vec2(450.0, 50.0);
        bench.game.arena.hero = at;
        bench.hunt().gems.push(Gem {
            number: 0,
            at: at - 35.0,
            velocity: Vec2::ZERO,
            left: 100,
            is_loose: true,
        });
        let worth = by_revision(mode, [50, 50, 80]);
        let events = bench.hold(&[], 0.3);
        assert!(matches!(events[..], [.., Event::GemTaken { points, .. }] if points == worth));
        while bench.hunt().gems.iter().any(|gem| gem.is_loose) {
            bench.step_unharmed(Input::NONE);
        }
        assert_eq!(bench.now + 1 - dropped, ticks(4.0));
    }
}

#[test]
fn circling_a_monster_is_one_near_miss() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = empty_arena(mode);
        bench.add(Kind::Bouncer, vec2(29.0, -29.0), Vec2::ZERO);
        let round = [Up, Right, Down, Left].into_iter().cycle().take(11);
        let events: Vec<_> = round.flat_map(|way| bench.hold(&[way], 0.25)).collect();
        assert_eq!(events.iter().filter(|event| matches!(event, Event::NearMiss(_))).count(), 1);
        assert_eq!(bench.game.status().score, 2 * 50 + 2 * 2 * 10);
    }
}

#[test]
fn the_aces_golden_run_meets_every_wave_and_every_kind() {
    for mode in deluxe_revisions(&ENTRY) {
        let (run, events) = aces_golden_run::<Monsters>(&ENTRY, mode);
        assert!(run.status().stage as usize > start(mode, 1).game.rules.hunt.unwrap().waves.len());
        for kind in [Kind::Bouncer, Kind::Chaser, Kind::Charger, Kind::Splitter, Kind::Splinter] {
            let is_met =
                |event: &Event| matches!(*event, Event::Spawned { kind: met, .. } if met == kind);
            assert!(events.iter().any(is_met), "{kind:?}");
        }
    }
}
