//! How large the site may be, as brotli.

use crate::{site, sources};
use anyhow::{Result, ensure};
use xshell::Shell;

/// What the menu and play need, and the whole site, with a little room for other compilers.
const FIRST_BYTES: usize = 161_000;
const ALL_BYTES: usize = 218_000;
/// Those figures are for five games. Each further one may add this much.
const BYTES_A_GAME: usize = 20_000;

pub fn check(shell: &Shell) -> Result<()> {
    let (mut first, mut all) = (0, 0);
    for file in sources::under(shell, site::FOLDER)? {
        if file.ends_with(".br") || file.ends_with(".png") {
            let size = shell.read_binary_file(&file)?.len();
            let is_later = [".later.", ".png", "worker.js"].iter().any(|mark| file.contains(mark));
            first += if is_later { 0 } else { size };
            all += size;
        }
    }
    let mut games = sources::under(shell, "crates/games/tests/golden")?;
    games.dedup_by_key(|file| file.split('-').next().map(String::from));
    let allowance = games.len().saturating_sub(5) * BYTES_A_GAME;
    for (part, size, budget) in
        [("first visit", first, FIRST_BYTES), ("whole site", all, ALL_BYTES)]
    {
        let budget = budget + allowance;
        println!("The {part} takes {size} of {budget} bytes");
        ensure!(size <= budget, "the {part} has outgrown its budget; see docs/speed.md");
    }
    Ok(())
}
