//! Reading the gamepads that are plugged in.

use super::js::{property, window};
use nearmiss_client::devices::PadState;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadMappingType};

pub fn read() -> Vec<PadState> {
    // This throws where a frame's policy denies gamepads, and is missing on some plain http.
    let pads = window().navigator().get_gamepads().into_iter().flatten();
    pads.filter(|pad| pad.is_truthy()).map(|pad| state(pad.unchecked_ref())).collect()
}

fn state(pad: &Gamepad) -> PadState {
    PadState {
        index: pad.index(),
        model: property(pad, "id").as_string().unwrap_or_default(),
        is_standard: pad.mapping() == GamepadMappingType::Standard,
        buttons: pad
            .buttons()
            .iter()
            .map(|button| property(&button, "pressed").is_truthy())
            .collect(),
        axes: pad.axes().iter().map(|axis| axis.as_f64().unwrap_or(0.0) as f32).collect(),
    }
}
