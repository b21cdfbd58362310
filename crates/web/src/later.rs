//! The part of the module that loads later: everything but the menu and play.
//!
//! The build moves whatever is reachable only through [`Later`] into a file of its own, so the
//! first visit does not wait for it.

use crate::{
    app::{self, App},
    boards, dom, files,
    route::Address,
    screens::{self, Opened},
    shell::Shell,
    words::{self, say},
};
use std::cell::Cell;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub struct Later {
    pub open_page: fn(&mut Shell, &Address) -> Opened,
    pub open_file: fn(&mut App, &[u8]),
    pub send_run: fn(&mut Shell, String),
    pub copy_short_link: fn(&str),
}

#[wasm_split(later, fallible)]
fn load() -> Result<&'static Later, SplitLoaderError> {
    Ok(&Later {
        open_page: screens::open_page,
        open_file: files::open,
        send_run: boards::sending::send,
        copy_short_link: boards::sending::copy_short_link,
    })
}

thread_local! {
    static LOADED: Cell<Option<&'static Later>> = const { Cell::new(None) };
}

pub fn loaded() -> Option<&'static Later> {
    LOADED.get()
}

type Job = Box<dyn FnOnce(&mut App, &'static Later)>;

/// Runs `job` once the rest of the module is here, or tells the player that it cannot be had.
pub fn with(job: Job) {
    with_or_else(job, || dom::toast(say(&words::DOWNLOAD_FAILED)));
}

pub fn with_or_else(job: Job, failed: fn()) {
    js_sys::futures::spawn_local(async move {
        match load().await {
            Ok(later) => {
                LOADED.set(Some(later));
                app::with(move |app| job(app, later));
            }
            Err(_) => failed(),
        }
    });
}

/// The loader calls this once the file is cached, since an update will remove it from there.
#[wasm_bindgen]
pub fn preload() {
    with(Box::new(|_, _| {}));
}
