//! What screens are made of: widgets, icons, words, the field and the score bar.

pub mod action;
pub mod duels;
pub mod field;
pub mod files;
pub mod hero;
pub mod icons;
mod layout;
pub mod name_form;
pub mod players;
pub mod share;
pub mod touch_pad;
pub mod widgets;
pub mod words;

pub use layout::{Region, announce, clear_toast, show, show_fixed, show_page, toast};

/// The styles that the settings, the progress page, the boards and the editor share.
pub const RECORDS_STYLES: &str = styles!("records.css");

/// Gives the screen these styles of its own, after those that every screen of text shares.
pub fn use_styles(own: &str) {
    const SHARED: &str = concat!(styles!("pages.css"), styles!("entry.css"));
    crate::platform::dom::use_styles(&[SHARED, own].concat());
}
