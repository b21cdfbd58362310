//! The save's store: the browser's `localStorage`, which may be full or denied.

use crate::dom;
use nearmiss_save::{Store, WriteError};
use web_sys::Storage;

/// Other pages of the same site share the store.
const PREFIX: &str = "nearmiss/";

pub struct LocalStore(Option<Storage>);

impl LocalStore {
    pub fn open() -> Self {
        Self(dom::window().local_storage().ok().flatten())
    }
}

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        let keys = String::from(js_sys::Object::keys(storage).join("\n"));
        keys.split('\n').filter_map(|key| key.strip_prefix(PREFIX)).map(String::from).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(&[PREFIX, key].concat()).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        let storage = self.0.as_ref().ok_or(WriteError::Denied)?;
        storage.set_item(&[PREFIX, key].concat(), text).map_err(|error| {
            let is_full = dom::property(&error, "name") == "QuotaExceededError";
            if is_full { WriteError::Full } else { WriteError::Denied }
        })
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(&[PREFIX, key].concat());
        }
    }
}
