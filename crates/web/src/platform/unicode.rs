//! The browser's Unicode tables, which are too large to download again.

use js_sys::JsString;

/// The same for names that differ only in letter case, width, spacing or how an accent is composed.
pub fn look_of(name: &str) -> String {
    String::from(JsString::from(name).normalize("NFKC").to_lower_case()).replace(' ', "")
}
