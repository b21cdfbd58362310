//! `cargo xtask engines`: every game and golden run in Chromium, Firefox and WebKitGTK.

use crate::{fingerprint, tools};
use anyhow::{Context, Result};
use std::{env, path::PathBuf};
use which::which;
use xshell::{Shell, cmd};

#[derive(clap::Args)]
pub struct Options {
    /// Only these engines
    #[arg(value_parser = ENGINES, default_values = USUAL)]
    engines: Vec<String>,
}

const ENGINES: [&str; 3] = ["chromium", "firefox", "webkit"];
/// WebKitGTK and Xvfb are for Linux.
const USUAL: &[&str] = if cfg!(target_os = "linux") { &ENGINES } else { ENGINES.split_at(2).0 };

pub fn run(shell: &Shell, Options { engines }: &Options) -> Result<()> {
    fingerprint::check(shell)?;
    cmd!(shell, "cargo build").run()?;
    for engine in engines {
        let playwright = match engine.as_str() {
            "chromium" => tools::with_chromium(shell, "playwright")?,
            "firefox" => tools::node(shell, "playwright")?.env("FIREFOX", firefox(shell)?),
            _ => {
                need(shell, "WebKitWebDriver", &["webkit2gtk-driver", "fonts-noto-cjk"])?;
                need(shell, "xvfb-run", &["xvfb", "xauth"])?;
                // Only to have the npm packages installed: WebKitGTK needs a screen around them.
                tools::node(shell, "playwright")?.arg("--version").quiet().ignore_stdout().run()?;
                cmd!(shell, "xvfb-run -a -s '-screen 0 1400x1000x24' node_modules/.bin/playwright")
            }
        };
        playwright.args(["test", "--config", "e2e/engines", "--project", engine]).run()?;
    }
    println!("Screenshots are in target/engines.");
    Ok(())
}

fn firefox(shell: &Shell) -> Result<PathBuf> {
    match env::var_os("FIREFOX").map(PathBuf::from).or(which("firefox").ok()) {
        Some(firefox) => Ok(firefox),
        None => need(shell, "firefox-esr", &["firefox-esr", "fonts-noto-cjk"])
            .context("there is no Firefox; FIREFOX can name one"),
    }
}

fn need(shell: &Shell, program: &str, packages: &[&str]) -> Result<PathBuf> {
    tools::debian_packages(shell, program, packages)?;
    which(program)
        .with_context(|| format!("{program} is not on the PATH; Debian has it in {}", packages[0]))
}
