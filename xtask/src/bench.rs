//! `cargo xtask bench`: every figure in docs/speed.md and docs/hosting.md, with the peers measured in the same run.

use crate::{module::Flavour, site, tools};
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use xshell::{Shell, cmd};

/// With a `filter`, runs only the browser benchmarks whose names match it.
pub fn run(shell: &Shell, filter: Option<&str>) -> Result<()> {
    site::build(shell, Flavour::Bench)?;
    cmd!(shell, "cargo build --release").run()?;
    let npm = which::which("npm")?;
    cmd!(shell, "{npm} ci --prefix bench --no-audit --no-fund").run()?;
    if filter.is_none() {
        cmd!(shell, "cargo run -q --release -p nearmiss-lab -- speed").run()?;
        cmd!(shell, "cargo bench -p nearmiss --bench hosting").run()?;
    }
    let playwright = tools::with_chromium(shell, "playwright")?;
    let binary = shell.current_dir().join(format!("target/release/nearmiss{EXE_SUFFIX}"));
    let playwright = playwright.env("NEARMISS", binary);
    Ok(playwright.args(["test", "--config", "bench", "--grep", filter.unwrap_or(".")]).run()?)
}
