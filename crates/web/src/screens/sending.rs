//! Carries the outbox's runs to the server, and tells the player what came of each.

use super::{Job, Page, Screen, Shell, boards, players};
use crate::{
    platform::{
        focus,
        network::{self, Fetch},
        task,
    },
    ui::{
        name_form::{self, EntryAction},
        share, toast,
        words::{self, fill, say},
    },
};
use nearmiss_api::messages::{Receipt, Submission};
use nearmiss_client::{
    Tab,
    boards::{Delivery, NotSubmitted, Outbox, Reply, Server, Settled, next_merge},
    share::Link,
};
use std::pin::Pin;

parts! {
    result: fn send_job(runs: Vec<String>) -> Job { Box::new(|page| send(&mut page.shell, runs)) }
    boards: fn post(submission: Submission) -> Pin<Box<dyn Future<Output = Reply<Receipt>>>> {
        Box::pin(async move { Server(Fetch).submit(&submission).await })
    }
    boards: fn merge() -> Job { Box::new(|page| boards::merge_players(&mut page.shell)) }
}

pub(super) fn act(screen: &mut dyn Screen, shell: &mut Shell, action: EntryAction, name: &str) {
    match action {
        EntryAction::Submit(run) => submit(screen, shell, run, name),
        EntryAction::SameArcade(run, is_same) => {
            settle_doubt(shell, Some(&run), is_same);
            submit(screen, shell, run, "");
        }
        EntryAction::CopyShortLink(link) => {
            share::copy(Link {
                url: network::server_url().unwrap_or_default() + &link,
                is_whole: true,
            });
        }
    }
}

/// Answers the question about `run`, or else about whoever is playing.
pub(super) fn settle_doubt(shell: &mut Shell, run: Option<&str>, is_same_arcade: bool) {
    let tab = &mut shell.tab;
    let owner = run.and_then(|run| tab.save().run(run).map(|run| run.player));
    let player = owner.unwrap_or_else(|| tab.playing());
    if let Some(doubt) = tab.doubt(player, run) {
        tab.settle_doubt(&doubt, is_same_arcade);
    }
    send_waiting(shell);
}

/// Sends the runs that wait, and any merge of players.
pub(super) fn send_waiting(shell: &mut Shell) {
    let runs = shell.outbox.due(&mut shell.tab);
    if !runs.is_empty() {
        // If the code cannot be had, they wait for the next visit or for the network's return.
        shell.do_if_loaded(send_job(runs));
    }
    merge_on_server(shell);
}

/// Call when two players have become one. If the server cannot be reached, it waits as runs do.
pub(super) fn merge_on_server(shell: &mut Shell) {
    if next_merge(&mut shell.tab).is_some() {
        shell.do_if_loaded(merge());
    }
}

fn submit(screen: &mut dyn Screen, shell: &mut Shell, run: String, typed: &str) {
    let name = players::name_or_made_up(shell, typed);
    let submitted = shell.outbox.submit(&mut shell.tab, &run, &name);
    shell.run_in_doubt =
        if submitted == Err(NotSubmitted::InDoubt) { Some(run.clone()) } else { None };
    if let Err(NotSubmitted::Name(cause)) = &submitted {
        return players::refuse_name(cause, &name);
    }
    screen.note_change(shell);
    focus::move_to(if shell.run_in_doubt.is_some() { "#another" } else { "#again, #back" });
    match submitted {
        Ok(()) => send(shell, vec![run]),
        Err(NotSubmitted::ReplayGone) => toast(say(&words::REPLAY_GONE)),
        Err(NotSubmitted::OtherArcade) => toast(say(&words::OTHER_ARCADES_RUN)),
        Err(NotSubmitted::Name(_) | NotSubmitted::InDoubt) => {}
    }
}

fn send(shell: &mut Shell, runs: Vec<String>) {
    for run in runs {
        let Some(submission) = Outbox::submission(&mut shell.tab, &run) else { continue };
        let sending = async {
            match post(submission).await {
                Ok(sending) => sending.await,
                Err(_) => Reply::NONE,
            }
        };
        shell.when(sending, move |page, reply| settle(page, &run, reply));
    }
}

fn retry_in(shell: &Shell, milliseconds: u32) {
    shell.when(task::sleep(milliseconds), |Page { shell, .. }, ()| {
        match shell.outbox.retry(&mut shell.tab) {
            Ok(runs) => send(shell, runs),
            Err(longer) => retry_in(shell, longer),
        }
    });
}

fn settle(Page { shell, screen, .. }: &mut Page, run: &str, reply: Reply<Receipt>) {
    let Settled { delivery, is_news, retry_after } =
        shell.outbox.settle(&mut shell.tab, run, reply);
    if let Some(wait) = retry_after {
        retry_in(shell, wait);
    }
    if matches!(delivery, Delivery::Ranked(_)) {
        merge_on_server(shell);
    }
    let is_shown = screen.note_delivery(shell, run, &delivery);
    let whose = whose_run(&mut shell.tab, run).unwrap_or_default();
    let news = whose + &name_form::describe(&shell.tab, &delivery);
    match &delivery {
        Delivery::Ranked(receipt) if receipt.outdated => toast(say(&words::OUTDATED)),
        _ if is_shown || !is_news => {}
        Delivery::Ranked(_) => toast(&fill(&words::SUBMITTED, &[&news])),
        _ => toast(&news),
    }
}

/// Somebody else may be playing by the time that a run's news comes.
fn whose_run(tab: &mut Tab, run: &str) -> Option<String> {
    let run = tab.save().run(run)?.clone();
    let board = &run.category.board;
    let game = nearmiss_games::listing(&board.game)?;
    let score = words::score(game.revision(&board.mode, board.revision)?.unit, run.score);
    Some(fill(&words::WHOSE_RUN, &[&tab.player(run.player).name, &score, &say(&game.name)]))
}
