//! The states of a run, and what time does in each.

use super::{Attempt, KeptRun, Plan, Summary, ghost::Ghost, guard::Guard, keeping};
use crate::{
    AFTERMATH_SECONDS, Phase, Picture, Show, Tab,
    clock::{self, Clock},
    devices::Controls,
    route::{Arrival, Recording, Route},
};
use nearmiss_api::Counts;
use nearmiss_sim::{
    Run, Tick,
    replay::{Header, Replay, ReplayError},
    ticks,
};

/// The count after a pause.
const BEATS: f32 = 3.0;
const BEAT_SECONDS: f32 = 0.3;
const KEEP_EVERY_SECONDS: f32 = 2.0;
/// How much of a kept run is played between two looks at the clock.
const RESTORE_STEP: Tick = ticks(2.0);

/// What lies over the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    None,
    Ready,
    Restoring,
    Paused,
    Count(u8),
    /// It takes no press while it is guarded.
    Result {
        is_guarded: bool,
    },
}

/// What the page should do once.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// A new run is ready in place of the last.
    Restarted,
    Began,
    Paused,
    Ended,
    Fanfare,
    /// The player's first ever, which is pointed out.
    FirstNearMiss,
    /// A kept run or a ghost does not play as it was recorded, and has been dropped.
    Refused(ReplayError),
    FocusField,
    FocusControls,
}

pub(super) enum State {
    Ready,
    /// A kept run is being played back up to where it was left.
    Restoring(Replay),
    Paused,
    /// With the seconds that are left.
    Counting(f32),
    Playing,
    Over(Summary, Guard),
}

pub struct Session {
    pub plan: Plan,
    pub show: Show,
    pub controls: Controls,
    /// Whether the run began with lives to spare.
    pub has_lives: bool,
    pub(super) state: State,
    pub(super) events: Vec<Event>,
    attempt: Attempt,
    ghost: Option<Ghost>,
    slot: String,
    clock: Clock,
    since_kept: f32,
    has_had_near_miss: bool,
}

impl Session {
    pub fn open(tab: &mut Tab, plan: Plan, arrival: Arrival) -> Result<Self, ReplayError> {
        let (attempt, run) = plan.start(tab)?;
        let route = Route::Play(plan.contest.clone());
        let mut kept = keeping::kept_runs(tab, plan.entry.id).into_iter();
        let kept = kept.find(|kept| arrival == Arrival::Return && kept.route == route);
        let mut session = Self {
            has_lives: run.status().lives > 1,
            show: Show::new(plan.entry, run),
            controls: Controls::new(plan.mode.touch),
            state: State::Ready,
            events: Vec::new(),
            attempt,
            ghost: ghost_of(&plan),
            slot: keeping::slot_for(&plan.contest),
            clock: Clock::default(),
            since_kept: 0.0,
            has_had_near_miss: tab.save().history.all().iter().any(|run| run.near_misses > 0),
            plan,
        };
        if let Some(Err(error)) = kept.map(|kept| session.bring_back(tab, kept)) {
            session.events.push(Event::Refused(error));
        }
        Ok(session)
    }

    pub fn phase(&self) -> Phase {
        match self.state {
            State::Ready => Phase::Ready,
            State::Restoring(_) | State::Paused => Phase::Paused,
            State::Counting(_) | State::Playing => Phase::Playing,
            State::Over(..) => Phase::Over,
        }
    }

    pub fn panel(&self) -> Panel {
        match &self.state {
            State::Ready => Panel::Ready,
            State::Restoring(_) => Panel::Restoring,
            State::Paused => Panel::Paused,
            State::Counting(left) => Panel::Count((left / BEAT_SECONDS).ceil().min(BEATS) as u8),
            State::Over(_, guard) if guard.shows_result() => {
                Panel::Result { is_guarded: !guard.is_open() }
            }
            State::Playing | State::Over(..) => Panel::None,
        }
    }

    pub fn picture(&self) -> Picture<'_> {
        let ghost = self.ghost.as_ref().map(|ghost| &ghost.show);
        let is_moving = matches!(self.state, State::Playing);
        Picture {
            show: &self.show,
            seed: self.header().setup.seed,
            phase: self.phase(),
            ghost,
            rival: ghost.map(|ghost| ghost.run.status().score).or(self.plan.target),
            toward_next: if is_moving { self.clock.toward_next() } else { 1.0 },
        }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn header(&self) -> &Header {
        &self.attempt.header
    }

    /// How far the run will count if it goes on at the speed that is set.
    pub fn counts(&self, tab: &Tab) -> Counts {
        let slowed = self.header().slowed || tab.settings().speed < 100;
        self.plan.counts(&Header { slowed, ..self.header().clone() })
    }

    pub fn summary(&self) -> Option<&Summary> {
        if let State::Over(summary, _) = &self.state { Some(summary) } else { None }
    }

    /// Whether the run has ended and its result takes no press yet.
    pub fn is_guarded(&self) -> bool {
        matches!(&self.state, State::Over(_, guard) if !guard.is_open())
    }

    /// The run so far.
    pub fn recording(&self) -> Recording {
        let (game, mode) = self.plan.contest.rules();
        Recording { game, mode, replay: Replay::of(self.header().clone(), &self.show.run).into() }
    }

    pub fn restart(&mut self, tab: &mut Tab) {
        let (attempt, run) = self.plan.start(tab).expect("this plan has started before");
        // At the ready screen, a run that is kept here is an earlier one.
        if self.phase() != Phase::Ready {
            keeping::forget(tab, &self.slot);
        }
        (self.attempt, self.show) = (attempt, Show::new(self.plan.entry, run));
        (self.state, self.ghost) = (State::Ready, ghost_of(&self.plan));
        self.controls.forget_run();
        self.events.push(Event::Restarted);
    }

    pub(super) fn begin(&mut self) {
        (self.state, self.clock) = (State::Playing, Clock::default());
        self.events.push(Event::Began);
    }

    pub fn toggle_pause(&mut self, tab: &mut Tab) {
        match self.state {
            State::Playing | State::Counting(_) => self.pause(tab),
            State::Paused => self.state = State::Counting(BEATS * BEAT_SECONDS),
            _ => self.events.push(Event::FocusField),
        }
    }

    /// The player has looked away, turned the phone or is leaving, and may not come back.
    pub fn interrupt(&mut self, tab: &mut Tab) {
        self.controls.release_all();
        if self.phase() == Phase::Playing {
            self.pause(tab);
        }
    }

    /// Lets `seconds` pass. Returns false once the picture stands still until something is pressed.
    pub fn frame(&mut self, tab: &mut Tab, seconds: f32) -> bool {
        let has_stalled = seconds > clock::STALL_SECONDS;
        let seconds = seconds.min(clock::LONGEST_FRAME);
        match &mut self.state {
            State::Ready => self.show.advance(seconds, 1.0),
            State::Restoring(_) => self.restore_some(tab),
            State::Counting(_) | State::Playing if has_stalled => self.pause(tab),
            State::Counting(left) if *left > seconds => *left -= seconds,
            State::Counting(_) => {
                self.controls.forget_taps();
                (self.state, self.clock) = (State::Playing, Clock::default());
            }
            State::Playing => self.play(tab, seconds),
            State::Over(summary, guard)
                if guard.since_end() < AFTERMATH_SECONDS || !guard.is_open() =>
            {
                let was_showing = guard.shows_result();
                guard.advance(seconds, self.controls.is_in_use());
                if !was_showing && guard.shows_result() && summary.deserves_fanfare() {
                    self.events.push(Event::Fanfare);
                }
                self.show.advance(seconds, 1.0);
            }
            State::Paused | State::Over(..) => return false,
        }
        true
    }

    fn play(&mut self, tab: &mut Tab, seconds: f32) {
        let speed = f32::from(tab.settings().speed) / 100.0;
        self.attempt.header.slowed |= speed < 1.0;
        if !self.show.scene.is_frozen() {
            for _ in 0..self.clock.ticks(seconds * speed) {
                let was = self.show.run.player();
                self.show.step(self.controls.take_input());
                self.controls.settle(self.show.run.player() - was);
            }
            self.catch_up_ghost();
        }
        self.show.advance(seconds, speed);

        let near_misses = self.show.run.status().streak.map_or(0, |streak| streak.near_misses());
        if near_misses > 0 && !std::mem::replace(&mut self.has_had_near_miss, true) {
            self.events.push(Event::FirstNearMiss);
        }
        self.since_kept += seconds;
        if self.show.run.is_over() {
            self.finish(tab);
        } else if self.since_kept > KEEP_EVERY_SECONDS {
            self.keep(tab);
        }
    }

    fn catch_up_ghost(&mut self) {
        let tick = self.show.run.tick();
        if let Some(Err(error)) = self.ghost.as_mut().map(|ghost| ghost.catch_up(tick)) {
            self.ghost = None;
            self.events.push(Event::Refused(error));
        }
    }

    fn pause(&mut self, tab: &mut Tab) {
        self.state = State::Paused;
        self.keep(tab);
        self.events.push(Event::Paused);
    }

    fn keep(&mut self, tab: &mut Tab) {
        self.since_kept = 0.0;
        keeping::keep(tab, &self.slot, &self.plan, &self.attempt, &self.show.run);
    }

    fn finish(&mut self, tab: &mut Tab) {
        let summary = Summary::record(tab, &self.plan, &self.attempt, &self.show.run);
        keeping::forget(tab, &self.slot);
        self.state = State::Over(summary, Guard::default());
        self.events.push(Event::Ended);
    }

    fn bring_back(&mut self, tab: &mut Tab, kept: KeptRun) -> Result<(), ReplayError> {
        let (attempt, replay) = kept.open(tab)?;
        let (_, run) = self.plan.entry.start_as(&attempt.header)?;
        (self.attempt, self.slot, self.show.run) = (attempt, kept.slot, run);
        self.state = State::Restoring(replay);
        self.restore_some(tab);
        Ok(())
    }

    /// Plays a slice of the kept run, short enough that the page stays alive.
    fn restore_some(&mut self, tab: &mut Tab) {
        match tab.work_a_slice(|| self.restore_a_little()) {
            None => {}
            Some(Ok(())) => {
                self.show = Show::new(self.plan.entry, self.show.run.clone());
                self.pause(tab);
            }
            Some(Err(error)) => {
                self.restart(tab);
                self.events.push(Event::Refused(error));
            }
        }
    }

    /// `None` while there is more to play.
    fn restore_a_little(&mut self) -> Option<Result<(), ReplayError>> {
        let State::Restoring(replay) = &self.state else { return Some(Ok(())) };
        let ending = play_on(replay, &mut self.show.run);
        self.catch_up_ghost();
        ending
    }
}

fn play_on(replay: &Replay, run: &mut Run) -> Option<Result<(), ReplayError>> {
    (0..RESTORE_STEP).find_map(|_| match replay.advance(run) {
        Ok(Some(_)) => None,
        ending => Some(ending.map(drop)),
    })
}

fn ghost_of(plan: &Plan) -> Option<Ghost> {
    Ghost::new(plan.entry, plan.ghost.clone()?).ok()
}
