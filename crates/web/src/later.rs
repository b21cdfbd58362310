//! The part of the module that loads later: everything but the menu and play.
//!
//! The build moves whatever is reachable only through [`Later`] into a file of its own, so the
//! first visit does not wait for it.

use crate::{
    app::{self, App},
    boards, dom,
    field::Field,
    files,
    route::Address,
    screens::{self, Opened, watch},
    share,
    shell::Shell,
    words::{self, say},
};
use nearmiss_sim::{
    Setup,
    replay::{Replay, ReplayError},
};
use nearmiss_stage::Language;
use std::cell::Cell;
use wasm_bindgen::prelude::*;

pub struct Later {
    pub open_page: fn(&mut Shell, &Address) -> Opened,
    pub open_file: fn(&mut App, &[u8]),
    pub explain: fn(&ReplayError, Language) -> String,
    pub read_setup: fn(&Address) -> Result<Setup, String>,
    pub read_replay: fn(&[u8]) -> Result<Replay, ReplayError>,
    pub read_race: fn(&str) -> Result<Replay, ReplayError>,
    /// Does what a control that passes a run on asks.
    pub share: fn(&str, &Replay, &Field),
    pub race_kept: fn(&mut Shell, &str),
    pub send_run: fn(&mut Shell, String),
    pub copy_short_link: fn(&str),
}

const STYLES: &str = concat!(
    include_str!("../page/styles/viewer.css"),
    include_str!("../page/styles/records.css"),
    include_str!("../page/styles/boards.css"),
    include_str!("../page/styles/editor.css"),
);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = CSSStyleSheet)]
    type StyleSheet;
    #[wasm_bindgen(constructor, js_class = CSSStyleSheet)]
    fn new() -> StyleSheet;
}

thread_local! {
    static LOADED: Cell<Option<&'static Later>> = const { Cell::new(None) };
}

#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(later, fallible)]
fn load() -> Result<(), nearmiss_games::NotLoaded> {
    fill_table()
}

#[cfg(not(feature = "split"))]
async fn load() -> Result<(), nearmiss_games::NotLoaded> {
    fill_table()
}

fn fill_table() -> Result<(), nearmiss_games::NotLoaded> {
    let later = &Later {
        open_page: screens::open_page,
        open_file: files::open,
        explain: nearmiss_games::replays::explain,
        read_setup: screens::play::read_setup,
        read_replay: Replay::from_bytes,
        read_race: |link| Replay::from_link(&link.replacen("/race/", "/watch/", 1)),
        share: share::act,
        race_kept: |shell, run| watch::open_kept(shell, run, share::race_address),
        send_run: boards::sending::send,
        copy_short_link: boards::sending::copy_short_link,
    };
    // Otherwise the optimiser calls these directly, and they end up in the first file.
    if LOADED.replace(Some(std::hint::black_box(later))).is_none() {
        // The content security policy allows no `style` element, but does allow this.
        let sheet = StyleSheet::new();
        dom::try_call(&sheet, "replaceSync", &STYLES.into());
        dom::try_call(&dom::property(&dom::document(), "adoptedStyleSheets"), "push", &sheet);
    }
    Ok(())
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
        match load().await.ok().and_then(|()| loaded()) {
            Some(later) => app::with(move |app| job(app, later)),
            None => failed(),
        }
    });
}

/// The rest of the module for a control that needs it. If it is not here yet, it is fetched and
/// the control is used again.
pub fn for_action(action: &str, value: &str) -> Option<&'static Later> {
    if loaded().is_none() {
        let (action, value) = (action.to_owned(), value.to_owned());
        with(Box::new(move |app, _| app.act(&action, &value)));
    }
    loaded()
}

/// The loader calls this once play has begun to work, so that nothing later waits for a network
/// that may be gone, or for a file that an update has removed.
#[wasm_bindgen]
pub fn preload() {
    with_or_else(Box::new(|_, _| {}), || {});
}
