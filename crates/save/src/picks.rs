//! What a player has chosen, as against what their runs have earned.

use crate::{Item, PlayerId, Save, WriteError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picks {
    /// Each mission that was swapped for another, with the day.
    pub swaps: Vec<(u32, String)>,
    /// A look for each game that has been given one.
    pub looks: Vec<(String, u8)>,
    pub trail: Option<u8>,
}

impl Item for Picks {
    const KIND: &'static str = "picks";
    const VERSION: u8 = 1;
}

impl Picks {
    /// Adds what is not chosen here.
    pub(crate) fn fill_from(&mut self, other: Self) {
        for swap in other.swaps {
            if !self.swaps.contains(&swap) {
                self.swaps.push(swap);
            }
        }
        for (game, look) in other.looks {
            if self.looks.iter().all(|(ours, _)| *ours != game) {
                self.looks.push((game, look));
            }
        }
        self.trail = self.trail.or(other.trail);
    }
}

impl Save {
    pub fn picks(&mut self, player: PlayerId) -> Picks {
        self.items.read(&player.to_string()).unwrap_or_default()
    }

    pub fn change_picks(
        &mut self,
        player: PlayerId,
        change: impl FnOnce(&mut Picks),
    ) -> Result<(), WriteError> {
        self.change(&player.to_string(), change)
    }
}
