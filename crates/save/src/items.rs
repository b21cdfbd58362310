//! Typed, sealed items in a store of text. Nothing that cannot be read is ever overwritten, and
//! what cannot be written is still kept until the page closes.

use nearmiss_sim::sealed::{self, Format, Unreadable};
use serde::{Serialize, de::DeserializeOwned};

/// The envelope of each item. Changing any [`Item`]'s fields takes a new version and a migration.
const ITEM: Format = Format { magic: *b"NMS", version: 1, max_bytes: 2 << 20 };
/// The envelope of an exported save: every key with its text.
pub const EXPORT: Format = Format { magic: *b"NMX", version: 1, max_bytes: 32 << 20 };

const ASIDE: &str = "aside/";

pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), WriteError>;
    fn remove(&mut self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    Full,
    Denied,
    /// A newer version has written this key.
    Newer,
}

/// Something that is stored under `KIND/id`.
pub trait Item: Serialize + DeserializeOwned {
    const KIND: &'static str;
}

pub struct Items {
    store: Box<dyn Store>,
    unsaved: Vec<(String, String)>,
    unreadable: Vec<(String, Unreadable)>,
}

pub(crate) fn key(kind: &str, id: &str) -> String {
    [kind, "/", id].concat()
}

pub(crate) fn seal(item: &impl Item) -> String {
    sealed::to_text(&ITEM.seal(item))
}

/// Why `text` is not a whole item of this version, if it is not.
pub(crate) fn fault(text: &str) -> Option<Unreadable> {
    ITEM.read_text(text).and_then(|bytes| ITEM.open(&bytes).map(drop)).err()
}

impl Items {
    pub(crate) fn new(store: Box<dyn Store>) -> Self {
        Self { store, unsaved: Vec::new(), unreadable: Vec::new() }
    }

    pub fn read<T: Item>(&mut self, id: &str) -> Option<T> {
        let key = key(T::KIND, id);
        let item = ITEM.read_text(&self.text(&key)?).and_then(|bytes| ITEM.open(&bytes)?.read());
        item.map_err(|cause| self.note_unreadable(key, cause)).ok()
    }

    /// The ids of every item of one kind, in no order.
    pub fn ids(&self, kind: &str) -> Vec<String> {
        let prefix = key(kind, "");
        self.keys().iter().filter_map(|key| key.strip_prefix(&prefix)).map(String::from).collect()
    }

    pub(crate) fn sorted_ids(&self, kind: &str) -> Vec<String> {
        // A heap orders them with far less code than a sort.
        std::collections::BinaryHeap::from(self.ids(kind)).into_sorted_vec()
    }

    /// Deletes an item, unless it cannot be read: that one stays for whoever can.
    pub fn delete(&mut self, kind: &str, id: &str) {
        let key = key(kind, id);
        self.unsaved.retain(|(unsaved, _)| *unsaved != key);
        if self.store.get(&key).is_some_and(|text| fault(&text).is_none()) {
            self.store.remove(&key);
        }
    }

    /// The cause for each item that was asked for and could not be read.
    pub fn unreadable(&self) -> impl Iterator<Item = Unreadable> {
        self.unreadable.iter().map(|(_, cause)| *cause)
    }

    pub(crate) fn keys(&self) -> Vec<String> {
        let only_in_memory = self.unsaved.iter().filter(|(key, _)| self.store.get(key).is_none());
        only_in_memory.map(|(key, _)| key.clone()).chain(self.store.keys()).collect()
    }

    pub(crate) fn text(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().find(|(unsaved, _)| unsaved == key);
        unsaved.map(|(_, text)| text.clone()).or_else(|| self.store.get(key))
    }

    pub(crate) fn put(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        self.unsaved.retain(|(unsaved, _)| unsaved != key);
        let result = self.clear_way(key).and_then(|()| self.store.set(key, text));
        if result.is_err() {
            self.unsaved.push((key.into(), text.into()));
        }
        result
    }

    /// Copies a damaged item aside before its key is used again.
    fn clear_way(&mut self, key: &str) -> Result<(), WriteError> {
        let Some(old) = self.store.get(key) else { return Ok(()) };
        match fault(&old) {
            None => Ok(()),
            Some(Unreadable::Newer) => Err(WriteError::Newer),
            Some(_) => {
                self.store.set(&format!("{ASIDE}{key}/{}", sealed::hash(old.as_bytes())), &old)
            }
        }
    }

    fn note_unreadable(&mut self, key: String, cause: Unreadable) {
        if !self.unreadable.iter().any(|(known, _)| *known == key) {
            self.unreadable.push((key, cause));
        }
    }
}
