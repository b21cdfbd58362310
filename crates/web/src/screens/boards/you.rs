//! The player's own part of the boards: their place, an unsent best, their name and deleting.

use super::{Action, Boards, table};
use crate::{
    screens::Shell,
    ui::{
        action::code,
        name_form, players,
        words::{self, fill, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::boards::{Outbox, clock_error, refused_runs};

const REFUSALS_SHOWN: usize = 3;

pub fn sheets(shell: &mut Shell, screen: &Boards) -> Markup {
    let waiting = Outbox::waiting_of(&mut shell.tab, screen.player);
    let player = shell.tab.player(screen.player);
    let refused = refused_runs(&mut shell.tab, screen.board);
    let page = screen.page.as_ref().and_then(|page| page.as_ref().ok());
    let unit = screen.board.mode.unit;
    let elsewhere = page.filter(|page| {
        page.rank.is_some() && page.entries.iter().all(|row| Some(row.rank) != page.rank)
    });
    html! {
        @if let Some(ahead) = page.and_then(|page| clock_error(&shell.tab, page.now)) {
            section.sheet { p role="alert" { (words::clock_error(ahead)) } }
        }
        @if shell.tab.twin().is_some() { section.sheet { (players::twin_question(&mut shell.tab)) } }
        @if let Some(doubt) = shell.tab.doubt(player.id, None) {
            section.sheet { (players::doubt(Action::SameArcade, &doubt)) }
        } @else if let Some(run) = &screen.unsent {
            section.sheet {
                h2 { (fill(&words::UNSENT, &[&words::score(unit, run.score)])) }
                #entry { (shell.with_sending_state(&run.id(), |tab, state| name_form::entry(Action::Entry, tab, run, screen.board, state))) }
            }
        }
        @if let Some(page) = elsewhere {
            section.sheet { h2 { (say(&words::AROUND_YOU)) } (table::rows(&page.neighbours, unit, page.rank)) }
        }
        @if shell.tab.public_id().is_some() {
            section.sheet {
                h2 { (say(&words::YOUR_ENTRIES)) small { bdi { (player.name) } } }
                @if waiting > 0 { p { (fill(&words::WAITING, &[&waiting])) } }
                @for (run, problem) in refused.iter().take(REFUSALS_SHOWN) {
                    p { (fill(&words::NOT_RANKED, &[&words::score(unit, run.score), &words::problem(problem)])) }
                }
                (name_form::form("rename", &Action::Rename, &player.name, &words::RENAME))
                p { (fill(&words::RENAME_NOTE, &[&player.name])) }
                .buttons { button.button #delete data-do=(code(&Action::AskToDelete(true))) { (say(&words::DELETE_RUNS)) } }
                @if screen.is_asking_to_delete {
                    p role="alert" { (say(&words::DELETE_NOTE)) }
                    .buttons {
                        button.button data-do=(code(&Action::AskToDelete(false))) { (say(&words::KEEP_THEM)) }
                        button.button.danger data-do=(code(&Action::Delete)) { (say(&words::DELETE_FOR_GOOD)) }
                    }
                }
            }
        }
    }
}
