//! The browser's events, as one enum. Controls are found by their `data-do` attribute, so a screen
//! attaches no listeners of its own.

use super::{
    device,
    dom::{self, Element},
    files::File,
    js::{property, window},
    shield,
};
use nearmiss_client::devices::{Device, Pointer, PointerPhase, Zone};
use nearmiss_sim::{Button, Vec2, vec2};
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{
    Event as Raw, EventTarget, HtmlInputElement, KeyboardEvent, PointerEvent, ResizeObserver,
};

pub enum Event {
    Key(Key),
    /// A mouse or a finger went down anywhere.
    PointerLanded(Device),
    /// It went down on a surface, or moved or lifted anywhere.
    Pointer(Pointer),
    /// Any link or button.
    Clicked,
    /// The control with this `data-do` was clicked, changed or submitted.
    Used {
        action: String,
        value: String,
    },
    /// A link with `data-tab`, by its address.
    TabChosen(String),
    File(File),
    AddressChanged,
    LookedAway,
    /// The phone was turned, or the window went from wide to tall or back.
    Turned,
    /// The room, or the screen's density, has changed.
    Resized,
    Scrolled,
    /// Any canvas may be blank.
    CanvasesLost,
    PadConnected,
    PadDisconnected,
    Online,
    OtherTabWrote,
    PreferencesChanged,
}

pub struct Key {
    /// Its position.
    pub code: String,
    /// What it types in the player's layout.
    pub typed: String,
    pub down: bool,
    pub repeat: bool,
    pub shift: bool,
    /// Ctrl, or Cmd.
    pub control: bool,
    pub alt: bool,
    raw: Raw,
}

impl Key {
    pub fn keep_from_browser(&self) {
        self.raw.prevent_default();
    }
}

type Sink = Rc<dyn Fn(Event)>;
type Reader = fn(&Raw, &dyn Fn(Event));

/// Where pointers play the game or draw, and do not scroll the page.
const SURFACE: &str = "[data-surface]";

const READERS: &[(&[&str], Reader)] = &[
    (&["keydown", "keyup"], key),
    (&["pointerdown"], pointer_down),
    (&["pointermove"], |raw, send| send(pointer(raw, PointerPhase::Move))),
    (&["pointerup", "pointercancel"], |raw, send| send(pointer(raw, PointerPhase::Up))),
    (&["mousedown"], |raw, _| {
        // The focus stays where a first tap put it, and a slider on a surface is the page's to move.
        if target(raw, "#shield, [data-surface] > input").is_some() {
            raw.prevent_default();
        }
    }),
    (&["click"], click),
    (&["input"], input),
    (&["submit"], submit),
    (&["hashchange"], |_, send| send(Event::AddressChanged)),
    (&["blur", "pagehide", "visibilitychange"], |raw, send| {
        // An element's `blur` is only focus moving within the page.
        if target(raw, "*").is_none() {
            send(Event::LookedAway);
        }
    }),
    // Safari drops the canvases of a page that is out of sight, and never says so.
    (&["contextrestored", "visibilitychange"], |_, send| {
        if !dom::document().hidden() {
            send(Event::CanvasesLost);
        }
    }),
    (&["orientationchange"], |_, send| send(Event::Turned)),
    (&["resize"], |_, send| send(Event::Resized)),
    (&["scroll"], |_, send| send(Event::Scrolled)),
    (&["gamepadconnected"], |_, send| send(Event::PadConnected)),
    (&["gamepaddisconnected"], |_, send| send(Event::PadDisconnected)),
    (&["online"], |_, send| send(Event::Online)),
    (&["storage"], |_, send| send(Event::OtherTabWrote)),
    (&["dragover"], |raw, _| raw.prevent_default()),
    (&["drop"], |raw, send| {
        raw.prevent_default();
        if let Some(file) = File::first_in(&property(raw, "dataTransfer")) {
            send(Event::File(file));
        }
    }),
    (&["contextmenu"], |raw, _| {
        if target(raw, SURFACE).is_some() && target(raw, "a, input").is_none() {
            raw.prevent_default();
        }
    }),
];

pub fn listen(sink: Sink) {
    for &(names, read) in READERS {
        for name in names {
            let sink = sink.clone();
            on(&window(), name, move |raw| read(raw, &*sink));
        }
    }
    for query in [device::REDUCED_MOTION, device::MORE_CONTRAST] {
        let sink = sink.clone();
        on_media(query, move |_| sink(Event::PreferencesChanged));
    }
    watch_pixel_ratio(sink.clone());
    on_media("(orientation: portrait)", move |_| sink(Event::Turned));
}

/// Tells when an element's size changes for a reason other than the window's.
pub struct SizeWatcher(Option<ResizeObserver>);

impl SizeWatcher {
    pub fn new(resized: impl Fn() + 'static) -> Self {
        Self(ResizeObserver::new(callback(move |_| resized()).unchecked_ref()).ok())
    }

    /// Watches these elements in place of those before.
    pub fn watch(&self, selector: &str) {
        if let Some(observer) = &self.0 {
            observer.disconnect();
            for element in dom::all(selector).iter() {
                observer.observe(element);
            }
        }
    }
}

/// Moving to another monitor changes the ratio and fires no `resize`.
fn watch_pixel_ratio(sink: Sink) {
    on_media(
        &format!("(resolution: {}dppx)", super::js::decimal(device::pixel_ratio())),
        move |raw| {
            sink(Event::Resized);
            if property(raw, "matches").is_falsy() {
                watch_pixel_ratio(sink.clone());
            }
        },
    );
}

fn on_media(query: &str, handle: impl Fn(&Raw) + 'static) {
    if let Ok(Some(list)) = window().match_media(query) {
        on(&list, "change", handle);
    }
}

fn on(target: &EventTarget, name: &str, handle: impl Fn(&Raw) + 'static) {
    // Capturing also hears the events that do not bubble.
    let _ = target.add_event_listener_with_callback_and_bool(
        name,
        callback(handle).unchecked_ref(),
        true,
    );
}

/// `Fn`, because an event can fire while one of its own kind is being handled.
fn callback(handle: impl Fn(&Raw) + 'static) -> JsValue {
    Closure::<dyn Fn(JsValue)>::new(move |raw: JsValue| handle(raw.unchecked_ref())).into_js_value()
}

fn target(raw: &Raw, selector: &str) -> Option<Element> {
    dom::closest(raw.target()?.dyn_ref()?, selector)
}

fn key(raw: &Raw, send: &dyn Fn(Event)) {
    const COMPOSING: u32 = 229;
    let key: &KeyboardEvent = raw.unchecked_ref();
    // Autofill sends `keydown` events that have no key.
    let Some(code) = property(key, "code").as_string() else { return };
    if target(raw, "input, textarea").is_some()
        && (key.is_composing() || key.key_code() == COMPOSING)
    {
        // The Enter that picks a candidate in an input method must not submit the form.
        if code.ends_with("Enter") {
            raw.prevent_default();
        }
        return;
    }
    send(Event::Key(Key {
        code,
        typed: key.key(),
        down: raw.type_() == "keydown",
        repeat: key.repeat(),
        shift: key.shift_key(),
        control: key.ctrl_key() || key.meta_key(),
        alt: key.alt_key(),
        raw: raw.clone(),
    }));
}

fn pointer_down(raw: &Raw, send: &dyn Fn(Event)) {
    let event: &PointerEvent = raw.unchecked_ref();
    let is_mouse = event.pointer_type() == "mouse";
    send(Event::PointerLanded(if is_mouse { Device::Keys } else { Device::Touch }));
    let Some(element) = target(raw, "*") else { return };
    let element = shield::let_through(element, position(raw));
    let within = |selector| dom::closest(&element, selector);
    let control = within("a, button:not([data-touch]), input:not([type=range]), label, .panel");
    let (Some(surface), None) = (within(SURFACE), control) else { return };
    // Capturing means that a release outside the window is still heard.
    let _ = surface.set_pointer_capture(event.pointer_id());
    let held = within("[data-touch]").and_then(|control| control.get_attribute("data-touch"));
    let zone = match Button::ALL.into_iter().find(|button| Some(button.name()) == held.as_deref()) {
        Some(button) => Zone::Button(button),
        None if position(raw).x < dom::bounds(&surface).centre.x => Zone::LeftHalf,
        None => Zone::RightHalf,
    };
    send(pointer(raw, PointerPhase::Down(zone)));
}

fn pointer(raw: &Raw, phase: PointerPhase) -> Event {
    let event: &PointerEvent = raw.unchecked_ref();
    let is_secondary = event.button() == 2;
    Event::Pointer(Pointer { id: event.pointer_id(), phase, at: position(raw), is_secondary })
}

/// `web-sys` would round it to a whole pixel.
fn position(raw: &Raw) -> Vec2 {
    let coordinate = |name| property(raw, name).as_f64().unwrap_or_default() as f32;
    vec2(coordinate("clientX"), coordinate("clientY"))
}

fn click(raw: &Raw, send: &dyn Fn(Event)) {
    // A key's or a gamepad's click has no count, and no place.
    if property(raw, "detail").is_truthy()
        && let Some(control) = target(raw, "a[href], button:not([data-touch]), label.button")
    {
        shield::raise(&control, position(raw));
    }
    if target(raw, "a[href], button:not([data-touch])").is_some() {
        send(Event::Clicked);
    }
    let opens_elsewhere =
        ["ctrlKey", "metaKey", "shiftKey"].iter().any(|key| property(raw, key).is_truthy());
    if let Some(tab) = target(raw, "[data-tab]")
        && !opens_elsewhere
    {
        raw.prevent_default();
        send(Event::TabChosen(tab.get_attribute("href").unwrap_or_default()));
    }
    if let Some(button) = target(raw, "button[data-do]") {
        send(used(&button, &button));
    }
}

fn input(raw: &Raw, send: &dyn Fn(Event)) {
    if let Some(picker) = target(raw, "[type=file]") {
        if let Some(file) = File::first_in(&picker) {
            send(Event::File(file));
        }
        picker.unchecked_ref::<HtmlInputElement>().set_value("");
    } else if let Some(control) = target(raw, ":is(input, select)[data-do]") {
        send(used(&control, &control));
    }
}

/// A form's value is that of its first field.
fn submit(raw: &Raw, send: &dyn Fn(Event)) {
    raw.prevent_default();
    if let Some(form) = target(raw, "form") {
        send(used(&form, &property(&form, "0")));
    }
}

fn used(control: &Element, field: &JsValue) -> Event {
    let action = control.get_attribute("data-do").unwrap_or_default();
    Event::Used { action, value: property(field, "value").as_string().unwrap_or_default() }
}
