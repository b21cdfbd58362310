//! The site as `dev` serves it: one whole module, nothing compressed, and no service worker.

use super::{FOLDER, cargo};
use crate::{
    module::Modules,
    site,
    tools::{self, WASM},
};
use anyhow::{Context, Result};
use axum::body::Bytes;
use nearmiss_sources::fingerprint;
use std::collections::BTreeMap;
use wasm_bindgen_cli_support::Bindgen;
use xshell::Shell;

pub const INDEX: &str = "index.html";
/// What shows until a build has succeeded.
const WAITING: &str = "<!doctype html><meta charset=utf-8><meta name=color-scheme content=dark>\
    <title>Nearmiss</title><link rel=icon href=data:,><p>Building. The first time takes a few minutes.";

pub struct Page {
    pub files: BTreeMap<String, Bytes>,
    /// Differs whenever a file does. An open page reloads when this is not its own.
    pub version: String,
}

impl Default for Page {
    fn default() -> Self {
        Self::of(vec![(INDEX.into(), WAITING.into())]).expect("it has an index")
    }
}

impl Page {
    pub fn of(files: site::Files) -> Result<Self> {
        let hashes = files.iter().flat_map(|(_, bytes)| fingerprint::hash(bytes).to_le_bytes());
        let version = format!("{:016x}", fingerprint::hash(&Vec::from_iter(hashes)));
        let mut files: BTreeMap<_, Bytes> =
            files.into_iter().map(|(name, bytes)| (name, bytes.into())).collect();
        let index = files.get_mut(INDEX).context("the site has no page")?;
        *index = for_development(str::from_utf8(index)?, &version).into();
        Ok(Self { files, version })
    }
}

fn for_development(page: &str, version: &str) -> String {
    let tags = format!(
        r#"<meta name="nearmiss-boards" content="./">
        <script src="dev.js" data-version="{version}" defer></script>"#
    );
    // A page with no manifest registers no service worker.
    let lines = page.split_inclusive('\n').filter(|line| !line.contains(r#"rel="manifest""#));
    String::from_iter(lines).replacen("<title>", &(tags + "\n<title>"), 1)
}

pub async fn build(shell: &Shell) -> Result<Page> {
    cargo::run(tools::wasm_cargo(shell, "build")?.args(["--profile", "live"])).await?;
    let root = shell.current_dir();
    let bindings = format!("{FOLDER}/bindings");
    Bindgen::new()
        .input_path(root.join(format!("target/wasm/{WASM}/live/nearmiss_web.wasm")))
        .out_name("nearmiss")
        .web(true)?
        .generate(root.join(&bindings))?;
    let first = shell.read_binary_file(format!("{bindings}/nearmiss_bg.wasm"))?;
    Page::of(site::assemble(shell, Modules { first, parts: BTreeMap::new() }, &bindings)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_real_page_loses_its_manifest_and_gains_boards_and_reloading() {
        let real = include_str!("../../../crates/web/page/index.html");
        let page = for_development(real, "7");
        assert!(real.contains("manifest") && !page.contains("manifest"));
        assert!(page.contains(r#"<meta name="nearmiss-boards" content="./">"#));
        assert!(page.contains(r#"<script src="dev.js" data-version="7" defer>"#));
    }
}
