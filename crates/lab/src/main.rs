//! Tools for people who make games. `cargo xtask` passes these commands through.

mod balance;
#[cfg(feature = "frames")]
mod frames;
mod golden;
mod listen;
mod soak;
mod speed;

use anyhow::{Context, Result};
use clap::Parser;
use nearmiss_games::Entry;
#[cfg(feature = "frames")]
use nearmiss_games::pilot::Skill;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Print the difficulty table, and fail if a row misses its target
    Balance(balance::Options),
    /// Draw frames of a pilot's run side by side, as a PNG
    #[cfg(feature = "frames")]
    Frames(frames::Options),
    /// Record the golden runs that are missing
    Golden(golden::Options),
    /// Write a game's tune and effects as WAV files
    Listen(listen::Options),
    /// Play random and pilot input through every mode, looking for a panic, NaN or overflow
    Soak(soak::Options),
    /// Time checking a replay of each mode
    Speed,
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Balance(options) => balance::run(&options),
        #[cfg(feature = "frames")]
        Command::Frames(options) => frames::run(&options),
        Command::Golden(options) => golden::run(&options),
        Command::Listen(options) => listen::run(&options),
        Command::Soak(options) => soak::run(&options),
        Command::Speed => speed::run(),
    }
}

fn game(id: &str) -> Result<&'static Entry> {
    nearmiss_games::find(id).context("no such game")
}

#[cfg(feature = "frames")]
fn skill(name: &str) -> Result<Skill> {
    Skill::named(name).context("not novice, good or ace")
}
