//! The player's own part in the boards.

use super::Outbox;
use crate::{Tab, route::BoardPage};
use nearmiss_api::{Secret, calendar::Period, messages::Page};
use nearmiss_games::{LISTINGS, Listing, ModeListing};
use nearmiss_save::{Category, Player, Record, Ticket, Waiting};

/// The game and mode of the latest run that this release has, or else the menu's first.
pub fn latest_rules(tab: &mut Tab) -> (&'static Listing, &'static ModeListing) {
    let known = |Record { category: Category { board, .. }, .. }: &Record| {
        let game = nearmiss_games::listing(&board.game)?;
        Some((game, game.mode(&board.mode)?))
    };
    let latest = tab.save().history.all().iter().rev().find_map(known);
    latest.unwrap_or((&LISTINGS[0], LISTINGS[0].lead_mode()))
}

/// Whether this finished run is ranked, and no server has settled it yet.
pub fn can_submit(tab: &mut Tab, run: &Record) -> bool {
    tab.has_boards && tab.save().items.read::<Ticket>(&run.id()).is_some()
}

/// The best run in the save that could go on this board, has not been submitted, and beats the
/// player's row on `page`.
pub fn best_unsent(tab: &mut Tab, board: BoardPage, page: Option<&Page>) -> Option<Record> {
    let (waiting, daily) =
        (Outbox::waiting(tab), (board.period == Period::Day).then(|| tab.today()));
    let (save, BoardPage { game, mode, ago, .. }) = (tab.save(), board);
    let (tickets, category) =
        (save.items.ids::<Ticket>(), Category::ordinary(game.id, mode.id, mode.revision));
    let runs = [save.history.bests(&category), save.history.recent(&category)].concat();
    let is_open = |run: &&Record| ago == 0 && run.daily == daily && tickets.contains(&run.id());
    let best = runs.into_iter().filter(is_open).max_by_key(|run| run.score);
    let own_row =
        page.and_then(|page| page.neighbours.iter().find(|row| Some(row.rank) == page.rank));
    best.filter(|run| {
        !waiting.contains(&run.id()) && Some(run.score) > own_row.map(|row| row.score)
    })
    .cloned()
}

/// Withdraws the runs that wait, and returns every player that this save has submitted as.
pub fn secrets_to_delete(tab: &mut Tab) -> Vec<Secret> {
    let items = &mut tab.save().items;
    for run in items.ids::<Waiting>() {
        items.delete::<Waiting>(&run);
    }
    let players = items.ids::<Player>().into_iter().filter_map(|id| items.read::<Player>(&id));
    players.filter(|player| !player.name.is_empty()).map(|player| Secret(player.secret)).collect()
}
