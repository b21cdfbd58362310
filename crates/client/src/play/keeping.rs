//! Runs in the save: those in progress, which survive a reload, and the replays of finished ones.

use crate::{
    Tab,
    route::{Contest, Recording, Route},
};
use nearmiss_games::Listing;
use nearmiss_save::{Attempt, Kept};
use nearmiss_sim::replay::{Replay, ReplayError};

/// With more runs than this in progress in one game, a player's oldest is recorded as it stands.
const MOST_KEPT: usize = 4;

/// The runs of this game that whoever is playing has left, the latest first.
pub fn kept_runs(tab: &mut Tab, game: &Listing) -> Vec<Kept> {
    let player = tab.playing();
    let mut runs = tab.save().kept_runs();
    runs.retain(|Kept { record, .. }| {
        let board = &record.category.board;
        // A later release may have left one under rules that this one lacks.
        let has_rules = game.revision(&board.mode, board.revision).is_some();
        record.player == player && board.game == game.id && has_rules
    });
    runs
}

/// What a run of whoever is playing was left in, if it is still in progress.
pub fn contest_of_kept(tab: &mut Tab, attempt: Attempt) -> Option<Contest> {
    let kept = stored(tab, attempt)?;
    if kept.record.player != tab.playing() {
        return None;
    }
    let Ok(Route::Play(contest)) = kept.address.parse() else { return None };
    Some(contest)
}

/// The replay of the finished run with this id, if it is still kept.
pub fn recording_of(tab: &mut Tab, run: &str) -> Option<Result<Recording, ReplayError>> {
    Some(Replay::from_bytes(&tab.save().replay(run)?).and_then(Recording::of))
}

pub(super) fn stored(tab: &mut Tab, attempt: Attempt) -> Option<Kept> {
    tab.save().items.read(&attempt.id())
}

/// Call before a new run of this game is first kept.
pub(super) fn make_way(tab: &mut Tab, game: &Listing) {
    for kept in kept_runs(tab, game).into_iter().skip(MOST_KEPT - 1) {
        give_up(tab, kept);
    }
}

pub(super) fn give_up(tab: &mut Tab, kept: Kept) {
    let written = tab.save().give_up(kept);
    tab.report(written);
}
