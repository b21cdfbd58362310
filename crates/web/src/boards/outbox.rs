//! Sends the runs that wait in the save, until the server has taken or refused each for good.
//! The server counts a run once however often it comes, so tabs need not agree on who sends.

use super::{Reply, ask, entry};
use crate::{
    app::{self, App},
    dom,
    shell::Shell,
    words::{self, say},
};
use nearmiss_save::{Item, Ticket, Waiting};
use nearmiss_sim::sealed;
use std::cell::Cell;
use wasm_bindgen::prelude::*;

/// The wait before trying again doubles from the first to the longest.
const FIRST_WAIT_MILLISECONDS: i32 = 2000;
const LONGEST_WAIT_MILLISECONDS: i32 = 60_000;

thread_local! {
    static WAIT: Cell<i32> = const { Cell::new(FIRST_WAIT_MILLISECONDS) };
    static IS_DUE: Cell<bool> = const { Cell::new(false) };
    static HAS_SAID_STALE: Cell<bool> = const { Cell::new(false) };
}

pub fn send_all(shell: &mut Shell) {
    if super::server().is_some() {
        for run in shell.save().items.ids(Waiting::KIND) {
            send(shell, run);
        }
    }
}

pub(super) fn send(shell: &mut Shell, run: String) {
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
        WAIT.set(FIRST_WAIT_MILLISECONDS);
        entry::show_rank(run, reply);
        if reply.is("outdated") {
            dom::toast(say(&words::OUTDATED));
        }
        app.screen.act(&mut app.shell, "submitted", "");
    } else if is_refused {
        if !entry::tell(run, &reply.cause()) {
            dom::toast(&reply.cause());
        }
    } else {
        let is_told = entry::tell(run, &[&reply.cause(), " ", say(&words::WILL_SEND)].concat());
        if reply.text("error") == "stale" && !HAS_SAID_STALE.replace(true) && !is_told {
            dom::toast(&reply.cause());
        }
        try_later();
    }
}

fn try_later() {
    if !IS_DUE.replace(true) {
        let retry = Closure::once_into_js(|_: JsValue| {
            IS_DUE.set(false);
            app::with(|app| send_all(&mut app.shell));
        });
        let wait = WAIT.replace((WAIT.get() * 2).min(LONGEST_WAIT_MILLISECONDS));
        let _ = dom::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(retry.unchecked_ref(), wait);
    }
}
