//! `nearmiss sim`.

use crate::{files, inputs, maze, numbers, replay::refusal, report};
use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nearmiss_games::{CATALOGUE, Entry, Mode, pilot::Skill, replays};
use nearmiss_sim::{
    MAX_TICKS, Setup, Tape, Tick,
    replay::{Header, Replay},
};
use std::{
    io,
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
#[command(mut_arg("legend", |legend| legend.requires("maze")))]
pub struct Options {
    #[arg(help = format!("One of: {}", game_names()))]
    game: String,
    /// classic or deluxe
    #[arg(long, default_value = "classic")]
    mode: String,
    /// Play an earlier revision of the mode's rules; the default is the newest
    #[arg(long, value_name = "N")]
    revision: Option<u16>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// JSON such as [[0, ["right", "up"]], [1.5, []]]: the buttons held from each second on; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "pilot")]
    inputs: Option<PathBuf>,
    /// Let a program play
    #[arg(long, value_parser = PossibleValuesParser::new(Skill::ALL.map(Skill::name)).try_map(skill))]
    pilot: Option<Skill>,
    /// Play ratman on this maze, a text file
    #[arg(long, value_name = "FILE")]
    maze: Option<PathBuf>,
    #[command(flatten)]
    symbols: maze::Symbols,
    /// Play Classic with this number changed; may be repeated. `nearmiss rules GAME` lists them
    #[arg(long, value_name = "NAME=VALUE", conflicts_with = "maze")]
    set: Vec<String>,
    /// Stop after this long; a run ends at 3600 in any case
    #[arg(long, value_name = "S", value_parser = length)]
    seconds: Option<Tick>,
    /// Also print the state at every tick
    #[arg(long)]
    trace: bool,
    /// Save the replay
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let header = header(options)?;
    let (entry, _) = replays::rules_of(&header).map_err(refusal)?;
    let mut run = replays::start(&header).map_err(refusal)?;
    let until = options.seconds.unwrap_or(MAX_TICKS);
    if let Some(skill) = options.pilot {
        ensure!(entry.has_pilot(), "{} has no pilot", entry.id);
        (entry.pilot)(skill.play_style(), options.seed).fly(&mut run, until);
    } else {
        let tape = options.inputs.as_deref().map(read_inputs).transpose()?.unwrap_or_default();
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

fn header(
    Options { game, mode, revision, seed, pilot, maze, symbols, set, .. }: &Options,
) -> Result<Header> {
    let (entry, mode) = rules(game, mode)?;
    let revision = revision.unwrap_or(mode.revision);
    let mode = entry.revision(mode.id, revision).with_context(|| {
        format!(
            "{} {} has no revision {revision}; its newest is {}",
            entry.id, mode.id, mode.revision
        )
    })?;
    let mut setup = Setup {
        level: nearmiss_games::changes::level(entry.id, &numbers::changes(entry.id, set)?),
        ..Setup::seeded(*seed)
    };
    if let Some(path) = maze {
        ensure!(entry.takes_levels, "{} is not played in a maze, so it takes no --maze", entry.id);
        setup.level = maze::read(path, symbols)?.pack();
    }
    Ok(Header { piloted: pilot.is_some(), ..entry.header(mode, setup) })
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

fn read_inputs(path: &Path) -> Result<Tape> {
    if path == "-" {
        return inputs::parse(files::text(io::stdin(), inputs::MAX_BYTES))
            .context("standard input");
    }
    inputs::parse(files::stream(path, inputs::MAX_BYTES)?)
        .with_context(|| path.display().to_string())
}

pub fn game_names() -> String {
    CATALOGUE.iter().map(|entry| entry.id).collect::<Vec<_>>().join(", ")
}

fn skill(name: String) -> Result<Skill> {
    Skill::named(&name).context("no such pilot")
}

pub fn length(seconds: &str) -> Result<Tick> {
    let seconds = seconds.parse().ok().filter(|seconds: &f64| *seconds >= 0.0);
    seconds.map(inputs::to_ticks).context("expected a number of seconds, 0 or more")
}
