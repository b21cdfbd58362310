//! What this browser remembers of one game's changes (see docs/formats.md).
//!
//! A link's numbers become the current ones, which are those that a room offers. What the learner
//! had made is set aside, and stays there until they go back to it.

use nearmiss_save::Store;

/// The oldest gives way after this many.
const MOST_SET_ASIDE: usize = 5;

const CURRENT: &str = "";
/// A copy of the current changes, if they came with a link.
const LINK: &str = "/link";
/// One line each, the latest first.
const SET_ASIDE: &str = "/aside";

pub struct Stored {
    store: Box<dyn Store>,
    game: &'static str,
}

impl Stored {
    pub fn new(store: Box<dyn Store>, game: &'static str) -> Self {
        Self { store, game }
    }

    pub fn current(&self) -> String {
        self.get(CURRENT)
    }

    pub fn keep(&mut self, changes: &str) {
        self.set(CURRENT, changes);
    }

    pub fn set_aside(&self) -> Vec<String> {
        self.get(SET_ASIDE).lines().map(String::from).collect()
    }

    /// Makes `changes` current without losing the learner's own. They are from a link, unless they
    /// had been set aside.
    pub fn switch_to(&mut self, changes: &str) {
        let current = self.current();
        let mut lines = Vec::new();
        // A link's numbers are still in that link, and must not crowd out the learner's.
        if !current.is_empty() && current != self.get(LINK) {
            lines.push(current.clone());
        }
        let mut link = changes;
        for line in self.set_aside() {
            if line == changes {
                link = "";
            } else if !lines.contains(&line) && lines.len() < MOST_SET_ASIDE {
                lines.push(line);
            }
        }
        // Where the store is full, the learner's numbers stay where they are.
        if self.set(SET_ASIDE, &lines.join("\n")) {
            self.set(LINK, link);
            self.keep(changes);
        }
    }

    fn get(&self, item: &str) -> String {
        self.store.get(&[self.game, item].concat()).unwrap_or_default()
    }

    /// Returns whether it was stored. The workshop works without, and its address has the numbers.
    fn set(&mut self, item: &str, text: &str) -> bool {
        self.store.set(&[self.game, item].concat(), text).is_ok()
    }
}
