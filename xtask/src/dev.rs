//! `cargo xtask dev`: build, serve, and do it again on every change.

use crate::{module::Flavour, site};
use anyhow::Result;
use notify::{RecursiveMode, Watcher};
use std::{
    process::{Child, Command},
    sync::mpsc,
    time::Duration,
};
use xshell::{Shell, cmd};

/// An editor writes several times for one save.
const SETTLE: Duration = Duration::from_millis(200);

pub fn run(shell: &Shell) -> Result<()> {
    let (changed, changes) = mpsc::channel();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        if event.is_ok_and(|event| !event.kind.is_access()) {
            let _ = changed.send(());
        }
    })?;
    for path in ["Cargo.toml", "crates"] {
        watcher.watch(shell.current_dir().join(path).as_path(), RecursiveMode::Recursive)?;
    }
    let mut server = None;
    loop {
        if let Err(error) = rebuild(shell, &mut server) {
            eprintln!("{error:#}");
        }
        changes.recv()?;
        while changes.recv_timeout(SETTLE).is_ok() {}
    }
}

fn rebuild(shell: &Shell, server: &mut Option<Child>) -> Result<()> {
    site::build(shell, Flavour::Release)?;
    if let Some(mut old) = server.take() {
        old.kill()?;
        old.wait()?;
    }
    cmd!(shell, "cargo build").run()?;
    *server = Some(Command::new(shell.current_dir().join("target/debug/nearmiss")).spawn()?);
    Ok(())
}
