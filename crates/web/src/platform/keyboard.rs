//! The keyboard's layout, where the browser tells it.

use super::{
    js::{property, try_call, window},
    task,
};
use js_sys::Array;

/// Each key's position, with what it types.
pub async fn layout() -> Vec<(String, String)> {
    let asked = try_call(&property(&window().navigator(), "keyboard"), "getLayoutMap", &[]);
    let Some(map) = task::settled(asked).await else { return Vec::new() };
    let pair =
        |entry| Some((property(&entry, "0").as_string()?, property(&entry, "1").as_string()?));
    Array::from(&map).iter().filter_map(pair).collect()
}
