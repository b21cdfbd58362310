//! The store, for handlers. One thread writes: it commits whatever has queued up in one
//! transaction, so that many runs share one wait for the disk, and only then answers them.

use crate::{
    error::HttpError,
    health::{DatabaseFiles, Scanner},
    store::{self, Erasure, FolderLock, OpenError},
};
use nearmiss_stage::Language;
use rusqlite::{Connection, Transaction, TransactionBehavior};
use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
    time::Duration,
};
use tokio::sync::{Semaphore, mpsc, oneshot};

const READERS: usize = 4;
const WAITING_WRITES: usize = 2048;
const LARGEST_BATCH: usize = 128;
/// Emptying the log waits this long for its readers, and other writes wait with it.
const LOG_WAIT: Duration = Duration::from_millis(250);

/// A change, which is made inside a batch and then told how the batch ended.
trait Write: Send {
    /// An error ends the whole batch.
    fn apply(&mut self, batch: &mut Transaction) -> Result<(), HttpError>;
    /// What must follow its commit.
    fn erasure(&self) -> Option<Erasure>;
    fn answer(self: Box<Self>, committed: Result<(), HttpError>);
}

struct Job<T, F> {
    change: F,
    erasure: Option<Erasure>,
    outcome: Result<T, HttpError>,
    caller: oneshot::Sender<Result<T, HttpError>>,
}

impl<T: Send, F: Fn(&Connection) -> Result<T, HttpError> + Send> Write for Job<T, F> {
    fn apply(&mut self, batch: &mut Transaction) -> Result<(), HttpError> {
        let savepoint = batch.savepoint()?;
        self.outcome = (self.change)(&savepoint);
        match &self.outcome {
            Ok(_) => Ok(savepoint.commit()?),
            // SQLite may have rolled back the batch's earlier changes too.
            Err(failure) if failure.status().is_server_error() => Err(failure.clone()),
            Err(_) => Ok(savepoint.finish()?),
        }
    }

    fn erasure(&self) -> Option<Erasure> {
        self.erasure
    }

    fn answer(self: Box<Self>, committed: Result<(), HttpError>) {
        let _ = self.caller.send(committed.and(self.outcome));
    }
}

pub struct Database {
    idle_readers: Arc<Mutex<Vec<Connection>>>,
    reader_permits: Arc<Semaphore>,
    writes: mpsc::Sender<Box<dyn Write>>,
    folder: PathBuf,
    vfs: Option<&'static str>,
    files: DatabaseFiles,
    scanner: Scanner,
    /// After the readers and the queue, so that they are closed before it is waited for.
    _writer: JoinOnDrop,
    _lock: File,
}

struct JoinOnDrop(Option<JoinHandle<()>>);

impl Drop for JoinOnDrop {
    fn drop(&mut self) {
        if let Some(thread) = self.0.take() {
            let _ = thread.join();
        }
    }
}

impl Database {
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        let lock = store::lock_folder(folder)?;
        drop(store::create(folder)?);
        let is_full =
            matches!(store::open_through(folder, None, FolderLock::Held), Err(OpenError::DiskFull));
        let mut vfs = None;
        if is_full {
            vfs = Some(store::UNSHARED);
            tracing::error!("the disk is full; until a restart, `nearmiss boards` cannot be used");
        }
        let connect = || store::open_through(folder, vfs, FolderLock::Held);
        let writer = connect()?;
        scrub(&writer, Erasure::Quick);
        let readers = (0..READERS).map(|_| connect()).collect::<Result<_, _>>()?;
        let (writes, queue) = mpsc::channel::<Box<dyn Write>>(WAITING_WRITES);
        let files = DatabaseFiles::as_they_are(folder)?;
        let written_to = files.clone();
        let thread = thread::spawn(move || write_batches(writer, queue, &written_to));
        Ok(Self {
            idle_readers: Arc::new(Mutex::new(readers)),
            reader_permits: Arc::new(Semaphore::new(READERS)),
            writes,
            folder: folder.into(),
            vfs,
            files,
            scanner: Scanner::new(),
            _writer: JoinOnDrop(Some(thread)),
            _lock: lock,
        })
    }

    /// Returns once the change is on the disk. A change that refuses leaves nothing behind.
    pub async fn write<T: Send + 'static>(
        &self,
        change: impl Fn(&Connection) -> Result<T, HttpError> + Send + 'static,
    ) -> Result<T, HttpError> {
        self.queue(change, None).await
    }

    /// The same for a change whose deletions must leave the database's files too.
    pub async fn erase<T: Send + 'static>(
        &self,
        change: impl Fn(&Connection) -> Result<T, HttpError> + Send + 'static,
    ) -> Result<T, HttpError> {
        self.queue(change, Some(Erasure::Quick)).await
    }

    /// Finishes what a large database, a long read or a crash has kept [`Self::erase`] from doing.
    pub async fn scrub(&self, erasure: Erasure) {
        if self.read(|db| Ok(store::is_scrub_due(db)?)).await == Ok(true) {
            // If this fails, it stays due.
            let _ = self.queue(|_| Ok(()), Some(erasure)).await;
        }
    }

    async fn queue<T: Send + 'static>(
        &self,
        change: impl Fn(&Connection) -> Result<T, HttpError> + Send + 'static,
        erasure: Option<Erasure>,
    ) -> Result<T, HttpError> {
        let (caller, answered) = oneshot::channel();
        let job = Job { change, erasure, outcome: Err(HttpError::Busy), caller };
        self.writes.try_send(Box::new(job)).or(Err(HttpError::Busy))?;
        answered.await.map_err(internal)?
    }

    /// Reads from one snapshot, while writing goes on.
    pub async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> Result<T, HttpError> + Send + 'static,
    ) -> Result<T, HttpError> {
        let permit = self.reader_permits.clone().acquire_owned().await.map_err(internal)?;
        let idle = self.idle_readers.clone();
        let read = move || {
            let mut reader = idle.lock().map_err(internal)?.pop().ok_or(HttpError::Busy)?;
            let _permit = permit;
            let found = match reader.transaction() {
                Ok(snapshot) => query(&snapshot),
                Err(error) => Err(error.into()),
            };
            idle.lock().map_err(internal)?.push(reader);
            found
        };
        tokio::task::spawn_blocking(read).await.map_err(internal)?
    }

    /// Whether a run would be stored, and every stored run can be read.
    pub async fn check(&self) -> Result<(), HttpError> {
        self.files.check_in_place()?;
        self.files.check_can_grow()?;
        let folder = self.folder.clone();
        let vfs = self.vfs;
        self.scanner.check(move || store::open_through(&folder, vfs, FolderLock::Held)).await?;
        self.write(|db| Ok(store::touch(db)?)).await
    }
}

/// The writing thread. It ends when the queue is closed.
fn write_batches(
    mut writer: Connection,
    mut queue: mpsc::Receiver<Box<dyn Write>>,
    files: &DatabaseFiles,
) {
    let mut batch = Vec::new();
    while queue.blocking_recv_many(&mut batch, LARGEST_BATCH) > 0 {
        let mut committed = commit(&mut writer, &mut batch);
        if let Err(gone) = files.check_in_place() {
            committed = Err(gone);
        }
        if let Err(failure) = &committed {
            tracing::error!(cause = failure.cause(Language::English), "cannot write");
        }
        if let Some(kind) = batch.iter().filter_map(|write| write.erasure()).max() {
            scrub(&writer, kind);
        }
        for write in batch.drain(..) {
            write.answer(committed.clone());
        }
    }
}

fn scrub(writer: &Connection, kind: Erasure) {
    if let Err(error) = store::scrub(writer, kind, LOG_WAIT) {
        tracing::warn!(%error, "cannot yet take deleted data out of the files");
    }
}

fn commit(writer: &mut Connection, batch: &mut [Box<dyn Write>]) -> Result<(), HttpError> {
    let mut transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for write in batch {
        write.apply(&mut transaction)?;
    }
    Ok(transaction.commit()?)
}

fn internal(error: impl ToString) -> HttpError {
    HttpError::Internal(error.to_string())
}
