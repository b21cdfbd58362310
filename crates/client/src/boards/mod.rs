//! The leaderboards, from the player's side.

mod outbox;
mod own;
mod server;

pub use outbox::{Delivery, NotSubmitted, Outbox, Settled};
pub use own::{
    best_unsent, can_submit, clock_error, is_submitted, latest_rules, next_merge, refused_runs,
    withdraw,
};
pub use server::{Answer, Failure, Network, Reply, Response, Server};
