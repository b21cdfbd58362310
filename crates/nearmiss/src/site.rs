//! The built site, which `cargo xtask web` generates and this binary embeds.

use include_dir::{Dir, DirEntry, include_dir};

static SITE: Dir = include_dir!("$CARGO_MANIFEST_DIR/site");

/// Each file's path within the site, and its bytes.
pub fn files() -> Vec<(&'static str, &'static [u8])> {
    let (mut files, mut entries) = (Vec::new(), Vec::from_iter(SITE.entries()));
    while let Some(entry) = entries.pop() {
        match entry {
            DirEntry::Dir(folder) => entries.extend(folder.entries()),
            DirEntry::File(file) => {
                files.extend(file.path().to_str().map(|path| (path, file.contents())))
            }
        }
    }
    files
}
