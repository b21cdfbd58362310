//! Ceilings that keep the site from growing unnoticed, as brotli. The goals are lower: see
//! docs/speed.md.

use crate::{site, sources};
use anyhow::{Result, ensure};
use xshell::Shell;

/// All that is fetched before a game's link is playable: half of what Phaser needs.
const BYTES_TO_PLAY: usize = 160_000;
/// All that a first visit keeps for offline play.
const ALL_BYTES: usize = 650_000;
/// That figure is for five games and the starter. Each further one may add this much.
const BYTES_A_GAME: usize = 40_000;
const GAMES: usize = 6;

pub fn check(shell: &Shell) -> Result<()> {
    let mut files = Vec::new();
    for file in sources::under(shell, site::FOLDER)? {
        if file.ends_with(".br") || file.ends_with(".png") {
            let name = file.rsplit('/').next().unwrap_or_default().to_owned();
            files.push((name, shell.read_binary_file(&file)?.len()));
        }
    }
    let size_of = |start: &str| -> usize {
        files.iter().filter(|(name, _)| name.starts_with(start)).map(|(_, size)| size).sum()
    };
    let first = size_of("nearmiss-") + size_of("index.html") + size_of("icon.svg");
    let games = sources::games(shell)?;
    for game in &games {
        let own = size_of(&format!("{game}-"));
        ensure!(own > 0, "{game} is not a download of its own");
        within(&format!("A link to {game}"), first + own, BYTES_TO_PLAY)?;
    }
    let allowance = games.len().saturating_sub(GAMES) * BYTES_A_GAME;
    within("The whole site", size_of(""), ALL_BYTES + allowance)
}

fn within(what: &str, size: usize, budget: usize) -> Result<()> {
    println!("{what} takes {size} of {budget} bytes");
    ensure!(size <= budget, "that is over its budget; see docs/speed.md");
    Ok(())
}
