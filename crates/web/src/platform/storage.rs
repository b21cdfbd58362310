//! The browser's stores of text, which may be full or denied.

use super::{
    js::{property, try_call, window},
    task::settled,
};
use nearmiss_save::{Store, WriteError};
use web_sys::Storage;

pub struct WebStore {
    storage: Option<Storage>,
    /// Other pages of the same site share the storage.
    prefix: &'static str,
}

impl WebStore {
    pub fn save() -> Self {
        Self { storage: window().local_storage().ok().flatten(), prefix: "nearmiss/" }
    }

    /// For the labels of this device's keys, which an exported save must not carry.
    pub fn keyboard() -> Self {
        Self { prefix: "nearmiss-keyboard/", ..Self::save() }
    }

    /// For what this browser has been told once.
    pub fn notices() -> Self {
        Self { prefix: "nearmiss-notices/", ..Self::save() }
    }

    /// For seats and hosts' secrets, which stay with this browser.
    pub fn rooms() -> Self {
        Self { prefix: "nearmiss-rooms/", ..Self::save() }
    }

    /// For each game, the changes that were last made to it in the workshop.
    pub fn workshop() -> Self {
        Self { prefix: "nearmiss-workshop/", ..Self::save() }
    }

    /// It lasts as long as the tab.
    pub fn notes() -> Self {
        Self { storage: window().session_storage().ok().flatten(), prefix: "nearmiss/" }
    }
}

/// Asks the browser never to clear this site's storage by itself, and returns whether it agreed.
pub async fn persist() -> bool {
    let asked = try_call(&property(&window().navigator(), "storage"), "persist", &[]);
    settled(asked).await.is_some_and(|agreed| agreed.is_truthy())
}

impl Store for WebStore {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.storage else { return Vec::new() };
        let keys = String::from(js_sys::Object::keys(storage).join("\n"));
        keys.split('\n').filter_map(|key| key.strip_prefix(self.prefix)).map(String::from).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(&[self.prefix, key].concat()).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        let storage = self.storage.as_ref().ok_or(WriteError::Denied)?;
        storage.set_item(&[self.prefix, key].concat(), text).map_err(|error| {
            let is_full = property(&error, "name") == "QuotaExceededError";
            if is_full { WriteError::Full } else { WriteError::Denied }
        })
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.storage {
            let _ = storage.remove_item(&[self.prefix, key].concat());
        }
    }
}
