//! Waiting for a source file to change.

use anyhow::Result;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, SystemTime},
};
use tokio::{sync::Notify, time::sleep};

/// An editor writes several times for one save.
const SETTLE: Duration = Duration::from_millis(50);
const CRATES: &str = "crates";

pub struct Changes {
    root: PathBuf,
    seen: Snapshot,
    stirred: Arc<Notify>,
    _watcher: RecommendedWatcher,
}

/// Each source file, and when it was written.
type Snapshot = Vec<(String, Option<SystemTime>)>;

impl Changes {
    pub fn watch(root: PathBuf) -> Result<Self> {
        let stirred = Arc::new(Notify::new());
        let stir = stirred.clone();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                if !event.is_ok_and(|event| event.kind.is_access()) {
                    stir.notify_one();
                }
            })?;
        // Folders, because many editors save by replacing the file, which ends a watch on it.
        watcher.watch(&root, RecursiveMode::NonRecursive)?;
        watcher.watch(&root.join(CRATES), RecursiveMode::Recursive)?;
        Ok(Self { seen: snapshot(&root)?, root, stirred, _watcher: watcher })
    }

    /// Returns once the sources differ from when it last returned.
    pub async fn next(&mut self) {
        loop {
            self.stirred.notified().await;
            sleep(SETTLE).await;
            if self.look() {
                return;
            }
        }
    }

    /// Listing fails if a file goes meanwhile, and its going stirs the watcher again.
    fn look(&mut self) -> bool {
        snapshot(&self.root).is_ok_and(|now| std::mem::replace(&mut self.seen, now) != self.seen)
    }
}

fn snapshot(root: &Path) -> Result<Snapshot> {
    let mut files = nearmiss_sources::under(root, CRATES)?;
    files.extend(["Cargo.toml", "Cargo.lock"].map(String::from));
    let written = |file: &str| root.join(file).metadata().and_then(|about| about.modified()).ok();
    Ok(files.into_iter().map(|file| (file.clone(), written(&file))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs::{self, File};
    use tokio::time::timeout;

    #[tokio::test]
    async fn new_saved_and_removed_sources_are_changes_and_swap_files_are_not() -> Result<()> {
        const PATIENCE: Duration = Duration::from_secs(30);
        let root = tempfile::tempdir()?;
        let game = root.path().join("crates/game");
        fs::create_dir(root.path().join(CRATES))?;
        let mut changes = Changes::watch(root.path().into())?;

        fs::create_dir(&game)?;
        fs::write(game.join("rules.rs"), "1")?;
        timeout(PATIENCE, changes.next()).await?;

        fs::write(game.join(".rules.rs.swp"), "2")?;
        fs::write(game.join("rules.rs~"), "1")?;
        assert!(!changes.look());

        File::create(game.join("rules.rs"))?.set_modified(SystemTime::now() + PATIENCE)?;
        timeout(PATIENCE, changes.next()).await?;
        fs::remove_file(game.join("rules.rs"))?;
        Ok(timeout(PATIENCE, changes.next()).await?)
    }
}
