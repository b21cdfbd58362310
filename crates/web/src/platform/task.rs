//! Work that ends later: promises, timers and frames.

use super::js::{try_call, window};
use js_sys::{Promise, futures::JsFuture};
use wasm_bindgen::prelude::*;

pub use js_sys::futures::spawn_local as spawn;

/// The value of what a call returned, or `None` if the call failed or its promise is rejected.
pub(super) async fn settled(returned: Option<JsValue>) -> Option<JsValue> {
    JsFuture::from(Promise::resolve(&returned?)).await.ok()
}

pub async fn sleep(milliseconds: u32) {
    let timer = Promise::new(&mut |wake, _| {
        try_call(&window(), "setTimeout", &[wake.into(), milliseconds.into()]);
    });
    settled(Some(timer.into())).await;
}

/// `draw` gets the frame's time in milliseconds.
pub fn on_next_frame(draw: impl FnOnce(f64) + 'static) {
    let callback = Closure::once_into_js(move |time: JsValue| draw(time.as_f64().unwrap_or(0.0)));
    let _ = window().request_animation_frame(callback.unchecked_ref());
}
