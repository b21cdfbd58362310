//! Where a replay is, and how fast it is going.

use super::SeekIndex;
use crate::{
    Phase, RunView, Runner, Tab,
    devices::{Focus, Press},
    route::Recording,
};
use nearmiss_games::Entry;
use nearmiss_save::Command as BoundCommand;
use nearmiss_sim::{Button, DT, Input, Tick, replay::ReplayError, ticks};
use nearmiss_stage::Comfort;
use serde::{Deserialize, Serialize};

/// Times the usual speed.
pub const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
/// Any faster, and sound is only noise.
const FASTEST_HEARD: f32 = 2.0;
const SKIP: i32 = ticks(2.0) as i32;
/// A seek shows this much of the lead-up, so that trails and the culprit are there.
const LEAD_UP: Tick = ticks(0.5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    PlayOrPause,
    Seek(Tick),
    /// By this many ticks.
    Skip(i32),
    /// The same, and pause.
    Step(i32),
}

impl Command {
    /// A keyboard controls playback wherever the focus is, as it has Tab and Enter for the buttons.
    /// A gamepad has neither, so on a button it works the buttons.
    pub fn of(press: &Press) -> Option<Self> {
        let is_free = !press.is_pad() || matches!(press.focus, Focus::Page | Focus::Slider);
        match (press.code.as_str(), press.arrow().map(BoundCommand::Play).or(press.command)) {
            ("Escape", _) => None,
            (_, Some(BoundCommand::Pause)) => Some(Self::PlayOrPause),
            (_, Some(BoundCommand::Restart)) => Some(Self::Seek(0)),
            _ if !is_free => None,
            ("Space", _) | (_, Some(BoundCommand::Play(Button::Action))) => Some(Self::PlayOrPause),
            (_, Some(BoundCommand::Play(Button::Left))) => Some(Self::Skip(-SKIP)),
            (_, Some(BoundCommand::Play(Button::Right))) => Some(Self::Skip(SKIP)),
            ("Comma", None) => Some(Self::Step(-1)),
            ("Period", None) => Some(Self::Step(1)),
            _ => None,
        }
    }
}

pub struct Playback {
    pub recording: Recording,
    pub seek_index: SeekIndex,
    pub runner: Runner,
    /// Times the usual speed.
    pub speed: f32,
    /// Ready while the replay is being checked.
    phase: Phase,
    /// Where to seek in the next frame. Dragging the timeline asks many times a frame.
    wanted: Option<Tick>,
}

impl Playback {
    /// `entry` is the recording's game.
    pub fn open(recording: Recording, entry: &'static Entry) -> Result<Self, ReplayError> {
        let (_, run) = entry.start_as(&recording.replay.header)?;
        Ok(Self {
            seek_index: SeekIndex::new(recording.replay.clone(), run.clone()),
            recording,
            runner: Runner::new(entry, run),
            speed: 1.0,
            phase: Phase::Ready,
            wanted: None,
        })
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn length(&self) -> Tick {
        self.recording.replay.tape.ticks()
    }

    pub fn is_heard(&self) -> bool {
        self.phase == Phase::Playing && self.speed <= FASTEST_HEARD
    }

    /// What the player held in the tick that shows.
    pub fn input(&self) -> Input {
        let before = self.runner.run.tick().saturating_sub(1);
        self.recording.replay.tape.after(before).unwrap_or_default()
    }

    pub fn run_view(&self) -> RunView<'_> {
        self.runner.run_view(self.recording.replay.header.setup.seed, self.phase)
    }

    /// Returns whether the press was used.
    pub fn press(&mut self, press: &Press) -> bool {
        let Some(command) = Command::of(press) else { return false };
        let may_repeat = command != Command::PlayOrPause;
        if press.is_fresh() || (press.down && may_repeat) {
            self.command(command);
        }
        true
    }

    pub fn command(&mut self, command: Command) {
        if self.phase == Phase::Ready {
            return;
        }
        let tick = self.wanted.unwrap_or(self.runner.run.tick());
        match command {
            Command::PlayOrPause if self.phase == Phase::Over => {
                self.phase = Phase::Playing;
                self.wanted = Some(0);
            }
            Command::PlayOrPause => self.set_playing(self.phase != Phase::Playing),
            Command::Seek(tick) => self.wanted = Some(tick.min(self.length())),
            Command::Skip(by) => self.command(Command::Seek(tick.saturating_add_signed(by))),
            Command::Step(by) => {
                self.pause();
                self.command(Command::Skip(by));
            }
        }
    }

    pub fn pause(&mut self) {
        if self.phase == Phase::Playing {
            self.set_playing(false);
        }
    }

    /// Lets `seconds` pass. Returns whether the picture has moved or is still to come, or why the
    /// replay has proved untrue.
    pub fn frame(
        &mut self,
        tab: &Tab,
        comfort: Comfort,
        seconds: f32,
    ) -> Result<bool, ReplayError> {
        self.runner.scene.set_comfort(comfort);
        if let Some(tick) = self.wanted.take() {
            self.seek(tick, comfort);
            return Ok(true);
        }
        match self.phase {
            Phase::Ready => {
                if let Some(verdict) = tab.work_a_slice(|| self.seek_index.check_more()) {
                    verdict?;
                    self.set_playing(true);
                }
            }
            Phase::Playing => self.play(seconds),
            Phase::Over if !self.runner.has_settled() => self.runner.animate(seconds, self.speed),
            Phase::Paused | Phase::Over => return Ok(false),
        }
        Ok(true)
    }

    fn set_playing(&mut self, is_playing: bool) {
        self.runner.stop();
        self.phase = if self.runner.run.tick() == self.length() {
            Phase::Over
        } else if is_playing {
            Phase::Playing
        } else {
            Phase::Paused
        };
    }

    fn play(&mut self, seconds: f32) {
        self.runner.play(&mut &self.recording.replay.tape, seconds, self.speed);
        if !self.is_heard() {
            self.runner.scene.take_cues();
        }
        if self.runner.run.tick() == self.length() {
            self.set_playing(false);
        }
    }

    fn seek(&mut self, tick: Tick, comfort: Comfort) {
        let runner = &mut self.runner;
        let now = runner.run.tick();
        if !(now..now + LEAD_UP).contains(&tick) {
            runner.jump_to(self.seek_index.run_at(tick.saturating_sub(LEAD_UP)));
            runner.scene.set_comfort(comfort);
        }
        while runner.run.tick() < tick {
            let has_stepped = runner.step(&mut &self.recording.replay.tape);
            if !has_stepped {
                break;
            }
            runner.scene.skip(&runner.run, DT);
        }
        runner.scene.take_cues();
        self.set_playing(self.phase == Phase::Playing);
    }
}
