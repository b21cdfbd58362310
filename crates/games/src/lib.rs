//! The games. Each is one folder, with its rules, view, pilot, text, art and tests, and one line
//! in the catalogue below. Everything else in the arcade finds its games here.

mod entry;
pub mod pilot;
pub mod replays;
// The template for `cargo xtask new-game`. It is compiled and tested, and is on no menu.
pub mod starter;
#[cfg(test)]
mod testing;

pub use entry::{Achievement, Control, Entry, Mode, Touch, Unit};

macro_rules! catalogue {
    ($($game:ident,)*) => {
        $(pub mod $game;)*

        /// Every game, in the menu's order.
        pub static CATALOGUE: &[&Entry] = &[$(&$game::ENTRY),*];
    };
}

catalogue! {
    asteroids,
    shooter,
    monsters,
    blocks,
    ratman,
}

pub fn find(id: &str) -> Option<&'static Entry> {
    CATALOGUE.iter().copied().find(|entry| entry.id == id)
}

/// Every mode of every game, at its newest revision.
pub fn modes() -> impl Iterator<Item = (&'static Entry, &'static Mode)> {
    CATALOGUE.iter().flat_map(|&entry| entry.current_modes().map(move |mode| (entry, mode)))
}
