//! Keeps the second half of a double tap from pressing anything.
//!
//! For a moment after each press, an unseen disc lies where the finger or the mouse was. It takes
//! the second tap, whatever has appeared under it by then. Its size and time are in base.css.

use super::dom::{self, Element};
use maud::html;
use nearmiss_sim::Vec2;

pub(super) const SELECTOR: &str = "#shield";

/// A control with `data-repeats`, such as Undo, is meant to be pressed again at once.
pub(super) fn raise(control: &Element, at: Vec2) {
    if !control.has_attribute("data-repeats") {
        let place = format!("left:{};top:{}", dom::px(at.x), dom::px(at.y));
        dom::render(SELECTOR, &html! { i data-style=(place) {} });
    }
}
