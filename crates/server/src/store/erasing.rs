//! Taking what has been deleted out of the database's files.
//!
//! SQLite zeroes a row as it deletes it. But its log keeps older copies of the row's page, and a
//! page that the row once moved out of may still hold its bytes. Only rebuilding the file is sure.

use super::{LOCK_WAIT, execute, first_row};
use rusqlite::{Connection, Result};
use std::time::Duration;

/// Rebuilding a database of up to this size holds other writes up for about a tenth of a second.
const SMALL: i64 = 16 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Erasure {
    /// A large database is not rebuilt, and stays due.
    Quick,
    Thorough,
}

/// Call with each deletion of something personal. The note outlasts a crash.
pub(super) fn note_erasure(db: &Connection) -> Result<()> {
    execute(db, "INSERT INTO erasures VALUES (NULL)", [])?;
    Ok(())
}

pub fn is_scrub_due(db: &Connection) -> Result<bool> {
    Ok(latest_erasure(db)?.is_some())
}

/// Call outside a transaction. It waits for other programs' readers for `wait`, and returns whether
/// nothing is left to do.
pub fn scrub(db: &Connection, erasure: Erasure, wait: Duration) -> Result<bool> {
    let Some(latest) = latest_erasure(db)? else { return Ok(true) };
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let bytes: i64 = db.query_row(sql, [], |row| row.get(0))?;
    if !empty_log(db, wait)? {
        return Ok(false);
    }
    if erasure == Erasure::Quick && bytes > SMALL {
        return Ok(false);
    }
    // The copy that it makes may not fit in memory.
    db.pragma_update(None, "temp_store", if bytes > SMALL { "FILE" } else { "MEMORY" })?;
    let rebuilt = db.execute_batch("VACUUM");
    db.pragma_update(None, "temp_store", "MEMORY")?;
    rebuilt?;
    if !empty_log(db, wait)? {
        return Ok(false);
    }
    execute(db, "DELETE FROM erasures WHERE id <= ?", [latest])?;
    Ok(true)
}

fn latest_erasure(db: &Connection) -> Result<Option<i64>> {
    Ok(first_row(db, "SELECT id FROM erasures ORDER BY id DESC LIMIT 1", [])?.map(|(id,)| id))
}

/// Returns false if a reader was in the way.
fn empty_log(db: &Connection, wait: Duration) -> Result<bool> {
    db.busy_timeout(wait)?;
    let is_busy = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get::<_, bool>(0));
    db.busy_timeout(LOCK_WAIT)?;
    Ok(!is_busy?)
}
