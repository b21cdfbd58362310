//! What the page has to say. It repeats each thing until it sees it done.

use super::{Connection, RoomClient, RoomPhase};
use nearmiss_api::rooms::{Hello, LONGEST_PIECE, Order, ToRoom};
use nearmiss_sim::Tick;

const TAPE_EVERY: f64 = 200.0;
/// What has had no answer is said again after this long.
const PATIENCE: f64 = 1000.0;
const HERE_EVERY: f64 = 8000.0;

impl RoomClient {
    /// Call often, connected or not. `date` is in milliseconds since 1970.
    pub fn note_date(&mut self, date: u64) {
        let is_in_round = self.view.as_ref().is_some_and(|view| view.is_in_round());
        self.seat.note_date(date, is_in_round);
    }

    /// Call often, and after each message.
    pub fn poll(&mut self, now: f64) -> Vec<ToRoom> {
        let Some(mut connection) = self.connection.take() else { return Vec::new() };
        let mut messages = Vec::new();
        if now >= connection.next_repeat {
            messages = self.wishes(&connection, now);
            if !messages.is_empty() {
                connection.next_repeat = now + PATIENCE;
            }
        }
        messages.append(&mut connection.orders);
        if connection.seen > 0 && now >= connection.next_tape {
            let pieces = self.unconfirmed_tape(now);
            let wait = if pieces.len() > 1 { PATIENCE } else { TAPE_EVERY };
            // It keeps its beat however late it is polled, so that the host's fields move evenly.
            connection.next_tape = connection.next_tape.max(now - TAPE_EVERY / 2.0) + wait;
            messages.extend(pieces);
        }
        let is_asking = self.phase(now) == RoomPhase::Asking;
        if connection.is_asking != is_asking || (messages.is_empty() && now >= connection.next_here)
        {
            connection.is_asking = is_asking;
            messages.push(ToRoom::Here { is_asking });
        }
        if !messages.is_empty() {
            connection.next_here = now + HERE_EVERY;
        }
        self.connection = Some(connection);
        messages
    }

    fn wishes(&self, connection: &Connection, now: f64) -> Vec<ToRoom> {
        let mut wishes = Vec::new();
        if connection.seen == 0 || connection.has_missed {
            let going = self.round().filter(|round| !round.is_over);
            wishes.push(ToRoom::Hello(Box::new(Hello {
                host: self.hosting.secret.clone(),
                claim: self.claim,
                leaving: self.leaving.clone(),
                handover: self.hosting.handover.clone(),
                clock: going.map(|round| (round.seed, (now - self.start) as i64)),
                ..Hello::new(self.seat.pass.secret.clone())
            })));
        }
        // The first view says whether a seat that is asked for again still exists.
        if connection.seen > 0
            && let Some(name) = &self.wished_name
        {
            wishes.push(ToRoom::Join { name: name.clone() });
        }
        if self.never_left {
            wishes.push(ToRoom::NeverLeft);
        }
        if connection.orders.is_empty()
            && let Some(plan) = &self.hosting.wished_plan
        {
            wishes.push(ToRoom::Order(Order::Plan(plan.clone())));
        }
        wishes
    }

    /// All of the tape that the room is not known to have.
    fn unconfirmed_tape(&self, now: f64) -> Vec<ToRoom> {
        let Some(view) = self.view.as_ref().filter(|it| it.is_in_round() && self.plays()) else {
            return Vec::new();
        };
        let is_time_up = self.time_left(now) == 0.0;
        let have = view.pulse.have;
        let end = self.tape_length().min(self.last_tick());
        if have >= end && !is_time_up {
            return Vec::new();
        }
        let piece = |from: Tick| ToRoom::Tape {
            round: view.rounds,
            from,
            tape: self.seat.pass.tape.tape.between(from, end.min(from + LONGEST_PIECE)),
            outfit: self.outfit,
            is_last: is_time_up && from + LONGEST_PIECE > end,
        };
        (have.min(end)..=end).step_by(LONGEST_PIECE as usize).map(piece).collect()
    }
}
