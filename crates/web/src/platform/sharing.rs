//! The clipboard, and the system's share sheet.

use super::{
    dom,
    files::Made,
    focus,
    js::{object, property, try_call, window},
    task::settled,
};
use wasm_bindgen::JsValue;

/// Returns whether the page may use the clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = property(&window().navigator(), "clipboard");
    settled(try_call(&clipboard, "writeText", &[text.into()])).await.is_some()
}

/// The same for a text that must never be shown, and so cannot be left to be copied by hand.
pub async fn copy_unseen(text: &str) -> bool {
    if copy(text).await {
        return true;
    }
    // Over plain http, only a selection can be copied.
    let focused = focus::current();
    let field: dom::Element = dom::create("textarea");
    dom::class(&field, "unseen", true);
    field.set_text_content(Some(text));
    let _ = dom::get("body").append_child(&field);
    try_call(&field, "select", &[]);
    let is_copied = try_call(&dom::document(), "execCommand", &["copy".into()]);
    field.remove();
    focused.map(|element| element.focus());
    is_copied.is_some_and(|it| it.is_truthy())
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
