//! The games. Each is one folder, laid out as `starter` is, with a `mod` line and a line in the
//! catalogue below. `kit` holds what they share. Everything else finds its games here.
//!
//! A game describes itself with an [`Entry`], which has a [`Mode`] for each set of rules. It may
//! have a [`pilot`], and lists what the workshop can change with [`numbers!`].
//!
#![cfg_attr(any(doc, doctest), doc = include_str!("../../../docs/api.md"))]

#[macro_use]
mod catalogue;
pub mod changes;
pub mod daily;
#[macro_use]
mod kit;
pub mod missions;

pub mod asteroids;
pub mod blocks;
pub mod monsters;
pub mod ratman;
pub mod shooter;
pub mod starter;

pub use catalogue::{NotLoaded, emblems, every_game, find, listing, modes, tune_of, workshop_of};
#[cfg(test)]
use kit::testing;
pub use kit::{
    entry::{Achievement, Control, Entry, Mode, Touch, Unit, WORKSHOP_MODE, mode_name},
    listing::{Listing, ModeListing},
    pilot, replays,
    workshop::{self, Lesson, Workshop},
};

// In the menu's order.
catalogue! {
    asteroids,
    shooter,
    monsters,
    blocks,
    ratman,
}
