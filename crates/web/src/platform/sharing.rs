//! The clipboard, and the system's share sheet.

use super::{
    dom,
    files::Shareable,
    focus,
    js::{object, property, try_call, window},
    task::settled,
};
use js_sys::{Promise, futures::JsFuture};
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
    if let Some(element) = focused {
        let _ = element.focus();
    }
    is_copied.is_some_and(|it| it.is_truthy())
}

pub fn has_sheet() -> bool {
    property(&window().navigator(), "share").is_function()
}

/// Returns whether the sheet opened.
pub fn open_sheet(text: &str, url: &str) -> impl Future<Output = bool> + use<> {
    share(object(&[("text", text.into()), ("url", url.into())]))
}

/// Asks at once, while the gesture lasts.
fn share(contents: JsValue) -> impl Future<Output = bool> {
    let asked = try_call(&window().navigator(), "share", &[contents]);
    async {
        let Some(asked) = asked else { return false };
        match JsFuture::from(Promise::resolve(&asked)).await {
            Ok(_) => true,
            // The player has closed it.
            Err(error) => property(&error, "name") == "AbortError",
        }
    }
}

fn share_data(shareable: &Shareable) -> JsValue {
    object(&[("files", js_sys::Array::of1(&shareable.file).into())])
}

pub fn can_send(shareable: &Shareable) -> bool {
    try_call(&window().navigator(), "canShare", &[share_data(shareable)])
        .is_some_and(|can| can.is_truthy())
}

/// Returns whether the sheet opened.
pub fn send(shareable: &Shareable) -> impl Future<Output = bool> + use<> {
    share(share_data(shareable))
}
