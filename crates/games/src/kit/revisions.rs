//! Finding a mode among a game's revisions, whether or not the game has been downloaded.

use crate::{Mode, ModeListing};

pub trait Revision {
    fn mode_id(&self) -> &str;
    fn number(&self) -> u16;
}

/// The newest revision of each mode, in the order in which the modes first appear. So a revision
/// may be added anywhere after its mode's first.
pub fn current<T: Revision>(modes: &[T]) -> impl Iterator<Item = &T> {
    modes.iter().enumerate().filter_map(move |(index, mode)| {
        let id = mode.mode_id();
        let has_appeared = modes[..index].iter().any(|earlier| earlier.mode_id() == id);
        if has_appeared { None } else { newest(modes, id) }
    })
}

pub fn newest<'a, T: Revision>(modes: &'a [T], id: &str) -> Option<&'a T> {
    modes.iter().filter(|mode| mode.mode_id() == id).max_by_key(|mode| mode.number())
}

pub fn exact<'a, T: Revision>(modes: &'a [T], id: &str, number: u16) -> Option<&'a T> {
    modes.iter().find(|mode| mode.mode_id() == id && mode.number() == number)
}

pub fn lead<T: Revision>(modes: &[T]) -> &T {
    current(modes).next().expect("a game has a mode")
}

impl Revision for Mode {
    fn mode_id(&self) -> &str {
        self.id
    }

    fn number(&self) -> u16 {
        self.revision
    }
}

impl Revision for ModeListing {
    fn mode_id(&self) -> &str {
        self.id
    }

    fn number(&self) -> u16 {
        self.revision
    }
}
