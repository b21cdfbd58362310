//! Files that the player picks, drops or downloads.

use crate::{
    app::{self, App},
    dom, route,
    screens::{Arrival, watch::Watch},
    shell,
    words::{self, fill, language, say},
};
use js_sys::{Array, Uint8Array};
use maud::{Markup, html};
use nearmiss_games::replays;
use nearmiss_save::EXPORT;
use nearmiss_sim::{replay::Replay, sealed::Unreadable};
use nearmiss_stage::Text;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement, Url};

/// Browsers refuse much longer addresses.
const LONGEST_ADDRESS: usize = 500_000;

/// A button that opens the file picker.
pub fn picker(label: &Text) -> Markup {
    html! {
        label.button title=(say(label)) { (crate::icons::OPEN) span { (say(label)) } input type="file"; }
    }
}

/// Opens the first of `holder.files`, whatever kind of Nearmiss file it is.
pub fn open_first(holder: &JsValue) {
    let file = dom::property(&dom::property(holder, "files"), "0");
    let Some(file) = file.dyn_ref::<Blob>() else { return };
    if file.size() > EXPORT.max_bytes as f64 {
        return dom::toast(&replays::explain_unreadable(
            Unreadable::TooLarge,
            &words::A_FILE,
            language(),
        ));
    }
    app::when(&file.array_buffer(), |_, contents| match contents {
        Some(contents) => crate::later::with(Box::new(move |app, later| {
            (later.open_file)(app, &Uint8Array::new(&contents).to_vec())
        })),
        None => dom::toast(say(&words::FILE_UNREADABLE)),
    });
}

pub fn open(app: &mut App, bytes: &[u8]) {
    if bytes.starts_with(&EXPORT.magic) {
        import(app, bytes);
    } else if !app.screen.open_file(&mut app.shell, bytes) {
        match Replay::from_file(bytes) {
            Ok(replay) if replay.to_link().len() < LONGEST_ADDRESS => route::go(&replay.to_link()),
            Ok(replay) => {
                route::replace("#/watch/");
                app.show(&|_| crate::screens::or_message(Watch::open(replay.clone())));
            }
            Err(_) if crate::screens::editor::take_file(bytes) => {}
            Err(error) => dom::toast(&replays::explain(&error, language())),
        }
    }
}

fn import(app: &mut App, bytes: &[u8]) {
    match app.shell.save().import(bytes) {
        Ok(imported) => {
            app.shell.load_settings();
            crate::boards::outbox::send_all(&mut app.shell);
            app.navigate(Arrival::Return);
            dom::toast(&fill(&words::IMPORTED, &[&imported.new_runs]));
            shell::report(imported.failure.map_or(Ok(()), Err));
        }
        Err(cause) => dom::toast(&replays::explain_unreadable(cause, &words::A_SAVE, language())),
    }
}

pub fn download(name: &str, bytes: &[u8]) {
    let kind = dom::object(&[("type", &"application/octet-stream".into())]);
    let parts = Array::of1(&Uint8Array::from(bytes));
    if let Ok(blob) = Blob::new_with_u8_array_sequence_and_options(&parts, kind.unchecked_ref()) {
        download_blob(name, &blob);
    }
}

pub fn download_blob(name: &str, blob: &Blob) {
    thread_local! {
        static LAST_URL: std::cell::RefCell<String> = const { std::cell::RefCell::new(String::new()) };
    }
    let (link, url): (HtmlElement, _) =
        (dom::create("a"), Url::create_object_url_with_blob(blob).unwrap_or_default());
    dom::set(&link, "href", &url);
    dom::set(&link, "download", name);
    link.click();
    // The browser may still be reading this one, so it is freed at the next download.
    let _ = Url::revoke_object_url(&LAST_URL.replace(url));
}
