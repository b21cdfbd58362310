//! Whether the committed site was built from today's sources. Compilers differ between people,
//! so this compares a fingerprint of the sources and not the built bytes.

use crate::{site, sources};
use anyhow::{Result, ensure};
use fnv::FnvHasher;
use std::hash::Hasher;
use xshell::Shell;

const FILE: &str = "crates/nearmiss/site.fingerprint";

/// Everything that the site is built from.
pub const INPUTS: &[&str] = &[
    "Cargo.lock",
    "Cargo.toml",
    "package-lock.json",
    "crates/api",
    "crates/games",
    "crates/save",
    "crates/sim",
    "crates/stage",
    "crates/web",
    "xtask/src/module.rs",
    "xtask/src/site.rs",
    "xtask/src/tools.rs",
];

pub fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

pub fn record(shell: &Shell) -> Result<()> {
    Ok(shell.write_file(FILE, current(shell)?)?)
}

pub fn check(shell: &Shell) -> Result<()> {
    let fresh = shell.read_file(FILE)? == current(shell)?;
    ensure!(fresh, "the site in {} is out of date: run `cargo xtask web`", site::FOLDER);
    Ok(())
}

fn current(shell: &Shell) -> Result<String> {
    Ok(format!("sources {:016x}\nsite {:016x}\n", of(shell, INPUTS)?, of(shell, &[site::FOLDER])?))
}

fn of(shell: &Shell, paths: &[&str]) -> Result<u64> {
    let mut all = Vec::new();
    for path in paths {
        for file in sources::under(shell, path)? {
            if !file.contains("/tests") && !file.ends_with("clippy.toml") {
                all.extend(file.bytes().chain(shell.read_binary_file(&file)?));
            }
        }
    }
    Ok(hash(&all))
}
