//! Keeps the second half of a double tap from pressing anything.
//!
//! For a moment after each press, an unseen disc lies where the finger or the mouse was. It takes
//! the second tap, whatever has appeared under it by then. Its size and time are in base.css.

use super::dom::{self, Element};
use maud::html;
use nearmiss_sim::Vec2;
use wasm_bindgen::JsCast;

const SHIELD: &str = "#shield";
/// A game that is going, or counting down.
const IN_PLAY: &str = ".floor, .playing[data-state=playing]";

/// A control with `data-repeats`, such as Undo, is meant to be pressed again at once.
pub(super) fn raise(control: &Element, at: Vec2) {
    if !control.has_attribute("data-repeats") {
        let place = format!("left:{};top:{}", dom::px(at.x), dom::px(at.y));
        dom::render(SHIELD, &html! { i data-style=(place) {} });
    }
}

/// What a pointer has landed on. The finger that pressed Resume may come down at once to steer, so
/// the shield does not hold it back from a game in play.
pub(super) fn let_through(landed_on: Element, at: Vec2) -> Element {
    if dom::closest(&landed_on, SHIELD).is_none() {
        return landed_on;
    }
    let beneath: Element = dom::document().elements_from_point(at.x, at.y).get(1).unchecked_into();
    if dom::closest(&beneath, IN_PLAY).is_some() { beneath } else { landed_on }
}
