//! The browser's events, each turned into a call on the app. Controls are found by their
//! `data-do` attribute, so a screen attaches no listeners of its own.

use crate::{
    app::{self, App},
    canvas,
    devices::{Device, Pointer, PointerPhase, Press},
    dom, files, route,
    words::{self, say},
};
use nearmiss_sim::vec2;
use nearmiss_stage::sound::common;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, KeyboardEvent, PointerEvent, ResizeObserver};

type Handler = fn(&mut App, &Event);

const HANDLERS: &[(&str, Handler)] = &[
    ("keydown keyup", key),
    ("pointerdown pointermove pointerup pointercancel", pointer),
    ("click", click),
    ("input submit", change),
    ("hashchange", |app, _| app.navigate(route::arrival())),
    ("blur pagehide visibilitychange", leave),
    // The frame that follows any event sees to these.
    ("scroll", |_, _| {}),
    ("gamepadconnected", |_, _| dom::toast(say(&words::PAD_CONNECTED))),
    ("gamepaddisconnected", |app, _| {
        app.screen.interrupt(&mut app.shell);
        dom::toast(say(&words::PAD_DISCONNECTED));
    }),
    ("resize", |app, _| app.screen.resize()),
    ("contextrestored", |app, _| {
        canvas::forget_bakes();
        app.screen.resize();
    }),
    ("online", |app, _| crate::boards::outbox::send_all(&mut app.shell)),
    ("storage", |app, _| {
        app.shell.note_other_tab();
        app.screen.note_other_tab(&mut app.shell);
    }),
    ("dragover", |_, event| event.prevent_default()),
    ("drop", |_, event| {
        event.prevent_default();
        files::open_first(&dom::property(event, "dataTransfer"));
    }),
    ("contextmenu", |_, event| {
        if target(event, SURFACE).is_some() && target(event, "a, input").is_none() {
            event.prevent_default();
        }
    }),
];

/// Where pointers play the game or draw, and do not scroll the page.
const SURFACE: &str = "[data-surface]";

thread_local! {
    static SIZES: Option<ResizeObserver> = {
        let resized = callback(|app, _| app.screen.resize());
        ResizeObserver::new(resized.unchecked_ref()).ok()
    };
}

pub fn attach() {
    for (names, handler) in HANDLERS {
        names.split(' ').for_each(|name| listen(&dom::window(), name, *handler));
    }
    for query in ["(prefers-reduced-motion)", "(prefers-contrast)"] {
        watch_media(query, |app, _| app.shell.apply_settings());
    }
    watch_pixel_ratio();
}

/// Tells the screen whenever this element's size changes, until another is watched.
pub fn watch_size(element: &Element) {
    SIZES.with(|observer| {
        if let Some(observer) = observer {
            observer.disconnect();
            observer.observe(element);
        }
    });
}

/// Moving to another monitor changes the ratio and fires no `resize`.
fn watch_pixel_ratio() {
    let ratio = dom::number(dom::window().device_pixel_ratio() as f32);
    watch_media(&format!("(resolution: {ratio}dppx)"), |app, event| {
        app.screen.resize();
        if dom::property(event, "matches").is_falsy() {
            watch_pixel_ratio();
        }
    });
}

fn watch_media(query: &str, handler: Handler) {
    if let Ok(Some(list)) = dom::window().match_media(query) {
        listen(&list, "change", handler);
    }
}

fn listen(target: &EventTarget, name: &str, handler: Handler) {
    // Capturing also hears the events that do not bubble.
    let _ = target.add_event_listener_with_callback_and_bool(
        name,
        callback(handler).unchecked_ref(),
        true,
    );
}

fn callback(handler: Handler) -> JsValue {
    let call = move |event: JsValue| app::with(move |app| handler(app, event.unchecked_ref()));
    // `Fn`, because an event can fire while one of its own kind is being handled.
    Closure::<dyn Fn(JsValue)>::new(call).into_js_value()
}

fn target(event: &Event, selector: &str) -> Option<web_sys::HtmlElement> {
    dom::closest(event.target()?.dyn_ref()?, selector)
}

fn leave(app: &mut App, event: &Event) {
    // An element's `blur` is only focus moving within the page.
    if target(event, "*").is_none() {
        app.screen.interrupt(&mut app.shell);
    }
}

fn key(app: &mut App, event: &Event) {
    const COMPOSING: u32 = 229;
    let key: &KeyboardEvent = event.unchecked_ref();
    // Autofill sends `keydown` events that have no key.
    let Some(code) = dom::property(key, "code").as_string() else { return };
    let down = key.type_() == "keydown";
    if target(event, "textarea, input:not([type]), [type=text]").is_some() && down {
        // The Enter that picks a candidate in an input method must not submit the form.
        if code.ends_with("Enter") && (key.is_composing() || key.key_code() == COMPOSING) {
            key.prevent_default();
        }
        return;
    }
    let shortcut = key.ctrl_key() || key.meta_key() || key.alt_key();
    let used = if code.starts_with("Meta") {
        // macOS sends no key-up for keys that lift while Cmd is down.
        app.screen.release_keys();
        false
    } else if down && shortcut {
        app.screen.shortcut(&mut app.shell, key)
    } else {
        let code = if code.starts_with("Shift") { "Shift".into() } else { code };
        let press = Press::new(code, down, &app.shell.settings.bindings);
        app.press(&Press { repeat: key.repeat(), ..press })
    };
    if used {
        key.prevent_default();
    }
}

fn pointer(app: &mut App, event: &Event) {
    let event: &PointerEvent = event.unchecked_ref();
    let phase = match event.type_().as_str() {
        "pointerdown" => PointerPhase::Down,
        "pointermove" => PointerPhase::Move,
        _ => PointerPhase::Up,
    };
    let mut control = None;
    if phase == PointerPhase::Down {
        let is_mouse = event.pointer_type() == "mouse";
        app.shell.use_device(if is_mouse { Device::Keys } else { Device::Touch });
        let on_control =
            target(event, "a, button:not([data-touch]), input, label, .panel").is_some();
        let Some(surface) = target(event, SURFACE).filter(|_| !on_control) else { return };
        // Capturing means that a release outside the window is still heard.
        let _ = surface.set_pointer_capture(event.pointer_id());
        control = target(event, "[data-touch]");
    }
    // A finger going down does not count as a gesture; a finger lifting does.
    if phase == PointerPhase::Up
        || (phase == PointerPhase::Down && app.shell.device == Device::Keys)
    {
        app.shell.audio.wake();
    }
    let coordinate = |name| dom::property(event, name).as_f64().unwrap_or_default() as f32;
    let at = vec2(coordinate("clientX"), coordinate("clientY"));
    let pointer =
        Pointer { id: event.pointer_id(), phase, at, control, is_secondary: event.button() == 2 };
    app.screen.pointer(&mut app.shell, &pointer);
}

fn click(app: &mut App, event: &Event) {
    if target(event, "a[href], button:not([data-touch])").is_some() {
        app.shell.audio.wake();
        app.shell.audio.play(&common::TICK, 0.0);
    }
    if let Some(button) = target(event, "button[data-do]") {
        act(app, &button);
    }
}

fn change(app: &mut App, event: &Event) {
    if let Some(picker) = target(event, "[type=file]") {
        files::open_first(&picker);
        picker.unchecked_ref::<web_sys::HtmlInputElement>().set_value("");
    } else if event.type_() == "submit" {
        event.prevent_default();
        target(event, "form").inspect(|form| act(app, form));
    } else if let Some(control) = target(event, ":is(input, select, textarea)[data-do]") {
        act(app, &control);
    }
}

fn act(app: &mut App, control: &Element) {
    let action = control.get_attribute("data-do").unwrap_or_default();
    app.act(&action, &dom::property(control, "value").as_string().unwrap_or_default());
}
