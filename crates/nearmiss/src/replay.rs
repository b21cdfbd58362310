//! `nearmiss replay`.

use crate::{files, report};
use anyhow::{Result, anyhow};
use nearmiss_games::replays;
use nearmiss_sim::replay::{FORMAT, Replay, ReplayError};
use nearmiss_stage::Language;
use std::path::Path;

#[derive(clap::Args)]
pub struct Options {
    /// A replay file, or a link as it was pasted
    #[arg(value_name = "FILE|LINK")]
    source: String,
    /// Also print the state at every tick
    #[arg(long)]
    trace: bool,
}

pub fn run(Options { source, trace }: &Options) -> Result<()> {
    let looks_like_link =
        ["://", "#", "%23", "/watch/", "/race/"].iter().any(|mark| source.contains(mark));
    let replay = if looks_like_link && !Path::new(source).exists() {
        Replay::from_link(source)
    } else {
        Replay::from_file(&files::read(Path::new(source), FORMAT.max_bytes)?)
    };
    let replay = replay.map_err(refusal)?;
    let run = replays::verify(&replay).map_err(refusal)?;
    report::print(&replay, &run, *trace)
}

pub fn refusal(error: ReplayError) -> anyhow::Error {
    anyhow!(replays::explain(&error, Language::English))
}
