//! Where one match ends and the next begins, and one class makes way for another.

use crate::{Change, Room, RoomSettings};
use nearmiss_api::rooms::{Milliseconds, Presence, SeatId};

/// After this long with no use, whoever comes next is taken for another class.
const BREAK: Milliseconds = 60 * 60 * 1000;
/// A page has this long to say that its player never left.
const WAIT_FOR_NEVER_LEFT: Milliseconds = 10_000;

impl Room {
    pub(crate) fn finish_match(&mut self) {
        self.finish(self.state.rounds.last().map_or(0, |round| round.match_number));
    }

    /// Called at the new match's first result or change of seats, and no sooner, so that a round
    /// that is called off changes nothing.
    pub(crate) fn finish_earlier_match(&mut self) {
        self.finish(self.state.rounds.last().map_or(0, |round| round.match_number - 1));
    }

    /// From here on, the match's results and names never change.
    fn finish(&mut self, match_number: u16) {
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
        self.empty_seats(presence);
    }

    fn empty_seats(&mut self, presence: Presence) {
        let before = self.version;
        for seat in 0..self.state.seats.len() as SeatId {
            self.vacate(seat, presence);
        }
        if self.version != before {
            self.update_rows();
        }
    }

    /// Teachers forget to finish a match, and tomorrow's class must not carry it on. But the date may
    /// only have been set forward. So the seats lapse first, and the match ends unless some page
    /// soon says that its player has been there all along.
    pub(crate) fn watch_for_break(&mut self) {
        if !self.is_after_break() {
            self.break_noticed = None;
            return;
        }
        match self.break_noticed {
            None => {
                self.break_noticed = Some(self.now.steady);
                self.empty_seats(Presence::Lapsed);
            }
            Some(noticed) if self.now.steady >= noticed + WAIT_FOR_NEVER_LEFT => {
                self.end_class_after_break();
            }
            Some(_) => {}
        }
    }

    /// Call before anything that could change a match's results.
    pub(crate) fn end_class_after_break(&mut self) {
        if self.is_after_break() {
            self.end_class(Presence::Lapsed);
            if self.has_host() {
                self.note_use();
            }
        }
    }

    fn is_after_break(&self) -> bool {
        self.live_round.is_none() && self.now.date >= self.state.settings.active + BREAK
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
