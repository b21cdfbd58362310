//! The SQLite database. Every function takes a connection, and leaves transactions to its caller.

mod backups;
mod boards;
mod erasing;
mod players;
mod ranking;
pub mod rooms;
mod runs;
#[cfg(test)]
mod tests;

pub use backups::{back_up, restore};
pub use boards::{Board, Row, Standing, Standings, rules_of};
pub use erasing::{Erasure, is_scrub_due, scrub};
pub use players::{
    DeletionStep, banned_players, current_id, delete_some, merge, name_of, rename, replace_name,
    set_banned,
};
pub use runs::{CheckedRun, Entered, StoredRun, each_run, enter, remove, replay, run};

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, config::DbConfig};
use rusqlite_migration::{M, Migrations};
use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::LazyLock,
    time::Duration,
};

pub const FILE: &str = "nearmiss.sqlite";
/// A released migration never changes. Add one, and a sample of its version under `tests`.
static MIGRATIONS: LazyLock<[M; 5]> = LazyLock::new(|| {
    [
        M::up(include_str!("migrations/1.sql")),
        M::up(include_str!("migrations/2.sql")),
        M::up(include_str!("migrations/3.sql")),
        M::up_with_hook(include_str!("migrations/4.sql"), |db: &Transaction| {
            Ok(players::number_all_namesakes(db)?)
        }),
        M::up(include_str!("migrations/5.sql")),
    ]
});
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"NMDB");
/// The file system layer that needs no room on the disk, since it shares nothing between processes.
pub(crate) const UNSHARED: &str = "unix-excl";
/// How long one process waits for another's write.
pub const LOCK_WAIT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("there is no {}", .0.display())]
    Missing(PathBuf),
    #[error("a newer Nearmiss made it (version {0}, and this one reads up to {latest}), so it was left untouched", latest = MIGRATIONS.len())]
    Newer(u32),
    #[error("it is not a Nearmiss database, so it was left untouched")]
    Foreign,
    #[error(
        "{FILE} has 0 bytes, as after a failed copy; `nearmiss boards restore FILE` puts a backup back, or delete it to start afresh"
    )]
    Empty,
    #[error("the database is damaged ({0}); `nearmiss boards restore FILE` puts a backup back")]
    Damaged(String),
    #[error("another Nearmiss is serving this folder; stop that one first")]
    InUse,
    #[error("an earlier Nearmiss is serving this folder; stop it, and start this one, first")]
    InEarlierUse,
    #[error("it is not a whole backup, so nothing was changed")]
    NotABackup,
    #[error("the disk is full or failing")]
    DiskFull,
    #[error("it is read-only")]
    ReadOnly,
    #[error("another program has it locked")]
    Busy,
    #[error(transparent)]
    Folder(#[from] io::Error),
    #[error("{0}")]
    Sqlite(String),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // A quota or a limit on file size comes as a failed write.
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => Self::DiskFull,
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Sqlite(error.to_string()),
        }
    }
}

/// Makes `folder` this process's to serve or restore, for as long as the result is held.
pub(crate) fn lock_folder(folder: &Path) -> Result<File, OpenError> {
    fs::create_dir_all(folder)?;
    // Only Unix can lock the folder itself.
    let lock = if cfg!(unix) { File::open(folder) } else { File::create(folder.join("lock")) }?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Opens the database in a folder that has been locked, and makes it if there is none.
pub fn create(folder: &Path) -> Result<Connection, OpenError> {
    if !folder.join(FILE).try_exists()? {
        // It is made elsewhere, so that a file of 0 bytes is never ours.
        fs::create_dir_all(folder)?;
        let draft = tempfile::TempDir::new_in(folder)?;
        drop(connect(draft.path(), None, FolderLock::Held)?);
        fs::rename(draft.path().join(FILE), folder.join(FILE))?;
    }
    open_as(folder, FolderLock::Held)
}

/// For a command, which may run beside a server.
pub fn open(folder: &Path) -> Result<Connection, OpenError> {
    open_as(folder, FolderLock::NotHeld)
}

/// Whether this process has called [`lock_folder`] on the folder.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FolderLock {
    Held,
    NotHeld,
}

fn open_as(folder: &Path, held: FolderLock) -> Result<Connection, OpenError> {
    match open_through(folder, None, held) {
        Err(OpenError::DiskFull) if cfg!(unix) => open_through(folder, Some(UNSHARED), held),
        opened => opened,
    }
}

/// `vfs` names SQLite's file system layer, if it is not the usual one.
pub(crate) fn open_through(
    folder: &Path,
    vfs: Option<&str>,
    held: FolderLock,
) -> Result<Connection, OpenError> {
    let path = folder.join(FILE);
    if !path.try_exists()? {
        return Err(OpenError::Missing(path));
    }
    if fs::metadata(path)?.len() == 0 { Err(OpenError::Empty) } else { connect(folder, vfs, held) }
}

fn connect(folder: &Path, vfs: Option<&str>, held: FolderLock) -> Result<Connection, OpenError> {
    let path = folder.join(FILE);
    let has_log = folder.join(format!("{FILE}-wal")).exists();
    let mut db = match vfs {
        Some(vfs) => Connection::open_with_flags_and_vfs(path, OpenFlags::default(), vfs),
        None => Connection::open(path),
    }?;
    db.busy_timeout(LOCK_WAIT)?;
    // Closing would otherwise move the log into a database that we are about to refuse.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    let version = version(&db)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;
         PRAGMA journal_size_limit = 16777216;",
    )?;
    db.set_prepared_statement_cache_capacity(64);
    if version < MIGRATIONS.len() {
        // A server that is still running could not read the tables afterwards.
        let _lock = match held {
            FolderLock::Held => None,
            FolderLock::NotHeld => match lock_folder(folder) {
                Ok(lock) => Some(lock),
                Err(OpenError::InUse) => return Err(OpenError::InEarlierUse),
                Err(other) => return Err(other),
            },
        };
        migrate(&mut db)?;
    }
    Ok(db)
}

fn migrate(db: &mut Connection) -> Result<(), OpenError> {
    Migrations::from_slice(&*MIGRATIONS).to_latest(db).map_err(|error| match error {
        rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
        other => OpenError::Sqlite(other.to_string()),
    })
}

/// Refuses a database that is not ours to touch.
fn version(db: &Connection) -> Result<usize, OpenError> {
    let (id, version, tables): (i32, u32, u32) = db.query_row(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    let is_blank = id == 0 && version == 0 && tables == 0;
    if id != APPLICATION_ID && !is_blank {
        return Err(OpenError::Foreign);
    }
    if version as usize > MIGRATIONS.len() {
        Err(OpenError::Newer(version))
    } else {
        Ok(version as usize)
    }
}

/// Reads every page.
pub(crate) fn check(db: &Connection) -> Result<(), OpenError> {
    let finding: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if finding == "ok" { Ok(()) } else { Err(OpenError::Damaged(finding.replace('\n', " "))) }
}

/// A write that changes nothing.
pub(crate) fn touch(db: &Connection) -> rusqlite::Result<()> {
    db.pragma_update(None, "application_id", APPLICATION_ID)
}

fn execute(db: &Connection, sql: &str, values: impl rusqlite::Params) -> rusqlite::Result<usize> {
    db.prepare_cached(sql)?.execute(values)
}

/// As a tuple.
fn first_row<T>(
    db: &Connection,
    sql: &str,
    values: impl rusqlite::Params,
) -> rusqlite::Result<Option<T>>
where
    T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>,
{
    use rusqlite::OptionalExtension;
    db.prepare_cached(sql)?.query_row(values, |row| row.try_into()).optional()
}
