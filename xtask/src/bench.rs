//! `cargo xtask bench`: every figure in docs/speed.md and docs/hosting.md, with the peers measured in the same run.

use crate::{module::Flavour, site, tools};
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use xshell::{Shell, cmd};

const PYTHON_PACKAGES: &str = "target/python";

/// With a `filter`, runs only the browser benchmarks whose names match it, or else `bots`.
pub fn run(shell: &Shell, filter: Option<&str>) -> Result<()> {
    site::build(shell, Flavour::Bench)?;
    cmd!(shell, "cargo build --release").run()?;
    let npm = which::which("npm")?;
    cmd!(shell, "{npm} ci --prefix bench --no-audit --no-fund").run()?;
    let binary = shell.current_dir().join(format!("target/release/nearmiss{EXE_SUFFIX}"));
    if filter.is_none_or(|filter| filter == "bots") {
        cmd!(
            shell,
            "python3 -m pip install -q --upgrade --target {PYTHON_PACKAGES} ale-py~=0.12.0"
        )
        .run()?;
        cmd!(shell, "python3 bench/bots.py {binary}").env("PYTHONPATH", PYTHON_PACKAGES).run()?;
    }
    if filter.is_none() {
        cmd!(shell, "cargo run -q --release -p nearmiss-lab -- speed").run()?;
        cmd!(shell, "cargo bench -p nearmiss --bench hosting").run()?;
    }
    let playwright = tools::with_chromium(shell, "playwright")?;
    let playwright = playwright.env("NEARMISS", binary).args(["test", "--pass-with-no-tests"]);
    Ok(playwright.args(["--config", "bench", "--grep", filter.unwrap_or(".")]).run()?)
}
