//! What every mode of every game must do. A new game inherits all of it.

mod ghosts;
mod ids;
mod numbers;
mod shapes;
mod sound;
mod support;

use nearmiss_games::{
    Entry, Mode, every_game,
    pilot::{Skill, random_inputs},
    replays,
};
use nearmiss_sim::{
    DT, Input, Outcome, Run, Setup, Tape, Tick, Vec2,
    geometry::Rect,
    replay::{Replay, ReplayError},
    ticks,
};
use nearmiss_stage::{
    Comfort, Cue, Language, Pen,
    sound::{Sound, common},
};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};
use support::{assert_drawable, broken};

/// Every revision of every mode.
fn modes() -> impl Iterator<Item = (&'static Entry, &'static Mode)> {
    every_game().flat_map(|entry| entry.modes.iter().map(move |mode| (entry, mode)))
}

fn golden_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden")
}

/// It has been checked, so a test that plays it fails for no other reason than its own.
fn golden_run(entry: &Entry, mode: &Mode, skill: Skill) -> Replay {
    let name = format!("{}-{}-{}-{}.nmr", entry.id, mode.id, mode.revision, skill.name());
    let Ok(bytes) = fs::read(golden_folder().join(&name)) else {
        panic!("Every mode has golden runs. Record {name} with `cargo xtask golden {}`.", entry.id);
    };
    checked(&name, &bytes)
}

fn checked(file: &str, bytes: &[u8]) -> Replay {
    let replay = Replay::from_bytes(bytes).unwrap();
    if let Err(error) = replays::verify(&replay) {
        let (game, cause) = (&replay.header.game, replays::explain(&error, Language::English));
        panic!(
            "A recorded run must play the same for ever, and {file} does not. {cause}\n\
             The rules of {game} have changed. If it has not been released, delete \
             crates/games/tests/golden/{game}-* and run `cargo xtask golden {game}`. \
             If it has, see step 11 of docs/tutorial.md."
        );
    }
    replay
}

fn piloted(entry: &Entry, mode: &Mode, skill: Skill, seed: u64, until: Tick) -> Run {
    let mut run = entry.start_seeded(mode, seed);
    (entry.pilot)(skill.play_style(), seed).fly(&mut run, until);
    run
}

#[test]
fn the_same_seed_and_inputs_give_the_same_digest_and_another_seed_does_not() {
    for (entry, mode) in modes() {
        let run = piloted(entry, mode, Skill::Good, 5, ticks(20.0));
        let mut replay = Replay::of(entry.header(mode, Setup::seeded(5)), &run);
        replay = Replay::from_link(&replay.to_link()).unwrap();
        let rule = "The same seed and inputs must give the same run. Take chance only from `Random`, and keep no state outside the game's struct.";
        let again = replays::verify(&replay).map(|run| run.digest());
        assert_eq!(again, Ok(run.digest()), "{}", broken(entry, mode.id, rule, "rules/"));
        replay.header.setup.seed = 6;
        let refusal = replays::verify(&replay).err();
        let rule = "Another seed must give another run. Draw the course from the seed, and report what was drawn in `hazards`, even if it is harmless.";
        let differs = matches!(refusal, Some(ReplayError::Mismatch(_)));
        assert!(differs, "{}", broken(entry, mode.id, rule, "rules/"));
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
        let rule =
            "A clone of a game must share nothing with it, since a replay rewinds to clones.";
        assert_eq!(run.digest(), whole.digest(), "{}", broken(entry, mode.id, rule, "rules/"));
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
                for (holds, rule) in [
                    (
                        field.contains(run.player()),
                        "`player` must stay within `field`, even on the tick that ends the run.",
                    ),
                    (run.status().score >= score, "The score must never fall."),
                    (
                        run.hazards().iter().all(|at| at.is_finite()),
                        "A hazard's place must be a number. Look for a division by zero.",
                    ),
                ] {
                    let (tick, player) = (run.tick(), run.player());
                    assert!(
                        holds,
                        "{} At tick {tick} of seed {seed}, the player is at {player}.",
                        broken(entry, mode.id, rule, "rules/")
                    );
                }
            }
        }
    }
}

#[test]
fn a_run_with_no_input_is_lost_with_its_last_life_within_five_minutes() {
    for (entry, mode) in modes() {
        let mut run = entry.start_seeded(mode, 3);
        let rule = "A player who presses nothing must lose within five minutes, just as `lives` comes to 0. Otherwise waiting would win.";
        let failure = broken(entry, mode.id, rule, "rules/");
        while run.status().lives > 0 && run.tick() < ticks(300.0) {
            assert_eq!(run.status().outcome, Outcome::Unfinished, "{failure}");
            run.step(Input::NONE);
        }
        assert_eq!(run.status().outcome, Outcome::Lost, "{failure}");
    }
}

#[test]
fn the_ace_far_outdoes_idling() {
    for (entry, mode) in modes().filter(|(entry, _)| entry.has_pilot()) {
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
        let rule = "The ace must last three times as long as a player who presses nothing. Improve the pilot, or use `Pilot::none` in mod.rs.";
        let failure = broken(entry, mode.id, rule, "pilot.rs");
        assert_eq!(ace_ticks[4], goal, "{failure} Its runs lasted {ace_ticks:?} ticks.");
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
        let rule = "A tick must not ask for memory, which makes frames late. Make each list once, with `Vec::with_capacity`, and avoid `collect` and `log!` in `step`.";
        let failure = broken(entry, mode.id, rule, "rules/");
        assert!(allocating_ticks < 30, "{failure} {allocating_ticks} ticks did.");
    }
}

/// Plays `tape` from the start of `run`, and checks each tick's frame and sounds. Returns the
/// stages and the checkpoints that were drawn.
fn watch(entry: &Entry, mode: &Mode, mut run: Run, tape: &Tape) -> (BTreeSet<u32>, BTreeSet<u8>) {
    const SEEK_EVERY: Tick = 1000;
    let (mut scene, mut pen) = ((entry.scene)(&run), Pen::default());
    let (mut stages, mut checkpoints) = (BTreeSet::new(), BTreeSet::new());
    let is_listed = |sound: &Sound| {
        entry.sounds.iter().chain(&common::ALL).any(|known| std::ptr::eq(*known, sound))
    };
    let rule =
        "Every sound that a game plays must be in its entry's `sounds`, so that the tests hear it.";
    let unlisted = broken(entry, mode.id, rule, "mod.rs");
    while let Some(input) = tape.after(run.tick()) {
        run.step(input);
        scene.react(&run);
        scene.advance(&run, DT, 1.0);
        for cue in scene.take_cues() {
            assert!(
                !matches!(cue, Cue::Sound(sound, ..) if !is_listed(sound)),
                "{unlisted} {cue:?}"
            );
        }
        assert!(scene.held_sound().is_none_or(is_listed), "{unlisted}");
        scene.draw(&run, 0.5, None, &mut pen);
        assert_drawable(entry, &run, &pen);
        if run.tick().is_multiple_of(SEEK_EVERY) {
            // A replay that seeks makes a scene in mid-run.
            let mut fresh = (entry.scene)(&run);
            fresh.set_comfort(Comfort { high_contrast: true, reduced_motion: true });
            fresh.draw(&run, 0.5, Some((&scene, &run)), &mut pen);
            assert_drawable(entry, &run, &pen);
        }
        stages.insert(run.status().stage);
        checkpoints.insert(run.status().checkpoint);
    }
    if run.status().outcome == Outcome::Lost {
        let rule =
            "The result says what ended a lost run, so answer that event with `effects.hit`.";
        assert!(scene.culprit().is_some(), "{}", broken(entry, mode.id, rule, "view/reactions.rs"));
    }
    (stages, checkpoints)
}

/// Each game's own tests say which hazards, bosses and mazes the ace's run must meet.
#[test]
fn every_tick_of_the_golden_runs_is_drawn_and_plays_only_listed_sounds() {
    for (entry, mode) in modes() {
        let [_, (stages, checkpoints)] = [Skill::Novice, Skill::Ace].map(|skill| {
            let replay = golden_run(entry, mode, skill);
            watch(entry, mode, replays::start(&replay.header).unwrap(), &replay.tape)
        });
        if entry.has_pilot() {
            let rule = "The ace's golden run must reach each of the mode's `checkpoints`, and a second stage if the mode names a `stage`.";
            let failure = broken(entry, mode.id, rule, "mod.rs");
            assert!(checkpoints.into_iter().eq(0..=mode.checkpoints.len() as u8), "{failure}");
            assert_eq!(stages.len() > 1, mode.stage.is_some(), "{failure} It reached {stages:?}.");
        }
    }
}

#[test]
fn practice_is_drawn_from_every_checkpoint() {
    for (entry, mode) in modes() {
        for checkpoint in 1..=mode.checkpoints.len() as u8 {
            let start = entry.start(mode, &Setup { checkpoint, ..Setup::seeded(1) }).unwrap();
            let mut run = start.clone();
            (entry.pilot)(Skill::Good.play_style(), 1).fly(&mut run, ticks(10.0));
            let (_, drawn) = watch(entry, mode, start, run.tape());
            let rule = "Practice must begin at its checkpoint, and `status` must say so.";
            assert_eq!(
                drawn.first(),
                Some(&checkpoint),
                "{}",
                broken(entry, mode.id, rule, "rules/")
            );
        }
    }
}

#[test]
fn golden_runs_still_play_and_every_revision_has_them() {
    for (entry, mode) in modes() {
        for skill in [Skill::Novice, Skill::Ace] {
            assert_eq!(golden_run(entry, mode, skill).header.revision, mode.revision);
        }
    }
    // This also finds the runs of a revision that has been taken away.
    for file in fs::read_dir(golden_folder()).unwrap() {
        let path = file.unwrap().path();
        checked(&path.display().to_string(), &fs::read(&path).unwrap());
    }
}

#[test]
fn medals_rise_and_achievements_have_their_own_ids() {
    let mut ids = BTreeSet::new();
    for (entry, mode) in
        every_game().flat_map(|entry| entry.current_modes().map(move |mode| (entry, mode)))
    {
        let failure = |rule| broken(entry, mode.id, rule, "mod.rs");
        let rises = mode.medals.is_sorted_by(|less, more| less < more && *more <= 3 * less);
        assert!(
            rises,
            "{}",
            failure("Each medal must be above the last, and at most three times it.")
        );
        for achievement in mode.achievements {
            let (id, is_free) =
                (achievement.id, (achievement.earned)(&entry.start_seeded(mode, 0)));
            assert!(ids.insert(id), "{} {id}", failure("No two achievements may share an id."));
            assert!(!is_free, "{} {id}", failure("An achievement must not be earned at tick 0."));
        }
    }
}
