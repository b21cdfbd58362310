//! What `cargo run` says about a site that is older than its sources.

use nearmiss_sources::fingerprint;
use std::{
    fs,
    io::{self, BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
};

/// What a server writes to standard error as it starts, if Cargo runs it as `package` of `root`.
fn warning(root: &Path, package: &str) -> String {
    let mut server = Command::new(env!("CARGO_BIN_EXE_nearmiss"))
        .args(["--bind", "127.0.0.1:0", "--data"])
        .arg(root.join("data"))
        .env("CARGO_PKG_NAME", package)
        .env("CARGO_MANIFEST_DIR", root.join("crates/nearmiss"))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(server.stdout.take().unwrap()).lines().next();
    server.kill().and_then(|()| server.wait()).unwrap();
    assert!(first.unwrap().unwrap().starts_with("Nearmiss is at http://127.0.0.1:"));
    io::read_to_string(server.stderr.take().unwrap()).unwrap()
}

#[test]
fn only_a_checkout_whose_sources_have_changed_is_warned() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let root = folder.path();
    assert_eq!(warning(root, "nearmiss"), "", "a package has no sources beside it");

    for folder in [fingerprint::SITE, ".cargo", "crates/games", "xtask"] {
        fs::create_dir_all(root.join(folder))?;
    }
    for file in [".cargo/config.toml", "Cargo.lock", "Cargo.toml", "package-lock.json"] {
        fs::write(root.join(file), "")?;
    }
    fingerprint::record(root)?;
    assert_eq!(warning(root, "nearmiss"), "");

    fs::write(root.join("crates/games/rules.rs"), "const SPEED: f32 = 2.0;")?;
    let said = warning(root, "nearmiss");
    assert!(
        said.contains("older than the sources") && said.contains("`cargo xtask web`"),
        "{said}"
    );
    assert_eq!(warning(root, "another"), "", "another package may start an installed binary");
    Ok(())
}
