//! Rooms. `write` stores their changes, and `read` adds those up again.

mod read;
mod write;

pub use read::state;
pub use write::{WholeRoom, change, rewrite};

use super::{erasing::note_erasure, execute, first_row};
use nearmiss_api::rooms::{Code, Milliseconds, Mishap, Presence, SeatId};
use nearmiss_room::{Change, RoomSettings};
use nearmiss_sim::{Outfit, Tape, Tick};
use rusqlite::{Connection, Result, Row};

/// Each is stored as its index here.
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
    Ok(first_row(db, "SELECT host FROM rooms WHERE code = ?1", [code.to_string()])?
        .map(|(host,)| host))
}

/// Returns whether there was such a room.
pub fn delete(db: &Connection, code: Code) -> Result<bool> {
    note_erasure(db)?;
    Ok(execute(db, "DELETE FROM rooms WHERE code = ?1", [code.to_string()])? > 0)
}

/// All that decides whether somebody may watch a seat's best try in a round.
pub struct FoundTry {
    /// These two are of whoever asks.
    pub is_host: bool,
    pub is_player: bool,
    pub is_over: bool,
    /// It is of an earlier class, or its player has been removed.
    pub is_off_screen: bool,
    pub replay: Option<Vec<u8>>,
}

/// `None` if there is no such room.
pub fn best_try(
    db: &Connection,
    code: Code,
    asker: &str,
    round: u16,
    seat: SeatId,
) -> Result<Option<FoundTry>> {
    let sql = "SELECT host = ?2,
        EXISTS (SELECT * FROM seats WHERE (room, player) = (?1, ?2)),
        EXISTS (SELECT * FROM rounds WHERE (room, round) = (?1, ?3) AND over),
        ?3 <= earlier_rounds OR EXISTS (SELECT * FROM seats WHERE (room, seat, player) = (?1, ?4, '')),
        (SELECT replay FROM best_tries WHERE (room, round, seat) = (?1, ?3, ?4))
        FROM rooms WHERE code = ?1";
    let row = first_row(db, sql, (code.to_string(), asker, round, seat))?;
    Ok(row.map(|(is_host, is_player, is_over, is_off_screen, replay)| FoundTry {
        is_host,
        is_player,
        is_over,
        is_off_screen,
        replay,
    }))
}

pub fn in_mid_round(db: &Connection) -> Result<Vec<Code>> {
    db.prepare("SELECT room FROM rounds WHERE NOT over")?.query_map([], code_in)?.collect()
}

/// The latest first.
pub fn all(db: &Connection) -> Result<Vec<Summary>> {
    let sql = "SELECT code, label,
               max(active, (SELECT coalesce(max(date), 0) FROM progress WHERE room = code)) AS used,
               (SELECT count(*) FROM seats WHERE room = code AND player != '') AS players,
               (SELECT count(*) FROM rounds WHERE room = code) AS rounds
               FROM rooms ORDER BY used DESC";
    let summary = |row: &Row| {
        Ok(Summary {
            code: code_in(row)?,
            label: row.get("label")?,
            active: unsigned(row, "used")?,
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
