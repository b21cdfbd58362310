//! What each page is told, and when. A player hears only of their own place during a round, so the
//! work is linear in the number of players.

use crate::{BEAT, Change, Connection, ConnectionId, Room, Time, place_among};
use nearmiss_api::rooms::{
    FromRoom, LiveScore, Milliseconds, Presence, Pulse, Refusal, SeatId, View,
};
use std::mem::take;

const BEATS_BETWEEN_PULSES: u64 = 1000 / BEAT;
pub(crate) const BEATS_BETWEEN_SCORES: u64 = 500 / BEAT;
/// A crash loses no more than this of a round.
const BEATS_BETWEEN_SAVES: u64 = 2000 / BEAT;
/// A connection that says nothing for this long is gone.
const SILENCE: Milliseconds = 30_000;
/// With no beat for this long, the server has been asleep or stuck.
const ABSENCE: Milliseconds = 2000;

pub struct Beat {
    pub changes: Vec<Change>,
    pub mail: Vec<Mail>,
}

/// After a refusal that closes its connection, the room has forgotten that connection.
pub struct Mail {
    pub to: ConnectionId,
    pub message: FromRoom,
}

impl Room {
    pub fn beat(&mut self, now: Time) -> Beat {
        self.now = now;
        self.beats += 1;
        if now.steady > self.last_beat + ABSENCE {
            self.wait_for_pages();
        }
        self.last_beat = now.steady;
        self.end_round_if_due();

        let is_pulse = self.beats.is_multiple_of(BEATS_BETWEEN_PULSES);
        if is_pulse {
            self.refuse_each(Refusal::Silent, |it| now.steady >= it.last_heard + SILENCE);
            self.watch_for_break();
        }
        self.announce_if_closed_or_reopened();
        self.send_news(is_pulse);
        if self.beats.is_multiple_of(BEATS_BETWEEN_SCORES) {
            self.send_scores();
        }
        let feeds = self.take_feeds();
        self.mail.extend(feeds);
        let is_save_due = self.must_save || self.beats.is_multiple_of(BEATS_BETWEEN_SAVES);
        let changes = if is_save_due { self.take_changes(now) } else { Vec::new() };
        Beat { changes, mail: take(&mut self.mail) }
    }

    /// All that is not yet stored. [`Room::beat`] calls it, and so does a server that is stopping.
    pub fn take_changes(&mut self, now: Time) -> Vec<Change> {
        self.now = now;
        self.save_progress();
        self.must_save = false;
        take(&mut self.changes)
    }

    fn announce_if_closed_or_reopened(&mut self) {
        let is_closed = self.is_closed_now();
        if self.announced_closed != is_closed {
            self.announced_closed = is_closed;
            self.version += 1;
            self.urgent_version = self.version;
        }
    }

    fn send_news(&mut self, is_pulse: bool) {
        // They are taken out, and put back below, so that the loop can borrow the room.
        let mut connections = take(&mut self.connections);
        let mut ranking = None;
        for (&to, connection) in &mut connections {
            if is_pulse {
                connection.messages = 0;
            }
            let is_eager = is_pulse || connection.is_host;
            let due_version = if is_eager { self.version } else { self.urgent_version };
            let needs_view = connection.needs_view || connection.sent_version < due_version;
            let needs_pulse = connection.needs_pulse || is_pulse;
            connection.needs_view = false;
            connection.needs_pulse = false;
            if connection.player.is_none() || !(needs_view || needs_pulse) {
                continue;
            }
            // A page that is told of a round will play it, so from now on its tape is expected.
            if needs_view && let Some(seat) = connection.seat {
                self.enter_round(seat);
            }
            let pulse = self.pulse(connection, ranking.get_or_insert_with(|| self.ranking()));
            let message = if needs_view {
                FromRoom::View(Box::new(self.view(connection, pulse)))
            } else {
                FromRoom::Pulse(pulse)
            };
            self.mail.push(Mail { to, message });
        }
        self.connections = connections;
    }

    /// The score of each seat that is in the room or has played in the round.
    fn live_scores(&self) -> impl Iterator<Item = (SeatId, u32)> {
        self.state.seats.iter().filter_map(|seat| {
            let run = self.live_round.as_ref().and_then(|live| live.runs.get(&seat.id));
            let best = run.map_or(0, |run| run.best);
            (seat.presence == Presence::Seated || best > 0).then_some((seat.id, best))
        })
    }

    /// The scores of the round that is going, from the highest down.
    fn ranking(&self) -> Vec<u32> {
        let mut scores: Vec<_> = self.live_scores().map(|(_, score)| score).collect();
        scores.sort_unstable();
        scores.reverse();
        scores
    }

    fn pulse(&self, connection: &Connection, ranking: &[u32]) -> Pulse {
        let mut pulse = Pulse {
            version: self.version,
            is_elsewhere: connection.is_elsewhere,
            ..Pulse::default()
        };
        let Some(live) = &self.live_round else { return pulse };
        pulse.clock = live.clock(self.now);
        pulse.players = ranking.len() as u16;
        let Some(run) = connection.seat.and_then(|seat| live.runs.get(&seat)) else {
            return pulse;
        };
        pulse.have = run.received;
        pulse.best = run.best;
        if let Some(place) = place_among(ranking, run.best) {
            pulse.place = place as u16;
            let better_scores = &ranking[..place as usize - 1];
            pulse.above = better_scores.last().copied();
        }
        pulse
    }

    fn view(&self, connection: &mut Connection, pulse: Pulse) -> View {
        let state = &self.state;
        let since = connection.sent_version;
        connection.sent_version = self.version;
        let needs_resume = take(&mut connection.needs_resume);
        let is_inside = connection.is_host || connection.seat.is_some();
        let rows = self.rows.iter().filter(|&&(_, changed)| is_inside && changed > since);
        let own_seat = connection.player.as_ref().and_then(|player| state.seat_of(player));
        let round = state.shown_round();
        let mut view = View {
            since,
            rows: rows.map(|(row, _)| row.clone()).collect(),
            seat: connection.seat,
            presence: own_seat.map(|seat| seat.presence),
            is_host: connection.is_host,
            is_locked: state.settings.is_locked,
            is_closed: self.announced_closed,
            plan: state.settings.plan.clone(),
            rounds: state.round_count(),
            round: round.cloned(),
            is_match_over: round.is_some_and(|round| state.is_finished(round.match_number)),
            resume: connection.seat.filter(|_| needs_resume).and_then(|it| self.resume_of(it)),
            highlight: None,
            label: String::new(),
            addresses: Vec::new(),
            is_unsaved: false,
            pulse,
        };
        if connection.is_host {
            let over = round.filter(|round| round.is_over).map(|round| round.number);
            let call =
                state.closest_call.as_ref().filter(|it| Some(it.round) == over && it.score > 0);
            view.highlight = call.map(|call| call.highlight.clone());
            view.label = state.settings.label.clone();
            view.addresses = self.addresses.clone();
            view.is_unsaved = self.is_unsaved;
        }
        view
    }

    fn send_scores(&mut self) {
        let mut are_connected = vec![false; self.state.seats.len()];
        for seat in self.connections.values().filter(|it| !it.is_asking).filter_map(|it| it.seat) {
            are_connected[usize::from(seat)] = true;
        }
        let seats: Vec<_> = (self.live_scores())
            .map(|(seat, score)| LiveScore {
                seat,
                score,
                is_connected: are_connected[usize::from(seat)],
            })
            .collect();
        for (&to, _) in self.connections.iter().filter(|(_, it)| it.is_host) {
            let message =
                FromRoom::Scores { round: self.state.round_count(), seats: seats.clone() };
            self.mail.push(Mail { to, message });
        }
    }
}
