//! Starting a run again.

use super::{Event, Pause, RunInfo, Session, ghost::Ghost, keeping, session::State};
use crate::{Runner, Tab};
use nearmiss_sim::{Tick, ticks};

/// It takes two presses to restart a run that is longer than this, and not those of a double tap.
const LONG_RUN: Tick = ticks(10.0);
const DOUBLE_TAP_SECONDS: f32 = 0.4;

impl Session {
    /// As the key does: a long run is first paused.
    pub fn ask_to_restart(&mut self, tab: &mut Tab) {
        let is_long = self.runner.run.tick() > LONG_RUN;
        match self.state {
            State::Restoring(_) => {}
            State::Paused(Pause::AskingToRestart) if self.double_tap > 0.0 => {}
            State::Paused(Pause::Plain | Pause::Offered) | State::Counting(_) | State::Playing
                if is_long =>
            {
                self.interrupt(tab);
                if self.check_hold(tab) {
                    self.state = State::Paused(Pause::AskingToRestart);
                    self.double_tap = DOUBLE_TAP_SECONDS;
                }
            }
            _ => self.restart(tab),
        }
    }

    /// A run that has begun is recorded as unfinished.
    pub fn restart(&mut self, tab: &mut Tab) {
        let is_going = matches!(self.state, State::Paused(_) | State::Counting(_) | State::Playing);
        if is_going && self.check_hold(tab) {
            let kept = self.as_kept(tab);
            keeping::give_up(tab, kept);
        }
        // A result names its player, although another may have been chosen elsewhere since.
        let player = self.player();
        if self.summary().is_some()
            && tab.playing() != player
            && tab.players().iter().any(|it| it.id == player)
        {
            tab.switch_to(player);
        }
        self.start_afresh(tab);
    }

    pub(super) fn start_afresh(&mut self, tab: &mut Tab) {
        self.plan.use_revision(self.plan.contest.rules().1.revision);
        let (info, run) = RunInfo::start(tab, &self.plan).expect("this plan has started before");
        self.info = info;
        self.runner = Runner::new(self.plan.entry, run);
        self.state = State::Ready;
        self.ghost = Ghost::of(&self.plan);
        self.stamp = None;
        self.waited = 0.0;
        self.controls.forget_run();
        self.events.push(Event::Restarted);
    }
}
