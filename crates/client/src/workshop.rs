//! A game beside its numbers. The last try plays over and over under whatever they are now, until a
//! press takes over and makes a new last try.

use crate::{
    AFTERMATH_SECONDS, Phase, Picture, Show,
    clock::{self, Clock},
    devices::Controls,
};
use nearmiss_games::{Entry, Mode, WORKSHOP_MODE, Workshop, pilot::Skill, workshop_of};
use nearmiss_sim::{Run, Setup, SetupError, Tape, Tick, ticks};

/// Until the learner has played, a pilot's try of this length is the last one.
const DEMO: Tick = ticks(20.0);
/// A try that is still going when its inputs run out plays on for this long.
const COAST: Tick = ticks(3.0);
/// Hands that are still playing start no new try for this long.
const GUARD_SECONDS: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Driver {
    /// The pilot's try is playing again.
    Demo,
    LastTry,
    Learner,
}

pub struct Workbench {
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    pub workshop: &'static Workshop,
    pub seed: u64,
    /// One for each of the workshop's numbers.
    pub values: Vec<i32>,
    pub show: Show,
    pub controls: Controls,
    pub driver: Driver,
    pub is_paused: bool,
    last_try: Tape,
    /// The values that the last try was played under. Where they differ, it shows as a ghost.
    tried_with: Vec<i32>,
    ghost: Option<Show>,
    clock: Clock,
    since_end: f32,
}

impl Workbench {
    pub fn open(entry: &'static Entry, changes: &str, seed: u64) -> Result<Self, SetupError> {
        let (workshop, mode) = (
            workshop_of(entry.id),
            entry.mode(WORKSHOP_MODE).ok_or(SetupError::NoSuchNumber(&[]))?,
        );
        let changed = Setup { level: Setup::level_with(changes), ..Setup::default() }
            .values(workshop.numbers)?;
        let usual: Vec<_> = workshop.lessons.iter().map(|lesson| (lesson.default)()).collect();
        let mut demo = entry.start_seeded(mode, seed);
        (entry.pilot)(Skill::Good.play_style(), seed).fly(&mut demo, DEMO);
        let mut bench = Self {
            entry,
            mode,
            workshop,
            seed,
            values: changed
                .iter()
                .zip(&usual)
                .map(|(changed, usual)| changed.unwrap_or(*usual))
                .collect(),
            controls: Controls::new(mode.touch),
            driver: Driver::Demo,
            is_paused: false,
            last_try: demo.tape().clone(),
            show: Show::new(entry, demo),
            tried_with: usual,
            ghost: None,
            clock: Clock::default(),
            since_end: 0.0,
        };
        bench.seek(0);
        Ok(bench)
    }

    /// As a link or a run carries them.
    pub fn changes(&self) -> String {
        self.changes_for(&self.values)
    }

    fn changes_for(&self, values: &[i32]) -> String {
        let all = self.workshop.numbers.iter().zip(self.workshop.lessons).zip(values);
        let changed = all.filter(|((_, lesson), value)| (lesson.default)() != **value);
        changed
            .map(|((number, _), value)| format!("{}:{value}", number.name))
            .collect::<Vec<_>>()
            .join(",")
    }

    /// A paused try stays at its tick, and any other starts again.
    pub fn set(&mut self, index: usize, value: i32) {
        let Some(number) = self.workshop.numbers.get(index) else { return };
        self.keep_try();
        self.values[index] = value.clamp(number.min, number.max);
        self.seek(if self.is_paused { self.show.run.tick() } else { 0 });
    }

    pub fn reset(&mut self) {
        self.keep_try();
        self.values = self.workshop.lessons.iter().map(|lesson| (lesson.default)()).collect();
        self.seek(0);
    }

    pub fn replay(&mut self) {
        self.keep_try();
        self.is_paused = false;
        self.seek(0);
    }

    /// Pauses, and goes one tick forward or back.
    pub fn step(&mut self, forward: bool) {
        self.keep_try();
        self.is_paused = true;
        if forward { self.play_tick() } else { self.seek(self.show.run.tick().saturating_sub(1)) }
    }

    /// The learner plays on from here, or from the start if this try has ended.
    pub fn take_over(&mut self) {
        if self.show.run.is_over() {
            if self.since_end < GUARD_SECONDS && !self.is_paused {
                return;
            }
            self.seek(0);
        }
        (self.driver, self.is_paused, self.ghost) = (Driver::Learner, false, None);
    }

    pub fn interrupt(&mut self) {
        self.controls.release_all();
        self.is_paused |= self.driver == Driver::Learner;
    }

    /// Returns whether it wants another frame.
    pub fn frame(&mut self, seconds: f32) -> bool {
        if self.is_paused {
            return false;
        }
        let seconds = seconds.min(clock::LONGEST_FRAME);
        for _ in 0..self.clock.ticks(seconds) {
            self.play_tick();
        }
        self.show.advance(seconds, 1.0);
        if self.show.run.is_over() {
            self.keep_try();
            self.since_end += seconds;
        }
        let has_run_out =
            self.driver != Driver::Learner && self.show.run.tick() >= self.last_try.ticks() + COAST;
        if has_run_out || self.since_end > AFTERMATH_SECONDS {
            self.seek(0);
        }
        true
    }

    pub fn picture(&self) -> Picture<'_> {
        Picture {
            show: &self.show,
            seed: self.seed,
            phase: match () {
                () if self.is_paused => Phase::Paused,
                () if self.show.run.is_over() => Phase::Over,
                () => Phase::Playing,
            },
            ghost: self.ghost.as_ref(),
            rival: None,
            toward_next: if self.is_paused { 1.0 } else { self.clock.toward_next() },
        }
    }

    fn play_tick(&mut self) {
        let (was, recorded) =
            (self.show.run.player(), self.last_try.after(self.show.run.tick()).unwrap_or_default());
        if let Some(ghost) = self.ghost.as_mut().filter(|_| !self.show.run.is_over()) {
            ghost.step(recorded);
        }
        if self.driver == Driver::Learner {
            self.show.step(self.controls.take_input());
            self.controls.settle(self.show.run.player() - was);
        } else {
            self.show.step(recorded);
        }
    }

    /// What the learner has played so far becomes the last try.
    fn keep_try(&mut self) {
        if self.driver == Driver::Learner {
            (self.last_try, self.tried_with) = (self.show.run.tape().clone(), self.values.clone());
            self.driver = Driver::LastTry;
        }
    }

    fn seek(&mut self, tick: Tick) {
        let show = |values: &[i32]| Show::new(self.entry, self.run_at(values, tick));
        (self.show, self.ghost) =
            (show(&self.values), (self.tried_with != self.values).then(|| show(&self.tried_with)));
        self.since_end = 0.0;
    }

    fn run_at(&self, values: &[i32], tick: Tick) -> Run {
        let setup = Setup {
            level: Setup::level_with(&self.changes_for(values)),
            ..Setup::seeded(self.seed)
        };
        let mut run = self.entry.start(self.mode, &setup).expect("the values are in range");
        (0..tick).for_each(|tick| run.step(self.last_try.after(tick).unwrap_or_default()));
        run
    }
}
