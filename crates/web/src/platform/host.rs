//! The page that has the arcade in a frame (see docs/hosting.md).

use super::js::{object, property, try_call, window};
use nearmiss_sim::{Outcome, replay::Replay};
use wasm_bindgen::JsValue;

fn host() -> Option<JsValue> {
    let parent = property(&window(), "parent");
    (parent != JsValue::from(window())).then_some(parent)
}

pub fn is_framed() -> bool {
    host().is_some()
}

/// Whether the host has asked, with `?embed`, for one game and no menu.
pub fn is_embedded() -> bool {
    let query = window().location().search().unwrap_or_default();
    is_framed() && query.split(['?', '&']).any(|name| name == "embed")
}

pub fn report_start(replay: &Replay) {
    report("start", replay, &[]);
}

/// The host learns nothing that is not on the screen.
pub fn report_result(replay: &Replay, link: &str) {
    let outcome = match replay.claim.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Unfinished => "unfinished",
    };
    let result = [
        ("score", replay.claim.score.into()),
        ("ticks", replay.tape.ticks().into()),
        ("outcome", outcome.into()),
        ("link", link.into()),
    ];
    report("result", replay, &result);
}

fn report(kind: &str, Replay { header, .. }: &Replay, more: &[(&str, JsValue)]) {
    let run = [
        ("source", "nearmiss".into()),
        ("type", kind.into()),
        ("game", header.game.as_str().into()),
        ("mode", header.mode.as_str().into()),
    ];
    if let Some(host) = host() {
        try_call(&host, "postMessage", &[object(&[&run, more].concat()), "*".into()]);
    }
}
