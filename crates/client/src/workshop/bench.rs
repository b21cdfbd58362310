//! A game under the learner's numbers. The last try plays again whenever they change, until a press
//! takes over and makes a new last try. A death stays, so that there is time to go back and look.

use super::{Values, values};
use crate::{Guard, InputSource, Phase, RunView, Runner, clock, devices::Controls};
use nearmiss_games::{Entry, Mode, WORKSHOP_MODE, Workshop, changes, pilot::Skill, workshop_of};
use nearmiss_sim::{Input, Run, Setup, SetupError, Tape, Tick, Vec2, ticks};

/// Until the learner has played, a pilot's try of this length is the last one.
const DEMO: Tick = ticks(20.0);
/// A learner's try that is still going when its inputs run out plays on for this long.
const COAST: Tick = ticks(3.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// The pilot's try is playing again.
    Demo,
    LastTry,
    Learner,
}

/// A try's input, and after its end none.
struct Coasting<'a>(&'a Tape);

impl InputSource for Coasting<'_> {
    fn input_for(&mut self, run: &Run) -> Option<Input> {
        Some(self.0.after(run.tick()).unwrap_or_default())
    }
}

pub struct Workbench {
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    pub seed: u64,
    pub runner: Runner,
    pub controls: Controls,
    pub driver: Driver,
    workshop: &'static Workshop,
    values: Values,
    /// The tick that was asked for. Under some values the try ends before it.
    paused_at: Option<Tick>,
    last_try: Tape,
    /// The values that the last try was played under. Where they differ, it shows as a ghost.
    tried_with: Values,
    ghost: Option<Runner>,
    guard: Guard,
}

impl Workbench {
    /// `values` are those of the game's [`NumberEditor`](super::NumberEditor).
    pub fn open(entry: &'static Entry, values: &Values, seed: u64) -> Result<Self, SetupError> {
        let workshop = workshop_of(entry.id);
        let mode = entry.mode(WORKSHOP_MODE).ok_or(SetupError::NoSuchNumber(&[]))?;
        let mut demo = entry.start_seeded(mode, seed);
        (entry.pilot)(Skill::Good.play_style(), seed).fly(&mut demo, DEMO);
        let mut bench = Self {
            entry,
            mode,
            workshop,
            seed,
            values: values.clone(),
            controls: Controls::new(mode.touch),
            driver: Driver::Demo,
            paused_at: None,
            last_try: demo.tape().clone(),
            runner: Runner::new(entry, demo),
            tried_with: values::usual(workshop),
            ghost: None,
            guard: Guard::after_run(),
        };
        bench.seek(0);
        Ok(bench)
    }

    /// Under new values a paused try stays at its tick, and any other starts again.
    pub fn use_values(&mut self, values: &Values) {
        if *values != self.values {
            self.keep_try();
            self.values = values.clone();
            self.seek(self.paused_at.unwrap_or(0));
        }
    }

    /// The [`Setup::level`] of the game as it is now.
    pub fn level(&self) -> Vec<u8> {
        self.level_of(&self.values)
    }

    pub fn is_paused(&self) -> bool {
        self.paused_at.is_some()
    }

    /// Where the timeline's thumb is.
    pub fn position(&self) -> Tick {
        self.paused_at.unwrap_or(self.runner.run.tick())
    }

    /// Where the timeline ends.
    pub fn length(&self) -> Tick {
        match self.driver {
            Driver::Learner => self.position(),
            Driver::Demo | Driver::LastTry => self.position().max(self.last_try.ticks()),
        }
    }

    /// A try that has ended plays again from the start.
    pub fn pause_or_resume(&mut self) {
        if self.runner.run.is_over() {
            self.replay();
        } else if self.is_paused() {
            self.paused_at = None;
        } else {
            self.pause();
        }
    }

    pub fn replay(&mut self) {
        self.keep_try();
        self.paused_at = None;
        self.seek(0);
    }

    /// Pauses at a tick of the timeline.
    pub fn go_to(&mut self, tick: Tick) {
        self.keep_try();
        self.paused_at = Some(tick);
        self.seek(tick);
    }

    /// Pauses, and goes one tick forward or back from what shows.
    pub fn step(&mut self, forward: bool) {
        if forward {
            self.keep_try();
            let before = self.position();
            self.runner.step(&mut Coasting(&self.last_try));
            self.runner.stop();
            self.catch_up_ghost();
            self.paused_at = Some(self.runner.run.tick().max(before));
        } else {
            self.go_to(self.runner.run.tick().saturating_sub(1));
        }
    }

    /// The learner plays on from here, or from the start if this try has ended.
    pub fn take_over(&mut self) {
        if self.runner.run.is_over() {
            if !self.guard.is_open() && !self.is_paused() {
                self.guard.note_touch();
                return;
            }
            self.seek(0);
        }
        self.driver = Driver::Learner;
        self.paused_at = None;
        self.ghost = None;
    }

    /// A stick takes over as it leaves the middle, so one that is still held dismisses no death.
    pub fn steer(&mut self, stick: Vec2) {
        if self.controls.stick == Vec2::ZERO && stick != Vec2::ZERO {
            self.take_over();
        }
        self.controls.stick = stick;
    }

    pub fn interrupt(&mut self) {
        self.controls.release_all();
        if self.driver == Driver::Learner {
            self.pause();
        }
    }

    /// Returns whether it wants another frame.
    pub fn frame(&mut self, seconds: f32) -> bool {
        if seconds > clock::STALL_SECONDS && self.driver == Driver::Learner {
            self.pause();
        }
        let has_settled = self.guard.is_open() && self.runner.has_settled();
        if self.is_paused() || has_settled {
            return false;
        }
        if self.driver == Driver::Learner {
            self.runner.play(&mut self.controls, seconds, 1.0);
        } else {
            self.runner.play(&mut Coasting(&self.last_try), seconds, 1.0);
            self.catch_up_ghost();
        }
        if self.runner.run.is_over() {
            self.keep_try();
            self.guard.advance(seconds.min(clock::LONGEST_FRAME), self.controls.is_in_use());
        } else if self.has_run_out() {
            self.seek(0);
        }
        true
    }

    pub fn run_view(&self) -> RunView<'_> {
        let phase = if self.is_paused() {
            Phase::Paused
        } else if self.runner.run.is_over() {
            Phase::Over
        } else {
            Phase::Playing
        };
        RunView { ghost: self.ghost.as_ref(), ..self.runner.run_view(self.seed, phase) }
    }

    fn pause(&mut self) {
        self.paused_at = Some(self.runner.run.tick());
        self.runner.stop();
    }

    fn has_run_out(&self) -> bool {
        match self.driver {
            Driver::Demo => self.runner.run.tick() >= self.last_try.ticks(),
            Driver::LastTry => self.runner.run.tick() >= self.last_try.ticks() + COAST,
            Driver::Learner => false,
        }
    }

    fn catch_up_ghost(&mut self) {
        if let Some(ghost) = &mut self.ghost {
            ghost.catch_up(&mut Coasting(&self.last_try), self.runner.run.tick());
        }
    }

    /// What the learner has played so far becomes the last try.
    fn keep_try(&mut self) {
        if self.driver == Driver::Learner {
            self.last_try = self.runner.run.tape().clone();
            self.tried_with = self.values.clone();
            self.driver = Driver::LastTry;
        }
    }

    fn seek(&mut self, tick: Tick) {
        self.runner = Runner::new(self.entry, self.run_at(&self.values, tick));
        self.ghost = if self.tried_with == self.values {
            None
        } else {
            let as_tried = self.run_at(&self.tried_with, self.runner.run.tick());
            Some(Runner::new(self.entry, as_tried))
        };
        self.guard = Guard::after_run();
    }

    fn level_of(&self, values: &[i32]) -> Vec<u8> {
        changes::level(self.entry.id, &values::write(self.workshop, values))
    }

    fn run_at(&self, values: &[i32], tick: Tick) -> Run {
        let setup = Setup { level: self.level_of(values), ..Setup::seeded(self.seed) };
        let mut run = self.entry.start(self.mode, &setup).expect("the values are in range");
        while run.tick() < tick && !run.is_over() {
            run.step(self.last_try.after(run.tick()).unwrap_or_default());
        }
        run
    }
}
