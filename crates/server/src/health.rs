//! Whether the database's files are still fit to trust. SQLite goes on without complaint when its
//! file has been deleted, or is damaged where nobody has yet looked.

use crate::{error::HttpError, store};
use rusqlite::Connection;
use std::{
    fs::{self, Metadata},
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};
use tokio::{sync::Mutex, time::timeout};

/// With less than this free, the next runs may not fit.
const LEAST_FREE_BYTES: u64 = 256 << 10;
/// A scan that took longer than this stands for [`REST_FACTOR`] times as long.
const QUICK_SCAN: Duration = Duration::from_millis(100);
const REST_FACTOR: u32 = 50;
/// A check waits this long for a scan, and then gives what the last one found.
const SCAN_WAIT: Duration = Duration::from_secs(2);

/// The database and its log, as they were when the server opened them.
#[derive(Clone)]
pub struct DatabaseFiles {
    folder: PathBuf,
    opened: Vec<OpenedFile>,
}

#[derive(Clone)]
struct OpenedFile {
    path: PathBuf,
    identity: u64,
}

impl DatabaseFiles {
    pub fn as_they_are(folder: &Path) -> io::Result<Self> {
        let mut opened = Vec::new();
        for ending in ["", "-wal"] {
            let path = folder.join(format!("{}{ending}", store::FILE));
            let identity = identity(&fs::metadata(&path)?);
            opened.push(OpenedFile { path, identity });
        }
        Ok(Self { folder: folder.into(), opened })
    }

    /// Fails unless a restart would find what has just been committed.
    pub fn check_in_place(&self) -> Result<(), HttpError> {
        let is_in_place = |file: &OpenedFile| {
            fs::metadata(&file.path).is_ok_and(|found| identity(&found) == file.identity)
        };
        if self.opened.iter().all(is_in_place) { Ok(()) } else { Err(HttpError::DataGone) }
    }

    pub fn check_can_grow(&self) -> Result<(), HttpError> {
        let is_read_only = |file: &OpenedFile| {
            fs::metadata(&file.path).is_ok_and(|found| found.permissions().readonly())
        };
        if self.opened.iter().any(is_read_only) {
            return Err(HttpError::ReadOnly);
        }
        let is_full = fs4::available_space(&self.folder).is_ok_and(|free| free < LEAST_FREE_BYTES);
        if is_full { Err(HttpError::DiskFull) } else { Ok(()) }
    }
}

#[cfg(unix)]
fn identity(file: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(file)
}

/// Elsewhere, an open file cannot be deleted or replaced.
#[cfg(not(unix))]
fn identity(_: &Metadata) -> u64 {
    0
}

/// Reads every page, one scan at a time.
pub struct Scanner {
    /// Held during a scan.
    next_due: Arc<Mutex<Instant>>,
    found: Arc<std::sync::Mutex<Result<(), HttpError>>>,
}

impl Scanner {
    pub fn new() -> Self {
        Self { next_due: Arc::new(Instant::now().into()), found: Arc::new(Ok(()).into()) }
    }

    /// `connect` must give a new connection, since an old one has pages in its cache.
    pub async fn check(
        &self,
        connect: impl FnOnce() -> Result<Connection, store::OpenError> + Send + 'static,
    ) -> Result<(), HttpError> {
        let scan = async {
            let mut next_due = self.next_due.clone().lock_owned().await;
            let found = self.found.clone();
            let scan = move || {
                let started = Instant::now();
                if started >= *next_due {
                    let scanned = connect().and_then(|db| store::check(&db));
                    *found.lock().expect("nothing panics here") = scanned.map_err(HttpError::from);
                    if started.elapsed() > QUICK_SCAN {
                        *next_due = started + started.elapsed() * REST_FACTOR;
                    }
                }
            };
            tokio::task::spawn_blocking(scan).await
        };
        let _ = timeout(SCAN_WAIT, scan).await;
        self.found.lock().expect("nothing panics here").clone()
    }
}
