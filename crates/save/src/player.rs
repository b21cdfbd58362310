//! Who the player is on the leaderboards, and which of their runs may go there.

use crate::{Item, Items};
use serde::{Deserialize, Serialize};

/// Kept under the time at which it was made. A save that has been merged holds several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub secret: String,
    /// Empty until the player has chosen to submit a run.
    pub name: String,
}

impl Item for Player {
    const KIND: &'static str = "player";
    const VERSION: u8 = 1;
}

/// What a server needs to rank a run. It is kept under the same id as the run, or as the
/// suspended run. A daily challenge needs nothing, and has the default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    /// The secret and the nonce that gave the run's seed.
    pub secret: String,
    pub nonce: u64,
}

impl Item for Ticket {
    const KIND: &'static str = "ticket";
    const VERSION: u8 = 1;
}

/// A submitted run that the server has not yet acknowledged, under the run's id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waiting {
    pub ticket: Ticket,
    pub replay: Vec<u8>,
}

impl Item for Waiting {
    const KIND: &'static str = "waiting";
    const VERSION: u8 = 1;
}

impl Player {
    /// The oldest player who has submitted, or else the oldest, with their item's id. So an
    /// imported player takes over from one that was made since the browser was wiped.
    pub fn current(items: &mut Items) -> Option<(String, Self)> {
        let ids = items.ids::<Self>().into_iter();
        let players = ids.filter_map(|id| items.read::<Self>(&id).map(|player| (id, player)));
        players.min_by_key(|(_, player)| player.name.is_empty())
    }
}
