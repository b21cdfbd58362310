//! `cargo xtask dist`: the release archive for this machine, and the static site as a zip.

use crate::{fingerprint, sources, tools};
use anyhow::Result;
use flate2::{Compression, write::GzEncoder};
use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs::File,
    io::Write,
    path::PathBuf,
};
use xshell::{Shell, cmd};
use zip::{ZipWriter, write::SimpleFileOptions};

const FOLDER: &str = "target/dist";
const VERSION: &str = env!("CARGO_PKG_VERSION");
const PAPERS: [&str; 4] = ["LICENSE", "README.md", "README.zh-CN.md", "CHANGELOG.md"];
/// Each shell, and the name under which it looks for a command's completions.
const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "nearmiss.bash"),
    ("zsh", "_nearmiss"),
    ("fish", "nearmiss.fish"),
    ("powershell", "_nearmiss.ps1"),
    ("elvish", "nearmiss.elv"),
];

pub fn run(shell: &Shell) -> Result<()> {
    fingerprint::check(shell)?;
    cmd!(shell, "cargo build --locked --release --target-dir target/shipped")
        .env("CARGO_ENCODED_RUSTFLAGS", tools::neutral_paths(shell, &tools::sysroot(shell)?)?)
        .run()?;
    let binary = shell.current_dir().join(format!("target/shipped/release/nearmiss{EXE_SUFFIX}"));
    shell.remove_path(FOLDER)?;

    let name = format!("nearmiss-{VERSION}-{ARCH}-{OS}");
    let release = shell.create_dir(format!("{FOLDER}/{name}"))?;
    shell.copy_file(&binary, &release)?;
    for paper in PAPERS {
        shell.copy_file(paper, &release)?;
    }
    for (kind, file) in COMPLETIONS {
        let script = cmd!(shell, "{binary} completions {kind}").output()?.stdout;
        shell.write_file(release.join("completions").join(file), script)?;
    }
    let archive = if cfg!(windows) { zip(shell, &name)? } else { tar(shell, &name)? };

    let site = format!("nearmiss-{VERSION}-site");
    cmd!(shell, "{binary} export {FOLDER}/{site}").ignore_stdout().quiet().run()?;
    shell.copy_file("LICENSE", format!("{FOLDER}/{site}"))?;
    for path in [archive, zip(shell, &site)?] {
        println!("{}: {} kB", path.display(), path.metadata()?.len() / 1000);
    }
    Ok(())
}

/// Packs the folder `name` so that it unpacks as a folder.
fn tar(shell: &Shell, name: &str) -> Result<PathBuf> {
    let folder = shell.current_dir().join(FOLDER);
    let path = folder.join(format!("{name}.tar.gz"));
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    // No owner or time of this machine's goes in.
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(name, folder.join(name))?;
    archive.into_inner()?.finish()?;
    Ok(path)
}

/// Packs what is in the folder `name`: sites that host games want index.html at the top.
fn zip(shell: &Shell, name: &str) -> Result<PathBuf> {
    let path = shell.current_dir().join(format!("{FOLDER}/{name}.zip"));
    let mut archive = ZipWriter::new(File::create(&path)?);
    let folder = format!("{FOLDER}/{name}/");
    for file in sources::under(shell, &folder)? {
        archive.start_file(file.replace(&folder, ""), SimpleFileOptions::default())?;
        archive.write_all(&shell.read_binary_file(&file)?)?;
    }
    archive.finish()?;
    Ok(path)
}
