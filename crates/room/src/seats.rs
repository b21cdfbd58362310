//! Taking, leaving, renaming and removing a seat.

use crate::{Change, ConnectionId, Room, Seat};
use nearmiss_api::rooms::{MOST_PLAYERS, Presence, Refusal, SeatId, split_number};

/// Seats that were left or removed keep their ids, so there is room for four full classes.
const MOST_SEATS: usize = 4 * MOST_PLAYERS;

impl Room {
    pub(crate) fn join(&mut self, id: ConnectionId, typed: &str) -> Result<(), Refusal> {
        self.end_class_after_break();
        let connection = &self.connections[&id];
        let (Some(player), None) = (connection.player.clone(), connection.seat) else {
            return Ok(());
        };
        let former = self.state.seat_of(&player).cloned();
        if self.is_closed_now() {
            return Err(Refusal::Closed);
        }
        // Only a lapsed seat passes the lock. Otherwise a removed pupil could come back on a shared
        // tablet, in a seat that somebody else had left.
        let has_lapsed = former.as_ref().is_some_and(|seat| seat.presence == Presence::Lapsed);
        if self.state.settings.is_locked && !connection.is_host && !has_lapsed {
            return Err(Refusal::Locked);
        }
        let has_seat_ids = former.is_some() || self.state.seats.len() < MOST_SEATS;
        if self.state.seated().count() >= MOST_PLAYERS || !has_seat_ids {
            return Err(Refusal::Full);
        }
        let seat = match former {
            // A name that the host has given is not lost by leaving and coming back.
            Some(former) => {
                let name = self.distinct_name(&former.name, former.id);
                Seat { name, presence: Presence::Seated, ..former }
            }
            None => {
                let typed = self.allowed_name(typed)?;
                self.open_lobby_for_newcomer();
                let id = self.state.seats.len() as SeatId;
                Seat { id, player, name: self.distinct_name(typed, id), presence: Presence::Seated }
            }
        };
        self.seat_player(seat);
        self.note_use();
        Ok(())
    }

    /// Seats a player again whose seat lapsed though they never left: the date had only jumped.
    pub(crate) fn take_seat_back(&mut self, id: ConnectionId) -> Result<(), Refusal> {
        let seat = self.connections[&id].player.as_ref().and_then(|it| self.state.seat_of(it));
        if seat.is_none_or(|seat| seat.presence != Presence::Lapsed) {
            return Ok(());
        }
        // This cancels the break, which would end the match.
        self.note_use();
        // A former seat keeps its name, so none is typed.
        self.join(id, "")
    }

    fn seat_player(&mut self, seat: Seat) {
        let id = seat.id;
        self.change(Change::Seat(seat.clone()));
        if usize::from(id) == self.rows.len() {
            // A newcomer changes nobody's points, and hundreds may come at once.
            self.rows.push((seat.row(), self.version));
        } else {
            self.update_rows();
        }
        self.start_tape_late(id);
        self.give_seat_to_its_pages(id);
    }

    /// Of a player's pages, the one with the greatest claim plays the seat.
    pub(crate) fn give_seat_to_its_pages(&mut self, seat: SeatId) {
        let player = Some(&self.state.seats[usize::from(seat)].player);
        let pages = self.connections.iter().filter(|(_, it)| it.player.as_ref() == player);
        let claimants = pages.filter(|(_, it)| !it.is_elsewhere && it.claim > 0);
        let playing = claimants.max_by_key(|(_, it)| it.claim).map(|(&id, _)| id);
        for (&id, page) in &mut self.connections {
            if page.player.as_ref() != player {
                continue;
            }
            if page.seat.is_none() {
                page.seat = Some(seat);
                page.ask_for_whole_view();
            }
            page.is_elsewhere = Some(id) != playing;
            page.needs_pulse = true;
        }
    }

    /// The seat's player has gone, and their results stay.
    pub(crate) fn vacate(&mut self, seat: SeatId, presence: Presence) {
        let seat = self.state.seats[usize::from(seat)].clone();
        let has_gone_for_good = matches!(seat.presence, Presence::Left | Presence::Removed);
        if has_gone_for_good || seat.presence == presence {
            return;
        }
        for (_, page) in self.connections.iter_mut().filter(|(_, it)| it.seat == Some(seat.id)) {
            page.leave_seat();
            page.ask_for_whole_view();
        }
        self.change(Change::Seat(Seat { presence, ..seat }));
    }

    pub(crate) fn rename(&mut self, seat: SeatId, typed: &str) -> Result<(), Refusal> {
        let name = self.distinct_name(self.allowed_name(typed)?, seat);
        self.finish_earlier_match();
        if let Some(seat) = self.unremoved(seat) {
            self.change(Change::Seat(Seat { name, ..seat }));
        }
        Ok(())
    }

    /// Erases the seat's player, and all that they did outside the finished matches.
    pub(crate) fn remove(&mut self, id: SeatId) {
        if self.unremoved(id).is_none() {
            return;
        }
        self.finish_earlier_match();
        let rounds = self.state.rounds.iter();
        let finished = rounds.filter(|it| self.state.is_finished(it.match_number)).count();
        self.change(Change::EraseSeat { seat: id, from_round: finished as u16 + 1 });
        let erased =
            Seat { id, player: String::new(), name: String::new(), presence: Presence::Removed };
        self.change(Change::Seat(erased));
        self.erase_tape(id);
        let pages = self.connections.iter_mut();
        for (_, host) in pages.filter(|(_, it)| it.is_host && it.seat == Some(id)) {
            host.leave_seat();
        }
        self.refuse_each(Refusal::Removed, |it| it.seat == Some(id));
    }

    fn unremoved(&self, seat: SeatId) -> Option<Seat> {
        self.state
            .seats
            .get(usize::from(seat))
            .filter(|it| it.presence != Presence::Removed)
            .cloned()
    }

    fn allowed_name<'a>(&self, typed: &'a str) -> Result<&'a str, Refusal> {
        let shows = |name: &&str| !(self.services.look_of)(name).is_empty();
        nearmiss_api::name(typed).filter(shows).ok_or(Refusal::BadName)
    }

    /// `name`, with a number after it if it looks like that of another seat that shows.
    fn distinct_name(&self, name: &str, own: SeatId) -> String {
        let look_of = self.services.look_of;
        let others = self.rows.iter().filter(|(row, _)| row.seat != own);
        let taken: Vec<_> = others.map(|(row, _)| look_of(&row.name)).collect();
        let mut distinct = name.to_owned();
        let mut number = 1;
        while taken.contains(&look_of(&distinct)) {
            number += 1;
            distinct = format!("{} ({number})", split_number(name).0);
        }
        distinct
    }
}
