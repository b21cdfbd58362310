//! Offers the runs that wait in the save, until the server has taken or refused each for good.

use crate::{
    app, dom, later,
    shell::Shell,
    words::{self, say},
};
use nearmiss_save::{Item, Waiting};
use std::cell::Cell;
use wasm_bindgen::prelude::*;

/// The wait before trying again doubles from the first to the longest.
const FIRST_WAIT_MILLISECONDS: i32 = 2000;
const LONGEST_WAIT_MILLISECONDS: i32 = 60_000;

thread_local! {
    static WAIT: Cell<i32> = const { Cell::new(FIRST_WAIT_MILLISECONDS) };
    static IS_DUE: Cell<bool> = const { Cell::new(false) };
}

pub fn send_all(shell: &mut Shell) {
    if super::server().is_some() {
        for run in shell.save().items.ids(Waiting::KIND) {
            send(run);
        }
    }
}

pub(super) fn send(run: String) {
    later::with_or_else(Box::new(|app, later| (later.send_run)(&mut app.shell, run)), || {
        dom::find("#sending").inspect(|note| note.set_text_content(Some(say(&words::WILL_SEND))));
        try_later();
    });
}

pub(super) fn note_answer() {
    WAIT.set(FIRST_WAIT_MILLISECONDS);
}

pub(super) fn try_later() {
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
