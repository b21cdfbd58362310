//! The clipboard, and the system's share sheet.

use super::{
    js::{object, property, try_call, window},
    task::settled,
};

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
