//! `cargo xtask fuzz`: coverage-guided fuzzing of every parser of ours. The targets are in fuzz/.

use crate::sources;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use xshell::{Shell, cmd};

const FOLDER: &str = "target/fuzz";
/// Our code has no `unsafe` for a sanitizer to watch, and without one stable Rust will do.
const BUILD: [&str; 6] = [
    "--sanitizer=none",
    "--debug-assertions",
    "--release",
    "--codegen-units=16",
    "--target-dir",
    FOLDER,
];
const CARGO_FUZZ: &str = "cargo-fuzz@0.13.2";
const MAZES: &str = "crates/games/src/ratman/rules/maze/built_in";
const MAZE_LINK: &str = "crates/games/tests/samples/maze-1.link";

/// Each target, and the real files that its search starts from.
const TARGETS: [(&str, &[&str]); 9] = [
    ("replay", &["crates/games/tests/golden"]),
    ("link", &["crates/nearmiss/tests/commands/version-1-link.txt", MAZE_LINK]),
    ("duel", &["fuzz/seeds/duel"]),
    ("tape", &[]),
    ("room", &[]),
    ("save", &["crates/save/tests"]),
    ("maze_text", &[MAZES, "fuzz/seeds/maze_text"]),
    ("level", &["fuzz/seeds/level"]),
    ("inputs", &["fuzz/seeds/inputs"]),
];

#[derive(clap::Args)]
pub struct Options {
    /// Only these targets
    #[arg(value_parser = TARGETS.map(|(name, _)| name))]
    targets: Vec<String>,
    /// How long to search with each target
    #[arg(long, default_value_t = 40, value_parser = clap::value_parser!(u32).range(1..))]
    seconds: u32,
}

pub fn run(shell: &Shell, Options { targets, seconds }: &Options) -> Result<()> {
    let fuzzer = cargo_fuzz(shell)?;
    use_shipped_versions(shell)?;
    cmd!(shell, "{fuzzer} build {BUILD...}").run()?;
    for (name, seeds) in TARGETS {
        if !targets.is_empty() && !targets.iter().any(|target| target == name) {
            continue;
        }
        let corpus = shell.create_dir(format!("{FOLDER}/corpus/{name}"))?;
        for seed in seeds {
            sources::under(shell, seed)?
                .iter()
                .try_for_each(|file| shell.copy_file(file, &corpus))?;
        }
        let limits = [format!("-max_total_time={seconds}"), "-timeout=10".into()];
        let search = cmd!(shell, "{fuzzer} run {BUILD...} {name} {corpus} -- {limits...}");
        let output = search.ignore_status().output()?;
        let log = String::from_utf8_lossy(&output.stderr);
        // libFuzzer numbers its lines of progress; the rest tells what broke, and how to repeat it.
        let (progress, rest): (Vec<_>, Vec<_>) =
            log.lines().partition(|line| line.starts_with('#'));
        ensure!(output.status.success(), "{name} failed:\n{}", rest.join("\n"));
        println!(
            "{name:<10}{}",
            progress.iter().rfind(|line| line.contains("DONE")).unwrap_or(&"")
        );
    }
    Ok(())
}

pub fn lint(shell: &Shell) -> Result<()> {
    use_shipped_versions(shell)?;
    let clippy = cmd!(
        shell,
        "cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings"
    );
    // Nothing is linked, so libFuzzer need not be built.
    Ok(clippy.env("CUSTOM_LIBFUZZER_PATH", "./libunused.a").run()?)
}

fn use_shipped_versions(shell: &Shell) -> Result<()> {
    Ok(shell.copy_file("Cargo.lock", "fuzz/Cargo.lock")?)
}

/// The one on the PATH, or else a copy that is built into the target folder.
fn cargo_fuzz(shell: &Shell) -> Result<PathBuf> {
    let root = shell.current_dir().join("target/fuzz-tools");
    let built = || which::which_in("cargo-fuzz", Some(root.join("bin")), &root);
    if let Ok(found) = which::which("cargo-fuzz").or_else(|_| built()) {
        return Ok(found);
    }
    cmd!(shell, "cargo install {CARGO_FUZZ} --debug --locked --root {root}").run()?;
    Ok(built()?)
}
