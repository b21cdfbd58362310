//! Which control has the focus, and moving it.

use super::{
    dom::{self, Element},
    host,
    js::{object, property, try_call},
};
use js_sys::Reflect;
use nearmiss_client::devices::{Focus, focus::nearest};
use nearmiss_sim::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlSelectElement};

const CONTROLS: &str = ":is(a[href], button, input, select, textarea, [tabindex]):not(:disabled, [tabindex='-1'], [inert] *)";
const TEXT_FIELDS: &str = "[type=text], textarea";

pub(super) fn current() -> Option<Element> {
    Some(dom::document().active_element()?.unchecked_into())
}

pub fn kind() -> Focus {
    let Some(control) = control() else { return Focus::Page };
    let is = |selector| control.matches(selector).unwrap_or(false);
    if is(TEXT_FIELDS) {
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
        ("[data-plays-again], .ready [aria-current]", Focus::Start),
    ];
    kinds.into_iter().find(|(selector, _)| is(selector)).map_or(Focus::Control, |(_, kind)| kind)
}

pub fn move_to(selector: &str) {
    if let Some(element) = dom::find(selector) {
        give(&element, true);
    }
}

/// The control that had the focus before a redraw, if any did.
pub struct Remembered(Option<FocusedControl>);

struct FocusedControl {
    element: Element,
    selector: String,
    /// Which of the selector's matches it was.
    index: usize,
}

pub fn remember() -> Remembered {
    Remembered(current().and_then(|element| {
        let selector = selector_of(&element)?;
        let index = dom::all(&selector).iter().position(|other| *other == element)?;
        Some(FocusedControl { element, selector, index })
    }))
}

impl Remembered {
    /// If the control has been replaced, its new self gets the focus, and what was being typed.
    pub fn restore(self) {
        let Some(FocusedControl { element: old, selector, index }) = self.0 else { return };
        if old.is_connected() {
            return;
        }
        let alike = dom::all(&selector);
        let Some(new) = alike.get(index).or(alike.first()) else { return };
        give(new, false);
        // A field that the redraw has given another text is meant to show that.
        let is_same_text = property(new, "defaultValue") == property(&old, "defaultValue");
        if is_same_text && new.matches(TEXT_FIELDS).unwrap_or(false) {
            for name in ["value", "selectionEnd", "selectionStart"] {
                let _ = Reflect::set(new, &name.into(), &property(&old, name));
            }
        }
    }
}

/// What a control is known by: its id, what it does, where it leads, or else its form.
fn selector_of(control: &Element) -> Option<String> {
    let by = |element: &Element, name| Some(format!("[{name}='{}']", element.get_attribute(name)?));
    let own = ["id", "data-do", "href"].into_iter().find_map(|name| by(control, name));
    own.or_else(|| Some(format!("{} *", by(&dom::closest(control, "form")?, "data-do")?)))
}

/// Focuses the nearest control that way, or else the first of the group or screen that has the focus.
pub fn move_toward(direction: Vec2) {
    const GROUP: &str = "[role=group]:focus";
    let scope = if dom::find(GROUP).is_some() { GROUP } else { ":is(main, #toast)" };
    let controls = dom::all(&format!("{scope} {CONTROLS}"));
    let boxes: Vec<_> = controls.iter().map(dom::bounds).collect();
    let from = control().as_ref().map(dom::bounds);
    if let Some(index) = nearest(from, &boxes, direction) {
        give(&controls[index], true);
    }
}

pub fn click() {
    if let Some(control) = control() {
        control.click();
    }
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
    if let Ok(event) = Event::new("input") {
        let _ = control.dispatch_event(&event);
    }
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
fn give(element: &Element, scrolls: bool) {
    let is_framed = host::is_framed();
    if !is_framed || dom::document().has_focus().unwrap_or(false) {
        let options = object(&[("preventScroll", (is_framed || !scrolls).into())]);
        try_call(element, "focus", &[options]);
    }
}
