//! Finding a game by its id.
//!
//! A native program holds every game, and uses [`find`]. The page downloads each game when it is
//! needed, so it uses [`listing`] and then [`Listing::load`]: naming an [`Entry`] there would put
//! that game in the first download.

use crate::{
    CATALOGUE, EMBLEMS, Entry, LISTINGS, Listing, Mode, TUNES, WORKSHOPS, Workshop, starter,
};
use nearmiss_stage::{Art, sound::Tune};

/// A part of the page could not be downloaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotLoaded;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for NotLoaded {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// A function that loads `$entry`. In a split build, whatever is reached only through it becomes a
/// download of its own, named `$part`.
macro_rules! loader {
    ($part:ident, $entry:expr) => {{
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn $part() -> Result<&'static $crate::Entry, $crate::NotLoaded> {
            Ok($entry)
        }
        #[cfg(not(feature = "split"))]
        async fn $part() -> Result<&'static $crate::Entry, $crate::NotLoaded> {
            Ok($entry)
        }
        || Box::pin($part())
    }};
}

/// A game's [`Listing`], copied from its entry at compile time.
macro_rules! listing_of {
    ($game:ident) => {{
        use $crate::{Entry, Listing, ModeListing, $game::ENTRY};
        const MODES: [ModeListing; ENTRY.modes.len()] = ModeListing::of_each(ENTRY.modes);
        static TO_PLAY: Entry = Entry {
            pilot: $crate::pilot::Pilot::none,
            tune: &nearmiss_stage::sound::NO_TUNE,
            sounds: &[],
            level_check: None,
            ..ENTRY
        };
        pastey::paste! {
            Listing::of(&ENTRY, &MODES, loader!($game, &TO_PLAY), loader!([<$game _pilot>], &ENTRY))
        }
    }};
}

macro_rules! catalogue {
    ($($game:ident,)*) => {
        /// The games on the menu, in its order.
        pub static CATALOGUE: &[&Entry] = &[$(&$game::ENTRY),*];
        /// The same games, as the page knows them before they are downloaded.
        pub static LISTINGS: &[Listing] = &[$(listing_of!($game)),*];
        static EMBLEMS: &[&nearmiss_stage::Art] = &[$($game::ENTRY.emblem),*];
        static TUNES: &[&nearmiss_stage::sound::Tune] = &[$($game::ENTRY.tune),*];
        static WORKSHOPS: &[&Workshop] = &[$(&$game::workshop::WORKSHOP),*];
    };
}

/// The tutorial's game is on no menu, and plays at its address like any other.
static STARTER: Listing = listing_of!(starter);

/// The games of the catalogue, and the starter.
pub fn every_game() -> impl Iterator<Item = &'static Entry> {
    CATALOGUE.iter().copied().chain([&starter::ENTRY])
}

pub fn find(id: &str) -> Option<&'static Entry> {
    every_game().find(|entry| entry.id == id)
}

pub fn listing(id: &str) -> Option<&'static Listing> {
    LISTINGS.iter().chain([&STARTER]).find(|listing| listing.id == id)
}

/// The numbers of the game with this id, and their lessons. It leads to no game's code.
pub fn workshop_of(id: &str) -> &'static Workshop {
    let index = LISTINGS.iter().position(|listing| listing.id == id);
    index.map_or(&starter::workshop::WORKSHOP, |index| WORKSHOPS[index])
}

/// The [`Entry::tune`] of the game with this id. It leads to no game's code.
pub fn tune_of(id: &str) -> &'static Tune {
    const STARTERS: &Tune = starter::ENTRY.tune;
    let index = LISTINGS.iter().position(|listing| listing.id == id);
    index.map_or(STARTERS, |index| TUNES[index])
}

/// Each game on the menu, with its [`Entry::emblem`]. It leads to no game's code.
pub fn emblems() -> impl Iterator<Item = (&'static Listing, &'static Art)> {
    LISTINGS.iter().zip(EMBLEMS.iter().copied())
}

/// Every mode of the catalogue, at its newest revision.
pub fn modes() -> impl Iterator<Item = (&'static Entry, &'static Mode)> {
    CATALOGUE.iter().flat_map(|&entry| entry.current_modes().map(move |mode| (entry, mode)))
}
