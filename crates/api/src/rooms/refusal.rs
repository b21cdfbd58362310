//! Why a room has not done what was asked, or has closed a connection.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The page and the server are of different versions. It stays the first.
    Stale,
    NoSuchRoom,
    Removed,
    /// Too many wrong codes or connections from one address.
    TooOften,

    /// A message could not be read, or was too large.
    Unreadable,
    /// Too many messages in a second.
    TooFast,
    /// The page has said nothing for a long time.
    Silent,
    /// The page is not reading what it is sent.
    Behind,
    /// The room or the server has as many connections as it takes.
    Crowded,
    Stopping,
    /// The server cannot read its database.
    Unavailable,

    Closed,
    Locked,
    Full,
    BadName,
    BadPlan,
    NoMoreRounds,
    NotHost,
    /// The link to carry on as the host has been used, or is too old.
    BadHandover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The connection is closed, and another would be refused too.
    Final,
    /// The connection is closed, and the page should make another.
    Reconnect,
    /// The connection goes on.
    Notice,
}

impl Refusal {
    pub fn effect(self) -> Effect {
        use Refusal::*;
        match self {
            Stale | NoSuchRoom | Removed | TooOften => Effect::Final,
            Unreadable | TooFast | Silent | Behind | Crowded | Stopping | Unavailable => {
                Effect::Reconnect
            }
            Closed | Locked | Full | BadName | BadPlan | NoMoreRounds | NotHost | BadHandover => {
                Effect::Notice
            }
        }
    }

    pub fn closes_connection(self) -> bool {
        self.effect() != Effect::Notice
    }
}
