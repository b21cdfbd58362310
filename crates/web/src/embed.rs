//! The arcade inside another page's frame (see docs/hosting.md).

use crate::{
    dom,
    route::{self, Address},
};
use js_sys::Function;
use nearmiss_sim::{Outcome, replay::Replay};
use wasm_bindgen::prelude::*;

thread_local! {
    /// In a frame with `?embed`, the game that the frame opened on.
    static HOME: Option<Address> = {
        let query = dom::window().location().search().unwrap_or_default();
        (host().is_some() && query.split(['?', '&']).any(|name| name == "embed")).then(route::current)
    };
}

fn host() -> Option<JsValue> {
    let parent = dom::property(&dom::window(), "parent");
    (parent != JsValue::from(dom::window())).then_some(parent)
}

/// An embedded game has no menu: whatever leads there leads back to the game.
pub fn confine(address: &Address) -> Address {
    let Some(home) = HOME.with(Clone::clone) else { return address.clone() };
    dom::set(&dom::get("html"), "data-embedded", "");
    if address.path().is_empty() {
        route::replace(&home.0);
        return home;
    }
    address.clone()
}

/// Focuses an element. In a frame that neither scrolls the host nor takes its keyboard.
pub fn focus(element: &JsValue) {
    let is_framed = host().is_some();
    if !is_framed || dom::document().has_focus().unwrap_or(false) {
        dom::try_call(element, "focus", &dom::object(&[("preventScroll", &is_framed.into())]));
    }
}

/// Tells the host that a run has begun or has ended. It learns nothing that is not on the screen.
pub fn report(kind: &str, replay: &dyn Fn() -> Replay) {
    let Some(host) = host() else { return };
    let replay = replay();
    let outcome = match replay.claim.outcome {
        Outcome::Won => "won",
        Outcome::Lost => "lost",
        Outcome::Unfinished => "unfinished",
    };
    let fields = [
        ("source", &"nearmiss".into()),
        ("type", &kind.into()),
        ("game", &replay.header.game.as_str().into()),
        ("mode", &replay.header.mode.as_str().into()),
        ("score", &replay.claim.score.into()),
        ("ticks", &replay.tape.ticks().into()),
        ("outcome", &outcome.into()),
        ("link", &route::whole_link(&replay.to_link()).into()),
    ];
    let message = dom::object(if kind == "start" { &fields[..4] } else { &fields });
    let post: Function = dom::property(&host, "postMessage").unchecked_into();
    let _ = post.call2(&host, &message, &"*".into());
}
