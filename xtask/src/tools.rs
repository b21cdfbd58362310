//! Finds the tools that a job needs, and fetches those that are missing.

use anyhow::{Context, Result};
use std::{
    env,
    path::{Path, PathBuf},
};
use which::which;
use xshell::{Cmd, Shell, cmd};

pub const WASM: &str = "wasm32-unknown-unknown";
/// The one compiler that builds the page. The splitter and the unstable flags can break with any other.
const SITE_RUST: &str = "1.96.0";

/// Builds the standard library with the crate, in its compact form: the same results from smaller
/// sorts and number formatting, which saves 8 kB of every link. Cargo calls this unstable.
pub const COMPACT_LIBRARY: [(&str, &str); 3] = [
    ("RUSTC_BOOTSTRAP", "1"),
    ("CARGO_UNSTABLE_BUILD_STD", "std,panic_abort"),
    ("CARGO_UNSTABLE_BUILD_STD_FEATURES", "optimize_for_size"),
];
/// Where a compiler keeps the standard library's source, under its sysroot.
const LIBRARY_SOURCE: &str = "lib/rustlib/src/rust/library";
const CONDA_PREFIX: &str = "target/wasm-rust";

/// `cargo SUBCOMMAND` for the browser's crate.
pub fn wasm_cargo<'a>(shell: &'a Shell, subcommand: &str) -> Result<Cmd<'a>> {
    let bin = site_sysroot(shell)?.join("bin");
    let rest = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([bin.clone()].into_iter().chain(env::split_paths(&rest)))?;
    // Cargo prefers the subcommands in its own home, so clippy is called directly.
    let program = bin.join(if subcommand == "clippy" { "cargo-clippy" } else { "cargo" });
    let command = shell.cmd(program).args([subcommand, "-p", "nearmiss-web", "--target", WASM]);
    let command = command.args(["--target-dir", "target/wasm"]).env("PATH", path);
    Ok(command.env("CARGO", bin.join("cargo")).env("RUSTC", bin.join("rustc")))
}

/// The folder of [`SITE_RUST`], with the wasm target and the standard library's source. It comes
/// from conda-forge or from rustup, unless it is the compiler in use.
pub fn site_sysroot(shell: &Shell) -> Result<PathBuf> {
    let in_use = sysroot(shell)?;
    if builds_site(shell, &in_use) {
        return Ok(in_use);
    }
    // These packages, and their layout, are those for Unix.
    if cfg!(unix) && which("micromamba").is_ok() {
        let prefix = shell.current_dir().join(CONDA_PREFIX);
        if !builds_site(shell, &prefix) {
            let packages = ["rust", &format!("rust-std-{WASM}"), "rust-src"];
            let packages = packages.map(|package| format!("{package}={SITE_RUST}"));
            cmd!(shell, "micromamba create -q -y -p {prefix} -c conda-forge {packages...}")
                .run()?;
        }
        return Ok(prefix);
    }
    let find =
        || cmd!(shell, "rustup run {SITE_RUST} rustc --print sysroot").ignore_stderr().read();
    if !find().is_ok_and(|sysroot| builds_site(shell, sysroot.as_ref())) {
        let parts = ["--profile", "minimal", "--target", WASM, "--component", "rust-src,clippy"];
        cmd!(shell, "rustup toolchain install {SITE_RUST} {parts...}").run()?;
    }
    Ok(find()?.into())
}

/// The folder of the compiler in use.
pub fn sysroot(shell: &Shell) -> Result<PathBuf> {
    Ok(cmd!(shell, "rustc --print sysroot").read()?.into())
}

fn builds_site(shell: &Shell, sysroot: &Path) -> bool {
    let version = shell.cmd(sysroot.join("bin").join("rustc")).arg("--version").read();
    version.is_ok_and(|version| version.split(' ').nth(1) == Some(SITE_RUST))
        && sysroot.join("lib/rustlib").join(WASM).exists()
        && sysroot.join(LIBRARY_SOURCE).exists()
}

/// A value for `CARGO_ENCODED_RUSTFLAGS`. Panic messages name their files, and in what is shipped
/// they must not name this machine's folders or its registry.
pub fn neutral_paths(shell: &Shell, sysroot: &Path) -> Result<String> {
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or(env::home_dir().map(|home| home.join(".cargo")));
    // Prefixes are compared with the paths that Cargo passes, which have the system's separator.
    let registries = home.context("Cargo has no home")?.join("registry").join("src");
    let mut folders = shell.read_dir(registries)?;
    // The last that matches is the one used.
    folders.push(shell.current_dir());
    folders.push(sysroot.join(PathBuf::from_iter(Path::new(LIBRARY_SOURCE))));
    let flags: Vec<_> =
        folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    Ok(flags.join("\x1f"))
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
