//! Carries the outbox's runs to the server, and tells the player what came of each.

use super::{Page, Screen, Shell, router};
use crate::{
    platform::{focus, network, task},
    ui::{
        name_form::{self, Entering},
        share, toast,
        words::{self, fill, say},
    },
};
use nearmiss_api::messages::Receipt;
use nearmiss_client::{
    boards::{Answer, Delivery, Failure, NotSubmitted, Outbox, Settled},
    share::Link,
};

pub(super) fn act(screen: &mut dyn Screen, shell: &mut Shell, action: Entering, name: &str) {
    match action {
        Entering::Submit(run) => submit(screen, shell, run, name),
        Entering::CopyShortLink(link) => {
            share::copy(Link {
                url: network::server_url().unwrap_or_default() + &link,
                is_whole: true,
            });
        }
    }
}

pub fn send_waiting_runs(shell: &mut Shell) {
    let runs = Outbox::waiting(&mut shell.tab);
    if !runs.is_empty() {
        // If the code cannot be had, they wait for the next visit or for the network's return.
        shell.when(router::send(runs), |page, send| send.map_or((), |send| send(page)));
    }
}

fn submit(screen: &mut dyn Screen, shell: &mut Shell, run: String, name: &str) {
    match shell.outbox.submit(&mut shell.tab, &run, name) {
        Ok(()) => {
            screen.note_delivery(shell, &run, &Delivery::Sending);
            focus::move_to("#again, #back");
            send(shell, vec![run]);
        }
        Err(NotSubmitted::BadName) => {
            toast(say(&words::BAD_NAME));
            focus::move_to("#submit input");
        }
        Err(NotSubmitted::ReplayGone) => toast(say(&words::REPLAY_GONE)),
    }
}

pub(super) fn send(shell: &mut Shell, runs: Vec<String>) {
    for run in runs {
        let Some(submission) = Outbox::submission(&mut shell.tab, &run) else { continue };
        let sending =
            async { router::submit(submission).await.or(Err(Failure::Unreachable))?.await };
        shell.when(sending, move |page, answer| settle(page, &run, answer));
    }
}

fn settle(Page { shell, screen, .. }: &mut Page, run: &str, answer: Answer<Receipt>) {
    let Settled { delivery, is_news, retry_after } =
        shell.outbox.settle(&mut shell.tab, run, answer);
    if let Some(wait) = retry_after {
        shell.when(task::sleep(wait), |Page { shell, .. }, ()| {
            let runs = shell.outbox.retry(&mut shell.tab);
            send(shell, runs);
        });
    }
    let is_shown = screen.note_delivery(shell, run, &delivery);
    match &delivery {
        Delivery::Ranked(receipt) if receipt.outdated => toast(say(&words::OUTDATED)),
        _ if is_shown || !is_news => {}
        Delivery::Ranked(_) => toast(&fill(&words::SUBMITTED, &[&name_form::describe(&delivery)])),
        _ => toast(&name_form::describe(&delivery)),
    }
}
