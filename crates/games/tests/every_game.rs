//! What every mode in the catalogue must do. A new game inherits all of it.

use nearmiss_games::{
    CATALOGUE, Entry, Mode, modes,
    pilot::{Skill, random_inputs},
    replays,
};
use nearmiss_sim::{Input, Outcome, Run, Setup, Tick, Vec2, geometry::Rect, replay::Replay, ticks};
use nearmiss_stage::{
    Comfort, Cue, Pen,
    draw::Draw,
    sound::{Sound, common},
};
use std::{collections::BTreeSet, fs, path::Path};

fn piloted(entry: &Entry, mode: &Mode, skill: Skill, seed: u64, until: Tick) -> Run {
    let mut run = entry.start_seeded(mode, seed);
    (entry.pilot)(skill.play_style(), seed).fly(&mut run, until);
    run
}

fn name(entry: &Entry, mode: &Mode) -> String {
    format!("{} {}", entry.id, mode.id)
}

#[test]
fn the_same_seed_and_inputs_give_the_same_digest_and_another_seed_does_not() {
    for (entry, mode) in modes() {
        let run = piloted(entry, mode, Skill::Good, 5, ticks(20.0));
        let mut replay = Replay::of(entry.header(mode, Setup::seeded(5)), &run);
        replay = Replay::from_link(&replay.to_link()).unwrap();
        assert_eq!(replays::verify(&replay).unwrap().digest(), run.digest());
        replay.header.setup.seed = 6;
        assert!(replays::verify(&replay).is_err(), "{}", name(entry, mode));
    }
}

#[test]
fn cloning_mid_run_changes_nothing() {
    for (entry, mode) in modes() {
        let whole = piloted(entry, mode, Skill::Ace, 2, ticks(20.0));
        let mut run = entry.start_seeded(mode, 2);
        while let Some(input) = whole.tape().after(run.tick()) {
            if run.tick().is_multiple_of(97) {
                run.clone().step(Input::toward(1, 1));
                run = run.clone();
            }
            run.step(input);
        }
        assert_eq!(run.digest(), whole.digest(), "{}", name(entry, mode));
    }
}

#[test]
fn random_inputs_never_panic_or_leave_the_field() {
    for (entry, mode) in modes() {
        for seed in 0..40 {
            let checkpoint = (seed % (mode.checkpoints.len() as u64 + 1)) as u8;
            let mut run = entry.start(mode, &Setup { checkpoint, ..Setup::seeded(seed) }).unwrap();
            let (field, mut input) = (Rect::between(Vec2::ZERO, run.field()), random_inputs(seed));
            while !run.is_over() && run.tick() < ticks(60.0) {
                let score = run.status().score;
                run.step(input());
                assert!(field.contains(run.player()), "{} seed {seed}", name(entry, mode));
                assert!(run.status().score >= score);
                assert!(run.hazards().iter().all(|at| at.is_finite()));
            }
        }
    }
}

#[test]
fn death_is_final() {
    for (entry, mode) in modes() {
        let mut run = entry.start_seeded(mode, 3);
        while !run.is_over() {
            run.step(Input::NONE);
        }
        let digest = run.digest();
        (0..100).for_each(|_| run.step(Input::toward(1, 0).with_action(true)));
        assert_eq!((run.status().outcome, run.digest()), (Outcome::Lost, digest));
    }
}

#[test]
fn the_ace_far_outdoes_idling() {
    for (entry, mode) in modes() {
        let (mut idle_ticks, mut ace_ticks) = (Vec::new(), Vec::new());
        for seed in 0..9 {
            let mut idle = entry.start_seeded(mode, seed);
            while !idle.is_over() {
                idle.step(Input::NONE);
            }
            idle_ticks.push(idle.tick());
        }
        idle_ticks.sort();
        let goal = 3 * idle_ticks[4];
        for seed in 0..9 {
            let ace = piloted(entry, mode, Skill::Ace, seed, goal);
            ace_ticks.push(if ace.status().outcome == Outcome::Won { goal } else { ace.tick() });
        }
        ace_ticks.sort();
        assert_eq!(ace_ticks[4], goal, "{}: {ace_ticks:?}", name(entry, mode));
    }
}

#[test]
fn an_ordinary_tick_does_not_allocate() {
    for (entry, mode) in modes() {
        let whole = piloted(entry, mode, Skill::Ace, 1, ticks(90.0));
        let (mut run, mut allocating_ticks) = (entry.start_seeded(mode, 1), 0);
        while let Some(input) = whole.tape().after(run.tick()) {
            let allocations = allocation_counter::measure(|| run.step(input)).count_total;
            allocating_ticks += u32::from(allocations > 0);
        }
        // The tape doubles now and then, and a new level may be built.
        assert!(allocating_ticks < 30, "{}: {allocating_ticks}", name(entry, mode));
    }
}

#[test]
fn views_draw_any_moment_and_play_only_listed_sounds() {
    for (entry, mode) in modes() {
        let whole = piloted(entry, mode, Skill::Novice, 4, ticks(120.0));
        let (mut run, mut pen) = (entry.start_seeded(mode, 4), Pen::default());
        let mut scene = (entry.scene)(&run);
        let listed = |sound: &Sound| {
            entry.sounds.iter().chain(&common::ALL).any(|known| std::ptr::eq(*known, sound))
        };
        while let Some(input) = whole.tape().after(run.tick()) {
            if run.tick().is_multiple_of(1000) {
                scene = (entry.scene)(&run);
                scene.set_comfort(Comfort { high_contrast: run.tick() > 0, reduced_motion: false });
            }
            run.step(input);
            scene.react(&run);
            scene.advance(&run, nearmiss_sim::DT, 1.0);
            for cue in scene.take_cues() {
                assert!(!matches!(cue, Cue::Sound(sound, _) if !listed(sound)), "{cue:?}");
            }
            assert!(scene.held_sound().is_none_or(listed));
            scene.draw(&run, 0.5, None, &mut pen);
            let sound = |draw: &Draw| match draw {
                Draw::Sprite(sprite) => (sprite.at * sprite.size + sprite.angle).is_finite(),
                _ => true,
            };
            assert!(pen.draws.len() > 1 && pen.draws.iter().all(sound), "{}", name(entry, mode));
        }
        if run.status().outcome == Outcome::Lost {
            assert!(scene.culprit().is_some(), "{} does not say what hit", name(entry, mode));
        }
    }
}

#[test]
fn golden_runs_still_play_and_every_revision_has_one() {
    let mut covered = BTreeSet::new();
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden")).unwrap() {
        let path = file.unwrap().path();
        let replay = Replay::from_bytes(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(replays::verify(&replay).err(), None, "{}", path.display());
        covered.insert((replay.header.game, replay.header.mode, replay.header.revision));
    }
    for entry in CATALOGUE {
        for mode in entry.modes {
            let key = (entry.id.to_owned(), mode.id.to_owned(), mode.revision);
            assert!(covered.contains(&key), "run `cargo xtask golden {}`", entry.id);
        }
    }
}

#[test]
fn medals_rise_and_achievements_have_their_own_ids() {
    let mut ids = BTreeSet::new();
    for (entry, mode) in modes() {
        assert!(mode.medals.is_sorted_by(|less, more| less < more), "{}", name(entry, mode));
        for achievement in mode.achievements {
            assert!(ids.insert(achievement.id), "{} is used twice", achievement.id);
            assert!(!(achievement.earned)(&entry.start_seeded(mode, 0)), "{}", achievement.id);
        }
    }
}
