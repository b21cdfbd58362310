//! `cargo xtask test`: the quickest checks first.

use crate::{budget, fingerprint, fuzz, module::Flavour, site, tools};
use anyhow::Result;
use std::thread;
use xshell::{Shell, cmd};

pub fn all(shell: &Shell) -> Result<()> {
    fingerprint::check(shell)?;
    budget::check(shell)?;
    rustfmt(shell, &["--check"])?;
    tools::node(shell, "biome")?.args(["ci", "--error-on-warnings"]).run()?;
    for project in ["crates/web/page/tsconfig.json", "crates/web/page/tsconfig.worker.json"] {
        tools::node(shell, "tsc")?.args(["--project", project]).run()?;
    }
    cmd!(shell, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    tools::wasm_cargo(shell, "clippy")?.args(["--all-features", "--", "-D", "warnings"]).run()?;
    fuzz::lint(shell)?;
    // The tests of `nearmiss bot` run Python programs.
    tools::debian_packages(shell, "python3", &["python3"])?;
    // This also builds the binary that the browser tests run.
    cmd!(shell, "cargo test --locked --workspace --no-run").run()?;
    // The Rust tests mostly wait for servers, so the site is built meanwhile.
    thread::scope(|scope| {
        let builder_shell = shell.clone();
        let builder = scope.spawn(move || site::build(&builder_shell, Flavour::Test));
        cmd!(shell, "cargo test --locked --workspace").run()?;
        builder.join().expect("building the site does not panic")
    })?;
    // The first play the committed site. The second show that the sources still build a working one.
    browser_tests(shell, "e2e")?;
    browser_tests(shell, "e2e/rebuilt")
}

fn browser_tests(shell: &Shell, folder: &str) -> Result<()> {
    Ok(tools::with_chromium(shell, "playwright")?.args(["test", "--config", folder]).run()?)
}

pub fn format(shell: &Shell) -> Result<()> {
    rustfmt(shell, &[])?;
    Ok(tools::node(shell, "biome")?.args(["check", "--write"]).run()?)
}

fn rustfmt(shell: &Shell, options: &[&str]) -> Result<()> {
    // fuzz/ is a workspace of its own.
    for manifest in ["Cargo.toml", "fuzz/Cargo.toml"] {
        cmd!(shell, "cargo fmt --all --manifest-path {manifest} {options...}").quiet().run()?;
    }
    Ok(())
}
