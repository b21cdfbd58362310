//! `nearmiss maze`, and reading a maze file for any command.

use crate::files;
use anyhow::{Context, Result, anyhow, ensure};
use nearmiss_games::ratman::{
    maze::{Grid, Legend, MAX_FILE_BYTES, MEANINGS, Maze, Reading, TextError, Tile},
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
        #[command(flatten)]
        symbols: Symbols,
    },
}

#[derive(clap::Args)]
pub struct Symbols {
    /// What the maze's symbols mean, as in 'X=wall,P=rat': wall, floor, cheese, catnip, door, rat or cat
    #[arg(long, value_parser = legend)]
    pub legend: Option<Legend>,
}

#[derive(Serialize)]
struct Summary {
    width: i32,
    height: i32,
    cheese: usize,
}

pub fn run(Command::Check { file, symbols }: &Command) -> Result<()> {
    let maze = read(file, symbols)?;
    let size = maze.size();
    let cheese = maze.count(Tile::Cheese);
    let summary = serde_json::to_string(&Summary { width: size.x, height: size.y, cheese })?;
    Ok(writeln!(io::stdout(), "{summary}")?)
}

/// Reads a maze that can be played. The error has a line for each problem.
pub fn read(path: &Path, symbols: &Symbols) -> Result<Maze> {
    let refusal = |errors: &[TextError], advice: &str| {
        let line = |error| format!("\n  {}", words::explain(error, Language::English));
        let lines: String = errors.iter().map(line).collect();
        anyhow!("{} cannot be played:{lines}{advice}", path.display())
    };
    let grid =
        Grid::read(&files::read(path, MAX_FILE_BYTES)?).map_err(|error| refusal(&[error], ""))?;
    let Reading { maze, cats_left_out } =
        grid.maze(&symbols.legend.clone().unwrap_or_default()).map_err(|error| {
            let advice = if error.cause.wants_legend() { advice(&grid) } else { String::new() };
            refusal(&[error], &advice)
        })?;
    let problems = grid.problems(&maze);
    ensure!(problems.is_empty(), refusal(&problems, ""));
    if cats_left_out > 0 {
        let notice = words::CATS_LEFT_OUT.fill(Language::English, &[&cats_left_out]);
        writeln!(io::stderr(), "nearmiss: {notice}")?;
    }
    Ok(maze)
}

fn advice(grid: &Grid) -> String {
    let found: Vec<_> = grid.symbols().into_iter().map(|(symbol, _)| symbol).collect();
    format!(
        "\n  The symbols found are {}.\n  Say what they mean, as in --legend '{}=wall'. The meanings are {}.",
        words::symbols(&found),
        found[0].replace(char::is_control, "?"),
        meanings(),
    )
}

fn meanings() -> String {
    MEANINGS.map(|(name, _)| name).join(", ")
}

/// A symbol may itself be a comma, an equals sign or a space.
fn legend(mut rest: &str) -> Result<Legend> {
    let mut legend = Legend::default();
    while !rest.trim().is_empty() {
        let is_separator = |&at: &usize| at > 0 && !rest[at + 1..].starts_with('=');
        let equals = rest.match_indices('=').map(|(at, _)| at).find(is_separator);
        let equals = equals.context("expected SYMBOL=MEANING, as in X=wall,P=rat")?;
        let symbol = match rest[..equals].trim() {
            "" | "space" => " ",
            symbol => symbol,
        };
        let (name, after) = rest[equals + 1..].split_once(',').unwrap_or((&rest[equals + 1..], ""));
        let known = MEANINGS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        let &(_, brush) = known.with_context(|| {
            format!("unknown meaning {name:?}; the meanings are {}", meanings())
        })?;
        ensure!(legend.0.iter().all(|(named, _)| named != symbol), "{symbol:?} is named twice");
        legend.set(symbol, brush);
        rest = after;
    }
    Ok(legend)
}
