//! Listing the project's files.

use anyhow::Result;
use std::path::Path;
use walkdir::WalkDir;
use xshell::Shell;

/// The files at or under `path`, as sorted paths from the project's root with `/` between names.
pub fn under(shell: &Shell, path: &str) -> Result<Vec<String>> {
    let (root, mut files) = (shell.current_dir(), Vec::new());
    for entry in WalkDir::new(root.join(path)).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(slashed(entry.path().strip_prefix(&root)?));
        }
    }
    Ok(files)
}

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}
