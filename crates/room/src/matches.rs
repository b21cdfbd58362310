//! Where one match ends and the next begins, and one class makes way for another.

use crate::{Change, Room, RoomSettings};
use nearmiss_api::rooms::{Milliseconds, Presence, SeatId};

/// After this long with no use, whoever comes next is taken for another class.
const BREAK: Milliseconds = 60 * 60 * 1000;

impl Room {
    /// From here on, the latest match's results and names never change.
    pub(crate) fn finish_match(&mut self) {
        let Some(match_number) = self.state.rounds.last().map(|it| it.match_number) else { return };
        if self.state.is_finished(match_number) {
            return;
        }
        let rounds = self.state.rounds.iter().filter(|it| it.match_number == match_number);
        let numbers: Vec<_> = rounds.map(|round| round.number).collect();
        for seat in 0..self.state.seats.len() as SeatId {
            if numbers.iter().any(|&round| self.state.scores.contains_key(&(round, seat))) {
                let name = self.state.seats[usize::from(seat)].name.clone();
                self.change(Change::PastName { match_number, seat, name });
            }
        }
        self.change_settings(|settings| settings.finished_matches = match_number);
    }

    pub(crate) fn end_class(&mut self, presence: Presence) {
        self.finish_match();
        for seat in 0..self.state.seats.len() as SeatId {
            self.vacate(seat, presence);
        }
    }

    /// Teachers forget to finish a match, and tomorrow's class must not carry it on.
    pub(crate) fn end_class_after_break(&mut self) {
        if self.live_round.is_some() || self.now.date < self.state.settings.active + BREAK {
            return;
        }
        let before = self.version;
        self.end_class(Presence::Lapsed);
        if self.version != before {
            self.update_rows();
        }
        if self.has_host() {
            self.note_use();
        }
    }

    pub(crate) fn open_lobby(&mut self) {
        let rounds = self.state.round_count();
        self.change_settings(|settings| settings.earlier_rounds = rounds);
    }

    /// The last class's podium stays until the first of the next class comes.
    pub(crate) fn open_lobby_for_newcomer(&mut self) {
        let round = self.state.shown_round();
        let is_over = round.is_some_and(|round| self.state.is_finished(round.match_number));
        if is_over && self.state.seated().next().is_none() {
            self.open_lobby();
            self.update_rows();
        }
    }

    pub(crate) fn note_use(&mut self) {
        // A round that a restart finds on the next day is still yesterday's.
        if self.live_round.is_none() {
            let date = self.now.date;
            self.change_settings(|settings| settings.active = date);
        }
    }

    pub(crate) fn is_closed_now(&self) -> bool {
        let settings = &self.state.settings;
        let is_idle = settings.active < RoomSettings::idle_before(self.now.date);
        settings.is_closed || (is_idle && self.live_round.is_none() && !self.has_host())
    }
}
