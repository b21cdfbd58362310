//! The few things that every screen asks of the page. A failed DOM call is ignored: none of these
//! can fail on an element that we wrote, and play goes on without any of them.

use js_sys::{Function, Object, Reflect};
use maud::Markup;
use nearmiss_sim::{Vec2, geometry::Rect, vec2};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, HtmlElement, Window};

thread_local! {
    static WINDOW: Window = js_sys::global().unchecked_into();
}

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// An element that the screen has written, so that its absence is a bug.
pub fn get(selector: &str) -> HtmlElement {
    find(selector).expect_throw(selector)
}

pub fn all(selector: &str) -> Vec<HtmlElement> {
    let Ok(list) = document().query_selector_all(selector) else { return Vec::new() };
    (0..list.length()).filter_map(|index| Some(list.get(index)?.unchecked_into())).collect()
}

pub fn create<T: JsCast>(tag: &str) -> T {
    document()
        .create_element(tag)
        .unwrap_or_else(|error| wasm_bindgen::throw_val(error))
        .unchecked_into()
}

/// Replaces what is in an element. Focus returns to the control with the same id.
pub fn render(selector: &str, markup: Markup) {
    let focused = focused().map(|element| element.id()).filter(|id| !id.is_empty());
    get(selector).set_inner_html(&markup.into_string());
    if let Some(id) = focused {
        focus(&["#", &id].concat());
    }
    // The content security policy allows no `style` attribute, but does allow this.
    for element in all("[data-style]") {
        element.style().set_css_text(&element.get_attribute("data-style").unwrap_or_default());
        let _ = element.remove_attribute("data-style");
    }
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        crate::embed::focus(&element);
    }
}

pub fn focused() -> Option<HtmlElement> {
    Some(document().active_element()?.unchecked_into())
}

pub fn focus_is(selector: &str) -> bool {
    focused().is_some_and(|element| closest(&element, selector).is_some())
}

pub fn closest(element: &Element, selector: &str) -> Option<HtmlElement> {
    Some(element.closest(selector).ok()??.unchecked_into())
}

pub fn set(element: &Element, attribute: &str, value: &str) {
    let _ = element.set_attribute(attribute, value);
}

pub fn style(element: &HtmlElement, property: &str, value: &str) {
    let _ = element.style().set_property(property, value);
}

/// JavaScript prints the number, so the module needs no float printing.
pub fn number(value: f32) -> String {
    js_sys::Number::from(value).to_fixed(3).map(String::from).unwrap_or_default()
}

pub fn px(length: f32) -> String {
    number(length) + "px"
}

/// The element's box in the window, in CSS px.
pub fn bounds(element: &Element) -> Rect {
    let rect = element.get_bounding_client_rect();
    let size = vec2(rect.width() as f32, rect.height() as f32);
    Rect::around(vec2(rect.left() as f32, rect.top() as f32) + size / 2.0, size)
}

pub fn size(element: &Element) -> Vec2 {
    bounds(element).half * 2.0
}

pub fn media(query: &str) -> bool {
    window().match_media(query).is_ok_and(|list| list.is_some_and(|list| list.matches()))
}

/// Milliseconds on the page's own clock.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn object(entries: &[(&str, &JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in entries {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// Calls a method that some browsers lack or refuse. `None` if it is missing or throws.
pub fn try_call(object: &JsValue, method: &str, argument: &JsValue) -> Option<JsValue> {
    property(object, method).dyn_into::<Function>().ok()?.call1(object, argument).ok()
}

/// Shows a message for a few seconds, and reads it to a screen reader.
pub fn toast(message: &str) {
    get("#toast").set_inner_html(&maud::html! { p { (message) } }.into_string());
}

/// Reads a message to a screen reader.
pub fn announce(message: &str) {
    get("#announcer").set_text_content(Some(message));
}
