//! The browser shell: the only crate that knows the browser.
//!
//! `listeners` turns the browser's events into calls on the `App`, which holds one screen and the
//! `Shell` of services that screens share. Screens write HTML, and run games on a `Field`.

mod app;
mod audio;
mod boards;
mod canvas;
mod clock;
mod devices;
mod dom;
mod embed;
mod field;
mod files;
mod hud;
mod icons;
mod later;
mod listeners;
mod route;
mod screens;
mod share;
mod shell;
mod storage;
mod words;

use wasm_bindgen::prelude::wasm_bindgen;

/// A third of the default allocator's size, and faster.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Called once by the page's loader.
#[wasm_bindgen]
pub fn start() {
    // The trap that follows reaches the loader, which tells the player.
    std::panic::set_hook(Box::new(|panic| {
        dom::get("#cause").set_text_content(Some(&panic.to_string()));
        web_sys::console::error_1(&panic.to_string().into());
    }));
    listeners::attach();
    app::start();
}
