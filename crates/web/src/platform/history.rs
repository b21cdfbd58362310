//! The address bar, and the browser's history.

use super::js::{try_call, window};
use wasm_bindgen::JsValue;

/// The address from its `#` on.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The address up to its `#`.
pub fn page_url() -> String {
    let url = window().location().href().unwrap_or_default();
    url.split('#').next().unwrap_or_default().into()
}

/// What the present entry was marked with, if it has been here before.
pub fn mark() -> Option<u32> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as u32)
}

pub fn push(fragment: &str, mark: u32) {
    call("pushState", &[mark.into(), "".into(), (page_url() + fragment).into()]);
}

pub fn replace(fragment: &str, mark: u32) {
    call("replaceState", &[mark.into(), "".into(), (page_url() + fragment).into()]);
}

pub fn back() {
    call("back", &[]);
}

fn call(method: &str, arguments: &[JsValue]) {
    if let Ok(history) = window().history() {
        try_call(&history, method, arguments);
    }
}
