//! `nearmiss export`: the arcade without its server.

mod folder;
mod single_file;

use crate::{site, web_address};
use anyhow::{Context, Result};
use maud::{Markup, html};
use nearmiss_server::{CONTENT_POLICY, boards_tag, with_tags};
use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write the site into, for any static host
    #[arg(required_unless_present = "single_file", conflicts_with = "single_file")]
    dir: Option<PathBuf>,
    /// Write one HTML file instead, which plays when double-clicked
    #[arg(long, value_name = "FILE", conflicts_with = "boards")]
    single_file: Option<PathBuf>,
    /// Use the boards and rooms of this server, which must be started with --allow-origin
    #[arg(long, value_name = "URL", value_parser = web_address::folder)]
    boards: Option<String>,
}

pub fn run(Options { dir, single_file, boards }: &Options) -> Result<()> {
    let target = dir.as_ref().or(single_file.as_ref()).context("name a folder or a file")?;
    site::warn_if_outdated();
    let written = if dir.is_some() {
        folder::write(target, &with_tags(site::files(), &head_tags(boards.as_deref())?))
    } else {
        single_file::write(target, &site::files())
    };
    written.with_context(|| format!("cannot export to {}", target.display()))?;
    Ok(writeln!(io::stderr(), "Exported to {}", target.display())?)
}

/// What a static copy's page needs in its head, to use the server at `boards` or none.
fn head_tags(boards: Option<&str>) -> Result<Markup> {
    let Some(url) = boards else { return Ok(policy_tag(CONTENT_POLICY)) };
    let origin = web_address::origin(url)?;
    let socket_origin = origin.replacen("http", "ws", 1);
    // The policy ends with the places that the page may call.
    let policy = format!("{CONTENT_POLICY} {origin} {socket_origin}");
    Ok(html! { (policy_tag(&policy)) (boards_tag(url)) })
}

/// A static host sends no policy, so the page carries its own.
fn policy_tag(policy: &str) -> Markup {
    html! { meta http-equiv="Content-Security-Policy" content=(policy); }
}

/// Writes the whole file or none of it, and never through a link.
fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().context("it is a folder")?;
    fs::create_dir_all(folder)?;
    // An ordinary file's permissions, so that a web server can read it.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(bytes)?;
    draft.persist(&path)?;
    Ok(())
}

/// `None` if nothing is there. A link or a folder is nobody's file to replace.
fn existing(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::symlink_metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
        Ok(kind) if kind.is_file() => Ok(Some(fs::read(path)?)),
        Ok(_) => anyhow::bail!("{} is in the way", path.display()),
    }
}
