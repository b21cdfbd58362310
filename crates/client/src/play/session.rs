//! The states of a run, and what time does in each.

use super::{Event, Panel, Pause, RunInfo, RunPlan, Summary, ghost::Ghost, keeping};
use crate::{
    AFTERMATH_SECONDS, Guard, Phase, RunView, Runner, Tab, clock, devices::Controls,
    guard::RESULT_SECONDS, route::Recording,
};
use nearmiss_api::Counts;
use nearmiss_games::missions::Mission;
use nearmiss_save::{Attempt, PlayerId};
use nearmiss_sim::replay::{Header, Replay, ReplayError};

/// The count after a pause.
const BEATS: f32 = 3.0;
const BEAT_SECONDS: f32 = 0.3;
const READY_SECONDS: f32 = 0.6;
const KEEP_EVERY_SECONDS: f32 = 2.0;

pub(super) enum State {
    Ready,
    /// A kept run is being played back up to where it was left.
    Restoring(Replay),
    Paused(Pause),
    Elsewhere,
    /// With the seconds that are left.
    Counting(f32),
    Playing,
    Over(Summary, Guard),
}

pub struct Session {
    pub plan: RunPlan,
    pub runner: Runner,
    pub controls: Controls,
    /// Whether the run began with lives to spare.
    pub has_lives: bool,
    pub(super) state: State,
    pub(super) events: Vec<Event>,
    pub(super) info: RunInfo,
    /// That of the kept run, when this tab last wrote or read it.
    pub(super) stamp: Option<u64>,
    pub(super) since_kept: f32,
    pub(super) ghost: Option<Ghost>,
    /// The seconds for which another press of Restart would be half of a double tap.
    pub(super) double_tap: f32,
    /// The seconds for which the run has been ready.
    pub(super) waited: f32,
    has_had_near_miss: bool,
}

impl Session {
    /// A run that the player has left at this address is offered before a new one: the `wanted`
    /// one, or else the latest.
    pub fn open(
        tab: &mut Tab,
        plan: RunPlan,
        wanted: Option<Attempt>,
    ) -> Result<Self, ReplayError> {
        let (info, run) = RunInfo::start(tab, &plan)?;
        let mut session = Self {
            has_lives: run.status().lives > 1,
            runner: Runner::new(plan.entry, run),
            controls: Controls::new(plan.mode.touch),
            state: State::Ready,
            events: Vec::new(),
            info,
            stamp: None,
            ghost: Ghost::of(&plan),
            double_tap: 0.0,
            waited: 0.0,
            since_kept: 0.0,
            has_had_near_miss: tab.history().all().any(|run| run.near_misses > 0),
            plan,
        };
        session.offer_kept_run(tab, wanted);
        Ok(session)
    }

    pub fn phase(&self) -> Phase {
        match self.state {
            State::Ready => Phase::Ready,
            State::Restoring(_) | State::Paused(_) | State::Elsewhere => Phase::Paused,
            State::Counting(_) | State::Playing => Phase::Playing,
            State::Over(..) => Phase::Over,
        }
    }

    pub fn panel(&self) -> Panel {
        match &self.state {
            State::Ready => Panel::Ready,
            State::Restoring(_) => Panel::Restoring,
            State::Paused(why) => Panel::Paused(*why),
            State::Elsewhere => Panel::Elsewhere,
            State::Counting(left) => Panel::Count((left / BEAT_SECONDS).ceil().min(BEATS) as u8),
            State::Over(_, guard) if guard.since_end() >= RESULT_SECONDS => {
                Panel::Result { is_guarded: !guard.is_open() }
            }
            State::Playing | State::Over(..) => Panel::None,
        }
    }

    pub fn run_view(&self) -> RunView<'_> {
        let ghost = self.ghost.as_ref().map(|ghost| &ghost.runner);
        let rival = ghost.map(|ghost| ghost.run.status().score).or(self.plan.target);
        RunView { ghost, rival, ..self.runner.run_view(self.header().setup.seed, self.phase()) }
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn header(&self) -> &Header {
        &self.info.header
    }

    pub fn player(&self) -> PlayerId {
        self.info.player
    }

    /// The player's open mission in this game, where the run can do it.
    pub fn mission(&self, tab: &Tab) -> Option<&'static Mission> {
        let has_missions = self.runner.run.status().journey.is_some();
        let mission = self.info.mission?;
        if has_missions && self.counts(tab).for_awards() { Some(mission) } else { None }
    }

    /// The day whose challenge the run is.
    pub fn daily(&self) -> Option<u32> {
        self.info.daily
    }

    /// How far the run counts, or will if it goes on at the speed that is set.
    pub fn counts(&self, tab: &Tab) -> Counts {
        self.info.counts(self.summary().is_none() && tab.is_slowed())
    }

    pub fn summary(&self) -> Option<&Summary> {
        if let State::Over(summary, _) = &self.state { Some(summary) } else { None }
    }

    /// How far the result has counted up to the score, from 0 to 1.
    pub fn counted(&self) -> f32 {
        let State::Over(_, guard) = &self.state else { return 0.0 };
        let left = (AFTERMATH_SECONDS - guard.since_end()) / (AFTERMATH_SECONDS - RESULT_SECONDS);
        let left = left.clamp(0.0, 1.0);
        1.0 - left * left
    }

    /// Whether the run has ended and its result takes no press yet.
    pub fn is_guarded(&self) -> bool {
        matches!(&self.state, State::Over(_, guard) if !guard.is_open())
    }

    /// The run so far.
    pub fn recording(&self) -> Recording {
        Recording::of(Replay::of(self.header().clone(), &self.runner.run))
            .expect("its rules are known")
    }

    pub(super) fn begin(&mut self, tab: &mut Tab) {
        self.refresh_if_ready(tab);
        if self.phase() == Phase::Ready {
            keeping::make_way(tab, self.plan.contest.rules().0);
            self.state = State::Playing;
            self.events.push(Event::Began);
        }
    }

    pub fn toggle_pause(&mut self, tab: &mut Tab) {
        match self.state {
            State::Playing | State::Counting(_) => self.pause(tab),
            State::Paused(_) => {
                self.state = State::Counting(BEATS * BEAT_SECONDS);
                self.keep(tab);
            }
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
            State::Ready => {
                self.refresh_if_ready(tab);
                self.waited += seconds;
                // The world comes to rest, so that waiting costs no battery.
                let speed = (READY_SECONDS - self.waited).clamp(0.0, 1.0);
                self.runner.animate(seconds, speed);
                return speed > 0.0;
            }
            State::Paused(_) if self.double_tap > 0.0 => self.double_tap -= seconds,
            State::Restoring(_) => self.restore_some(tab),
            State::Counting(_) | State::Playing if has_stalled => self.pause(tab),
            State::Counting(left) if *left > seconds => *left -= seconds,
            State::Counting(_) => {
                self.controls.forget_taps();
                self.state = State::Playing;
            }
            State::Playing => self.play(tab, seconds),
            State::Over(summary, guard)
                if guard.since_end() < AFTERMATH_SECONDS || !guard.is_open() =>
            {
                let was_hidden = guard.since_end() < RESULT_SECONDS;
                guard.advance(seconds, self.controls.is_in_use());
                let has_appeared = was_hidden && guard.since_end() >= RESULT_SECONDS;
                if has_appeared && summary.deserves_fanfare() {
                    self.events.push(Event::Fanfare);
                }
                self.runner.animate(seconds, 1.0);
            }
            State::Paused(_) | State::Elsewhere | State::Over(..) => return false,
        }
        true
    }

    fn play(&mut self, tab: &mut Tab, seconds: f32) {
        let speed = f32::from(tab.settings().speed) / 100.0;
        if speed < 1.0 {
            self.info.header.slowed = true;
        }
        let undone = self.mission(tab).filter(|it| !it.is_done_by(self.runner.run.status()));
        self.runner.play(&mut self.controls, seconds, speed);
        self.catch_up_ghost();

        let near_misses = self.runner.run.status().streak.map_or(0, |streak| streak.near_misses());
        if near_misses > 0 && !self.has_had_near_miss {
            self.has_had_near_miss = true;
            self.events.push(Event::FirstNearMiss);
        }
        let has_done_mission = undone.is_some_and(|it| it.is_done_by(self.runner.run.status()));
        if has_done_mission {
            self.events.push(Event::MissionDone);
        }
        self.since_kept += seconds;
        if self.runner.run.is_over() {
            self.finish(tab);
        } else if has_done_mission || self.since_kept > KEEP_EVERY_SECONDS {
            self.keep(tab);
        }
    }

    pub(super) fn catch_up_ghost(&mut self) {
        let tick = self.runner.run.tick();
        if let Some(ghost) = &mut self.ghost
            && let Err(error) = ghost.catch_up(tick)
        {
            self.ghost = None;
            self.events.push(Event::Refused(error));
        }
    }

    fn pause(&mut self, tab: &mut Tab) {
        self.state = State::Paused(Pause::Plain);
        self.runner.stop();
        self.keep(tab);
        self.events.push(Event::Paused);
    }

    fn finish(&mut self, tab: &mut Tab) {
        if self.check_hold(tab) {
            let summary = Summary::record(tab, &self.plan, &self.info, &self.runner.run);
            self.state = State::Over(summary, Guard::after_run());
            self.stamp = None;
            self.events.push(Event::Ended);
        }
    }
}
