//! The page: the only crate that knows the browser. What it decides is in `nearmiss_client`.
//!
//! It has four layers, and imports point only down this list:
//!
//! - `app` starts it, and passes events to the screen that shows.
//! - `screens` has each screen's state, actions and markup, and what they share.
//! - `ui` has widgets, icons, words, the field and the score bar.
//! - `platform` has the DOM, canvases, audio, devices, storage, the network and files.

/// The text of a file in `page/styles`.
macro_rules! styles {
    ($file:literal) => {
        include_str!(concat!(env!("NEARMISS_STYLES"), "/", $file))
    };
}

mod app;
mod platform;
mod screens;
mod ui;

/// A third of the default allocator's size, and faster.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Called once by the page's loader. `started` is called when the first screen shows.
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn start(started: js_sys::Function) {
    platform::report_panics();
    platform::task::spawn(async move {
        app::start().await;
        let _ = started.call0(&wasm_bindgen::JsValue::UNDEFINED);
    });
}
