//! Finding a game by its id.
//!
//! A native program holds every game, and uses [`find`]. The page downloads each game when it is
//! needed, so it uses [`listing`] and then [`Listing::load`]: naming an [`Entry`] there would put
//! that game in the first download.

use crate::{CATALOGUE, Entry, LISTINGS, Listing, Mode, WORKSHOPS, Workshop, starter};

/// A part of the page could not be downloaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotLoaded;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for NotLoaded {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// A game's [`Listing`], copied from its entry at compile time. In a split build, whatever is
/// reached only through `load` becomes that game's own download.
macro_rules! listing_of {
    ($game:ident) => {{
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($game, fallible)]
        fn $game() -> Result<&'static $crate::Entry, $crate::NotLoaded> {
            Ok(&$crate::$game::ENTRY)
        }
        #[cfg(not(feature = "split"))]
        async fn $game() -> Result<&'static $crate::Entry, $crate::NotLoaded> {
            Ok(&$crate::$game::ENTRY)
        }
        const MODES: [$crate::ModeListing; $crate::$game::ENTRY.modes.len()] =
            $crate::ModeListing::of_each($crate::$game::ENTRY.modes);
        $crate::Listing::of(&$crate::$game::ENTRY, &MODES, || Box::pin($game()))
    }};
}

macro_rules! catalogue {
    ($($game:ident,)*) => {
        /// The games on the menu, in its order.
        pub static CATALOGUE: &[&Entry] = &[$(&$game::ENTRY),*];
        /// The same games, as the page knows them before they are downloaded.
        pub static LISTINGS: &[Listing] = &[$(listing_of!($game)),*];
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

/// Every mode of the catalogue, at its newest revision.
pub fn modes() -> impl Iterator<Item = (&'static Entry, &'static Mode)> {
    CATALOGUE.iter().flat_map(|&entry| entry.current_modes().map(move |mode| (entry, mode)))
}
