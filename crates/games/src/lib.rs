//! The games. Each is one folder, laid out as `starter` is, with a `mod` line and a line in the
//! catalogue below. `kit` holds what they share. Everything else finds its games here.

#[macro_use]
mod catalogue;
pub mod daily;
mod kit;
pub mod missions;

pub mod asteroids;
pub mod blocks;
pub mod monsters;
pub mod ratman;
pub mod shooter;
pub mod starter;

pub use catalogue::{NotLoaded, every_game, find, listing, modes};
#[cfg(test)]
use kit::testing;
pub use kit::{
    entry::{Achievement, Control, Entry, Mode, Touch, Unit, mode_name},
    listing::{Listing, ModeListing},
    pilot, replays,
};

// In the menu's order.
catalogue! {
    asteroids,
    shooter,
    monsters,
    blocks,
    ratman,
}
