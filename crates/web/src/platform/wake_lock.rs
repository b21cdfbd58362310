//! Keeping the screen, and so the computer, awake. Browsers offer it only on https and localhost.

use super::{
    device,
    js::{property, try_call, window},
    task,
};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsValue;

/// A browser that has refused, as on a low battery, is asked again after this long.
const RETRY_MILLISECONDS: u32 = 5000;

/// Dropping it lets the screen sleep.
#[derive(Default)]
pub struct WakeLock(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    is_asking: bool,
    lock: Option<JsValue>,
}

impl WakeLock {
    /// Call often, since the browser takes the lock back whenever the page is hidden.
    pub fn hold(&self) {
        let mut state = self.0.borrow_mut();
        let is_held = state.lock.as_ref().is_some_and(|it| property(it, "released").is_falsy());
        if is_held || state.is_asking || device::is_hidden() {
            return;
        }
        state.is_asking = true;
        let locks = property(&window().navigator(), "wakeLock");
        let asked = try_call(&locks, "request", &["screen".into()]);
        let state = self.0.clone();
        task::spawn(async move {
            match task::settled(asked).await {
                Some(lock) => state.borrow_mut().lock = Some(lock),
                None => task::sleep(RETRY_MILLISECONDS).await,
            }
            state.borrow_mut().is_asking = false;
        });
    }
}

impl Drop for State {
    fn drop(&mut self) {
        if let Some(lock) = &self.lock {
            try_call(lock, "release", &[]);
        }
    }
}
