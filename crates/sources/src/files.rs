//! Listing files, without those that editors and file managers leave among them.

use std::{ffi::OsStr, io, path::Path};
use walkdir::WalkDir;

/// The files at or under `path`, as sorted paths from `root` with `/` between names.
pub fn under(root: &Path, path: &str) -> io::Result<Vec<String>> {
    let walk = WalkDir::new(root.join(path)).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|it| it.depth() == 0 || !is_stray(it.file_name())) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(root).map_err(io::Error::other)?;
            files.push(Vec::from_iter(path.iter().map(|name| name.to_string_lossy())).join("/"));
        }
    }
    Ok(files)
}

fn is_stray(name: &OsStr) -> bool {
    // Vim tries a folder by making "4913" in it.
    const NAMES: [&str; 4] = ["thumbs.db", "ehthumbs.db", "desktop.ini", "4913"];
    const ENDINGS: [&str; 10] =
        ["~", "#", ".swp", ".swo", ".bak", ".orig", ".rej", ".tmp", "_jb_tmp___", "_jb_old___"];
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with('.')
        || NAMES.contains(&name.as_str())
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
}
