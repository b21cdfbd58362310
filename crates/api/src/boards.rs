//! Which board a run belongs on, and the course of each day's challenge.

use nearmiss_sim::{replay::Header, sealed};
use serde::{Deserialize, Serialize};

/// The `name` of the meta tag that holds the server's address. A page without it has no boards.
pub const BOARDS_META: &str = "nearmiss-boards";

/// Runs under the same rules can be compared. Saves hold this, so its fields are frozen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardKey {
    pub game: String,
    pub mode: String,
    pub revision: u16,
}

impl BoardKey {
    pub fn new(game: &str, mode: &str, revision: u16) -> Self {
        Self { game: game.into(), mode: mode.into(), revision }
    }
}

impl From<&Header> for BoardKey {
    fn from(header: &Header) -> Self {
        Self::new(&header.game, &header.mode, header.revision)
    }
}

/// The seed of a game's challenge on a date, in days since 1970. It fits a JavaScript number.
pub fn daily_seed(game: &str, day: u32) -> u64 {
    sealed::hash(&[&day.to_le_bytes(), game.as_bytes()].concat()) >> 11
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Everyone's daily challenge depends on these values.
    #[test]
    fn the_daily_seed_is_pinned() {
        let seeds = [20_000, 20_001].map(|day| daily_seed("blocks", day));
        assert_eq!(seeds, [8_988_995_352_015_606, 4_195_345_980_232_042]);
    }
}
