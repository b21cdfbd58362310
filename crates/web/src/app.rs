//! The one screen that is showing, the frame loop, and the way into both from a callback.

use crate::{
    boards,
    devices::{Device, Press, focus, pads::Pads},
    dom, route,
    screens::{self, Arrival, Screen},
    shell::Shell,
};
use js_sys::{Array, Promise};
use nearmiss_save::Command;
use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
};
use wasm_bindgen::prelude::*;

pub struct App {
    pub shell: Shell,
    pub screen: Box<dyn Screen>,
    pads: Pads,
    last_frame: Option<f64>,
}

type Job = Box<dyn FnOnce(&mut App)>;

thread_local! {
    static APP: RefCell<Option<App>> = const { RefCell::new(None) };
    static JOBS: RefCell<VecDeque<Job>> = const { RefCell::new(VecDeque::new()) };
    static FRAME_REQUESTED: Cell<bool> = const { Cell::new(false) };
    static ON_FRAME: Closure<dyn FnMut(JsValue)> = Closure::new(|time: JsValue| {
        FRAME_REQUESTED.set(false);
        run(Box::new(move |app| app.frame(time.as_f64().unwrap_or_default())));
    });
}

pub fn start() {
    APP.with_borrow_mut(|app| {
        let mut shell = Shell::new();
        let screen = screens::open(&mut shell, &route::current(), Arrival::Return);
        *app = Some(App { shell, screen, pads: Pads::default(), last_frame: None });
    });
    with(|app| boards::outbox::send_all(&mut app.shell));
}

/// Runs `job` on the app, and then draws a frame. The browser can fire an event in the middle of
/// a job, as `click()` does; that event's job waits its turn.
pub fn with(job: impl FnOnce(&mut App) + 'static) {
    request_frame();
    run(Box::new(job));
}

/// Runs `job` with the promise's value, or with `None` if it is rejected.
pub fn when(promise: &JsValue, job: impl FnOnce(&mut App, Option<JsValue>) + 'static) {
    when_boxed(promise, Box::new(job));
}

type Settled = Box<dyn FnOnce(&mut App, Option<JsValue>)>;

fn when_boxed(promise: &JsValue, job: Settled) {
    let settled = Closure::once_into_js(move |results: JsValue| {
        let result = dom::property(&results, "0");
        let fulfilled = dom::property(&result, "status") == "fulfilled";
        with(move |app| job(app, fulfilled.then(|| dom::property(&result, "value"))));
    });
    dom::try_call(&Promise::all_settled(&Array::of1(promise)), "then", &settled);
}

fn run(job: Job) {
    JOBS.with_borrow_mut(|jobs| jobs.push_back(job));
    APP.with(|app| {
        if let Ok(Some(app)) = app.try_borrow_mut().as_deref_mut() {
            while let Some(job) = JOBS.with_borrow_mut(VecDeque::pop_front) {
                job(app);
            }
        }
    });
}

fn request_frame() {
    if !FRAME_REQUESTED.replace(true) {
        let _ = ON_FRAME.with(|callback| {
            dom::window().request_animation_frame(callback.as_ref().unchecked_ref())
        });
    }
}

impl App {
    /// Shows the screen of the current address.
    pub fn navigate(&mut self, arrival: Arrival) {
        self.show(&|shell| screens::open(shell, &route::current(), arrival));
    }

    pub fn show(&mut self, open: &dyn Fn(&mut Shell) -> Box<dyn Screen>) {
        self.screen.interrupt(&mut self.shell);
        self.shell.audio.hush();
        self.screen = open(&mut self.shell);
        self.last_frame = None;
        dom::window().scroll_to_with_x_and_y(0.0, 0.0);
    }

    /// Does what a control's `data-do` names.
    pub fn act(&mut self, action: &str, value: &str) {
        match action {
            "mute" => self.shell.toggle_mute(),
            "fullscreen" => crate::shell::toggle_fullscreen(),
            "submit" => boards::entry::submit(&mut self.shell),
            "short-link" => {
                crate::later::loaded().map_or((), |later| (later.copy_short_link)(value))
            }
            "back" => route::back(),
            "language" => {
                self.shell.change_settings(&|settings| settings.language = Some(value.into()));
                self.navigate(Arrival::Return);
                dom::focus(&["#language, #language-", value].concat());
            }
            _ => self.screen.act(&mut self.shell, action, value),
        }
    }

    /// Returns whether the press was used, so that the browser should not act on it too.
    pub fn press(&mut self, press: &Press) -> bool {
        if press.is_fresh() {
            self.shell.use_device(if press.is_pad() { Device::Pad } else { Device::Keys });
            self.shell.audio.wake();
        }
        if self.screen.press(&mut self.shell, press) {
            return true;
        }
        if press.is_fresh() && press.command == Some(Command::Mute) {
            self.shell.toggle_mute();
            return true;
        }
        focus::steer(press)
    }

    fn frame(&mut self, time: f64) {
        let seconds = self.last_frame.map_or(0.0, |last| ((time - last) / 1000.0) as f32);
        let pad = self.pads.poll(&self.shell.settings.bindings);
        self.shell.stick = pad.stick;
        for press in &pad.presses {
            self.press(press);
        }
        let animating = self.screen.frame(&mut self.shell, seconds.max(0.0));
        self.last_frame = animating.then_some(time);
        // Gamepads send no events for their buttons, so they are polled while one is plugged in.
        if animating || pad.connected {
            request_frame();
        }
    }
}
