//! What Deluxe promises on every seed, however the player flies.

use super::{Bench, at_boss, count, lives_lost, practice, start_as};
use crate::{
    Mode,
    shooter::{
        ENTRY,
        rules::{
            Event, FIELD,
            campaign::{Campaign, Section},
            enemy::Kind,
            gun::{NO_FIRE_DISTANCE, WIND_UP},
            on_field,
        },
    },
    testing::{assert_promise, deluxe_revisions, every_start, make_vulnerable},
};
use nearmiss_sim::{Button::*, Game, Input, Random, Setup, Tick, Vec2, ticks, vec2};

/// This many runs, from each start in turn.
fn setups(mode: &Mode, count: u64) -> impl Iterator<Item = Setup> {
    let starts = every_start(&ENTRY, mode).into_iter().cycle();
    (0..count).zip(starts).map(|(seed, setup)| Setup { seed, ..setup })
}

/// Roams all over the field, unhurt, for 75 s, and shows `watch` every tick.
fn roam(mode: &Mode, setup: &Setup, mut watch: impl FnMut(&Bench, &[Event])) {
    let mut bench = start_as(mode, setup);
    let mut random = Random::new(setup.seed, 9);
    let mut input = Input::NONE;
    bench.game.sky.plane.shield = Tick::MAX;
    while bench.now < ticks(75.0) {
        if random.chance(0.02) {
            input = *random.pick(&Input::MOVES);
        }
        let events = bench.step(input);
        watch(&bench, &events);
    }
}

#[test]
fn fire_comes_only_from_on_the_field_beyond_80_px_and_after_a_wind_up() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut volleys = 0;
        for setup in setups(mode, 36) {
            roam(mode, &setup, |bench, events| {
                for event in events {
                    if let Event::Fired { from, .. } = *event {
                        assert!(on_field(from, 0.0) && from.distance(bench.plane()) >= 80.0);
                        volleys += 1;
                    }
                }
                for enemy in bench.game.sky.enemies.iter().filter(|enemy| enemy.gun_clock < WIND_UP)
                {
                    assert_eq!(
                        events.iter().find(
                            |event| matches!(event, Event::Fired { from, .. } if *from == enemy.at)
                        ),
                        None
                    );
                }
            });
        }
        assert!(volleys > 5000 && WIND_UP >= ticks(0.6));
    }
}

#[test]
fn enemies_begin_out_of_sight_and_cannot_ram_for_600_ms() {
    for mode in deluxe_revisions(&ENTRY) {
        for setup in setups(mode, 20) {
            let mut bench = start_as(mode, &setup);
            while bench.game.sky.enemies.is_empty() {
                bench.step(Input::NONE);
            }
            assert!(!on_field(bench.game.sky.enemies[0].at, 30.0));
            let mut in_sight = 0;
            // The plane sits on top of the newcomer until that hurts.
            while bench.game.sky.plane.pending_hit.is_none() {
                bench.game.sky.plane.at = bench.game.sky.enemies[0].at;
                bench.game.sky.shots.clear();
                bench.step(Input::NONE);
                in_sight += Tick::from(on_field(bench.game.sky.enemies[0].at, 0.0));
            }
            assert_eq!(in_sight, ticks(0.6));
        }
    }
}

#[test]
fn a_dart_shows_its_line_for_600_ms_and_keeps_to_it() {
    for mode in deluxe_revisions(&ENTRY) {
        let mut bench = practice(mode, 0, 3);
        bench.game.sky.plane.shield = Tick::MAX;
        while count!(bench.step(Input::toward(1, 1)), Event::TakingAim) == 0 {}
        bench.game.sky.enemies.retain(|enemy| enemy.is_taking_aim());
        let from = bench.game.sky.enemies[0].at;
        let to = bench.plane();
        bench.hold(&[Up], 0.6);
        assert_eq!(bench.game.sky.enemies[0].at, from);
        bench.hold(&[Up], 1.2);
        let dive = bench.game.sky.enemies[0].at - from;
        assert!(dive.length() > 200.0 && dive.angle_to(to - from).abs() < 0.01);
    }
}

#[test]
fn each_kind_is_met_alone() {
    for mode in deluxe_revisions(&ENTRY) {
        let Campaign { plan, pacing, .. } = *practice(mode, 0, 1).campaign();
        let mut met: Vec<Kind> = Vec::new();
        for (stage, last_wave_by) in plan.stages.iter().zip(pacing.last_wave_by) {
            let waves = || stage.waves.iter().filter(|wave| wave.starts <= last_wave_by);
            for wave in waves() {
                if !met.contains(&wave.kind) {
                    let mut others = waves().filter(|other| other.kind != wave.kind);
                    let is_alone =
                        others.all(|other| other.starts.abs_diff(wave.starts) >= ticks(3.0));
                    assert!(is_alone, "{:?}", wave.kind);
                    met.push(wave.kind);
                }
            }
        }
        assert!(met.len() >= 6);
    }
}

#[test]
fn no_stage_goes_on_for_35_seconds_without_a_rest() {
    for mode in deluxe_revisions(&ENTRY) {
        let Campaign { plan, pacing, .. } = *practice(mode, 0, 1).campaign();
        for (stage, last_wave_by) in plan.stages.iter().zip(pacing.last_wave_by) {
            let waves: Vec<_> = stage.waves.iter().filter(|it| it.starts <= last_wave_by).collect();
            let mut rested_at = 0;
            for pair in waves.windows(2) {
                if pair[1].starts - pair[0].starts >= ticks(7.0) {
                    rested_at = pair[1].starts;
                }
                assert!(pair[1].starts - rested_at < ticks(35.0));
            }
        }
    }
}

/// Each enemy of a stage's waves, as it enters: when, and where.
fn arrivals(mode: &Mode, stage: u32, seed: u64, input: Input) -> Vec<(Tick, Vec2)> {
    let mut bench = practice(mode, 0, seed);
    bench.game.sky.plane.shield = Tick::MAX;
    let mut arrivals = Vec::new();
    let mut newest = 0;
    while bench.campaign().stage <= stage && bench.game.status().checkpoint < last_checkpoint(mode)
    {
        assert!(bench.game.sky.plane.lives > 0, "the run has ended");
        bench.step(input);
        let Campaign { stage: flown, clock, .. } = *bench.campaign();
        for enemy in &mut bench.game.sky.enemies {
            // Neither player aims, and today's bosses and guards stay until they are shot down.
            if (enemy.kind.is_boss() || enemy.is_guard) && enemy.gun_clock > ticks(5.0) {
                enemy.health = 0;
            }
            if enemy.number > newest && flown == stage && !enemy.kind.is_boss() {
                arrivals.push((clock, enemy.at));
            }
            newest = newest.max(enemy.number);
        }
    }
    arrivals
}

fn last_checkpoint(mode: &Mode) -> u8 {
    mode.checkpoints.len() as u8
}

/// A boss takes longer for one player than for another, so times are from the start of the stage.
#[test]
fn two_players_on_one_seed_meet_the_same_course() {
    for mode in deluxe_revisions(&ENTRY) {
        for stage in 0..3 {
            let idle = arrivals(mode, stage, 1, Input::NONE);
            assert!(idle.len() > 25);
            assert!(idle == arrivals(mode, stage, 1, Input::toward(1, 1)), "stage {stage}");
            assert!(idle != arrivals(mode, stage, 2, Input::NONE), "stage {stage}");
        }
    }
}

#[test]
fn no_held_direction_survives_a_minute() {
    for mode in deluxe_revisions(&ENTRY) {
        for (seed, input) in (0..36).zip(Input::MOVES.into_iter().cycle()) {
            let mut bench = practice(mode, 0, seed);
            let input = input.with_action(seed % 2 == 0).with_special(seed % 4 == 0);
            for _ in 0..ticks(60.0) {
                bench.step(input);
            }
            assert_eq!(bench.game.status().lives, 0, "seed {seed}");
        }
    }
}

/// Whether a plane that waits at `place`, given the boss's, is hit within 10 s of a boss's phase.
fn is_hit_waiting(mode: &Mode, stage: u8, phase: usize, place: impl Fn(Vec2) -> Vec2) -> bool {
    let mut bench = at_boss(mode, stage);
    bench.game.sky.plane.shield = Tick::MAX;
    bench.hold(&[], 3.0);
    let wanted = Section::Boss { phase };
    while bench.campaign().section != wanted {
        bench.game.sky.enemies[0].health = 0;
        bench.step(Input::NONE);
    }
    bench.game.sky.plane.shield = 0;
    make_vulnerable(&mut bench.game.sky.tally);
    let until = bench.now + ticks(10.0);
    while bench.now < until && bench.campaign().section == wanted {
        bench.game.sky.plane.at = place(bench.game.sky.enemies[0].at);
        bench.game.sky.shots.clear();
        if lives_lost(&bench.step(Input::NONE)) > 0 {
            return true;
        }
    }
    false
}

#[test]
fn no_boss_phase_has_a_place_to_wait_not_even_under_its_nose() {
    for mode in deluxe_revisions(&ENTRY) {
        let corners =
            [vec2(0.0, 0.0), vec2(0.5, 0.0), vec2(0.0, 1.0), vec2(0.5, 1.0), vec2(1.0, 1.0)];
        let mut faults = Vec::new();
        for stage in 0..3 {
            for phase in 0..3 {
                for corner in corners {
                    if !is_hit_waiting(mode, stage, phase, |_| corner * FIELD) {
                        faults.push(format!("boss {stage}, phase {phase}: at {corner}"));
                    }
                }
                for aside in [-60.0, -30.0, 0.0, 30.0, 60.0] {
                    let hugging = |boss| boss + vec2(aside, NO_FIRE_DISTANCE / 2.0);
                    if !is_hit_waiting(mode, stage, phase, hugging) {
                        faults.push(format!("boss {stage}, phase {phase}: {aside} px aside"));
                    }
                }
            }
        }
        assert_promise(mode, &[], &faults);
    }
}
