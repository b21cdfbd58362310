//! Which control has the focus, and moving it.

use super::{
    dom::{self, Element},
    host,
    js::{object, property, try_call},
};
use nearmiss_client::devices::{Focus, focus::nearest};
use nearmiss_sim::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlSelectElement};

const CONTROLS: &str =
    ":is(a[href], button, input, select, [tabindex]):not(:disabled, [tabindex='-1'], [inert] *)";

pub(super) fn current() -> Option<Element> {
    Some(dom::document().active_element()?.unchecked_into())
}

pub fn kind() -> Focus {
    let Some(control) = control() else { return Focus::Page };
    let is = |selector| control.matches(selector).unwrap_or(false);
    if is("[type=text]") {
        let caret = |name| property(&control, name).as_f64();
        let length =
            property(&control, "value").as_string().unwrap_or_default().encode_utf16().count();
        let at_end = caret("selectionStart") == Some(length as f64);
        return Focus::Text { at_start: caret("selectionEnd") == Some(0.0), at_end };
    }
    let kinds = [
        ("[type=range]", Focus::Slider),
        ("select, [type=number]", Focus::Stepper),
        ("[role=application]", Focus::Drawing),
        ("[data-plays-again]", Focus::PlayAgain),
    ];
    kinds.into_iter().find(|(selector, _)| is(selector)).map_or(Focus::Control, |(_, kind)| kind)
}

pub fn move_to(selector: &str) {
    dom::find(selector).inspect(give);
}

/// Focuses the nearest control that way, or the screen's first if none has the focus.
pub fn move_toward(direction: Vec2) {
    let controls = dom::all(&format!("main {CONTROLS}"));
    let boxes: Vec<_> = controls.iter().map(dom::bounds).collect();
    let from = control().as_ref().map(dom::bounds);
    nearest(from, &boxes, direction).inspect(|&index| give(&controls[index]));
}

pub fn click() {
    control().inspect(Element::click);
}

/// Steps the value of the slider, number or list that has the focus.
pub fn adjust(up: bool) {
    let Some(control) = control() else { return };
    if let Some(list) = control.dyn_ref::<HtmlSelectElement>() {
        let index = list.selected_index() + if up { 1 } else { -1 };
        list.set_selected_index(index.clamp(0, list.length() as i32 - 1));
    } else {
        try_call(&control, if up { "stepUp" } else { "stepDown" }, &[]);
    }
    let _ = Event::new("input").and_then(|event| control.dispatch_event(&event));
}

/// Focuses a text field, with all of it selected.
pub fn select(selector: &str) {
    move_to(selector);
    try_call(&dom::get(selector), "select", &[]);
}

fn control() -> Option<Element> {
    current().and_then(|element| dom::closest(&element, CONTROLS))
}

/// In a frame this neither scrolls the host nor takes its keyboard.
fn give(element: &Element) {
    let is_framed = host::is_framed();
    if !is_framed || dom::document().has_focus().unwrap_or(false) {
        try_call(element, "focus", &[object(&[("preventScroll", is_framed.into())])]);
    }
}
