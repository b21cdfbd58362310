//! A run's way to a server. Each of these is kept under the run's id.

use crate::{Item, PlayerId, Save};
use serde::{Deserialize, Serialize};

/// What a server needs to rank a run. A daily challenge needs nothing, and has the default.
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

/// A submitted run that its server has not yet taken or refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Waiting {
    /// It says whose run this is, and where it may go.
    pub secret: String,
    pub ticket: Ticket,
    pub replay: Vec<u8>,
}

impl Item for Waiting {
    const KIND: &'static str = "outbox";
    const VERSION: u8 = 1;
}

impl Save {
    /// The player whose run waits under this id.
    pub fn sender_of(&mut self, run: &str) -> Option<PlayerId> {
        let waiting: Waiting = self.items.read(run)?;
        Some(self.credential(&waiting.secret)?.player)
    }
}

/// A server's last word on a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sent {
    Taken,
    Refused { error: String, cause: String, cause_zh: String },
}

impl Item for Sent {
    const KIND: &'static str = "sent";
    const VERSION: u8 = 1;
}
