//! Builds the site: the module, its loader, the styles, the page and the service worker.

use crate::{fingerprint, sources, tools};
use anyhow::{Context, Result};
use std::{env, io::Write, path::PathBuf};
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

pub const FOLDER: &str = "crates/nearmiss/site";
const PAGE: &str = "crates/web/page";
const BINDINGS: &str = "target/bindings";
const BROWSERS: &str = "--target=chrome111,firefox113,safari16.2";

pub fn build(shell: &Shell) -> Result<()> {
    let module = module(shell)?;
    let alias = format!("--alias:nearmiss-bindings=./{BINDINGS}/nearmiss.js");
    let assets = [
        ("wasm", module),
        ("js", bundle(shell, "loader.js", &[&alias, "--define:import.meta.url=location.href"])?),
        ("css", bundle(shell, "styles/index.css", &[])?),
    ];

    let mut page = shell.read_file(format!("{PAGE}/index.html"))?;
    let mut files = Vec::new();
    for (kind, bytes) in assets {
        let name = format!("assets/nearmiss-{:08x}.{kind}", fingerprint::hash(&bytes) >> 32);
        page = page.replace(&format!("{{{{{kind}}}}}"), &name);
        files.push((name, bytes));
    }
    files.push((
        "index.html".into(),
        page.lines().map(str::trim).collect::<Vec<_>>().join("\n").into(),
    ));
    let public = format!("{PAGE}/public/");
    for file in sources::under(shell, &public)? {
        files.push((file.replace(&public, ""), shell.read_binary_file(&file)?));
    }
    files.push(("worker.js".into(), worker(shell, &files)?));

    shell.remove_path(FOLDER)?;
    for (name, bytes) in files {
        shell.write_file(format!("{FOLDER}/{name}"), &bytes)?;
        if !name.ends_with(".png") {
            let packed = brotli(&bytes)?;
            println!("{name:<32}{:>8} bytes,{:>7} as brotli", bytes.len(), packed.len());
            shell.write_file(format!("{FOLDER}/{name}.br"), packed)?;
        }
    }
    fingerprint::record(shell)
}

/// Compiles the module, and leaves its JavaScript bindings in [`BINDINGS`].
fn module(shell: &Shell) -> Result<Vec<u8>> {
    let cargo = tools::wasm_cargo(shell, "build")?;
    cargo.args(["--profile", "web"]).env("CARGO_ENCODED_RUSTFLAGS", neutral_paths(shell)?).run()?;
    let root = shell.current_dir();
    Bindgen::new()
        .input_path(root.join(format!("target/wasm/{}/web/nearmiss_web.wasm", tools::WASM)))
        .out_name("nearmiss")
        .web(true)?
        .remove_producers_section(true)
        .generate(root.join(BINDINGS))?;
    let (bound, small) = (format!("{BINDINGS}/nearmiss_bg.wasm"), format!("{BINDINGS}/small.wasm"));
    tools::node(shell, "wasm-opt")?.args([&bound, "-Oz", "--strip-debug", "-o", &small]).run()?;
    Ok(shell.read_binary_file(small)?)
}

/// Flags that keep this machine's folders and its registry's name out of panic messages.
fn neutral_paths(shell: &Shell) -> Result<String> {
    let home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or(env::home_dir().map(|home| home.join(".cargo")));
    let mut folders = shell.read_dir(home.context("Cargo has no home")?.join("registry/src"))?;
    folders.push(shell.current_dir());
    let flags: Vec<_> =
        folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect();
    Ok(flags.join("\x1f"))
}

fn bundle(shell: &Shell, entry: &str, options: &[&str]) -> Result<Vec<u8>> {
    let esbuild = tools::node(shell, "esbuild")?.arg(format!("{PAGE}/{entry}"));
    Ok(esbuild.args(["--bundle", "--minify", BROWSERS]).args(options).read()?.into_bytes())
}

/// The service worker, which knows this version's files and changes whenever one of them does.
fn worker(shell: &Shell, files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let contents: Vec<u8> = files.iter().flat_map(|(_, bytes)| bytes).copied().collect();
    let version = format!("--define:VERSION=\"{:016x}\"", fingerprint::hash(&contents));
    bundle(shell, "worker.js", &[&version, &format!("--define:FILES={names:?}")])
}

pub fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    const BEST: u32 = 11;
    const WINDOW_BITS: u32 = 22;
    let mut writer = brotli::CompressorWriter::new(Vec::new(), 0, BEST, WINDOW_BITS);
    writer.write_all(bytes)?;
    Ok(writer.into_inner())
}
