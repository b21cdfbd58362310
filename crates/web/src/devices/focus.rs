//! Moving through any screen's controls by direction, for gamepads and arrow keys.

use super::Press;
use crate::{dom, route};
use nearmiss_sim::{Button, Input, Vec2, geometry::Rect};
use wasm_bindgen::JsValue;
use web_sys::{Event, EventInit, HtmlElement};

const CONTROLS: &str =
    ":is(a[href], button, input, select, [tabindex]):not(:disabled, [tabindex='-1'])";

/// Returns whether the press moved or used the focus.
pub fn steer(press: &Press) -> bool {
    let focused = dom::focused().and_then(|element| dom::closest(&element, CONTROLS));
    let on_slider = dom::focus_is("[type=range], [type=number], select");
    match press.button().filter(|_| press.down) {
        Some(Button::Action) if press.is_pad() => {
            focused.as_ref().map_or_else(|| go(None, Vec2::Y), HtmlElement::click)
        }
        Some(Button::Special) if press.is_pad() && !route::current().path().is_empty() => {
            route::back()
        }
        _ if press.is_fresh() && press.code == "Escape" => route::go("#/"),
        None | Some(Button::Action | Button::Special) => return false,
        // A slider takes a keyboard's arrows by itself.
        Some(_) if on_slider && !press.is_pad() => return false,
        Some(direction @ (Button::Left | Button::Right)) if on_slider => {
            focused.inspect(|slider| slide(slider, direction));
        }
        Some(direction) => go(focused, Input::holding(&[direction]).axes()),
    }
    true
}

fn slide(slider: &HtmlElement, direction: Button) {
    let method = if direction == Button::Left { "stepDown" } else { "stepUp" };
    dom::try_call(slider, method, &JsValue::UNDEFINED);
    if let Ok(event) = Event::new_with_event_init_dict("input", &EventInit::new()) {
        let _ = slider.dispatch_event(&event);
    }
}

/// Focuses the nearest control that way, or the screen's first if none has the focus.
fn go(from: Option<HtmlElement>, direction: Vec2) {
    let origin = from.map(|element| dom::bounds(&element));
    let mut best = (f32::INFINITY, None);
    for control in dom::all(&["main ", CONTROLS].concat()) {
        let bounds = dom::bounds(&control);
        let cost = origin.map_or(0.0, |origin| distance(origin, bounds, direction));
        if bounds.half.x > 1.0 && cost < best.0 {
            best = (cost, Some(control));
        }
    }
    if let Some(control) = best.1 {
        crate::embed::focus(&control);
    }
}

/// How far `to` is from `from` in a direction. Straying sideways counts for more.
fn distance(from: Rect, to: Rect, direction: Vec2) -> f32 {
    let offset = to.centre - from.centre;
    let gap = (offset.abs() - from.half - to.half).max(Vec2::ZERO);
    let (along, across) = (direction.abs(), direction.perp().abs());
    if offset.dot(direction) < from.half.min(to.half).dot(along) {
        return f32::INFINITY;
    }
    gap.dot(along) + 3.0 * gap.dot(across) + 0.05 * offset.length()
}
