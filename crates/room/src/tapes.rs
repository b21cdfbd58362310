//! Each seat's tape in the round that is going: receiving it and saving it.

use crate::{Change, Room, SavedClock, TapePiece};
use nearmiss_api::rooms::{Milliseconds, Resume, SeatId, ticks_in};
use nearmiss_sim::Tick;

/// A tape may be this far ahead of the room's clock, since the two tick apart.
pub(crate) const SLACK: Milliseconds = 500;

/// How far a seat's tape has been dealt with. Its ticks count from the start of the round.
#[derive(Default)]
pub(crate) struct SeatRun {
    pub received: Tick,
    /// `None` until its first piece has been stored.
    saved: Option<Tick>,
    pub simulated: Tick,
    /// Where the try that is being simulated began.
    pub try_start: Tick,
    /// A spectator who has less than this skips to `try_start`.
    pub followable_from: Tick,
    /// In the round, with the try that is going.
    pub best: u32,
    /// Its page has sent all that it played.
    pub has_last_piece: bool,
}

impl Room {
    /// Makes the seat part of the round that is going, unless it is already.
    pub(crate) fn enter_round(&mut self, seat: SeatId) {
        let Some(live) = &mut self.live_round else { return };
        if live.runs.contains_key(&seat) || live.is_finishing {
            return;
        }
        let score = self.state.score(self.state.round_count(), seat);
        let empty = TapePiece { from: score.played, ..TapePiece::default() };
        let tape = self.state.progress.tapes.entry(seat).or_insert(empty);
        let start = score.played.max(tape.from);
        let run = SeatRun {
            received: tape.end(),
            simulated: start,
            try_start: start,
            followable_from: start,
            best: score.best,
            ..SeatRun::default()
        };
        live.runs.insert(seat, run);
    }

    /// The tape of one who joins in mid-round begins at the clock, so they play only what is left.
    pub(crate) fn start_tape_late(&mut self, seat: SeatId) {
        let (Some(live), Some(round)) = (&self.live_round, self.state.rounds.last()) else {
            return;
        };
        let played = live.clock(self.now).max(0).cast_unsigned().min(round.length);
        if !live.is_finishing {
            let late = TapePiece { from: ticks_in(played), ..TapePiece::default() };
            self.state.progress.tapes.entry(seat).or_insert(late);
            self.enter_round(seat);
        }
    }

    pub(crate) fn resume_tapes(&mut self) {
        let round = self.state.round_count();
        for seat in 0..self.state.seats.len() as SeatId {
            let has_tape = self.state.progress.tapes.contains_key(&seat);
            if has_tape || self.state.scores.contains_key(&(round, seat)) {
                self.enter_round(seat);
            }
        }
    }

    /// The seats that may have played more than has arrived.
    pub(crate) fn seats_with_unfinished_tapes(&self) -> Vec<SeatId> {
        let Some(live) = &self.live_round else { return Vec::new() };
        let is_missing = |seat: &SeatId| live.runs.get(seat).is_some_and(|run| !run.has_last_piece);
        self.state.seated().map(|seat| seat.id).filter(is_missing).collect()
    }

    /// Stricter than having none missing: a crash may have lost the note that a seat had begun.
    pub(crate) fn has_every_tape(&self) -> bool {
        let Some(live) = &self.live_round else { return true };
        self.state
            .seated()
            .all(|seat| live.runs.get(&seat.id).is_some_and(|run| run.has_last_piece))
    }

    /// Takes what goes on from the seat's tape, as far as the clock and the round's end allow.
    pub(crate) fn receive_tape(&mut self, seat: SeatId, piece: &TapePiece, is_last: bool) {
        self.enter_round(seat);
        let (Some(live), Some(round)) = (&mut self.live_round, self.state.rounds.last()) else {
            return;
        };
        let reached = (live.clock(self.now) + SLACK.cast_signed()).max(0).cast_unsigned();
        let (Some(run), Some(tape)) =
            (live.runs.get_mut(&seat), self.state.progress.tapes.get_mut(&seat))
        else {
            return;
        };
        if live.is_finishing || piece.from > run.received {
            return;
        }
        tape.extend(piece, ticks_in(reached.min(round.length)));
        run.received = tape.end();
        if is_last && reached >= round.length {
            run.has_last_piece = true;
        }
    }

    /// Adds the clock, and the tape that is not yet stored, to the changes.
    pub(crate) fn save_progress(&mut self) {
        let Some(live) = &mut self.live_round else { return };
        let mut pieces = Vec::new();
        for (&seat, run) in &mut live.runs {
            let seat_tape = &self.state.progress.tapes[&seat];
            if run.saved != Some(seat_tape.end()) {
                let from = run.saved.unwrap_or(seat_tape.from);
                let tape = seat_tape.between(from, Tick::MAX);
                pieces.push((seat, TapePiece { from, tape, outfit: seat_tape.outfit }));
                run.saved = Some(seat_tape.end());
            }
        }
        let clock = SavedClock { clock: live.clock(self.now), date: self.now.date };
        // The state has the pieces already.
        self.state.progress.clock = Some(clock);
        self.changes.push(Change::Progress(clock, pieces));
    }

    /// The stored pieces of all seats lie together, so the others' are stored afresh.
    pub(crate) fn erase_tape(&mut self, seat: SeatId) {
        let Some(live) = &mut self.live_round else { return };
        live.runs.remove(&seat);
        self.state.progress.tapes.remove(&seat);
        self.changes.push(Change::ClearProgress);
        for (_, run) in &mut live.runs {
            run.saved = None;
        }
    }

    pub(crate) fn resume_of(&self, seat: SeatId) -> Option<Resume> {
        let start = self.live_round.as_ref()?.runs.get(&seat)?.try_start;
        Some(Resume { start, tape: self.state.progress.tapes[&seat].between(start, Tick::MAX) })
    }
}
