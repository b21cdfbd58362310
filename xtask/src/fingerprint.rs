//! Refusing to test or ship a site that is older than its sources.

use anyhow::{Result, ensure};
use nearmiss_sources::fingerprint::{SITE, is_fresh};
use xshell::Shell;

pub fn check(shell: &Shell) -> Result<()> {
    let is_fresh = is_fresh(&shell.current_dir())?;
    ensure!(is_fresh, "the site in {SITE} is out of date: run `cargo xtask web`");
    Ok(())
}
