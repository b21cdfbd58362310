//! The leaderboards, from the player's side.

mod outbox;
mod own;
mod server;

pub use outbox::{Delivery, NotSubmitted, Outbox, Settled};
pub use own::{best_unsent, can_submit, latest_rules, secrets_to_delete};
pub use server::{Answer, Failure, Network, Response, Server};
