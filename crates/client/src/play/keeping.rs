//! Runs in the save: one in progress, which survives a reload, and the replays of finished ones.

use super::{Attempt, Plan};
use crate::{
    Tab,
    route::{Contest, Course, Recording, Route},
};
use nearmiss_save::{Suspended, Ticket};
use nearmiss_sim::{
    Run,
    replay::{Replay, ReplayError},
};

pub struct KeptRun {
    pub route: Route,
    pub(super) slot: String,
    suspended: Suspended,
}

/// The runs of this game that were left unfinished.
pub fn kept_runs(tab: &mut Tab, game: &str) -> Vec<KeptRun> {
    let items = &mut tab.save().items;
    let slots = items.ids::<Suspended>().into_iter();
    let read = |slot: String| {
        let suspended: Suspended = items.read(&slot)?;
        Some(KeptRun { route: suspended.address.parse().ok()?, slot, suspended })
    };
    slots.filter(|slot| slot.split('/').next() == Some(game)).filter_map(read).collect()
}

/// The replay of the finished run with this id, if it is still kept.
pub fn recording_of(tab: &mut Tab, run: &str) -> Option<Result<Recording, ReplayError>> {
    Some(Replay::from_bytes(&tab.save().replay(run)?).and_then(Recording::of))
}

impl KeptRun {
    pub(super) fn open(&self, tab: &mut Tab) -> Result<(Attempt, Replay), ReplayError> {
        let replay = Replay::from_bytes(&self.suspended.replay)?;
        let (header, daily) = (replay.header.clone(), self.suspended.daily);
        Ok((Attempt { header, daily, ticket: tab.save().items.read(&self.slot) }, replay))
    }
}

/// Where a run in progress is kept. Ordinary, daily and other runs never displace each other.
pub(super) fn slot_for(contest: &Contest) -> String {
    let (game, mode) = contest.rules();
    let kind = match contest {
        Contest::Course(course) if *course == Course::ordinary(game, mode) => "play",
        Contest::Daily { .. } => "daily",
        Contest::Course(_) | Contest::Race(_) => "other",
    };
    format!("{}/{}/{kind}", game.id, mode.id)
}

pub(super) fn keep(tab: &mut Tab, slot: &str, plan: &Plan, attempt: &Attempt, run: &Run) {
    let suspended = Suspended {
        address: Route::Play(plan.contest.clone()).to_string(),
        daily: attempt.daily,
        replay: Replay::of(attempt.header.clone(), run).to_bytes(),
    };
    // A failure is reported when the run ends, where it does not disturb play.
    let _ = tab.save().write(slot, &suspended);
    keep_ticket(tab, plan, attempt, slot);
}

/// Only a ranked run has a ticket in the save.
pub(super) fn keep_ticket(tab: &mut Tab, plan: &Plan, attempt: &Attempt, id: &str) {
    match attempt.ticket.as_ref().filter(|_| plan.counts(&attempt.header).is_ranked()) {
        Some(ticket) => drop(tab.save().write(id, ticket)),
        None => tab.save().items.delete::<Ticket>(id),
    }
}

pub(super) fn forget(tab: &mut Tab, slot: &str) {
    tab.save().items.delete::<Suspended>(slot);
    tab.save().items.delete::<Ticket>(slot);
}
