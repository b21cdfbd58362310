//! The real server, rebuilt after each page so that it judges runs by the same rules.

use super::{Boards, FOLDER, Shared, cargo, report};
use anyhow::{Context, Result};
use std::{env::consts::EXE_SUFFIX, process::Stdio};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};
use xshell::{Shell, cmd};

/// `origin` is the page's.
pub async fn follow(shell: &Shell, state: &Shared, origin: &str) -> Result<()> {
    let mut updates = state.subscribe();
    let mut followed = 0;
    let mut server = None;
    loop {
        followed = updates.wait_for(|state| state.builds != followed).await?.builds;
        let started = restart(shell, &mut server, origin).await;
        if state.borrow().builds != followed {
            continue;
        }
        let boards = started.inspect_err(|error| report(state, error));
        state.send_modify(|state| state.boards = boards.map_or(Boards::Failed, Boards::At));
    }
}

/// Returns the new server's address.
async fn restart(shell: &Shell, server: &mut Option<Child>, origin: &str) -> Result<String> {
    cargo::run(cmd!(shell, "cargo build --target-dir target")).await?;
    if let Some(mut old) = server.take() {
        old.kill().await?;
    }
    // Windows cannot replace a program that is running, so a copy runs.
    let folder = shell.create_dir(FOLDER)?;
    let name = format!("nearmiss{EXE_SUFFIX}");
    shell.remove_path(folder.join(&name))?;
    shell.copy_file(format!("target/debug/{name}"), &folder)?;
    let child = Command::new(folder.join(name))
        .args(["serve", "--bind", "127.0.0.1:0", "--allow-origin", origin, "--data"])
        .arg(folder.join("scores"))
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()?;
    let output = server.insert(child).stdout.take().context("it is piped")?;
    let greeting = BufReader::new(output).lines().next_line().await?.unwrap_or_default();
    let url = greeting.split(' ').find(|word| word.starts_with("http://"));
    Ok(url.context("the server of the boards did not start; the terminal says why")?.into())
}
