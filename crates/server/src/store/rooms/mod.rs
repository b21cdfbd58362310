//! Rooms. `write` stores their changes, and `read` adds those up again.

mod read;
mod write;

pub use read::state;
pub use write::{change, rewrite};

use super::{erasing::note_erasure, execute, first};
use nearmiss_api::rooms::{Code, Milliseconds, Mishap, Presence, SeatId};
use nearmiss_room::{Change, RoomSettings};
use nearmiss_sim::{Outfit, Tape, Tick};
use rusqlite::{Connection, Result, Row};

/// Each is stored as its place here.
const PRESENCES: [Presence; 4] =
    [Presence::Seated, Presence::Left, Presence::Removed, Presence::Lapsed];
const MISHAPS: [Mishap; 2] = [Mishap::Offline, Mishap::Crash];

/// A seat's tape after a tick, as the table `progress` has it.
type StoredPiece = (SeatId, Tick, Tape, Outfit);

pub struct Summary {
    pub code: Code,
    pub label: String,
    pub active: Milliseconds,
    pub players: u32,
    pub rounds: u32,
}

/// Adds a room, unless its code is taken. Returns whether it did.
pub fn open(db: &Connection, code: Code, settings: &RoomSettings) -> Result<bool> {
    // A room that closed with no round has no results to keep.
    let sql = "DELETE FROM rooms WHERE active < ?1 AND NOT EXISTS (SELECT * FROM rounds WHERE room = code)";
    if execute(db, sql, [RoomSettings::idle_before(settings.active).cast_signed()])? > 0 {
        note_erasure(db)?;
    }
    let sql =
        "INSERT OR IGNORE INTO rooms (code, host, active, locked, plan) VALUES (?, '', 0, 0, '')";
    if execute(db, sql, [code.to_string()])? == 0 {
        return Ok(false);
    }
    change(db, code, &[Change::Settings(settings.clone())])
}

pub fn host(db: &Connection, code: Code) -> Result<Option<String>> {
    Ok(first(db, "SELECT host FROM rooms WHERE code = ?1", [code.to_string()])?.map(|(host,)| host))
}

/// Returns whether there was such a room.
pub fn delete(db: &Connection, code: Code) -> Result<bool> {
    note_erasure(db)?;
    Ok(execute(db, "DELETE FROM rooms WHERE code = ?1", [code.to_string()])? > 0)
}

/// Whether this is the hash of the host's secret, or of a player's.
pub fn knows(db: &Connection, code: Code, hash: &str) -> Result<bool> {
    let sql = "SELECT 1 FROM rooms WHERE code = ?1 AND host = ?2
               UNION ALL SELECT 1 FROM seats WHERE room = ?1 AND player = ?2";
    db.prepare_cached(sql)?.exists((code.to_string(), hash))
}

/// With whether its round is over.
pub fn best_try(
    db: &Connection,
    code: Code,
    round: u16,
    seat: SeatId,
) -> Result<Option<(Vec<u8>, bool)>> {
    let sql = "SELECT replay, over FROM best_tries JOIN rounds USING (room, round)
               WHERE room = ?1 AND round = ?2 AND seat = ?3";
    first(db, sql, (code.to_string(), round, seat))
}

pub fn in_mid_round(db: &Connection) -> Result<Vec<Code>> {
    db.prepare("SELECT room FROM rounds WHERE NOT over")?.query_map([], code_in)?.collect()
}

/// The latest first.
pub fn all(db: &Connection) -> Result<Vec<Summary>> {
    let sql = "SELECT code, label, active,
               (SELECT count(*) FROM seats WHERE room = code AND player != '') AS players,
               (SELECT count(*) FROM rounds WHERE room = code) AS rounds
               FROM rooms ORDER BY active DESC";
    let summary = |row: &Row| {
        Ok(Summary {
            code: code_in(row)?,
            label: row.get("label")?,
            active: unsigned(row, "active")?,
            players: row.get("players")?,
            rounds: row.get("rounds")?,
        })
    };
    db.prepare(sql)?.query_map([], summary)?.collect()
}

/// From a row's first column.
fn code_in(row: &Row) -> Result<Code> {
    row.get_ref(0)?.as_str()?.parse().map_err(|()| damaged("a room's code"))
}

/// SQLite has only signed numbers.
fn unsigned(row: &Row, column: &str) -> Result<u64> {
    row.get(column).map(i64::cast_unsigned)
}

fn damaged(what: &str) -> rusqlite::Error {
    rusqlite::types::FromSqlError::Other(format!("{what} cannot be read").into()).into()
}
