//! Rooms, as the changes that they make and the ledgers that those add up to.

use super::{execute, first};
use nearmiss_api::rooms::{Code, Course, Highlight, Milliseconds, Round, SeatId};
use nearmiss_room::{Change, Door, Effort, Ledger, Moment, Seat};
use rusqlite::{Connection, Error, Result, Row, params, types::Type};

pub struct Summary {
    pub code: String,
    pub active: Milliseconds,
    pub players: u32,
    pub rounds: u32,
}

/// Returns whether the room is now this host's.
pub fn open(db: &Connection, code: Code, door: &Door) -> Result<bool> {
    // A room that closed with no round has no results to keep.
    let sql = "DELETE FROM rooms WHERE active < ?1 AND NOT EXISTS (SELECT * FROM rounds WHERE room = code)";
    execute(db, sql, [Door::closed_before(door.active).cast_signed()])?;
    put_door(
        db,
        "INSERT OR IGNORE INTO rooms VALUES (?1, ?2, ?3, ?4, ?5)",
        &code.to_string(),
        door,
    )?;
    Ok(host(db, code)?.as_ref() == Some(&door.host))
}

pub fn host(db: &Connection, code: Code) -> Result<Option<String>> {
    Ok(first(db, "SELECT host FROM rooms WHERE code = ?1", [code.to_string()])?.map(|(host,)| host))
}

/// Returns whether there was such a room.
pub fn delete(db: &Connection, code: Code) -> Result<bool> {
    Ok(execute(db, "DELETE FROM rooms WHERE code = ?1", [code.to_string()])? > 0)
}

/// Returns false, and changes nothing, if the room has been deleted.
pub fn change(db: &Connection, code: Code, changes: &[Change]) -> Result<bool> {
    if host(db, code)?.is_none() {
        return Ok(false);
    }
    changes.iter().try_for_each(|change| make(db, &code.to_string(), change).map(drop))?;
    Ok(true)
}

fn put_door(db: &Connection, sql: &str, room: &str, door: &Door) -> Result<usize> {
    let plan = serde_json::to_string(&door.plan).expect("a plan is plain data");
    execute(db, sql, (room, &door.host, door.active.cast_signed(), door.is_locked, plan))
}

fn make(db: &Connection, room: &str, change: &Change) -> Result<usize> {
    match change {
        Change::Door(door) => put_door(
            db,
            "UPDATE rooms SET active = ?3, locked = ?4, plan = ?5 WHERE code = ?1 AND host = ?2",
            room,
            door,
        ),
        Change::Seat(Seat { id, player, name, joined, is_removed }) => {
            let values = (room, id, player, name, joined.cast_signed(), is_removed);
            execute(db, "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?)", values)
        }
        Change::Round(Round {
            number,
            match_number,
            leg,
            legs,
            course,
            seed,
            start,
            length,
            is_over,
        }) => {
            let Course { game, mode, revision, level } = course;
            let [seed, start, length] = [seed, start, length].map(|it| it.cast_signed());
            let values = params![
                room,
                number,
                match_number,
                leg,
                legs,
                game,
                mode,
                revision,
                level,
                seed,
                start,
                length,
                is_over
            ];
            execute(
                db,
                "REPLACE INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                values,
            )
        }
        Change::CalledOff(round) => {
            execute(db, "DELETE FROM rounds WHERE room = ? AND round = ?", (room, round))
        }
        Change::Effort { round, seat, effort: Effort { tries, played, best }, replay } => {
            if let Some(replay) = replay {
                execute(
                    db,
                    "REPLACE INTO best_tries VALUES (?, ?, ?, ?)",
                    (room, round, seat, replay),
                )?;
            }
            execute(
                db,
                "REPLACE INTO efforts VALUES (?, ?, ?, ?, ?, ?)",
                (room, round, seat, tries, played, best),
            )
        }
        Change::Moment(Moment {
            round,
            closeness,
            score,
            highlight: Highlight { seat, moment, replay },
        }) => {
            let values = (room, round, closeness, score, seat, moment, replay);
            execute(db, "REPLACE INTO highlights VALUES (?, ?, ?, ?, ?, ?, ?)", values)
        }
    }
}

pub fn ledger(db: &Connection, code: Code) -> Result<Option<Ledger>> {
    let mut ledger = Ledger::default();
    let mut read = |sql: &str, as_change: fn(&Row) -> Result<Change>| {
        let mut statement = db.prepare_cached(sql)?;
        let mut changes = statement.query_map([code.to_string()], as_change)?;
        changes.try_fold(0, |count, change| {
            change.map(|change| ledger.apply(&change)).and(Ok(count + 1))
        })
    };
    let rooms = read("SELECT host, active, locked, plan FROM rooms WHERE code = ?1", |row| {
        let (host, active, is_locked, plan): (_, i64, _, String) = row.try_into()?;
        let plan = serde_json::from_str(&plan)
            .map_err(|it| Error::FromSqlConversionFailure(3, Type::Text, it.into()))?;
        Ok(Change::Door(Door { host, active: active.cast_unsigned(), is_locked, plan }))
    })?;
    read(
        "SELECT seat, player, name, joined, removed FROM seats WHERE room = ?1 ORDER BY seat",
        |row| {
            let (id, player, name, joined, is_removed) = row.try_into()?;
            Ok(Change::Seat(Seat {
                id,
                player,
                name,
                joined: i64::cast_unsigned(joined),
                is_removed,
            }))
        },
    )?;
    let sql = "SELECT round, match_number, leg, legs, game, mode, revision, level, seed, start, length, over
               FROM rounds WHERE room = ?1 ORDER BY round";
    read(sql, |row| {
        let (
            number,
            match_number,
            leg,
            legs,
            game,
            mode,
            revision,
            level,
            seed,
            start,
            length,
            is_over,
        ) = row.try_into()?;
        let [seed, start, length] = [seed, start, length].map(i64::cast_unsigned);
        let course = Course { game, mode, revision, level };
        Ok(Change::Round(Round {
            number,
            match_number,
            leg,
            legs,
            course,
            seed,
            start,
            length,
            is_over,
        }))
    })?;
    read("SELECT round, seat, tries, ticks, best FROM efforts WHERE room = ?1", |row| {
        let (round, seat, tries, played, best) = row.try_into()?;
        Ok(Change::Effort { round, seat, effort: Effort { tries, played, best }, replay: None })
    })?;
    read(
        "SELECT round, closeness, score, seat, tick, replay FROM highlights WHERE room = ?1",
        |row| {
            let (round, closeness, score, seat, moment, replay) = row.try_into()?;
            Ok(Change::Moment(Moment {
                round,
                closeness,
                score,
                highlight: Highlight { seat, moment, replay },
            }))
        },
    )?;
    Ok((rooms > 0).then_some(ledger))
}

pub fn best_try(db: &Connection, code: Code, round: u16, seat: SeatId) -> Result<Option<Vec<u8>>> {
    let sql = "SELECT replay FROM best_tries WHERE room = ?1 AND round = ?2 AND seat = ?3";
    Ok(first(db, sql, (code.to_string(), round, seat))?.map(|(replay,)| replay))
}

/// The latest first.
pub fn all(db: &Connection) -> Result<Vec<Summary>> {
    let sql = "SELECT code, active, (SELECT count(*) FROM seats WHERE room = code AND NOT removed),
               (SELECT count(*) FROM rounds WHERE room = code) FROM rooms ORDER BY active DESC";
    let summary = |row: &Row| {
        let (code, active, players, rounds) = row.try_into()?;
        Ok(Summary { code, active: i64::cast_unsigned(active), players, rounds })
    };
    db.prepare(sql)?.query_map([], summary)?.collect()
}
