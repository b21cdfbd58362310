//! Where a save is kept: any store of text under keys.

use litemap::LiteMap;
use std::{cell::RefCell, rc::Rc};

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

/// A store for a file that is being imported, and for tests. Its clones share their contents, as a
/// browser's tabs do.
#[derive(Clone, Default)]
pub struct Memory {
    texts: Rc<RefCell<LiteMap<String, String>>>,
    room: Option<usize>,
}

impl Memory {
    /// The same store, with room for only this many characters.
    pub fn with_room(&self, characters: usize) -> Self {
        Self { room: Some(characters), ..self.clone() }
    }

    pub fn used(&self) -> usize {
        self.texts.borrow().values().map(String::len).sum()
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.texts.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), WriteError> {
        let freed = || self.get(key).map_or(0, |old| old.len());
        if self.room.is_some_and(|room| self.used() - freed() + text.len() > room) {
            return Err(WriteError::Full);
        }
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}
