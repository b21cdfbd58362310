//! JavaScript values that `web-sys` has no types for, or that a browser may lack.

use js_sys::{Function, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::Window;

pub fn window() -> Window {
    js_sys::global().unchecked_into()
}

pub fn property(object: &JsValue, name: &str) -> JsValue {
    Reflect::get(object, &name.into()).unwrap_or_default()
}

pub fn object(entries: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in entries {
        let _ = Reflect::set(&object, &(*name).into(), value);
    }
    object.into()
}

/// Calls a method that some browsers lack or refuse. `None` if it is missing or throws.
pub fn try_call(object: &JsValue, method: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let method: Function = property(object, method).dyn_into().ok()?;
    method.apply(object, &arguments.iter().collect()).ok()
}

/// A number as the browser itself writes it.
pub fn decimal(number: f32) -> js_sys::JsString {
    js_sys::JsString::from("").concat(&number.into())
}
