//! Watching a replay.

use crate::support::{FRAME, Laptop, down, entry, golden};
use nearmiss_client::{
    Phase,
    devices::{Focus, Press},
    route::Recording,
    viewer::{Command, Mark, Playback},
};
use nearmiss_sim::replay::{Replay, ReplayError};
use nearmiss_stage::Comfort;

fn frame(playback: &mut Playback, seconds: f32) -> Result<bool, ReplayError> {
    playback.frame(&Laptop::default().tab(), Comfort::default(), seconds)
}

fn checked(recording: Recording) -> Result<Playback, ReplayError> {
    let mut playback = Playback::open(recording, entry("asteroids"))?;
    while playback.phase() == Phase::Ready {
        frame(&mut playback, FRAME)?;
    }
    Ok(playback)
}

fn watching() -> Playback {
    checked(golden("asteroids-deluxe-1-ace")).unwrap()
}

#[test]
fn a_seek_in_either_direction_lands_on_the_run_as_it_was() {
    let mut playback = watching();
    let replay = playback.recording.replay.clone();
    for tick in [5000, 5001, 599, 600, 0, replay.tape.ticks()] {
        playback.command(Command::Seek(tick));
        frame(&mut playback, FRAME).unwrap();
        let (_, mut run) = entry("asteroids").start_as(&replay.header).unwrap();
        (0..tick).for_each(|tick| run.step(replay.tape.after(tick).unwrap()));
        assert_eq!(playback.runner.run.digest(), run.digest(), "at {tick}");
    }
    assert_eq!(playback.phase(), Phase::Over);
    assert_eq!(playback.seek_index.marks.last(), Some(&(replay.tape.ticks(), Mark::Death)));
    playback.command(Command::PlayOrPause);
    frame(&mut playback, FRAME).unwrap();
    assert_eq!((playback.phase(), playback.runner.run.tick()), (Phase::Playing, 0));
}

#[test]
fn keys_control_playback_wherever_the_focus_is() {
    for focus in [Focus::Page, Focus::Control, Focus::Slider, Focus::Stepper] {
        let mut playback = watching();
        for code in ["Space", "ArrowRight", "ArrowRight", "ArrowLeft", "Period", "Period", "Comma"]
        {
            let press = down(code, focus);
            assert!(playback.press(&press) && playback.press(&Press { down: false, ..press }));
        }
        assert!(playback.press(&Press { repeat: true, ..down("Space", focus) }));
        frame(&mut playback, FRAME).unwrap();
        assert_eq!(
            (playback.phase(), playback.runner.run.tick()),
            (Phase::Paused, 241),
            "{focus:?}"
        );
    }
}

#[test]
fn enter_esc_and_a_pad_on_a_button_are_left_to_the_page() {
    for code in ["Enter", "Escape", "ArrowDown", "Pad0", "Pad15"] {
        assert_eq!(Command::of(&down(code, Focus::Control)), None, "{code}");
    }
    assert_eq!(Command::of(&down("Pad0", Focus::Page)), Some(Command::PlayOrPause));
    assert_eq!(Command::of(&down("Pad9", Focus::Control)), Some(Command::PlayOrPause));
}

#[test]
fn a_replay_that_claims_too_much_is_refused_before_it_plays() {
    let mut replay = Replay::clone(&golden("asteroids-classic-1-novice").replay);
    replay.claim.score += 1;
    let end = replay.tape.ticks();
    assert_eq!(checked(Recording::of(replay).unwrap()).err(), Some(ReplayError::Mismatch(end)));
}
