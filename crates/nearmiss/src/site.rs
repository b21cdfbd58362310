//! The built site, which `cargo xtask web` generates and this binary embeds.

use nearmiss_sources::fingerprint;
use std::{
    env,
    io::{self, Write},
    path::Path,
};

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));

/// Each file's path within the site, and its bytes.
pub fn files() -> Vec<(&'static str, &'static [u8])> {
    FILES.to_vec()
}

/// Only `cargo run` names this crate's folder at run time, so an installed binary says nothing.
pub fn warn_if_outdated() {
    if env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"))
        && let Some(folder) = env::var_os("CARGO_MANIFEST_DIR")
        && let Some(root) = Path::new(&folder).ancestors().nth(2)
        && let Ok(false) = fingerprint::is_fresh(root)
    {
        let _ = writeln!(
            io::stderr(),
            "nearmiss: the site in this binary is older than the sources, so it has the old games \
             and the boards may refuse their runs. Rebuild it with `cargo xtask web`, or play as \
             you edit with `cargo xtask dev`."
        );
    }
}
