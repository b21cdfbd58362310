//! Storing a room's changes.

use super::{MISHAPS, PRESENCES, StoredPiece, execute, host, note_erasure};
use nearmiss_api::rooms::{self, Code, Round, SeatId};
use nearmiss_room::{Change, ClosestCall, RoomSettings, RoundScore, SavedClock, Seat, TapePiece};
use rusqlite::{Connection, Result, params};

/// Returns false, and changes nothing, if the room has been deleted.
pub fn change(db: &Connection, code: Code, changes: &[Change]) -> Result<bool> {
    if host(db, code)?.is_none() {
        return Ok(false);
    }
    let writer = Writer { db, room: &code.to_string() };
    for change in changes {
        writer.write(change)?;
    }
    Ok(true)
}

/// All of a room, but for the replays that are stored already.
pub struct WholeRoom {
    pub changes: Vec<Change>,
    /// By round and seat, the stored replays that are no longer of the best try.
    pub outdated: Vec<(u16, SeatId)>,
}

/// As [`change`], but in place of all that is stored of the room.
pub fn rewrite(
    db: &Connection,
    code: Code,
    WholeRoom { changes, outdated }: &WholeRoom,
) -> Result<bool> {
    let room = code.to_string();
    for table in ["seats", "rounds", "scores", "past_names", "highlights", "progress"] {
        execute(db, &format!("DELETE FROM {table} WHERE room = ?"), [&room])?;
    }
    for (round, seat) in outdated {
        let sql = "DELETE FROM best_tries WHERE (room, round, seat) = (?, ?, ?)";
        execute(db, sql, (&room, round, seat))?;
    }
    note_erasure(db)?;
    let exists = change(db, code, changes)?;
    let sql = "DELETE FROM best_tries WHERE room = ?1
               AND (round, seat) NOT IN (SELECT round, seat FROM scores WHERE room = ?1)";
    execute(db, sql, [&room])?;
    Ok(exists)
}

struct Writer<'a> {
    db: &'a Connection,
    room: &'a str,
}

impl Writer<'_> {
    fn write(&self, change: &Change) -> Result<()> {
        match change {
            Change::Settings(settings) => self.settings(settings),
            Change::Seat(seat) => self.seat(seat),
            Change::EraseSeat { seat, from_round } => self.erase_seat(*seat, *from_round),
            Change::Round(round) => self.round(round),
            Change::CallOff(round) => self.call_off(*round),
            Change::Score { round, seat, score, replay } => {
                self.score(*round, *seat, score, replay.as_deref())
            }
            Change::PastName { match_number, seat, name } => {
                let sql = "REPLACE INTO past_names VALUES (?, ?, ?, ?)";
                self.execute(sql, params![self.room, match_number, seat, name])
            }
            Change::ClosestCall(call) => self.closest_call(call),
            Change::Progress(clock, pieces) => self.progress(clock, pieces),
            Change::ClearProgress => {
                self.execute("DELETE FROM progress WHERE room = ?", [self.room])
            }
        }
    }

    fn seat(&self, seat: &Seat) -> Result<()> {
        let presence = index_in(&PRESENCES, &seat.presence);
        let sql = "REPLACE INTO seats VALUES (?, ?, ?, ?, ?)";
        self.execute(sql, params![self.room, seat.id, seat.player, seat.name, presence])
    }

    fn erase_seat(&self, seat: SeatId, from_round: u16) -> Result<()> {
        note_erasure(self.db)?;
        for table in ["scores", "best_tries"] {
            let sql = format!("DELETE FROM {table} WHERE room = ? AND round >= ? AND seat = ?");
            self.execute(&sql, params![self.room, from_round, seat])?;
        }
        self.execute("DELETE FROM highlights WHERE room = ? AND seat = ?", params![self.room, seat])
    }

    fn call_off(&self, round: u16) -> Result<()> {
        for table in ["rounds", "scores", "best_tries", "highlights"] {
            let sql = format!("DELETE FROM {table} WHERE room = ? AND round = ?");
            self.execute(&sql, params![self.room, round])?;
        }
        Ok(())
    }

    fn score(
        &self,
        round: u16,
        seat: SeatId,
        score: &RoundScore,
        replay: Option<&[u8]>,
    ) -> Result<()> {
        if let Some(replay) = replay {
            let sql = "REPLACE INTO best_tries VALUES (?, ?, ?, ?)";
            self.execute(sql, params![self.room, round, seat, replay])?;
        }
        let RoundScore { tries, played, best, mishap } = score;
        let mishap = mishap.map(|mishap| index_in(&MISHAPS, &mishap));
        let sql = "REPLACE INTO scores VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.execute(sql, params![self.room, round, seat, tries, played, best, mishap])
    }

    fn closest_call(&self, call: &ClosestCall) -> Result<()> {
        let values = params![
            self.room,
            call.round,
            call.closeness,
            call.score,
            call.highlight.seat,
            call.highlight.moment,
            call.highlight.replay,
        ];
        self.execute("REPLACE INTO highlights VALUES (?, ?, ?, ?, ?, ?, ?)", values)
    }

    fn settings(&self, settings: &RoomSettings) -> Result<()> {
        let sql = "UPDATE rooms SET (host, handover, handover_date, label, active, locked, closed,
                   plan, finished_matches, earlier_rounds) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                   WHERE code = ?";
        let handover = settings.handover.as_ref();
        let values = params![
            settings.host,
            handover.map(|it| &it.hash),
            handover.map(|it| it.date.cast_signed()),
            settings.label,
            settings.active.cast_signed(),
            settings.is_locked,
            settings.is_closed,
            serde_json::to_string(&settings.plan).expect("a plan is plain data"),
            settings.finished_matches,
            settings.earlier_rounds,
            self.room,
        ];
        self.execute(sql, values)
    }

    fn round(&self, round: &Round) -> Result<()> {
        let values = params![
            self.room,
            round.number,
            round.match_number,
            round.leg,
            round.legs,
            round.course.game,
            round.course.mode,
            round.course.revision,
            round.course.level,
            round.seed.cast_signed(),
            round.start.cast_signed(),
            round.length.cast_signed(),
            round.is_over,
        ];
        self.execute("REPLACE INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)
    }

    fn progress(&self, clock: &SavedClock, pieces: &[(SeatId, TapePiece)]) -> Result<()> {
        let stored: Vec<StoredPiece> =
            pieces.iter().map(|(seat, it)| (*seat, it.from, it.tape.clone(), it.outfit)).collect();
        let values =
            params![self.room, clock.clock, clock.date.cast_signed(), rooms::to_bytes(&stored)];
        self.execute("INSERT INTO progress VALUES (NULL, ?, ?, ?, ?)", values)
    }

    fn execute(&self, sql: &str, values: impl rusqlite::Params) -> Result<()> {
        execute(self.db, sql, values)?;
        Ok(())
    }
}

fn index_in<T: PartialEq>(kinds: &[T], kind: &T) -> u8 {
    kinds.iter().position(|other| other == kind).expect("every kind is listed") as u8
}
