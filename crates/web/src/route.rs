//! Addresses: reading `#/play/GAME/MODE?seed=N` and the rest, and moving between them.

use crate::{dom, screens::Arrival};
use nearmiss_sim::sealed::{self, Format, Unreadable};
use std::cell::Cell;

pub const EDITOR: &str = "#/editor";
/// The envelope of a `level` parameter, so that a cut or altered one is never taken for another.
const LEVEL: Format = Format { magic: *b"NML", version: 1, max_bytes: 2048 };

#[derive(Clone, Debug, PartialEq)]
pub struct Address(pub String);

impl Address {
    /// The names between the slashes.
    pub fn path(&self) -> Vec<&str> {
        let path = self.0.split(['?', '&']).next().unwrap_or_default();
        path.split(['#', '/']).filter(|name| !name.is_empty()).collect()
    }

    pub fn parameter(&self, name: &str) -> Option<&str> {
        self.0.split(['?', '&']).skip(1).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    }

    /// The player's own level, or nothing where the address has none.
    pub fn level(&self) -> Result<Vec<u8>, Unreadable> {
        self.parameter("level")
            .map_or(Ok(Vec::new()), |text| LEVEL.open(&LEVEL.read_text(text)?)?.read())
    }
}

thread_local! {
    static HAS_MOVED: Cell<bool> = const { Cell::new(false) };
    static RETURNING: Cell<bool> = const { Cell::new(false) };
}

pub fn current() -> Address {
    Address(dom::window().location().hash().unwrap_or_default())
}

pub fn go(fragment: &str) {
    let _ = dom::window().location().set_hash(fragment);
}

/// Goes to an address as if coming back to it.
pub fn return_to(fragment: &str) {
    RETURNING.set(true);
    go(fragment);
}

/// Goes back, or to the menu where that would leave the arcade.
pub fn back() {
    match dom::window().history() {
        Ok(history) if HAS_MOVED.get() => drop(history.back()),
        _ => go("#/"),
    }
}

/// Changes the address without opening its screen.
pub fn replace(fragment: &str) {
    if let Ok(history) = dom::window().history() {
        let _ = history.replace_state_with_url(&true.into(), "", Some(fragment));
    }
}

/// Marks this entry of the history, so that coming back to it can be told from a new visit.
pub fn mark_visited() {
    replace(&whole_link(&current().0));
}

/// How the player came to the address that has just changed.
pub fn arrival() -> Arrival {
    HAS_MOVED.set(true);
    let state = dom::window().history().and_then(|history| history.state());
    let marked = state.is_ok_and(|mark| mark.is_truthy());
    if RETURNING.take() || marked { Arrival::Return } else { Arrival::Fresh }
}

/// The whole URL of a fragment, for sharing.
pub fn whole_link(fragment: &str) -> String {
    let page = dom::window().location().href().unwrap_or_default();
    [page.split('#').next().unwrap_or_default(), fragment].concat()
}

pub fn play(game: &str, mode: &str) -> String {
    format!("#/play/{game}/{mode}")
}

/// `address` with the parameter that [`Address::level`] reads.
pub fn with_level(address: &str, level: &Vec<u8>) -> String {
    let join = if address.contains('?') { "&level=" } else { "?level=" };
    [address, join, &sealed::to_text(&LEVEL.seal(level))].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_has_a_path_and_parameters() {
        let address = Address("#/play/blocks/classic/?utm=x&seed=7".into());
        assert_eq!(address.path(), ["play", "blocks", "classic"]);
        assert_eq!((address.parameter("seed"), address.parameter("se")), (Some("7"), None));
        assert!(Address(String::new()).path().is_empty());
    }

    #[test]
    fn a_level_that_is_cut_or_altered_anywhere_is_refused() {
        let (start, level) = ("#/play/ratman/classic?seed=1&level=", vec![7, 7, 0, 31, 1, 1]);
        let whole = with_level("#/play/ratman/classic?seed=1", &level);
        assert!(whole.starts_with(start));
        assert_eq!(Address(whole.clone()).level(), Ok(level));
        for end in start.len()..whole.len() {
            let other = if whole[end..].starts_with('B') { "C" } else { "B" };
            assert!(Address(whole[..end].into()).level().is_err());
            assert!(Address([&whole[..end], other, &whole[end + 1..]].concat()).level().is_err());
        }
    }
}
