//! Whether the committed site was built from today's sources. Compilers differ between people,
//! so this compares a fingerprint of the sources and not the built bytes.

use crate::under;
use fnv::FnvHasher;
use std::{fs, hash::Hasher, io, path::Path};

pub const SITE: &str = "crates/nearmiss/site";
const FILE: &str = "crates/nearmiss/site.fingerprint";

/// The site is built from these, but for [`APART`]. So a new crate, or a new step of the build,
/// counts without being named.
const INPUTS: [&str; 6] =
    [".cargo/config.toml", "Cargo.lock", "Cargo.toml", "package-lock.json", "crates", "xtask"];
/// The native crates, and the jobs that build no site.
const APART: [&str; 13] = [
    "crates/lab/",
    "crates/nearmiss/",
    "crates/server/",
    "crates/sources/",
    "xtask/src/bench.rs",
    "xtask/src/budget.rs",
    "xtask/src/check.rs",
    "xtask/src/dev",
    "xtask/src/dist.rs",
    "xtask/src/engines.rs",
    "xtask/src/fuzz.rs",
    "xtask/src/new_game.rs",
    "xtask/src/pictures.rs",
];

/// Notes that the site in the checkout at `root` has just been built.
pub fn record(root: &Path) -> io::Result<()> {
    fs::write(root.join(FILE), current(root)?)
}

/// An error if `root` is not a checkout.
pub fn is_fresh(root: &Path) -> io::Result<bool> {
    Ok(fs::read_to_string(root.join(FILE))?.lines().eq(current(root)?.lines()))
}

/// The 64-bit FNV-1a hash.
pub fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

fn current(root: &Path) -> io::Result<String> {
    let mut sources = Vec::new();
    for input in INPUTS {
        sources.extend(under(root, input)?.into_iter().filter(|file| reaches_the_site(file)));
    }
    let sources = of(root, &sources)?;
    let site = of(root, &under(root, SITE)?)?;
    Ok(format!("sources {sources:016x}\nsite {site:016x}\n"))
}

fn reaches_the_site(file: &str) -> bool {
    !APART.iter().any(|start| file.starts_with(start))
        && !file.split('/').any(|name| matches!(name, "tests" | "tests.rs" | "clippy.toml"))
}

fn of(root: &Path, files: &[String]) -> io::Result<u64> {
    let mut all = Vec::new();
    for file in files {
        all.extend(file.bytes());
        // Git stores text with Unix line ends, whatever an editor saved.
        all.extend(match String::from_utf8(fs::read(root.join(file))?) {
            Ok(text) => text.replace("\r\n", "\n").into_bytes(),
            Err(binary) => binary.into_bytes(),
        });
    }
    Ok(hash(&all))
}
