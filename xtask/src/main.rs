//! `cargo xtask`: every job of the project, on any machine that has Rust and Node.

mod bench;
mod budget;
mod check;
mod dev;
mod dist;
mod engines;
mod fingerprint;
mod fuzz;
mod join;
mod module;
mod new_game;
mod order;
mod parts;
mod pictures;
mod site;
mod sources;
mod tools;

use anyhow::Result;
use clap::Parser;
use std::path::Path;
use xshell::{Shell, cmd};

#[derive(Parser)]
#[command(
    bin_name = "cargo xtask",
    after_help = "From the lab, each with its own --help: balance, frames, golden, listen, soak, speed"
)]
enum Task {
    /// Fetch what is missing, then run formatting, lints, type checks, Rust tests and browser tests
    Test,
    /// Format every source file
    Format,
    /// Rebuild the site that the binary embeds
    Web,
    /// Serve the arcade, and rebuild and reload it whenever a source file changes
    Dev(dev::Options),
    /// Start a game of your own, from the starter that docs/tutorial.md explains
    NewGame(new_game::Options),
    /// Measure size and speed beside the engines; this takes about 40 minutes
    Bench {
        /// Run only the browser benchmarks whose names match this, such as "bytes"; or "bots"
        filter: Option<String>,
    },
    /// Take the README's pictures again, from the real page
    Pictures,
    /// Play every game and golden run in Chromium, Firefox and WebKitGTK
    Engines(engines::Options),
    /// Fuzz every parser of ours; needs a C++ compiler
    Fuzz(fuzz::Options),
    /// Pack the release for this machine, and the static site, into target/dist
    Dist,
    #[command(external_subcommand)]
    Lab(Vec<String>),
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the root"));
    match Task::parse() {
        Task::Test => check::all(&shell),
        Task::Format => check::format(&shell),
        Task::Web => site::build(&shell, module::Flavour::Release),
        Task::Bench { filter } => bench::run(&shell, filter.as_deref()),
        Task::Pictures => pictures::run(&shell),
        Task::Dev(options) => dev::run(&shell, &options),
        Task::NewGame(options) => new_game::run(&shell, &options),
        Task::Engines(options) => engines::run(&shell, &options),
        Task::Fuzz(options) => fuzz::run(&shell, &options),
        Task::Dist => dist::run(&shell),
        Task::Lab(arguments) => {
            Ok(cmd!(shell, "cargo run -q -p nearmiss-lab -- {arguments...}").quiet().run()?)
        }
    }
}
