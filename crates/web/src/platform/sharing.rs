//! The clipboard, and the system's share sheet.

use super::{
    files::Made,
    js::{object, property, try_call, window},
    task::settled,
};
use wasm_bindgen::JsValue;

/// Returns whether the page may use the clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = property(&window().navigator(), "clipboard");
    settled(try_call(&clipboard, "writeText", &[text.into()])).await.is_some()
}

pub fn has_sheet() -> bool {
    property(&window().navigator(), "share").is_function()
}

pub async fn open_sheet(text: &str, url: &str) {
    let sheet = object(&[("text", text.into()), ("url", url.into())]);
    // Closing the sheet rejects, and needs no message.
    settled(try_call(&window().navigator(), "share", &[sheet])).await;
}

fn parcel(made: &Made) -> JsValue {
    object(&[("files", js_sys::Array::of1(&made.file).into())])
}

pub fn can_send(made: &Made) -> bool {
    try_call(&window().navigator(), "canShare", &[parcel(made)]).is_some_and(|can| can.is_truthy())
}

pub fn send(made: &Made) -> impl Future<Output = ()> + use<> {
    let sending = try_call(&window().navigator(), "share", &[parcel(made)]);
    async { drop(settled(sending).await) }
}
