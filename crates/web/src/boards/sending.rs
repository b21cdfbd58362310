//! Sending one waiting run, and showing what came of it. The server counts a run once however
//! often it comes, so tabs need not agree on who sends.

use super::{
    client::{Reply, ask},
    outbox,
};
use crate::{
    app::App,
    dom, icons,
    shell::Shell,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_save::{Item, Ticket, Waiting};
use nearmiss_sim::sealed;
use std::cell::Cell;

thread_local! {
    static HAS_SAID_STALE: Cell<bool> = const { Cell::new(false) };
}

pub fn send(shell: &mut Shell, run: String) {
    let Some(Waiting { ticket, replay }) = shell.save().items.read(&run) else { return };
    let player = super::player(shell).1;
    let fields = [
        ("secret", &player.secret.into()),
        ("name", &player.name.into()),
        ("replay", &sealed::to_text(&replay).into()),
        ("nonce", &(ticket.nonce as f64).into()),
        ("seed_secret", &ticket.secret.as_str().into()),
    ];
    let is_daily = ticket.secret.is_empty();
    ask(
        "runs",
        if is_daily { &fields[..3] } else { &fields },
        Box::new(move |app, reply| settle(app, &run, &reply)),
    );
}

fn settle(app: &mut App, run: &str, reply: &Reply) {
    let items = &mut app.shell.save().items;
    let is_refused = reply.is("error") && !reply.is("retry");
    if reply.is("run") || is_refused {
        items.delete(Waiting::KIND, run);
        items.delete(Ticket::KIND, run);
    }
    if reply.is("run") {
        outbox::note_answer();
        show_rank(run, reply);
        if reply.is("outdated") {
            dom::toast(say(&words::OUTDATED));
        }
        app.screen.act(&mut app.shell, "submitted", "");
    } else if is_refused {
        if !tell(run, &reply.cause()) {
            dom::toast(&reply.cause());
        }
    } else {
        let is_told = tell(run, &[&reply.cause(), " ", say(&words::WILL_SEND)].concat());
        if reply.text("error") == "stale" && !HAS_SAID_STALE.replace(true) && !is_told {
            dom::toast(&reply.cause());
        }
        outbox::try_later();
    }
}

/// Replaces the run's form, and returns whether it was showing.
fn show(run: &str, markup: Markup) -> bool {
    let is_showing =
        dom::find("#entry").and_then(|entry| entry.get_attribute("data-run")).as_deref()
            == Some(run);
    if is_showing {
        dom::render("#entry", markup);
        dom::announce(&dom::get("#entry > *").text_content().unwrap_or_default());
    }
    is_showing
}

fn tell(run: &str, message: &str) -> bool {
    show(run, html! { p { (message) } })
}

fn show_rank(run: &str, receipt: &Reply) {
    let [rank, players, id] =
        ["rank", "players", "run"].map(|field| receipt.number(field).unwrap_or(0));
    let rank =
        fill(if receipt.is("best") { &words::RANK } else { &words::BEST_RANK }, &[&rank, &players]);
    let board = dom::find("#entry").and_then(|entry| entry.get_attribute("data-board"));
    let label = say(&words::SHORT_LINK);
    let markup = html! {
        a.button.rank href=[board] { (icons::TROPHY) (rank) }
        button.button data-do="short-link" value=(id.to_string()) aria-label=(label) title=(label) { (icons::LINK) }
    };
    if !show(run, markup) && dom::find("[data-phase=playing]").is_none() {
        dom::toast(&fill(&words::SUBMITTED, &[&rank]));
    }
}

pub fn copy_short_link(run: &str) {
    // A link's `href` is the whole URL, however the server's address was written.
    let link: web_sys::HtmlElement = dom::create("a");
    dom::set(&link, "href", &(super::server().unwrap_or_default() + "r/" + run));
    crate::share::copy(
        dom::property(&link, "href").as_string().unwrap_or_default(),
        &words::LINK_COPIED,
    );
}
