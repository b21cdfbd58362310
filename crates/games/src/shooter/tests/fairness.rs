//! What Deluxe promises on every seed, however the player flies.

use super::{Bench, count, deluxe::practice, lives_lost};
use crate::shooter::rules::{
    Event, FIELD,
    bosses::PHASE_LENGTH,
    campaign::Section,
    enemy::Kind,
    gun::{NO_FIRE_DISTANCE, WIND_UP},
    on_field,
    stages::{STAGE_LENGTH, STAGES},
};
use nearmiss_sim::{Button::*, Game, Input, Random, Tick, Vec2, ticks, vec2};

/// Roams all over the field, unhurt, for one section, and shows `watch` every tick.
fn roam(checkpoint: u8, seed: u64, mut watch: impl FnMut(&Bench, &[Event])) {
    let (mut bench, mut random, mut input) =
        (practice(checkpoint, seed), Random::new(seed, 9), Input::NONE);
    bench.game.sky.plane.shield = Tick::MAX;
    while bench.now < STAGE_LENGTH {
        if random.chance(0.02) {
            input = *random.pick(&Input::MOVES);
        }
        let events = bench.step(input);
        watch(&bench, &events);
    }
}

#[test]
fn fire_comes_only_from_on_the_field_beyond_80_px_and_after_a_wind_up() {
    let mut volleys = 0;
    for seed in 0..36 {
        roam(seed as u8 % 6, seed, |bench, events| {
            for event in events {
                if let Event::Fired { from, .. } = *event {
                    assert!(on_field(from, 0.0) && from.distance(bench.plane()) >= 80.0);
                    volleys += 1;
                }
            }
            for enemy in bench.game.sky.enemies.iter().filter(|enemy| enemy.gun_clock < WIND_UP) {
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

#[test]
fn enemies_begin_out_of_sight_and_cannot_ram_for_600_ms() {
    for seed in 0..20 {
        let mut bench = practice(seed as u8 % 6, seed);
        while bench.game.sky.enemies.is_empty() {
            bench.step(Input::NONE);
        }
        assert!(!on_field(bench.game.sky.enemies[0].at, 30.0));
        let mut in_sight = 0;
        // The plane sits on top of the newcomer until that hurts.
        while bench.game.sky.plane.pending_hit.is_none() {
            bench.game.sky.plane.at = bench.game.sky.enemies[0].at;
            bench.step(Input::NONE);
            in_sight += Tick::from(on_field(bench.game.sky.enemies[0].at, 0.0));
        }
        assert_eq!(in_sight, ticks(0.6));
    }
}

#[test]
fn a_dart_shows_its_line_for_600_ms_and_keeps_to_it() {
    let mut bench = practice(0, 3);
    bench.game.sky.plane.shield = Tick::MAX;
    while count!(bench.step(Input::toward(1, 1)), Event::TakingAim) == 0 {}
    bench.game.sky.enemies.retain(|enemy| enemy.is_taking_aim());
    let (from, to) = (bench.game.sky.enemies[0].at, bench.plane());
    bench.hold(&[Up], 0.6);
    assert_eq!(bench.game.sky.enemies[0].at, from);
    bench.hold(&[Up], 1.2);
    let dive = bench.game.sky.enemies[0].at - from;
    assert!(dive.length() > 200.0 && dive.angle_to(to - from).abs() < 0.01);
}

#[test]
fn each_kind_is_met_alone_and_every_stage_has_rests() {
    let mut met: Vec<Kind> = Vec::new();
    for stage in &STAGES {
        for wave in stage.waves {
            if !met.contains(&wave.kind) {
                let mut others = stage.waves.iter().filter(|other| other.kind != wave.kind);
                assert!(
                    others.all(|other| other.starts.abs_diff(wave.starts) >= ticks(3.0)),
                    "{:?}",
                    wave.kind
                );
                met.push(wave.kind);
            }
        }
        let rests =
            stage.waves.windows(2).filter(|pair| pair[1].starts - pair[0].starts >= ticks(7.0));
        assert!(rests.count() >= 2);
    }
    assert!(met.len() >= 6);
}

#[test]
fn two_players_on_one_seed_meet_the_same_course() {
    let course = |seed, input| {
        let (mut bench, mut arrivals) = (practice(0, seed), Vec::new());
        bench.game.sky.plane.shield = Tick::MAX;
        while bench.now < STAGE_LENGTH {
            bench.step(input);
            let coming = bench.game.sky.enemies.iter().filter(|enemy| {
                enemy.gun_clock == 0 && enemy.at.y < -30.0 && enemy.velocity.y > 0.0
            });
            arrivals.extend(coming.map(|enemy| (bench.now, enemy.at)));
        }
        arrivals
    };
    assert!(course(1, Input::NONE) == course(1, Input::toward(1, 1)));
    assert!(course(1, Input::NONE) != course(2, Input::NONE));
}

#[test]
fn no_held_direction_survives_a_minute() {
    for (seed, input) in (0..36).zip(Input::MOVES.into_iter().cycle()) {
        let mut bench = practice(0, seed);
        let input = input.with_action(seed % 2 == 0).with_special(seed % 4 == 0);
        (0..ticks(60.0)).for_each(|_| _ = bench.step(input));
        assert_eq!(bench.game.status().lives, 0, "seed {seed}");
    }
}

/// Whether a plane that waits at `place`, given the boss's, is hit in one phase of a boss.
fn is_hit_waiting(checkpoint: u8, phase: usize, place: impl Fn(Vec2) -> Vec2) -> bool {
    let mut bench = practice(checkpoint, 1);
    bench.game.sky.plane.shield = Tick::MAX;
    bench.hold(&[], 3.0);
    while bench.game.campaign().unwrap().section != (Section::Boss { phase }) {
        bench.game.sky.enemies[0].health = 0;
        bench.step(Input::NONE);
    }
    bench.game.sky.plane.shield = 0;
    (0..PHASE_LENGTH / 3).any(|_| {
        bench.game.sky.plane.at = place(bench.game.sky.enemies[0].at);
        bench.game.sky.shots.clear();
        lives_lost(&bench.step(Input::NONE)) > 0
    })
}

#[test]
fn no_boss_phase_has_a_place_to_wait_not_even_under_its_nose() {
    for (checkpoint, phase) in
        [1, 3, 5].into_iter().flat_map(|boss| [0, 1, 2].map(|phase| (boss, phase)))
    {
        for corner in
            [vec2(0.0, 0.0), vec2(0.5, 0.0), vec2(0.0, 1.0), vec2(0.5, 1.0), vec2(1.0, 1.0)]
        {
            assert!(
                is_hit_waiting(checkpoint, phase, |_| corner * FIELD),
                "{checkpoint} {phase} {corner}"
            );
        }
        for aside in [-60.0, -30.0, 0.0, 30.0, 60.0] {
            let hugging = |boss| boss + vec2(aside, NO_FIRE_DISTANCE / 2.0);
            assert!(is_hit_waiting(checkpoint, phase, hugging), "{checkpoint} {phase} {aside}");
        }
    }
}
