//! Where a replay is, and how fast it is going.

use super::Reel;
use crate::{
    AFTERMATH_SECONDS, Phase, Picture, Show, Tab,
    clock::{self, Clock},
    devices::{Focus, Press},
    route::Recording,
};
use nearmiss_games::Entry;
use nearmiss_save::Command as Bound;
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
        match (press.code.as_str(), press.arrow().map(Bound::Play).or(press.command)) {
            ("Escape", _) => None,
            (_, Some(Bound::Pause)) => Some(Self::PlayOrPause),
            (_, Some(Bound::Restart)) => Some(Self::Seek(0)),
            _ if !is_free => None,
            ("Space", _) | (_, Some(Bound::Play(Button::Action))) => Some(Self::PlayOrPause),
            (_, Some(Bound::Play(Button::Left))) => Some(Self::Skip(-SKIP)),
            (_, Some(Bound::Play(Button::Right))) => Some(Self::Skip(SKIP)),
            ("Comma", None) => Some(Self::Step(-1)),
            ("Period", None) => Some(Self::Step(1)),
            _ => None,
        }
    }
}

pub struct Playback {
    pub recording: Recording,
    pub reel: Reel,
    pub show: Show,
    /// Times the usual speed.
    pub speed: f32,
    entry: &'static Entry,
    /// Ready while the replay is being checked.
    phase: Phase,
    clock: Clock,
    since_end: f32,
    /// Where to seek in the next frame. Dragging the timeline asks many times a frame.
    wanted: Option<Tick>,
}

impl Playback {
    /// `entry` is the recording's game.
    pub fn open(recording: Recording, entry: &'static Entry) -> Result<Self, ReplayError> {
        let (_, run) = entry.start_as(&recording.replay.header)?;
        Ok(Self {
            reel: Reel::new(recording.replay.clone(), run.clone()),
            recording,
            show: Show::new(entry, run),
            speed: 1.0,
            entry,
            phase: Phase::Ready,
            clock: Clock::default(),
            since_end: 0.0,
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
        let before = self.show.run.tick().saturating_sub(1);
        self.recording.replay.tape.after(before).unwrap_or_default()
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture {
            show: &self.show,
            seed: self.recording.replay.header.setup.seed,
            phase: self.phase,
            ghost: None,
            rival: None,
            toward_next: if self.phase == Phase::Playing { self.clock.toward_next() } else { 1.0 },
        }
    }

    /// Returns whether the press was used.
    pub fn press(&mut self, press: &Press) -> bool {
        let command = Command::of(press);
        let wanted = |it: &Command| press.is_fresh() || (press.down && *it != Command::PlayOrPause);
        command.filter(wanted).inspect(|&command| self.command(command));
        command.is_some()
    }

    pub fn command(&mut self, command: Command) {
        let tick = self.wanted.unwrap_or(self.show.run.tick());
        match command {
            _ if self.phase == Phase::Ready => {}
            Command::PlayOrPause if self.phase == Phase::Over => {
                (self.phase, self.wanted) = (Phase::Playing, Some(0));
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
        let seconds = seconds.min(clock::LONGEST_FRAME);
        self.show.scene.set_comfort(comfort);
        if let Some(tick) = self.wanted.take() {
            self.seek(tick, comfort);
            return Ok(true);
        }
        match self.phase {
            Phase::Ready => {
                if tab.work_a_slice(|| self.reel.check_more()).transpose()?.is_some() {
                    self.set_playing(true);
                }
            }
            Phase::Playing => self.play(seconds),
            Phase::Over if self.since_end < AFTERMATH_SECONDS => {
                self.since_end += seconds;
                self.show.advance(seconds, self.speed);
            }
            Phase::Paused | Phase::Over => return Ok(false),
        }
        Ok(true)
    }

    fn set_playing(&mut self, playing: bool) {
        (self.clock, self.since_end) = (Clock::default(), 0.0);
        self.phase = match playing {
            _ if self.show.run.tick() == self.length() => Phase::Over,
            true => Phase::Playing,
            false => Phase::Paused,
        };
    }

    fn play(&mut self, seconds: f32) {
        for _ in 0..self.clock.ticks(seconds * self.speed) {
            self.step();
        }
        self.show.advance(seconds, self.speed);
        if !self.is_heard() {
            self.show.scene.take_cues();
        }
        if self.show.run.tick() == self.length() {
            self.set_playing(false);
        }
    }

    fn seek(&mut self, tick: Tick, comfort: Comfort) {
        let now = self.show.run.tick();
        if !(now..now + LEAD_UP).contains(&tick) {
            self.show = Show::new(self.entry, self.reel.run_at(tick.saturating_sub(LEAD_UP)));
            self.show.scene.set_comfort(comfort);
        }
        while self.show.run.tick() < tick {
            self.step();
            self.show.scene.skip(&self.show.run, DT);
        }
        self.show.scene.take_cues();
        self.set_playing(self.phase == Phase::Playing);
    }

    fn step(&mut self) {
        if let Some(input) = self.recording.replay.tape.after(self.show.run.tick()) {
            self.show.step(input);
        }
    }
}
