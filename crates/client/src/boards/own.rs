//! The player's own part in the boards.

use crate::{Tab, route::BoardPage};
use nearmiss_api::{
    Secret,
    calendar::{HOUR, Period},
    messages::{Merging, Page, Problem},
};
use nearmiss_games::{LISTINGS, Listing, ModeListing};
use nearmiss_save::{Category, Record, Sent, Ticket, Waiting};

/// A device's clock that is further than this from the server's is far out.
const CLOCK_TOLERANCE: i64 = HOUR;

/// The game and mode of the latest run that this release has, or else the menu's first.
pub fn latest_rules(tab: &mut Tab) -> (&'static Listing, &'static ModeListing) {
    let known = |Record { category: Category { board, .. }, .. }: &Record| {
        let game = nearmiss_games::listing(&board.game)?;
        Some((game, game.mode(&board.mode)?))
    };
    let latest = tab.history().all().rev().find_map(known);
    latest.unwrap_or((&LISTINGS[0], LISTINGS[0].lead_mode()))
}

/// Whether this finished run is ranked, and its seed is not known to be another arcade's.
pub fn can_submit(tab: &mut Tab, run: &Record) -> bool {
    let ticket = tab.save().items.read::<Ticket>(&run.id());
    let (Some(server), Some(ticket)) = (tab.server.clone(), ticket) else { return false };
    let credential = tab.save().credential(&ticket.secret);
    ticket == Ticket::default()
        || credential.is_some_and(|it| it.may_go_to(&server) || it.is_in_doubt_at(&server))
}

pub fn is_submitted(tab: &mut Tab, run: &str) -> bool {
    let items = &mut tab.save().items;
    items.read::<Waiting>(run).is_some() || items.read::<Sent>(run).is_some()
}

/// The player's best run that could go on this board and beats their row on its `page`. It may have
/// been sent before: a ban can be lifted, and a backup can lack it.
pub fn best_unsent(tab: &mut Tab, board: BoardPage, page: &Page) -> Option<Record> {
    let today = tab.today();
    let BoardPage { game, mode, period, .. } = board;
    let day = board.day(today);
    // Yesterday's challenge is still open in the morning, and the server says if it is not.
    let is_open = match period {
        Period::All => true,
        Period::Week => board.ago == 0 && board.date.is_none(),
        Period::Day => day + 1 >= today,
    };
    let history = tab.history();
    let category = Category::ordinary(game.id, mode.id, mode.revision);
    let runs = [history.bests(&category), history.recent(&category)].concat();
    let own_row = page.neighbours.iter().find(|row| Some(row.rank) == page.rank);
    let board_day = if period == Period::Day { Some(day) } else { None };
    let runs: Vec<Record> = runs
        .into_iter()
        .filter(|run| is_open && run.day() == board_day)
        .filter(|run| own_row.is_none_or(|row| run.score > row.score))
        .cloned()
        .collect();
    let may_go = |run: &Record| {
        can_submit(tab, run)
            && match tab.save().items.read(&run.id()) {
                None => true,
                // The week's board takes a run once, in the week that it arrives.
                Some(Sent::Taken) => period != Period::Week,
                Some(Sent::Refused { error, .. }) => error == Problem::BANNED,
            }
    };
    let best = runs.into_iter().filter(may_go).max_by_key(|run| run.score);
    best.filter(|run| tab.save().items.read::<Waiting>(&run.id()).is_none())
}

/// The player's runs on this board's rules that a server has refused, newest first, with why.
pub fn refused_runs(tab: &mut Tab, board: BoardPage) -> Vec<(Record, Problem)> {
    let category = Category::ordinary(board.game.id, board.mode.id, board.mode.revision);
    let player = tab.playing();
    let save = tab.save();
    let ids = save.items.ids::<Sent>();
    let refused = |id: &String| {
        let run =
            save.run(id).filter(|run| run.player == player && run.category == category)?.clone();
        let Sent::Refused { error, cause, cause_zh } = save.items.read(id)? else { return None };
        Some((run, Problem { error, cause, cause_zh, retry: false, now: None }))
    };
    ids.iter().rev().filter_map(refused).collect()
}

/// Call once the server has deleted the runs of these secrets, so that none follows them.
pub fn withdraw(tab: &mut Tab, secrets: &[String]) {
    let items = &mut tab.save().items;
    for run in items.ids::<Waiting>() {
        if items.read::<Waiting>(&run).is_some_and(|waiting| secrets.contains(&waiting.secret)) {
            items.delete::<Waiting>(&run);
        }
    }
}

/// Two players who have been merged here may still be two on the server. This asks it to make one
/// of them; once it has, call [`Tab::note_merged`].
pub fn next_merge(tab: &mut Tab) -> Option<Merging> {
    let player = tab.playing();
    let mut secrets = tab.used_secrets(player).into_iter().map(Secret);
    let secret = secrets.next()?;
    let other_secret = secrets.next()?;
    Some(Merging { secret, other_secret, name: tab.player(player).name })
}

/// How many seconds this device's clock is ahead of the server's, if it is far out either way.
pub fn clock_error(tab: &Tab, server_now: Option<i64>) -> Option<i64> {
    let ahead = (tab.machine.now() / 1000).cast_signed().saturating_sub(server_now?);
    (ahead.unsigned_abs() > CLOCK_TOLERANCE.unsigned_abs()).then_some(ahead)
}
