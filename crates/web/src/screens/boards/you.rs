//! The player's own part of the boards: their place, an unsent best, their name and deleting.

use super::{choice::Choice, table};
use crate::{
    boards::{
        self,
        client::{Reply, ask},
        entry,
    },
    clock, dom, hud,
    shell::Shell,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_api::calendar::Period;
use nearmiss_save::{Board, Item, Player, Record, Ticket, Waiting};
use nearmiss_sim::Setup;

pub fn sheets(shell: &mut Shell, choice: Choice, page: &Reply, you: &str) -> Markup {
    let own_row = table::entries(page, "neighbours").find(|row| row.text("player") == you);
    let waiting = shell.save().items.ids(Waiting::KIND);
    let unsent = best_unsent(shell, choice, &waiting)
        .filter(|run| Some(run.score) > own_row.and_then(|row| row.number("score")));
    html! {
        @if let Some(run) = &unsent {
            section.sheet {
                h2 { (fill(&words::UNSENT, &[&hud::score(choice.mode.unit, run.score)])) }
                (entry::offer(shell, run))
            }
        }
        @if page.is("rank") && !table::entries(page, "entries").any(|row| row.text("player") == you) {
            section.sheet { h2 { (say(&words::AROUND_YOU)) } (table::rows(choice, page, "neighbours", you)) }
        }
        @if !you.is_empty() {
            section.sheet {
                h2 { (say(&words::YOUR_ENTRIES)) }
                @if !waiting.is_empty() { p { (fill(&words::WAITING, &[&waiting.len()])) } }
                (entry::name_form(shell, "rename", &words::RENAME))
                .buttons #deleting { button.button #delete data-do="delete" { (say(&words::DELETE_RUNS)) } }
            }
        }
    }
}

/// The best run in the save that could go on this board, and has not been submitted.
fn best_unsent(shell: &mut Shell, choice: Choice, waiting: &[String]) -> Option<Record> {
    let (save, board) =
        (shell.save(), Board::of(&choice.entry.header(choice.mode, Setup::default())));
    let (tickets, daily) =
        (save.items.ids(Ticket::KIND), (choice.period == Period::Day).then(clock::today));
    let runs = [save.history.bests(&board), save.history.recent(&board)].concat();
    let is_open =
        |run: &&Record| choice.ago == 0 && run.daily == daily && tickets.contains(&run.id());
    runs.into_iter()
        .filter(is_open)
        .max_by_key(|run| run.score)
        .filter(|run| !waiting.contains(&run.id()))
        .cloned()
}

pub fn act(shell: &mut Shell, action: &str) {
    match action {
        "rename" => rename(shell),
        "delete" => {
            let question = html! {
                p role="alert" { (say(&words::DELETE_NOTE)) }
                button.button #delete data-do="refresh" { (say(&words::KEEP_THEM)) }
                button.button.danger data-do="really-delete" { (say(&words::DELETE_FOR_GOOD)) }
            };
            dom::render("#deleting", question);
        }
        "really-delete" => delete(shell),
        _ => {}
    }
}

fn rename(shell: &mut Shell) {
    let Some(name) = entry::typed_name("rename") else { return };
    let fields =
        [("secret", &boards::player(shell).1.secret.into()), ("name", &name.as_str().into())];
    ask(
        "player/rename",
        &fields,
        Box::new(move |app, reply| {
            // A player with no runs there takes the name with their next one.
            if !reply.is("name") && reply.text("error") != "not_found" {
                return dom::toast(&reply.cause());
            }
            boards::set_name(&mut app.shell, &name);
            dom::toast(say(&words::RENAMED));
            app.act("refresh", "");
        }),
    );
}

/// Deletes the runs of every player that this save has ever submitted as.
fn delete(shell: &mut Shell) {
    let items = &mut shell.save().items;
    for run in items.ids(Waiting::KIND) {
        items.delete(Waiting::KIND, &run);
    }
    for id in items.ids(Player::KIND) {
        if let Some(player) = items.read::<Player>(&id).filter(|player| !player.name.is_empty()) {
            ask(
                "player/delete",
                &[("secret", &player.secret.into())],
                Box::new(|app, reply| {
                    dom::toast(
                        &reply
                            .number("deleted")
                            .map_or(reply.cause(), |_| say(&words::DELETED).into()),
                    );
                    app.act("refresh", "");
                }),
            );
        }
    }
}
