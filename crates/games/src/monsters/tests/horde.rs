//! What revision 3 adds: the horde, the blast that leaps through it, hoards, loot and the fire.

use super::{Bench, empty_arena, kinds, start, wanderer, with_gate};
use crate::{
    monsters::{
        DELUXE, ENTRY,
        rules::{
            Catch, Cause, Event, Monsters,
            arena::FIELD,
            journey::{BOOTS, THUNDER},
            monster::{Activity, Kind},
            waves::WAVES,
        },
    },
    pilot::Skill,
    testing::{count, finale, start_fever},
};
use nearmiss_sim::{Button::*, Chapter, Game, Input, Journey, Perk, Vec2, ticks, vec2};

fn journey(bench: &mut Bench) -> &mut Journey {
    bench.hunt().tally.journey.as_mut().unwrap()
}

/// The hero runs through a gate, with imps at these distances to its left.
fn blast_imps(distances: &[f32]) -> (Bench, Vec<Event>) {
    let mut bench = with_gate(&DELUXE, vec2(1.0, 0.0));
    for distance in distances {
        bench.add(Kind::Imp, vec2(-distance, 0.0), Vec2::ZERO);
    }
    let mut events = bench.step(Input::toward(1, 0));
    events.extend(bench.hold(&[], 0.2));
    (bench, events)
}

#[test]
fn whoever_runs_from_the_first_dozen_blasts_them_all_within_six_seconds() {
    for seed in 0..20 {
        let mut bench = start(&DELUXE, seed);
        bench.hold(&[], 3.6);
        assert_eq!(kinds(&bench), [Kind::Imp; 12]);
        bench.hold(&[Right], 0.6);
        assert_eq!(bench.hunt().most_kills_at_once, 12, "seed {seed}");
    }
}

#[test]
fn a_novice_nearly_always_blasts_the_first_dozen_within_six_seconds() {
    let blasts = |&seed: &u64| {
        let mut run = ENTRY.start_seeded(&DELUXE, seed);
        (ENTRY.pilot)(Skill::Novice.play_style(), seed).fly(&mut run, ticks(6.0));
        run.game::<Monsters>().hunt.as_ref().unwrap().most_kills_at_once >= 10
    };
    let runs = (0..100).filter(blasts).count();
    assert!(runs >= 85, "only {runs} of 100");
}

#[test]
fn the_later_acts_each_begin_with_a_rest_and_send_packs_of_thirty_to_forty() {
    for first_wave in [3, 6, 9] {
        let first_pack = &WAVES[first_wave][0];
        assert_eq!((first_pack.starts, first_pack.kind), (ticks(2.0), Kind::Imp));
        assert!((30..=40).contains(&first_pack.count));
    }
}

#[test]
fn a_crowd_of_forty_keeps_its_members_apart() {
    let mut bench = empty_arena(&DELUXE);
    bench.game.arena.hero = vec2(480.0, 240.0);
    for n in 0..40_u8 {
        bench.add(Kind::Imp, vec2(f32::from(n % 8) - 380.0, f32::from(n / 8)), Vec2::ZERO);
    }
    bench.hold(&[], 3.0);
    let crowd = &bench.game.arena.monsters;
    for (index, imp) in crowd.iter().enumerate() {
        assert!(crowd[..index].iter().all(|other| other.at.distance(imp.at) > 12.0));
    }
}

#[test]
fn a_blast_leaps_44_px_from_kill_to_kill_and_no_further() {
    let (mut bench, events) = blast_imps(&[70.0, 112.0, 154.0, 202.0]);
    assert_eq!(kinds(&bench), [Kind::Imp]);
    assert!(events.contains(&Event::Leapt { kills: 3, points: 75 }));
    assert_eq!(journey(&mut bench).feats.goal_points, 25 + 50 + 75);
}

#[test]
fn no_kill_pays_over_250_and_a_clean_sweep_pays_4000_once() {
    let (mut bench, events) = blast_imps(&[75.0; 12]);
    assert_eq!(count!(events, Event::GateFired { kills: 12, points: 1875, .. }), 1);
    assert_eq!(count!(events, Event::Swept { points: 4000 }), 1);
    assert_eq!(journey(&mut bench).feats.goal_points, 5875);
}

#[test]
fn a_gate_with_nothing_in_reach_is_not_used_up() {
    let (mut bench, events) = blast_imps(&[120.0]);
    assert_eq!((events, bench.hunt().gates.len()), (vec![], 1));
}

#[test]
fn in_act_1_a_gates_end_only_bounces_the_hero() {
    let mut bench = with_gate(&DELUXE, vec2(13.0, 46.0));
    let from = bench.hero();
    assert!(matches!(bench.step(Input::toward(1, 0))[..], [Event::Bumped { .. }]));
    assert_eq!(bench.hold(&[], 0.5), []);
    assert_eq!((from.x - bench.hero().x).round(), 24.0);
}

#[test]
fn running_down_a_sleeping_ogres_hoard_is_a_near_miss() {
    let mut bench = empty_arena(&DELUXE);
    bench.hold(&[], 7.1);
    bench.hunt().gates.clear();
    assert!(matches!(bench.game.arena.monsters[0].activity, Activity::Asleep { .. }));
    let [first, .., last] = &bench.hunt().gems.clone()[..] else { panic!("there is no hoard") };
    bench.game.arena.hero = first.at;
    let mut events = Vec::new();
    for _ in 0..ticks(0.5) {
        let toward_last = (last.at - bench.hero()).normalize_or_zero();
        events.extend(bench.step(Input::NONE.with_stick(toward_last)));
    }
    assert_eq!(
        (count!(events, Event::GemTaken { .. }), count!(events, Event::NearMiss(_))),
        (5, 1)
    );

    bench.game.arena.hero = FIELD - bench.game.arena.monsters[0].at;
    bench.hold(&[], 3.6);
    assert_eq!(bench.game.arena.monsters[0].activity, Activity::Roaming);
}

#[test]
fn fever_fills_even_an_empty_room_with_loot_which_goes_when_it_ends() {
    let mut bench = empty_arena(&DELUXE);
    start_fever(&mut bench.hunt().tally);
    let mut events = bench.hold(&[], 1.0);
    while bench.hunt().tally.is_in_fever() {
        assert!(bench.hunt().loot.len() >= 36);
        events.extend(bench.step(Input::NONE));
    }
    assert!(count!(events, Event::LootTaken { points: 160, .. }) >= 10);
    assert!(bench.hunt().loot.is_empty());
}

#[test]
fn fever_changes_nothing_of_the_course() {
    let marks = |has_fever| {
        let mut bench = start(&DELUXE, 3);
        if has_fever {
            start_fever(&mut bench.hunt().tally);
        }
        let events = (0..ticks(30.0)).flat_map(|_| bench.step_unharmed(Input::NONE));
        events.filter(|event| matches!(event, Event::Marked { .. })).collect::<Vec<_>>()
    };
    assert_eq!(marks(true), marks(false));
}

#[test]
fn a_breaking_shield_and_the_end_of_fever_each_clear_the_heros_surroundings() {
    for (is_fever, reach) in [(false, 90.0), (true, 130.0)] {
        let mut bench = empty_arena(&DELUXE);
        journey(&mut bench).shields = 1;
        journey(&mut bench).fever.left = if is_fever { 2 } else { 0 };
        for gap in [-1.0, reach - 1.0, reach + 1.0] {
            bench.add(Kind::Imp, vec2(14.0 + gap, 0.0), Vec2::ZERO);
        }
        bench.step(Input::NONE);
        assert_eq!(kinds(&bench), [Kind::Imp]);
    }
}

#[test]
fn the_rest_after_an_act_mends_a_lost_shield_and_adds_no_second() {
    for (shields, mends) in [(0, 1), (1, 0)] {
        let mut bench = empty_arena(&DELUXE);
        journey(&mut bench).shields = shields;
        bench.hunt().tally.end_chapter();
        assert_eq!(count!(bench.step(Input::NONE), Event::ShieldMended), mends);
        assert_eq!(journey(&mut bench).shields, 1);
    }
}

#[test]
fn thunder_costs_a_gate_and_boots_cost_some_of_the_blast() {
    let with = |perk: Option<Perk>| {
        let mut bench = empty_arena(&DELUXE);
        journey(&mut bench).taken[0] = perk;
        for _ in 0..ticks(20.0) {
            bench.step_unharmed(Input::NONE);
        }
        (bench.hunt().blast_radius().round(), bench.hunt().gates.len())
    };
    assert_eq!([None, Some(THUNDER), Some(BOOTS)].map(with), [(80.0, 3), (108.0, 2), (68.0, 3)]);
}

#[test]
fn all_of_the_king_stays_on_the_field() {
    let mut bench = Bench::start(&DELUXE, &finale(1));
    let mut input = wanderer(1);
    let mut least_room = f32::MAX;
    while bench.now < ticks(60.0) {
        bench.step_unharmed(input());
        for king in bench.game.arena.monsters.iter().filter(|it| it.kind == Kind::King) {
            least_room = least_room.min(king.at.min(FIELD - king.at).min_element());
        }
    }
    assert_eq!(least_room, 48.0);
}

#[test]
fn the_fire_reaches_even_the_top_of_the_room_15_seconds_after_a_clock_runs_out() {
    for (chapter, limit) in [(Chapter::Finale, 75.0), (Chapter::Overtime, 126.0)] {
        let mut bench = Bench::start(&DELUXE, &finale(1));
        journey(&mut bench).chapter = chapter;
        journey(&mut bench).clock = ticks(limit);
        journey(&mut bench).shields = 0;
        bench.game.arena.hero.y = 17.0;
        while bench.game.arena.catch.is_none() {
            bench.game.arena.marks.clear();
            bench.step(Input::NONE);
        }
        assert!(matches!(bench.game.arena.catch, Some(Catch { by: Cause::Fire, .. })));
        assert_eq!((bench.now.div_ceil(ticks(1.0)), bench.game.status().score), (15, 0));
    }
}
