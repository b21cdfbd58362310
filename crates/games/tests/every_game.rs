//! What every mode of every game must do. A new game inherits all of it.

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
    Comfort, Cue, Pen,
    draw::Draw,
    sound::{Sound, common},
};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// Every revision of every mode.
fn modes() -> impl Iterator<Item = (&'static Entry, &'static Mode)> {
    every_game().flat_map(|entry| entry.modes.iter().map(move |mode| (entry, mode)))
}

fn golden_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden")
}

fn golden_run(entry: &Entry, mode: &Mode, skill: Skill) -> Replay {
    let name = format!("{}-{}-{}-{}.nmr", entry.id, mode.id, mode.revision, skill.name());
    let bytes = fs::read(golden_folder().join(name));
    Replay::from_bytes(&bytes.unwrap_or_else(|_| panic!("run `cargo xtask golden {}`", entry.id)))
        .unwrap()
}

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
        let refusal = replays::verify(&replay).err();
        assert!(matches!(refusal, Some(ReplayError::Mismatch(_))), "{}", name(entry, mode));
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
fn a_run_with_no_input_is_lost_with_its_last_life_within_five_minutes() {
    for (entry, mode) in modes() {
        let mut run = entry.start_seeded(mode, 3);
        while run.status().lives > 0 && run.tick() < ticks(300.0) {
            assert_eq!(run.status().outcome, Outcome::Unfinished, "{}", name(entry, mode));
            run.step(Input::NONE);
        }
        assert_eq!(run.status().outcome, Outcome::Lost, "{}", name(entry, mode));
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

/// Plays `tape` from the start of `run`, and checks each tick's frame and sounds. Returns the
/// stages and the checkpoints that were drawn.
fn watch(entry: &Entry, mut run: Run, tape: &Tape) -> (BTreeSet<u32>, BTreeSet<u8>) {
    const SEEK_EVERY: Tick = 1000;
    let (mut scene, mut pen) = ((entry.scene)(&run), Pen::default());
    let (mut stages, mut checkpoints) = (BTreeSet::new(), BTreeSet::new());
    let is_listed = |sound: &Sound| {
        entry.sounds.iter().chain(&common::ALL).any(|known| std::ptr::eq(*known, sound))
    };
    while let Some(input) = tape.after(run.tick()) {
        run.step(input);
        scene.react(&run);
        scene.advance(&run, DT, 1.0);
        for cue in scene.take_cues() {
            assert!(!matches!(cue, Cue::Sound(sound, ..) if !is_listed(sound)), "{cue:?}");
        }
        assert!(scene.held_sound().is_none_or(is_listed));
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
        assert!(scene.culprit().is_some(), "{} does not say what hit", entry.id);
    }
    (stages, checkpoints)
}

fn assert_drawable(entry: &Entry, run: &Run, pen: &Pen) {
    let is_finite = |draw: &Draw| match draw {
        Draw::Sprite(sprite) => {
            (sprite.at * sprite.size * sprite.stretch + sprite.angle + sprite.opacity).is_finite()
        }
        Draw::Lines(points, _) => points.iter().all(|point| point.is_finite()),
        Draw::Layer(_, at) => at.is_finite(),
        Draw::Label(label) => label.at.is_finite(),
        Draw::Part(_) => true,
    };
    let is_drawable = pen.draws.len() > 1 && pen.draws.iter().all(is_finite);
    assert!(is_drawable, "{} at tick {}", entry.id, run.tick());
}

/// Each game's own tests say which hazards, bosses and mazes the ace's run must meet.
#[test]
fn every_tick_of_the_golden_runs_is_drawn_and_plays_only_listed_sounds() {
    for (entry, mode) in modes() {
        let [_, (stages, checkpoints)] = [Skill::Novice, Skill::Ace].map(|skill| {
            let replay = golden_run(entry, mode, skill);
            watch(entry, replays::start(&replay.header).unwrap(), &replay.tape)
        });
        let name = name(entry, mode);
        assert!(checkpoints.into_iter().eq(0..=mode.checkpoints.len() as u8), "{name}");
        assert_eq!(stages.len() > 1, mode.stage.is_some(), "{name} drew stages {stages:?}");
    }
}

#[test]
fn practice_is_drawn_from_every_checkpoint() {
    for (entry, mode) in modes() {
        for checkpoint in 1..=mode.checkpoints.len() as u8 {
            let start = entry.start(mode, &Setup { checkpoint, ..Setup::seeded(1) }).unwrap();
            let mut run = start.clone();
            (entry.pilot)(Skill::Good.play_style(), 1).fly(&mut run, ticks(10.0));
            let (_, drawn) = watch(entry, start, run.tape());
            assert_eq!(drawn.first(), Some(&checkpoint), "{}", name(entry, mode));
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
        let replay = Replay::from_bytes(&fs::read(&path).unwrap()).unwrap();
        assert_eq!(replays::verify(&replay).err(), None, "{}", path.display());
    }
}

#[test]
fn medals_rise_and_achievements_have_their_own_ids() {
    let mut ids = BTreeSet::new();
    for (entry, mode) in
        every_game().flat_map(|entry| entry.current_modes().map(move |mode| (entry, mode)))
    {
        assert!(mode.medals.is_sorted_by(|less, more| less < more), "{}", name(entry, mode));
        assert!(mode.medals.is_sorted_by(|less, more| *more <= 3 * less), "{}", name(entry, mode));
        for achievement in mode.achievements {
            assert!(ids.insert(achievement.id), "{} is used twice", achievement.id);
            assert!(!(achievement.earned)(&entry.start_seeded(mode, 0)), "{}", achievement.id);
        }
    }
}
