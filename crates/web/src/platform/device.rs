//! What the phone or the laptop has, prefers and can do.

use super::{
    dom,
    js::{property, try_call, window},
    task,
};
use js_sys::Uint8Array;
use nearmiss_client::Machine;

pub struct Browser;

impl Machine for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn zone(&self) -> i64 {
        (js_sys::Date::new_0().get_timezone_offset() * -60.0) as i64
    }

    fn stopwatch(&self) -> f64 {
        window().performance().map_or(0.0, |performance| performance.now())
    }

    fn random(&self) -> u64 {
        let array = Uint8Array::new_with_length(8);
        let mut bytes = [0; 8];
        try_call(&property(&window(), "crypto"), "getRandomValues", &[array.clone().into()])
            .expect("every browser has getRandomValues");
        array.copy_to(&mut bytes);
        u64::from_le_bytes(bytes)
    }
}

pub(super) const REDUCED_MOTION: &str = "(prefers-reduced-motion)";
pub(super) const MORE_CONTRAST: &str = "(prefers-contrast: more)";

fn media(query: &str) -> bool {
    window().match_media(query).is_ok_and(|list| list.is_some_and(|list| list.matches()))
}

pub fn prefers_reduced_motion() -> bool {
    media(REDUCED_MOTION)
}

pub fn prefers_contrast() -> bool {
    media(MORE_CONTRAST)
}

pub fn is_held_in_hand() -> bool {
    media("(pointer: coarse)")
}

pub fn language() -> Option<String> {
    window().navigator().language()
}

pub fn pixel_ratio() -> f32 {
    window().device_pixel_ratio() as f32
}

/// Whether the browser would allow sound and vibration, which it otherwise refuses with a warning.
pub(super) fn has_had_gesture() -> bool {
    let activation = property(&window().navigator(), "userActivation");
    activation.is_undefined() || property(&activation, "hasBeenActive").is_truthy()
}

/// A desktop browser may have the method and no motor.
pub fn can_vibrate() -> bool {
    property(&window().navigator(), "vibrate").is_function() && media("(any-pointer: coarse)")
}

pub fn vibrate(milliseconds: u32) {
    if has_had_gesture() {
        try_call(&window().navigator(), "vibrate", &[milliseconds.into()]);
    }
}

pub fn can_fill_screen() -> bool {
    property(&dom::document(), "fullscreenEnabled").is_truthy()
}

/// Asks at once, while the gesture lasts. The answer is whether the browser agreed.
pub fn toggle_fullscreen() -> impl Future<Output = bool> {
    let asked = match dom::document().fullscreen_element() {
        Some(_) => try_call(&dom::document(), "exitFullscreen", &[]),
        None => try_call(&dom::get("html"), "requestFullscreen", &[]),
    };
    async { task::settled(asked).await.is_some() }
}

/// Whether the page is in a tab that nobody sees.
pub fn is_hidden() -> bool {
    super::dom::document().hidden()
}

pub fn agent_is(name: &str) -> bool {
    window().navigator().user_agent().is_ok_and(|agent| agent.contains(name))
}
