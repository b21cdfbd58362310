//! The SQLite database. Every function takes a connection, and leaves transactions to its caller.

mod boards;
mod ladder;
mod players;
mod runs;
#[cfg(test)]
mod tests;

pub use boards::{Board, Row, Standings, rules_of};
pub use players::{delete_player, rename, set_banned};
pub use runs::{Checked, Entered, Stored, each_run, enter, remove, replay, run};

use rusqlite::{Connection, config::DbConfig};
use rusqlite_migration::{M, Migrations};
use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

pub const FILE: &str = "nearmiss.sqlite";
/// A released migration never changes. Add one, and a sample of its version under `tests`.
const MIGRATIONS: &[M] = &[M::up(include_str!("migrations/1.sql"))];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"NMDB");
/// How long one process waits for another's write.
const LOCK_WAIT: Duration = Duration::from_secs(10);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("there is no {}", .0.display())]
    Missing(PathBuf),
    #[error("a newer Nearmiss made it (version {0}, and this one reads up to {latest}), so it was left untouched", latest = MIGRATIONS.len())]
    Newer(u32),
    #[error("it is not a Nearmiss database, so it was left untouched")]
    Foreign,
    #[error(transparent)]
    Folder(#[from] io::Error),
    #[error("{0}")]
    Sqlite(String),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Sqlite(error.to_string())
    }
}

/// Opens the database in `folder`, and makes it if there is none.
pub fn create(folder: &Path) -> Result<Connection, OpenError> {
    fs::create_dir_all(folder)?;
    connect(folder)
}

pub fn open(folder: &Path) -> Result<Connection, OpenError> {
    let path = folder.join(FILE);
    if path.try_exists()? { connect(folder) } else { Err(OpenError::Missing(path)) }
}

fn connect(folder: &Path) -> Result<Connection, OpenError> {
    let has_log = folder.join(format!("{FILE}-wal")).exists();
    let mut db = Connection::open(folder.join(FILE))?;
    db.busy_timeout(LOCK_WAIT)?;
    // Closing would otherwise move the log into a database that we are about to refuse.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    let (id, version, tables): (i32, u32, u32) = db.query_row(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if id != APPLICATION_ID && (id, version, tables) != (0, 0, 0) {
        return Err(OpenError::Foreign);
    }
    if version as usize > MIGRATIONS.len() {
        return Err(OpenError::Newer(version));
    }
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;
         PRAGMA journal_size_limit = 16777216;",
    )?;
    db.set_prepared_statement_cache_capacity(64);
    if (version as usize) < MIGRATIONS.len() {
        let migrated = Migrations::from_slice(MIGRATIONS).to_latest(&mut db);
        migrated.map_err(|error| OpenError::Sqlite(error.to_string()))?;
    }
    Ok(db)
}

/// A write that changes nothing.
pub(crate) fn touch(db: &Connection) -> rusqlite::Result<()> {
    db.pragma_update(None, "application_id", APPLICATION_ID)
}

/// Copies one moment of the database to an empty file, while others go on writing.
pub fn back_up(db: &Connection, to: &str) -> rusqlite::Result<()> {
    db.execute("VACUUM INTO ?", [to]).map(drop)
}

fn execute(db: &Connection, sql: &str, values: impl rusqlite::Params) -> rusqlite::Result<usize> {
    db.prepare_cached(sql)?.execute(values)
}

/// The first row, as a tuple.
fn first<T>(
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
