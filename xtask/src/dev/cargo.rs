//! Running Cargo so that its errors can be shown on the page too.

use anyhow::{Context, Result};
use std::{fmt, process::Stdio};
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::Command,
};
use xshell::Cmd;

/// What Cargo said, from its first error on.
#[derive(Debug)]
pub struct Messages(String);

impl fmt::Display for Messages {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

impl std::error::Error for Messages {}

pub async fn run(cargo: Cmd<'_>) -> Result<()> {
    let mut cargo = Command::from(std::process::Command::from(cargo.arg("--color=never")));
    let mut child = cargo.stderr(Stdio::piped()).kill_on_drop(true).spawn()?;
    let mut lines = BufReader::new(child.stderr.take().context("it is piped")?).split(b'\n');
    let mut said = String::new();
    while let Some(line) = lines.next_segment().await? {
        let line = String::from_utf8_lossy(&line) + "\n";
        eprint!("{line}");
        said += &line;
    }
    if child.wait().await?.success() {
        return Ok(());
    }
    let first_error = said.find("\nerror").filter(|_| !said.starts_with("error"));
    Err(Messages(said.split_off(first_error.map_or(0, |at| at + 1))).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use xshell::{Shell, cmd};

    #[tokio::test]
    async fn a_failure_starts_with_the_error_and_its_place() -> Result<()> {
        let shell = Shell::new()?;
        let folder = tempfile::tempdir()?;
        shell.change_dir(folder.path());
        shell.write_file("Cargo.toml", "package.name = 'game'\n[workspace]")?;
        let check = || run(cmd!(shell, "cargo check --target-dir target"));

        shell.write_file("src/lib.rs", "pub const SPEED: f32 = 2;")?;
        let said = check().await.unwrap_err().to_string();
        assert!(said.starts_with("error[E0308]") && said.contains("lib.rs:1:24"), "{said}");
        shell.write_file("src/lib.rs", "pub const SPEED: f32 = 2.0;")?;
        check().await
    }
}
