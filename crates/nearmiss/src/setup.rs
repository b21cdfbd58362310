//! The options that say which run is played. `sim` and `bot` share them.

use crate::{inputs, maze, numbers, replay::refusal, sim};
use anyhow::{Context, Result, ensure};
use nearmiss_games::{Entry, changes, replays};
use nearmiss_sim::{MAX_TICKS, Setup, Tick, replay::Header};
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_arg("legend", |legend| legend.requires("maze")))]
pub struct Options {
    #[arg(help = format!("One of: {}", sim::game_names()))]
    game: String,
    /// classic or deluxe
    #[arg(long, default_value = "classic")]
    mode: String,
    /// Play an earlier revision of the mode's rules; the default is the newest
    #[arg(long, value_name = "N")]
    revision: Option<u16>,
    /// Chooses the course
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Begin Deluxe further on: 1 and 2 are the later acts, and 3 is the finale
    #[arg(long, value_name = "N", default_value_t = 0)]
    from: u8,
    /// Play ratman on this maze, a text file
    #[arg(long, value_name = "FILE")]
    maze: Option<PathBuf>,
    #[command(flatten)]
    symbols: maze::Symbols,
    /// Play Classic with this number changed; may be repeated. `nearmiss rules GAME` lists them
    #[arg(long, value_name = "NAME=VALUE", conflicts_with = "maze")]
    set: Vec<String>,
    /// Stop a run after this long; it ends at 3600 in any case
    #[arg(long, value_name = "S", value_parser = length)]
    seconds: Option<Tick>,
}

impl Options {
    /// The game, and the header of a run of it that can be started.
    pub fn header(&self) -> Result<(&'static Entry, Header)> {
        let (entry, newest) = sim::rules(&self.game, &self.mode)?;
        let revision = self.revision.unwrap_or(newest.revision);
        let mode = entry.revision(newest.id, revision).with_context(|| {
            format!(
                "{} {} has no revision {revision}; its newest is {}",
                entry.id, newest.id, newest.revision
            )
        })?;
        let level = self.level(entry)?;
        let setup = Setup { checkpoint: self.from, level, ..Setup::seeded(self.seed) };
        let header = entry.header(mode, setup);
        replays::start(&header).map_err(refusal)?;
        Ok((entry, header))
    }

    /// The tick at which a run is stopped, if it has not ended.
    pub fn until(&self) -> Tick {
        self.seconds.unwrap_or(MAX_TICKS)
    }

    fn level(&self, entry: &Entry) -> Result<Vec<u8>> {
        let Some(path) = &self.maze else {
            return Ok(changes::level(entry.id, &numbers::changes(entry.id, &self.set)?));
        };
        ensure!(
            entry.takes_levels(),
            "{} is not played in a maze, so it takes no --maze",
            entry.id
        );
        Ok(maze::read(path, &self.symbols)?.pack())
    }
}

fn length(seconds: &str) -> Result<Tick> {
    let seconds = seconds.parse().ok().filter(|seconds: &f64| *seconds >= 0.0);
    seconds.map(inputs::to_ticks).context("expected a number of seconds, 0 or more")
}
