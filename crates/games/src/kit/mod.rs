//! What the games share. No game is in here.

pub mod entry;
pub mod listing;
pub mod pilot;
pub mod replays;
mod revisions;
#[cfg(test)]
pub mod testing;
#[macro_use]
pub mod workshop;
