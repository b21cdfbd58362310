//! Entering, reading and removing runs.

use super::{boards, execute, first_row, players};
use crate::calendar;
use nearmiss_api::BoardKey;
use rusqlite::{Connection, OptionalExtension, Result, params};

/// A run as the server's own simulation found it.
#[derive(Clone, Debug)]
pub struct CheckedRun {
    pub rules: BoardKey,
    pub seed: u64,
    /// The day whose challenge it was.
    pub day: Option<i64>,
    pub score: u32,
    pub ticks: u32,
    pub digest: u64,
    pub replay: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRun {
    pub id: i64,
    pub player: String,
    pub name: String,
    /// From 2, for a player whose name looks like an earlier one's.
    pub namesake: Option<u32>,
    pub banned: bool,
    pub rules: BoardKey,
    pub day: Option<i64>,
    pub score: u32,
    pub ticks: u32,
    pub submitted: i64,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Entered {
    New(StoredRun),
    /// The same player has sent this run, or an ending of it that is no worse.
    Again(StoredRun),
    /// Its seed, or for a daily challenge the very run, has been entered by someone else.
    Copy,
    /// Its day takes no more entries.
    Closed,
    Removed,
    Banned,
}

macro_rules! select_runs {
    ($rest:literal) => {
        concat!(
            "SELECT runs.id, hash, name, nullif(namesake, 1), banned,
             game, mode, revision, day, score, ticks, submitted
             FROM runs JOIN players ON players.id = player ",
            $rest
        )
    };
}

fn run_from_row(row: &rusqlite::Row) -> Result<StoredRun> {
    let (id, player, name, namesake, banned, game, mode, revision, day, score, ticks, submitted) =
        row.try_into()?;
    let rules = BoardKey { game, mode, revision };
    Ok(StoredRun { id, player, name, namesake, banned, rules, day, score, ticks, submitted })
}

impl StoredRun {
    /// A daily replay would show others the way while they can still enter.
    pub fn is_hidden(&self, now: i64) -> bool {
        self.day.is_some_and(|day| !calendar::has_closed(day, now))
    }
}

impl CheckedRun {
    /// A ranked seed is entered once. A daily seed is everyone's, so there it is the course of
    /// events that must be new: pressing buttons that change nothing does not disguise a copy.
    fn fingerprint(&self) -> Vec<u8> {
        let events = if self.day.is_some() { self.digest } else { 0 };
        nearmiss_api::sha256(&[self.seed.to_le_bytes(), events.to_le_bytes()].concat())[..16].into()
    }
}

/// Stores a run for the player with this public id, who takes this name.
pub fn enter(
    db: &Connection,
    player: &str,
    name: &str,
    checked: &CheckedRun,
    now: i64,
) -> Result<Entered> {
    let CheckedRun { rules, day, score, .. } = checked;
    let fingerprint = checked.fingerprint();
    if players::find(db, player)?.is_some_and(|player| player.banned) {
        return Ok(Entered::Banned);
    }
    let sql = "SELECT id FROM runs WHERE fingerprint = ?";
    if let Some((id,)) = first_row(db, sql, [&fingerprint])? {
        let own = run(db, id)?.filter(|run| run.player == player && run.rules == *rules);
        return match own {
            None => Ok(Entered::Copy),
            Some(earlier) if earlier.score >= *score => Ok(Entered::Again(earlier)),
            Some(earlier) => improve(db, earlier, checked),
        };
    }
    if db.prepare_cached("SELECT 1 FROM removed WHERE fingerprint = ?")?.exists([&fingerprint])? {
        return Ok(Entered::Removed);
    }
    if day.is_some_and(|day| calendar::has_closed(day, now)) {
        return Ok(Entered::Closed);
    }
    let owner = players::add_or_rename(db, player, name)?;
    let run = insert(db, owner, checked, now)?;
    boards::add_to_standings(db, owner, &run)?;
    Ok(Entered::New(run))
}

fn insert(db: &Connection, player: i64, checked: &CheckedRun, now: i64) -> Result<StoredRun> {
    let values = params![
        player,
        checked.rules.game,
        checked.rules.mode,
        checked.rules.revision,
        checked.day,
        checked.score,
        checked.ticks,
        checked.digest.cast_signed(),
        checked.fingerprint(),
        now,
        checked.replay,
    ];
    execute(db, "INSERT INTO runs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)?;
    run(db, db.last_insert_rowid())?.ok_or(rusqlite::Error::QueryReturnedNoRows)
}

/// A run that was exported in progress can end on two devices. It counts once, at its best.
fn improve(db: &Connection, earlier: StoredRun, checked: &CheckedRun) -> Result<Entered> {
    let CheckedRun { score, ticks, digest, ref replay, .. } = *checked;
    let sql = "UPDATE runs SET score = ?, ticks = ?, digest = ?, replay = ? WHERE id = ?
        RETURNING player";
    let changed = first_row(db, sql, (score, ticks, digest.cast_signed(), replay, earlier.id))?;
    let (player,) = changed.ok_or(rusqlite::Error::QueryReturnedNoRows)?;
    boards::rebuild_standings(db, player)?;
    Ok(Entered::New(StoredRun { score, ticks, ..earlier }))
}

pub fn run(db: &Connection, id: i64) -> Result<Option<StoredRun>> {
    db.prepare_cached(select_runs!("WHERE runs.id = ?"))?.query_row([id], run_from_row).optional()
}

pub fn replay(db: &Connection, id: i64) -> Result<Option<Vec<u8>>> {
    Ok(first_row(db, "SELECT replay FROM runs WHERE id = ?", [id])?.map(|(bytes,)| bytes))
}

/// Visits every run, oldest first, without holding them all.
pub fn each_run<E: From<rusqlite::Error>>(
    db: &Connection,
    mut visit: impl FnMut(StoredRun) -> Result<(), E>,
) -> Result<(), E> {
    let mut query = db.prepare(select_runs!("ORDER BY runs.id"))?;
    for run in query.query_map([], run_from_row)? {
        visit(run?)?;
    }
    Ok(())
}

pub(super) fn counted_for(db: &Connection, player: i64) -> Result<Vec<StoredRun>> {
    let mut query = db.prepare_cached(select_runs!("WHERE player = ? AND NOT banned"))?;
    query.query_map([player], run_from_row)?.collect()
}

/// Removes a run for good. Its player's next best takes its place. `false` if there is none.
pub fn remove(db: &Connection, id: i64) -> Result<bool> {
    let sql = "DELETE FROM runs WHERE id = ? RETURNING player, fingerprint";
    let Some((player, fingerprint)) = first_row::<(i64, Vec<u8>)>(db, sql, [id])? else {
        return Ok(false);
    };
    execute(db, "INSERT INTO removed VALUES (?)", [fingerprint])?;
    boards::rebuild_standings(db, player)?;
    Ok(true)
}
