//! Typed, sealed items in a store of text. Nothing that cannot be read is ever overwritten, and
//! what cannot be written is still kept until the page closes.

use crate::{
    Item, Store, WriteError,
    kinds::{self, fault, key},
};
use litemap::LiteMap;
use nearmiss_sim::sealed::{self, Unreadable};

pub struct Items {
    store: Box<dyn Store>,
    unsaved: LiteMap<String, String>,
    /// The cause for the first item that was asked for and could not be read.
    unreadable: Option<Unreadable>,
}

impl Items {
    pub(crate) fn new(store: Box<dyn Store>) -> Self {
        Self { store, unsaved: LiteMap::new(), unreadable: None }
    }

    pub fn read<T: Item>(&mut self, id: &str) -> Option<T> {
        let text = self.text(&key(T::KIND, id))?;
        match kinds::open(&text) {
            Ok(item) => Some(item),
            Err(cause) => {
                self.unreadable.get_or_insert(cause);
                None
            }
        }
    }

    /// Every item of one kind that can be read, in the order of their ids.
    pub fn all<T: Item>(&mut self) -> Vec<T> {
        self.ids::<T>().iter().filter_map(|id| self.read(id)).collect()
    }

    /// The ids of every item of one kind, in order.
    pub fn ids<T: Item>(&self) -> Vec<String> {
        self.ids_of(T::KIND)
    }

    /// Deletes an item, unless it cannot be read: that one stays for whoever can.
    pub fn delete<T: Item>(&mut self, id: &str) {
        let key = key(T::KIND, id);
        self.unsaved.remove(&key);
        if self.store.get(&key).is_some_and(|text| fault(&text, T::VERSION).is_none()) {
            self.store.remove(&key);
        }
    }

    /// Why an item that was asked for could not be read, if there was one.
    pub fn unreadable(&self) -> Option<Unreadable> {
        self.unreadable
    }

    fn ids_of(&self, kind: &str) -> Vec<String> {
        let prefix = key(kind, "");
        let keys = self.keys();
        let mut ids: Vec<String> =
            keys.iter().filter_map(|key| key.strip_prefix(&prefix)).map(String::from).collect();
        ids.sort_unstable();
        ids
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        let only_in_memory = self.unsaved.keys().filter(|key| self.store.get(key).is_none());
        only_in_memory.cloned().chain(self.store.keys()).collect()
    }

    pub(crate) fn text(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).cloned().or_else(|| self.store.get(key))
    }

    pub(crate) fn write<T: Item>(&mut self, id: &str, item: &T) -> Result<(), WriteError> {
        self.put(&key(T::KIND, id), &kinds::seal(item), T::VERSION)
    }

    /// Gives up an item's room in the store, and keeps it until the page closes.
    pub(crate) fn unstore<T: Item>(&mut self, id: &str) {
        let key = key(T::KIND, id);
        if let Some(text) = self.store.get(&key) {
            self.unsaved.insert(key.clone(), text);
        }
        self.store.remove(&key);
    }

    /// Tries again what could not be written, now that there may be room.
    pub(crate) fn store_unsaved(&mut self) {
        for (key, text) in std::mem::take(&mut self.unsaved) {
            // What still does not fit stays in memory, and has been reported.
            let _ = self.put(&key, &text, kinds::version_under(&key));
        }
    }

    /// `version` is the newest that this release knows under `key`.
    pub(crate) fn put(&mut self, key: &str, text: &str, version: u8) -> Result<(), WriteError> {
        let result =
            self.set_aside_if_damaged(key, version).and_then(|()| self.store.set(key, text));
        if result.is_ok() {
            self.unsaved.remove(key);
        } else {
            self.unsaved.insert(key.into(), text.into());
        }
        result
    }

    /// Copies a damaged item aside before its key is used again.
    fn set_aside_if_damaged(&mut self, key: &str, version: u8) -> Result<(), WriteError> {
        let Some(old) = self.store.get(key) else { return Ok(()) };
        match fault(&old, version) {
            None => Ok(()),
            Some(Unreadable::Newer) => Err(WriteError::Newer),
            Some(_) => {
                self.store.set(&format!("aside/{key}/{}", sealed::hash(old.as_bytes())), &old)
            }
        }
    }
}
