//! `nearmiss bot`: another program plays, a line of JSON each way for each decision.
//!
//! The `session`'s thread talks to the program, and may wait on it for ever. The main thread is the
//! `supervisor`: it only watches the time, so that it can still save the run and say what went
//! wrong. A third, in `ending`, waits for Ctrl-C.

mod ending;
mod observation;
mod plan;
mod polling;
mod program;
mod session;
mod silence;
mod summary;
mod supervisor;

use crate::setup;
use anyhow::Result;
use nearmiss_sim::{MAX_TICKS, Tick};
use plan::BotPlan;
use std::path::PathBuf;
use supervisor::Supervisor;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    setup: setup::Options,
    /// Play this many runs with the one program, each on the next seed, and end with a summary
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(1..))]
    runs: Option<u32>,
    /// Ticks between two decisions; there are 120 in a second
    #[arg(long, value_name = "TICKS", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_TICKS)))]
    every: Tick,
    /// Seconds that the program may take over one answer; 0 is no limit
    #[arg(long, value_name = "S", default_value_t = 10)]
    timeout: u32,
    /// Save the replay of the best run, or of the one in which the program failed
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The program and its arguments, after --
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    let (entry, mut header) = options.setup.header()?;
    header.piloted = true;
    let runs = options.runs.unwrap_or(1);
    let plan = BotPlan { entry, header, runs, every: options.every, until: options.setup.until() };
    let scores = Supervisor::start(options, &plan)?.finish()?;
    if options.runs.is_some() {
        summary::print(&plan, &scores)?;
    }
    Ok(())
}
