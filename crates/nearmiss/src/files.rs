//! The files that people hand to a command, or ask it for.

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

/// Reads a whole file, and refuses one over `limit` bytes without reading the rest.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() <= limit, too_large(path, limit));
    Ok(bytes)
}

/// A file's text, as UTF-8 or as its byte-order mark says, without holding it all.
pub fn stream(path: &Path, limit: usize) -> Result<impl Read> {
    let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(file.metadata()?.len() <= limit as u64, too_large(path, limit));
    Ok(text(file, limit))
}

/// The same of any stream, up to `limit` bytes.
pub fn text(bytes: impl Read, limit: usize) -> impl Read {
    DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes.take(limit as u64))
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn too_large(path: &Path, limit: usize) -> String {
    format!("{} is larger than the limit of {} KiB", path.display(), limit >> 10)
}

/// The file takes its name only once it is whole, and replaces only an earlier table.
pub fn save_table(file: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let save = || {
        let is_table = file.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("csv"));
        ensure!(is_table || !file.exists(), "it exists already, and its name does not end in .csv");
        let folder = std::path::absolute(file)?.parent().context("it is a folder")?.to_owned();
        let mut copy = tempfile::NamedTempFile::new_in(folder)?;
        write(&mut copy)?;
        Ok(copy.persist(file)?)
    };
    save().with_context(|| format!("cannot write {}", file.display()))?;
    Ok(writeln!(io::stderr(), "Wrote {}", file.display())?)
}
