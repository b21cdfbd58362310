//! The player's own part of the boards: their place, an unsent best, their name and deleting.

use super::{Action, Boards, table};
use crate::{
    screens::Shell,
    ui::{
        action::code,
        name_form,
        words::{self, fill, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::boards::Outbox;

/// `you` is the player's public id, if they have ever submitted.
pub fn sheets(shell: &mut Shell, screen: &Boards, you: Option<&str>) -> Markup {
    let (waiting, name) = (Outbox::waiting(&mut shell.tab).len(), shell.offered_name());
    let (page, unit) =
        (screen.page.as_ref().and_then(|page| page.as_ref().ok()), screen.board.mode.unit);
    let elsewhere = page.filter(|page| {
        page.rank.is_some() && page.entries.iter().all(|row| Some(&*row.player) != you)
    });
    html! {
        @if let Some(run) = &screen.unsent {
            section.sheet {
                h2 { (fill(&words::UNSENT, &[&words::score(unit, run.score)])) }
                #entry { (name_form::entry(Action::Entry, &run.id(), &name, shell.outbox.delivery(&run.id()), screen.board)) }
            }
        }
        @if let Some(page) = elsewhere {
            section.sheet { h2 { (say(&words::AROUND_YOU)) } (table::rows(&page.neighbours, unit, you)) }
        }
        @if you.is_some() {
            section.sheet {
                h2 { (say(&words::YOUR_ENTRIES)) }
                @if waiting > 0 { p { (fill(&words::WAITING, &[&waiting])) } }
                (name_form::form("rename", &Action::Rename, &name, &words::RENAME))
                .buttons #deleting {
                    @if screen.is_asking_to_delete {
                        p role="alert" { (say(&words::DELETE_NOTE)) }
                        button.button #delete data-do=(code(&Action::AskToDelete(false))) { (say(&words::KEEP_THEM)) }
                        button.button.danger data-do=(code(&Action::Delete)) { (say(&words::DELETE_FOR_GOOD)) }
                    } @else {
                        button.button #delete data-do=(code(&Action::AskToDelete(true))) { (say(&words::DELETE_RUNS)) }
                    }
                }
            }
        }
    }
}
