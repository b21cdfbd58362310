//! The few things that every screen asks of the page. A failed DOM call is ignored: none of these
//! can fail on an element that we wrote, and play goes on without any of them.

use super::{
    canvas, focus,
    js::{property, try_call, window},
};
use maud::Markup;
use nearmiss_sim::{Vec2, geometry::Rect, vec2};
use wasm_bindgen::prelude::*;
use web_sys::{Document, HtmlInputElement};

pub type Element = web_sys::HtmlElement;

pub(super) fn document() -> Document {
    window().document().expect("a page has a document")
}

pub fn find(selector: &str) -> Option<Element> {
    Some(document().query_selector(selector).ok()??.unchecked_into())
}

/// An element that the screen has written, so that its absence is a bug.
pub fn get(selector: &str) -> Element {
    find(selector).unwrap_or_else(|| panic!("the page has no {selector}"))
}

pub fn all(selector: &str) -> Vec<Element> {
    let Ok(list) = document().query_selector_all(selector) else { return Vec::new() };
    (0..list.length()).filter_map(|index| Some(list.get(index)?.unchecked_into())).collect()
}

pub(super) fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).expect("it is a tag").unchecked_into()
}

pub(super) fn closest(element: &web_sys::Element, selector: &str) -> Option<Element> {
    Some(element.closest(selector).ok()??.unchecked_into())
}

/// Replaces what is in an element. The focus stays on its control, if that is still there.
pub fn render(selector: &str, markup: &Markup) {
    for old in all(&format!("{selector} canvas")) {
        canvas::free(old.unchecked_ref());
    }
    let focus = focus::remember();
    get(selector).set_inner_html(&markup.0);
    focus.restore();
    // The content security policy allows no `style` attribute, but does allow this.
    for element in all("[data-style]") {
        restyle(&element, &element.get_attribute("data-style").unwrap_or_default());
        let _ = element.remove_attribute("data-style");
    }
}

/// Gives the page the styles of a screen that is downloaded later, in place of the last one's.
/// The content security policy allows no `style` element, but does allow this.
pub fn use_styles(css: &str) {
    adopt_styles(0, css);
}

/// The same for a dialog, beside those of the screen.
pub fn use_dialog_styles(css: &str) {
    adopt_styles(1, css);
}

fn adopt_styles(place: u32, css: &str) {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_name = CSSStyleSheet)]
        type StyleSheet;
        #[wasm_bindgen(constructor, js_class = CSSStyleSheet)]
        fn new() -> StyleSheet;
    }
    let sheet = StyleSheet::new();
    let adopted = property(&document(), "adoptedStyleSheets");
    try_call(&sheet, "replaceSync", &[css.into()]);
    try_call(&adopted, "splice", &[place.into(), 1.into(), sheet.into()]);
}

pub fn write(selector: &str, text: &str) {
    get(selector).set_text_content(Some(text));
}

/// Sets the value of a field or a slider.
pub fn fill(selector: &str, value: &str) {
    get(selector).unchecked_ref::<HtmlInputElement>().set_value(value);
}

pub fn set(element: &Element, attribute: &str, value: &str) {
    let _ = element.set_attribute(attribute, value);
}

/// Adds or removes an attribute that has no value, such as `hidden`.
pub fn flag(element: &Element, attribute: &str, on: bool) {
    let _ = element.toggle_attribute_with_force(attribute, on);
}

pub fn class(element: &Element, name: &str, on: bool) {
    let _ = element.class_list().toggle_with_force(name, on);
}

/// In place of all the element's own styles.
pub fn restyle(element: &Element, css: &str) {
    element.style().set_css_text(css);
}

pub fn style(element: &Element, property: &str, value: &str) {
    let _ = element.style().set_property(property, value);
}

/// A length as CSS takes it.
pub fn px(length: f32) -> String {
    format!("{}px", super::js::decimal(length))
}

pub fn set_size(element: &Element, size: Vec2) {
    style(element, "width", &px(size.x));
    style(element, "height", &px(size.y));
}

/// For an element that is positioned absolutely.
pub fn place(element: &Element, Rect { centre, half }: Rect) {
    let corner = (centre - half).round();
    style(element, "left", &px(corner.x));
    style(element, "top", &px(corner.y));
    set_size(element, half * 2.0);
}

/// Shifts an element by whole pixels.
pub fn translate(element: &Element, by: Vec2) {
    style(element, "translate", &format!("{} {}", px(by.x.round()), px(by.y.round())));
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// How far down the page is, in CSS px.
pub fn scroll() -> f64 {
    window().scroll_y().unwrap_or(0.0)
}

pub fn scroll_to(down: f64) {
    window().scroll_to_with_x_and_y(0.0, down);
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

pub fn window_size() -> Vec2 {
    let length = |side: Result<JsValue, _>| side.ok().and_then(|side| side.as_f64()).unwrap_or(0.0);
    vec2(length(window().inner_width()) as f32, length(window().inner_height()) as f32)
}
