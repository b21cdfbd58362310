//! The browser, behind small functions and types. Nothing here knows a screen or a word.
//!
//! Optional parts of the browser may be missing or may throw, as on plain http, in a frame or in
//! a private window. The games play without any of them.

pub mod audio;
pub mod canvas;
pub mod dates;
pub mod device;
pub mod dom;
pub mod events;
pub mod files;
pub mod focus;
pub mod history;
pub mod host;
mod js;
pub mod keyboard;
pub mod network;
pub mod pads;
pub mod sharing;
mod shield;
pub mod socket;
pub mod storage;
pub mod task;
pub mod unicode;
pub mod wake_lock;

pub use js::decimal;

/// The trap that follows a panic reaches the loader, which shows this under its own message.
/// A game's `log!` goes to the console.
pub fn report_panics() {
    nearmiss_sim::printing::print_with(|line| web_sys::console::log_1(&line.into()));
    std::panic::set_hook(Box::new(|panic| {
        // A release has no file and line to give.
        let message = if cfg!(debug_assertions) { None } else { panic.payload_as_str() };
        dom::class(&dom::get("html"), "panicked", true);
        dom::write("#cause", &message.map_or_else(|| panic.to_string(), String::from));
        web_sys::console::error_1(&panic.to_string().into());
    }));
}
