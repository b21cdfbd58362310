//! Builds the site: the module, its loader, the styles, the page and the service worker.

use crate::{
    module::{self, BINDINGS, Flavour, Modules, Part},
    sources, tools,
};
use anyhow::{Result, ensure};
use brotli::enc::{BrotliEncoderParams, backward_references::BrotliEncoderMode};
use nearmiss_sources::fingerprint;
use std::cmp;
use xshell::Shell;

pub const FOLDER: &str = fingerprint::SITE;
const PAGE: &str = "crates/web/page";
pub const BROWSERS: &str = "--target=chrome111,firefox113,safari16.4";

/// Each file's path within the site, and its bytes.
pub type Files = Vec<(String, Vec<u8>)>;

pub fn build(shell: &Shell, flavour: Flavour) -> Result<()> {
    let mut files = assemble(shell, module::build(shell, flavour)?, BINDINGS)?;
    files.push(("worker.js".into(), worker(shell, &files)?));

    let folder = match flavour {
        Flavour::Release => FOLDER,
        Flavour::Test => "target/test-site",
        Flavour::Bench => "target/bench-site",
    };
    shell.remove_path(folder)?;
    for (name, bytes) in files {
        shell.write_file(format!("{folder}/{name}"), &bytes)?;
        if flavour != Flavour::Test && !name.ends_with(".png") {
            let packed = brotli(&bytes)?;
            println!("{name:<38}{:>8} bytes,{:>7} as brotli", bytes.len(), packed.len());
            shell.write_file(format!("{folder}/{name}.br"), packed)?;
        }
    }
    if flavour == Flavour::Release {
        fingerprint::record(&shell.current_dir())?;
    }
    Ok(())
}

/// All but the service worker. The modules' JavaScript is `nearmiss.js` in the folder `bindings`.
pub fn assemble(shell: &Shell, modules: Modules, bindings: &str) -> Result<Files> {
    let alias = format!("--alias:nearmiss-bindings=./{bindings}/nearmiss.js");
    let assets = [
        ("wasm", modules.first),
        ("js", bundle(shell, "loader.js", &[&alias, "--define:import.meta.url=location.href"])?),
        ("css", bundle(shell, "styles/index.css", &[])?),
    ];

    let mut page = shell.read_file(format!("{PAGE}/index.html"))?;
    let mut files = Vec::new();
    for (kind, bytes) in assets {
        let name = hashed_name("nearmiss", kind, &bytes);
        page = page.replace(&format!("{{{{{kind}}}}}"), &name);
        files.push((name, bytes));
    }
    let mut links = Vec::new();
    for (part, Part { bytes, borrows_from }) in modules.parts {
        let name = hashed_name(&part, "wasm", &bytes);
        let lenders = Vec::from_iter(borrows_from).join(" ");
        let about = format!(r#"data-part="{part}" data-borrows="{lenders}""#);
        links.push(format!(r#"<link rel="alternate" href="{name}" {about}>"#));
        files.push((name, bytes));
    }
    page = page.replace("{{parts}}", &links.join("\n"));
    files.push((
        "index.html".into(),
        page.lines().map(str::trim).collect::<Vec<_>>().join("\n").into(),
    ));
    let public = format!("{PAGE}/public/");
    for file in sources::under(shell, &public)? {
        files.push((file.replace(&public, ""), shell.read_binary_file(&file)?));
    }
    Ok(files)
}

fn hashed_name(stem: &str, extension: &str, bytes: &[u8]) -> String {
    format!("assets/{stem}-{:08x}.{extension}", fingerprint::hash(bytes) >> 32)
}

fn bundle(shell: &Shell, entry: &str, options: &[&str]) -> Result<Vec<u8>> {
    let esbuild = tools::node(shell, "esbuild")?.arg(format!("{PAGE}/{entry}"));
    let esbuild = esbuild.args(["--bundle", "--minify", "--pure:console.warn", BROWSERS]);
    // The bindings name the script of the parts once for each part.
    let esbuild = esbuild.arg("--log-override:duplicate-object-key=silent");
    let output = esbuild.args(options).ignore_status().output()?;
    let messages = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{entry} does not build:\n{messages}");
    eprint!("{messages}");
    Ok(output.stdout.trim_ascii_end().into())
}

/// The service worker, which knows this version's files and changes whenever one of them does.
fn worker(shell: &Shell, files: &[(String, Vec<u8>)]) -> Result<Vec<u8>> {
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let contents: Vec<u8> = files.iter().flat_map(|(_, bytes)| bytes).copied().collect();
    let version = fingerprint::hash(&contents);
    // In a file, since on Windows the arguments pass through cmd.exe, with its own quoting.
    let values = format!("{BINDINGS}/worker-values.js");
    shell.write_file(
        &values,
        format!("export const VERSION = '{version:016x}', FILES = {names:?};"),
    )?;
    bundle(shell, "worker.js", &[&format!("--inject:./{values}")])
}

/// Brotli guesses each byte from the one or two before it, in one of several ways. Its usual one
/// suits text, and others suit WebAssembly, so each is tried.
pub fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    use BrotliEncoderMode::*;
    let mut smallest = compress(bytes, BROTLI_MODE_GENERIC)?;
    for mode in [BROTLI_FORCE_MSB_PRIOR, BROTLI_FORCE_LSB_PRIOR, BROTLI_FORCE_UTF8_PRIOR] {
        smallest = cmp::min_by_key(smallest, compress(bytes, mode)?, Vec::len);
    }
    Ok(smallest)
}

fn compress(mut bytes: &[u8], mode: BrotliEncoderMode) -> Result<Vec<u8>> {
    const BEST: i32 = 11;
    const WINDOW_BITS: i32 = 22;
    let settings =
        BrotliEncoderParams { mode, quality: BEST, lgwin: WINDOW_BITS, ..Default::default() };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut bytes, &mut packed, &settings)?;
    Ok(packed)
}
