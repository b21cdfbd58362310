//! Listing the project's files.

use anyhow::Result;
use xshell::Shell;

/// The files at or under `path`, as sorted paths from the project's root with `/` between names.
/// Hidden files, and what editors leave behind, are not among them.
pub fn under(shell: &Shell, path: &str) -> Result<Vec<String>> {
    Ok(nearmiss_sources::under(&shell.current_dir(), path)?)
}

/// The id of every game, the starter too: each folder that has rules.
pub fn games(shell: &Shell) -> Result<Vec<String>> {
    let game = |file: &String| {
        Some(file.strip_prefix("crates/games/src/")?.strip_suffix("/rules/mod.rs")?.to_owned())
    };
    Ok(under(shell, "crates/games/src")?.iter().filter_map(game).collect())
}
