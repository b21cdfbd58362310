//! `nearmiss sim`.

use crate::{files, inputs, replay::refusal, report, setup};
use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nearmiss_games::{CATALOGUE, Entry, Mode, pilot::Skill, replays};
use nearmiss_sim::{Tape, replay::Replay};
use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    setup: setup::Options,
    /// JSON such as [[0, ["right", "up"]], [1.5, []]]: the buttons held from each second on; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "pilot")]
    inputs: Option<PathBuf>,
    /// Let a program play
    #[arg(long, value_parser = PossibleValuesParser::new(Skill::ALL.map(Skill::name)).try_map(skill))]
    pilot: Option<Skill>,
    /// Also print the state at every tick
    #[arg(long)]
    trace: bool,
    /// Save the replay
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let (entry, mut header) = options.setup.header()?;
    header.piloted = options.pilot.is_some();
    let mut run = replays::start(&header).map_err(refusal)?;
    let until = options.setup.until();
    if let Some(skill) = options.pilot {
        ensure!(entry.has_pilot(), "{} has no pilot", entry.id);
        (entry.pilot)(skill.play_style(), header.setup.seed).fly(&mut run, until);
    } else {
        let tape = match &options.inputs {
            Some(path) => read_inputs(path)?,
            None => Tape::default(),
        };
        while !run.is_over() && run.tick() < until {
            run.step(tape.after(run.tick()).unwrap_or_default());
        }
    }
    let replay = Replay::of(header, &run);
    if let Some(path) = &options.out {
        files::write(path, &replay.to_bytes())?;
    }
    report::print(&replay, &run, options.trace)
}

pub fn rules(game: &str, mode: &str) -> Result<(&'static Entry, &'static Mode)> {
    let entry = nearmiss_games::find(&game.to_lowercase())
        .with_context(|| format!("unknown game {game:?}; the games are {}", game_names()))?;
    let mode = entry.mode(&mode.to_lowercase()).with_context(|| {
        let modes: Vec<_> = entry.current_modes().map(|mode| mode.id).collect();
        format!("unknown mode {mode:?}; the modes of {} are {}", entry.id, modes.join(", "))
    })?;
    Ok((entry, mode))
}

pub fn game_names() -> String {
    CATALOGUE.iter().map(|entry| entry.id).collect::<Vec<_>>().join(", ")
}

fn read_inputs(path: &Path) -> Result<Tape> {
    if path == "-" {
        return inputs::parse(files::text(io::stdin(), inputs::MAX_BYTES))
            .context("standard input");
    }
    inputs::parse(files::stream(path, inputs::MAX_BYTES)?)
        .with_context(|| path.display().to_string())
}

fn skill(name: String) -> Result<Skill> {
    Skill::named(&name).context("no such pilot")
}
