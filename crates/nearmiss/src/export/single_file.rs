//! The whole arcade in one HTML file.

use super::{existing, policy_tag, replace};
use anyhow::{Context, Result, ensure};
use base64::{Engine, engine::general_purpose::STANDARD};
use nearmiss_sim::sealed;
use std::path::Path;

type Site<'a> = &'a [(&'a str, &'a [u8])];

pub fn write(path: &Path, site: Site) -> Result<()> {
    let is_free = existing(path)?.is_none_or(|there| is_ours(&String::from_utf8_lossy(&there)));
    ensure!(
        is_free,
        "it is not a file that Nearmiss wrote, or has been edited; nothing was changed"
    );
    let page = page(site)?;
    replace(path, [page.as_str(), &signature(&page)].concat().as_bytes())
}

const SIGNED: &str = "<!-- Written by nearmiss export ";

fn signature(page: &str) -> String {
    format!("{SIGNED}{:016x} -->\n", sealed::hash(page.as_bytes()))
}

fn is_ours(file: &str) -> bool {
    // An empty file has nothing to lose.
    file.is_empty() || file.rfind(SIGNED).is_some_and(|end| file[end..] == signature(&file[..end]))
}

/// The built page has one tag a line. Each tag that names a file gets that file inside it.
fn page(site: Site) -> Result<String> {
    let (_, built) =
        site.iter().find(|(name, _)| *name == "index.html").context("the site has no page")?;
    let allow = |inline| format!(" 'sha256-{}'", STANDARD.encode(nearmiss_api::sha256(inline)));
    let mut page = String::new();
    let mut scripts = String::new();
    let mut styles = String::new();
    for line in str::from_utf8(built)?.lines() {
        let Some(&(name, bytes)) =
            site.iter().find(|(name, _)| line.contains(&format!("\"{name}\"")))
        else {
            page += &format!("{line}\n");
            continue;
        };
        let as_data =
            |kind| line.replace(name, &format!("data:{kind};base64,{}", STANDARD.encode(bytes)));
        page += &match name.rsplit('.').next() {
            Some("css") => {
                styles += &allow(bytes);
                format!("<style>{}</style>\n", str::from_utf8(bytes)?)
            }
            // A module waits for the page, as the deferred script did.
            Some("js") => {
                scripts += &allow(bytes);
                format!("<script type=\"module\">{}</script>\n", str::from_utf8(bytes)?)
            }
            Some("wasm") => {
                as_data("application/wasm").replace("\"preload\"", "\"alternate\"") + "\n"
            }
            Some("svg") => as_data("image/svg+xml") + "\n",
            // The manifest and its icons are for installing, which a file cannot do.
            _ => continue,
        };
    }
    let policy = format!(
        "default-src 'none'; script-src 'wasm-unsafe-eval'{scripts}; style-src{styles}; \
        img-src data:; connect-src data:; base-uri 'none'; form-action 'none'"
    );
    Ok(page.replacen("<title>", &format!("{}\n<title>", policy_tag(&policy).0), 1))
}
