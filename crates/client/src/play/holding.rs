//! A session's hold on its run: keeping it, and losing it to another tab.
//!
//! Each write of a kept run has a new stamp. A tab goes on only while the stamp is the last that it
//! saw, so the tab that resumes a run takes it over, and no run is played twice.

use super::{Event, Session, keeping, session::State};
use crate::{Phase, Tab, route::Route};
use nearmiss_save::{Attempt, Kept};

impl Session {
    /// Call when something else, such as another tab, has written to the store.
    pub fn note_other_tab(&mut self, tab: &mut Tab) {
        self.check_hold(tab);
        self.follow_owner(tab);
        self.refresh_if_ready(tab);
    }

    /// Leaves a run that has gone to another tab, for that run as it now stands or else a new one.
    pub fn take_back(&mut self, tab: &mut Tab) {
        let attempt = self.info.attempt();
        self.start_afresh(tab);
        self.offer_kept_run(tab, Some(attempt));
    }

    /// Whether the run is still this tab's. If not, the session says so and goes no further.
    pub(super) fn check_hold(&mut self, tab: &mut Tab) -> bool {
        let stored = keeping::stored(tab, self.info.attempt()).map(|kept| kept.stamp);
        if self.stamp.is_some() && self.stamp != stored {
            self.state = State::Elsewhere;
            self.stamp = None;
            self.events.push(Event::Paused);
        }
        !matches!(self.state, State::Elsewhere)
    }

    /// A run is for whoever is playing, and on the date, when it starts.
    pub(super) fn refresh_if_ready(&mut self, tab: &mut Tab) {
        if self.phase() != Phase::Ready {
            return;
        }
        if self.info.player != tab.playing() {
            self.take_back(tab);
        } else if self.info.daily.is_some_and(|day| day != tab.today()) {
            self.start_afresh(tab);
        }
    }

    pub(super) fn keep(&mut self, tab: &mut Tab) {
        self.since_kept = 0.0;
        if !self.check_hold(tab) {
            return;
        }
        let kept = self.as_kept(tab);
        self.stamp = Some(kept.stamp);
        self.info.earned = kept.record.achievements.clone();
        // A failure is reported when the run ends, where it does not disturb play.
        let _ = tab.save().keep_run(&kept);
    }

    pub(super) fn as_kept(&self, tab: &mut Tab) -> Kept {
        Kept {
            address: Route::Play(self.plan.contest.clone()).to_string(),
            stamp: tab.machine.random(),
            record: self.info.record(tab, &self.plan, &self.runner.run),
            ticket: self.info.ticket.clone(),
            replay: self.recording().replay.to_bytes(),
        }
    }

    /// Brings back a run that the player left at this address: the `wanted` one, or else the latest.
    pub(super) fn offer_kept_run(&mut self, tab: &mut Tab, wanted: Option<Attempt>) {
        if let Some(restore) = tab.restorer {
            restore(self, tab, wanted);
        }
    }
}
