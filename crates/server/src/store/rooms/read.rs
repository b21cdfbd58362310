//! Reading a room: each row is the change that made it.

use super::{MISHAPS, PRESENCES, StoredPiece, damaged, unsigned};
use nearmiss_api::rooms::{self, Code, Course, Highlight, Round};
use nearmiss_room::{
    Change, ClosestCall, Handover, RoomSettings, RoomState, RoundScore, SavedClock, Seat, TapePiece,
};
use rusqlite::{Connection, Result, Row};

type Reader = fn(&Row) -> Result<Change>;

const TABLES: [(&str, Reader); 7] = [
    ("SELECT * FROM rooms WHERE code = ?", settings),
    ("SELECT * FROM seats WHERE room = ? ORDER BY seat", seat),
    ("SELECT * FROM rounds WHERE room = ? ORDER BY round", round),
    ("SELECT round, seat, tries, ticks, best, mishap FROM scores WHERE room = ?", score),
    ("SELECT match_number, seat, name FROM past_names WHERE room = ?", past_name),
    ("SELECT * FROM highlights WHERE room = ?", closest_call),
    ("SELECT * FROM progress WHERE room = ? ORDER BY id", progress),
];

pub fn state(db: &Connection, code: Code) -> Result<Option<RoomState>> {
    if super::host(db, code)?.is_none() {
        return Ok(None);
    }
    let mut state = RoomState::default();
    for (sql, as_change) in TABLES {
        for change in db.prepare_cached(sql)?.query_map([code.to_string()], as_change)? {
            state.apply(&change?);
        }
    }
    Ok(Some(state))
}

fn settings(row: &Row) -> Result<Change> {
    let plan = row.get_ref("plan")?.as_str()?;
    let handover = match row.get("handover")? {
        Some(hash) => Some(Handover { hash, date: unsigned(row, "handover_date")? }),
        None => None,
    };
    Ok(Change::Settings(RoomSettings {
        host: row.get("host")?,
        handover,
        label: row.get("label")?,
        active: unsigned(row, "active")?,
        is_locked: row.get("locked")?,
        is_closed: row.get("closed")?,
        plan: serde_json::from_str(plan).map_err(|_| damaged("a room's plan"))?,
        finished_matches: row.get("finished_matches")?,
        earlier_rounds: row.get("earlier_rounds")?,
    }))
}

fn seat(row: &Row) -> Result<Change> {
    Ok(Change::Seat(Seat {
        id: row.get("seat")?,
        player: row.get("player")?,
        name: row.get("name")?,
        presence: one_of(&PRESENCES, row.get("presence")?)?,
    }))
}

fn round(row: &Row) -> Result<Change> {
    Ok(Change::Round(Round {
        number: row.get("round")?,
        match_number: row.get("match_number")?,
        leg: row.get("leg")?,
        legs: row.get("legs")?,
        course: Course {
            game: row.get("game")?,
            mode: row.get("mode")?,
            revision: row.get("revision")?,
            level: row.get("level")?,
        },
        seed: unsigned(row, "seed")?,
        start: unsigned(row, "start")?,
        length: unsigned(row, "length")?,
        is_over: row.get("over")?,
    }))
}

fn score(row: &Row) -> Result<Change> {
    let (round, seat, tries, played, best, mishap) = row.try_into()?;
    let mishap = match mishap {
        Some(index) => Some(one_of(&MISHAPS, index)?),
        None => None,
    };
    let score = RoundScore { tries, played, best, mishap };
    Ok(Change::Score { round, seat, score, replay: None })
}

fn past_name(row: &Row) -> Result<Change> {
    let (match_number, seat, name) = row.try_into()?;
    Ok(Change::PastName { match_number, seat, name })
}

fn closest_call(row: &Row) -> Result<Change> {
    Ok(Change::ClosestCall(ClosestCall {
        round: row.get("round")?,
        closeness: row.get("closeness")?,
        score: row.get("score")?,
        highlight: Highlight {
            seat: row.get("seat")?,
            moment: row.get("tick")?,
            replay: row.get("replay")?,
        },
    }))
}

fn progress(row: &Row) -> Result<Change> {
    let clock = SavedClock { clock: row.get("clock")?, date: unsigned(row, "date")? };
    let stored: Vec<StoredPiece> =
        rooms::from_bytes(row.get_ref("tapes")?.as_blob()?).ok_or_else(|| damaged("a tape"))?;
    let piece = |(seat, from, tape, outfit)| (seat, TapePiece { from, tape, outfit });
    Ok(Change::Progress(clock, stored.into_iter().map(piece).collect()))
}

fn one_of<T: Copy>(kinds: &[T], index: u8) -> Result<T> {
    kinds.get(usize::from(index)).copied().ok_or_else(|| damaged("a seat"))
}
