//! What the menu shows of a game that has not been downloaded yet.

use super::revisions;
use crate::{Entry, Mode, NotLoaded, Unit};
use nearmiss_stage::{Color, Text};
use std::{fmt, pin::Pin};

type Load = fn() -> Pin<Box<dyn Future<Output = Result<&'static Entry, NotLoaded>>>>;

/// The fields of an [`Entry`] that lead to none of its code.
pub struct Listing {
    pub id: &'static str,
    pub name: Text,
    pub tagline: Text,
    pub accent: Color,
    pub ground: Color,
    pub takes_levels: bool,
    /// Every revision of every mode.
    pub modes: &'static [ModeListing],
    load: Load,
    load_with_pilot: Load,
}

/// The same of a [`Mode`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ModeListing {
    pub id: &'static str,
    pub revision: u16,
    pub unit: Unit,
    pub medals: [u32; 5],
}

impl Listing {
    pub(crate) const fn of(
        entry: &Entry,
        modes: &'static [ModeListing],
        load: Load,
        load_with_pilot: Load,
    ) -> Self {
        let Entry { id, name, tagline, accent, ground, .. } = *entry;
        let takes_levels = entry.takes_levels();
        Self { id, name, tagline, accent, ground, takes_levels, modes, load, load_with_pilot }
    }

    /// The game itself, once its code has arrived. Play can begin without its pilot and its tune,
    /// so those may be left out: see [`Listing::load_with_pilot`] and [`crate::tune_of`].
    pub async fn load(&self) -> Result<&'static Entry, NotLoaded> {
        if self.takes_levels { self.load_with_pilot().await } else { self.load_plain().await }
    }

    /// The least that will play. It refuses a player's own level, whose check comes with the pilot.
    pub async fn load_plain(&self) -> Result<&'static Entry, NotLoaded> {
        (self.load)().await
    }

    pub async fn load_with_pilot(&self) -> Result<&'static Entry, NotLoaded> {
        (self.load_with_pilot)().await
    }

    /// Each mode at its newest revision.
    pub fn current_modes(&self) -> impl Iterator<Item = &'static ModeListing> + use<> {
        revisions::current(self.modes)
    }

    pub fn mode(&self, id: &str) -> Option<&'static ModeListing> {
        revisions::newest(self.modes, id)
    }

    pub fn revision(&self, id: &str, revision: u16) -> Option<&'static ModeListing> {
        revisions::exact(self.modes, id, revision)
    }

    /// The mode that the menu and the daily challenge lead with.
    pub fn lead_mode(&self) -> &'static ModeListing {
        revisions::lead(self.modes)
    }
}

impl PartialEq for Listing {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Listing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.id)
    }
}

impl ModeListing {
    pub const fn of(mode: &Mode) -> Self {
        Self { id: mode.id, revision: mode.revision, unit: mode.unit, medals: mode.medals }
    }

    pub(crate) const fn of_each<const COUNT: usize>(modes: &[Mode]) -> [Self; COUNT] {
        let mut listings = [Self::of(&modes[0]); COUNT];
        let mut index = 1;
        while index < COUNT {
            listings[index] = Self::of(&modes[index]);
            index += 1;
        }
        listings
    }
}
