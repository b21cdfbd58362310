//! Finds the tools that a job needs, and fetches those that are missing.

use anyhow::{Context, Result};
use std::{
    env,
    path::{Path, PathBuf},
};
use which::which;
use xshell::{Cmd, Shell, cmd};

pub const WASM: &str = "wasm32-unknown-unknown";
const CONDA_RUST: &str = "1.96.0";

/// `cargo SUBCOMMAND` for the browser's crate, with a compiler that has the wasm target: the one
/// in use, else conda-forge's, else the one in use once rustup has added the target.
pub fn wasm_cargo<'a>(shell: &'a Shell, subcommand: &str) -> Result<Cmd<'a>> {
    let arguments =
        [subcommand, "-p", "nearmiss-web", "--target", WASM, "--target-dir", "target/wasm"];
    let library = cmd!(shell, "rustc --print target-libdir --target {WASM}").read()?;
    if !Path::new(&library).exists() {
        // The packages that `conda_rust` asks for, and their layout, are those for Unix.
        if cfg!(unix) && which("micromamba").is_ok() {
            let bin = conda_rust(shell)?;
            let rest = env::var_os("PATH").unwrap_or_default();
            let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&rest)))?;
            // Cargo prefers the subcommands in its own home, so clippy is called directly.
            let program = bin.join(if subcommand == "clippy" { "cargo-clippy" } else { "cargo" });
            let command = shell.cmd(program).args(arguments).env("PATH", path);
            return Ok(command.env("CARGO", bin.join("cargo")).env("RUSTC", bin.join("rustc")));
        }
        cmd!(shell, "rustup target add {WASM}").run()?;
    }
    Ok(shell.cmd("cargo").args(arguments))
}

/// A value for `CARGO_ENCODED_RUSTFLAGS`. Panic messages name their files, and in what is shipped
/// they must not name this machine's folders or its registry.
pub fn neutral_paths(shell: &Shell) -> Result<String> {
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or(env::home_dir().map(|home| home.join(".cargo")));
    // Prefixes are compared with the paths that Cargo passes, which have the system's separator.
    let registries = home.context("Cargo has no home")?.join("registry").join("src");
    let mut folders = shell.read_dir(registries)?;
    folders.push(shell.current_dir());
    let flags: Vec<_> =
        folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    Ok(flags.join("\x1f"))
}

fn conda_rust(shell: &Shell) -> Result<PathBuf> {
    let prefix = shell.current_dir().join("target/wasm-rust");
    if !prefix.join("lib/rustlib").join(WASM).exists() {
        let packages = [format!("rust={CONDA_RUST}"), format!("rust-std-{WASM}={CONDA_RUST}")];
        cmd!(shell, "micromamba create -q -y -p {prefix} -c conda-forge {packages...}").run()?;
    }
    Ok(prefix.join("bin"))
}

/// A program from the project's npm packages, which are installed if the lock file has changed.
pub fn node<'a>(shell: &'a Shell, program: &str) -> Result<Cmd<'a>> {
    const INSTALLED: &str = "node_modules/.installed-lock.json";
    let lock = shell.read_file("package-lock.json")?;
    if shell.read_file(INSTALLED).ok().as_ref() != Some(&lock) {
        let npm = which("npm").context("this job needs Node.js 20.19 or later, with npm")?;
        cmd!(shell, "{npm} ci --no-audit --no-fund").run()?;
        shell.write_file(INSTALLED, lock)?;
    }
    let root = shell.current_dir();
    Ok(shell.cmd(which::which_in(program, Some(root.join("node_modules").join(".bin")), &root)?))
}

/// A program from the project's npm packages, with `CHROMIUM` naming the browser to use unless
/// it is Playwright's own.
pub fn with_chromium<'a>(shell: &'a Shell, program: &str) -> Result<Cmd<'a>> {
    let command = node(shell, program)?;
    if env::var_os("CHROMIUM").is_some() {
        return Ok(command);
    }
    debian_packages(shell, "chromium", &["chromium", "fonts-noto-cjk"])?;
    if let Ok(chromium) = which("chromium") {
        return Ok(command.env("CHROMIUM", chromium));
    }
    node(shell, "playwright")?.args(["install", "chromium"]).run()?;
    Ok(command)
}

/// Installs `packages` if `program` is missing and this is root on Debian.
pub fn debian_packages(shell: &Shell, program: &str, packages: &[&str]) -> Result<()> {
    let is_debian = cfg!(target_os = "linux") && which("apt-get").is_ok();
    if is_debian && which(program).is_err() && cmd!(shell, "id -u").read()? == "0" {
        cmd!(shell, "apt-get update -qq").run()?;
        let install = cmd!(shell, "apt-get install -y -qq --no-install-recommends {packages...}");
        install.env("DEBIAN_FRONTEND", "noninteractive").ignore_stdout().run()?;
    }
    Ok(())
}
