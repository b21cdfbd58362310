//! Bringing a kept run back, by playing its replay up to where it was left.

use super::{Event, RunInfo, Session, keeping, session::State};
use crate::{Phase, Tab, career, route::Route};
use nearmiss_save::{Attempt, Kept};
use nearmiss_sim::{
    Run, Tick,
    replay::{Replay, ReplayError},
    ticks,
};

/// How much of a kept run is played between two looks at the clock.
const RESTORE_STEP: Tick = ticks(2.0);

/// The type of [`restore`].
pub(crate) type Restorer = fn(&mut Session, &mut Tab, Option<Attempt>);

/// Begins to bring back the `wanted` run, or else the latest at the session's address.
pub(crate) fn restore(session: &mut Session, tab: &mut Tab, wanted: Option<Attempt>) {
    let contest = &session.plan.contest;
    let here = Ok(Route::Play(contest.clone()));
    let mut runs = keeping::kept_runs(tab, contest.rules().0);
    runs.retain(|kept| kept.address.parse() == here);
    let found = runs.iter().find(|kept| Some(kept.record.attempt) == wanted);
    let Some(kept) = found.or(runs.first()).cloned() else { return };
    if let Err(error) = session.bring_back(tab, kept.clone()) {
        keeping::give_up(tab, kept);
        session.events.push(Event::Refused(error));
    }
}

impl Session {
    /// Call after [`Tab::remember`], if this session was opened before it.
    pub fn catch_up_with_save(&mut self, tab: &mut Tab) {
        let (outfit, mission) = career::prepare_run(tab, self.player(), self.plan.entry.id);
        if self.summary().is_none() {
            self.info.mission = mission;
        }
        if self.phase() == Phase::Ready {
            self.info.header.outfit = outfit;
            self.runner.run.outfit = outfit;
            restore(self, tab, None);
        }
    }

    fn bring_back(&mut self, tab: &mut Tab, kept: Kept) -> Result<(), ReplayError> {
        let replay = Replay::from_bytes(&kept.replay)?;
        let (_, run) = self.plan.entry.start_as(&replay.header)?;
        self.stamp = Some(kept.stamp);
        self.runner.run = run;
        self.plan.use_revision(replay.header.revision);
        self.info = RunInfo::of_kept(tab, replay.header.clone(), kept);
        self.state = State::Restoring(replay);
        self.restore_some(tab);
        Ok(())
    }

    /// Plays a slice of the kept run, short enough that the page stays alive.
    pub(super) fn restore_some(&mut self, tab: &mut Tab) {
        match tab.work_a_slice(|| self.restore_a_little()) {
            None => {}
            Some(Ok(())) => {
                self.runner.renew_scene();
                self.state = State::Paused(super::Pause::Offered);
                self.events.push(Event::Paused);
            }
            Some(Err(error)) => {
                // A run that does not play as it claims has no score to record.
                tab.save().items.delete::<Kept>(&self.info.attempt().id());
                self.start_afresh(tab);
                self.events.push(Event::Refused(error));
            }
        }
    }

    /// `None` while there is more to play.
    fn restore_a_little(&mut self) -> Option<Result<(), ReplayError>> {
        let State::Restoring(replay) = &self.state else { return Some(Ok(())) };
        let ending = play_on(replay, &mut self.runner.run);
        self.catch_up_ghost();
        ending
    }
}

fn play_on(replay: &Replay, run: &mut Run) -> Option<Result<(), ReplayError>> {
    for _ in 0..RESTORE_STEP {
        match replay.advance(run) {
            Ok(Some(_)) => {}
            Ok(None) => return Some(Ok(())),
            Err(error) => return Some(Err(error)),
        }
    }
    None
}
