//! Reading the files that people hand to a command.

use anyhow::{Context, Result, ensure};
use std::{fs::File, io::Read, path::Path};

/// Reads a whole file, and refuses one over `limit` bytes without reading the rest.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() <= limit,
        "{} is larger than the limit of {} KiB",
        path.display(),
        limit >> 10
    );
    Ok(bytes)
}

/// Text as UTF-8, or as its byte-order mark says.
pub fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
