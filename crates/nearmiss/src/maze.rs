//! `nearmiss maze`, and reading a maze file for any command.

use crate::files;
use anyhow::{Result, anyhow};
use nearmiss_games::ratman::{
    maze::{MAX_FILE_BYTES, Maze, TextError, Tile},
    words,
};
use nearmiss_stage::Language;
use serde::Serialize;
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a maze's size and cheese as JSON, or each problem with its line and column
    Check {
        /// Text with # for wall, . for cheese, o for catnip, R for the rat and C for a cat
        file: PathBuf,
    },
}

#[derive(Serialize)]
struct Summary {
    width: i32,
    height: i32,
    cheese: usize,
}

pub fn run(Command::Check { file }: &Command) -> Result<()> {
    let maze = read(file)?;
    let (size, cheese) = (maze.size(), maze.count(Tile::Cheese));
    let summary = serde_json::to_string(&Summary { width: size.x, height: size.y, cheese })?;
    Ok(writeln!(io::stdout(), "{summary}")?)
}

/// Reads a maze that can be played. The error has a line for each problem.
pub fn read(path: &Path) -> Result<Maze> {
    Maze::parse_playable(&files::read(path, MAX_FILE_BYTES)?).map_err(|errors| {
        let line = |error: &TextError| format!("\n  {}", words::explain(error, Language::English));
        let lines: String = errors.iter().map(line).collect();
        anyhow!("{} cannot be played:{lines}", path.display())
    })
}
