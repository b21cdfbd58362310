//! `cargo xtask pictures`.

use crate::tools;
use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo build").run()?;
    let playwright = tools::with_chromium(shell, "playwright")?;
    Ok(playwright.args(["test", "--config", "e2e/pictures"]).run()?)
}
