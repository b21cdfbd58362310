//! A room, with no socket, no clock and no disk. The server runs one for a class, and the page runs
//! one for players at one screen.
//!
//! Its owner tells it of each link that opens, speaks or closes, and calls [`Room::beat`] every
//! [`BEAT`]. That gives the changes to store, and then the messages to send: in that order, so that
//! nobody hears of what a crash could take back.

mod hearing;
mod lane;
mod ledger;
mod orders;
mod telling;

pub use ledger::{Change, Door, Effort, Ledger, Moment, Placing, Seat, place_among};
pub use telling::{Beat, Mail};

use lane::Lane;
use nearmiss_api::rooms::{FromRoom, Milliseconds, Refusal, Round, Row, SeatId};
use nearmiss_sim::{Run, Tick, replay::Header};
use std::collections::BTreeMap;

pub const BEAT: Milliseconds = 100;
/// The controls show for this long before a round, with the count of three at its end.
pub const BRIEFING: Milliseconds = 8000;
/// Tapes are taken for this long after a round, and after a restart of the server.
const GRACE: Milliseconds = 5000;
const GRACE_AFTER_RESTART: Milliseconds = 10_000;
const MOST_ROUNDS: usize = 200;

pub type LinkId = u64;
/// Gives a course's run at tick 0, if there is such a course.
pub type Starter = Box<dyn Fn(&Header) -> Option<Run> + Send>;

pub struct Room {
    starter: Starter,
    ledger: Ledger,
    /// Each seat's row, with the version in which it last changed.
    rows: Vec<(Row, u32)>,
    version: u32,
    /// The latest version that cannot wait for the next pulse.
    urgent: u32,
    heat: Option<Heat>,
    links: BTreeMap<LinkId, Link>,
    has_closed: bool,
    beats: u64,
    pending: Beat,
}

/// The round that is being played.
struct Heat {
    header: Header,
    beginning: Run,
    lanes: BTreeMap<SeatId, Lane>,
    /// After a restart nobody knows who is playing, so it waits for them until this time.
    waits_until: Milliseconds,
}

/// One page's connection.
#[derive(Default)]
struct Link {
    /// The hash of its player's secret, once it has said hello.
    player: Option<String>,
    is_host: bool,
    seat: Option<SeatId>,
    claim: u64,
    is_elsewhere: bool,
    /// The version that it has been sent.
    sent: u32,
    needs_view: bool,
    needs_resume: bool,
    needs_pulse: bool,
    following: Vec<(SeatId, Option<Tick>)>,
    heard: Milliseconds,
    /// Its messages since the last pulse.
    messages: u32,
}

impl Room {
    pub fn new(ledger: Ledger, starter: Starter, now: Milliseconds) -> Self {
        let mut room = Self {
            starter,
            ledger,
            rows: Vec::new(),
            version: 1,
            urgent: 0,
            heat: None,
            links: BTreeMap::new(),
            has_closed: false,
            beats: 0,
            pending: Beat::default(),
        };
        room.open_heat(now + GRACE_AFTER_RESTART);
        room.tally();
        room
    }

    /// Whether nothing would be lost by dropping it.
    pub fn is_at_rest(&self) -> bool {
        self.links.is_empty() && self.heat.is_none() && self.pending.changes.is_empty()
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn disconnect(&mut self, link: LinkId) {
        self.links.remove(&link);
    }

    /// Tells the host's pages of a fault.
    pub fn warn_host(&mut self, refusal: Refusal) {
        self.refuse_each(refusal, |link| link.is_host);
    }

    /// Sends everybody away, and drops the round, for a room that has been deleted.
    pub fn dissolve(&mut self) {
        self.refuse_each(Refusal::NoSuchRoom, |_| true);
        (self.heat, self.pending.changes) = (None, Vec::new());
    }

    fn refuse_each(&mut self, refusal: Refusal, is_meant: impl Fn(&Link) -> bool) {
        let links = self.links.iter().filter(|(_, link)| is_meant(link));
        for link in links.map(|(&id, _)| id).collect::<Vec<_>>() {
            self.refuse(link, refusal);
        }
    }

    fn refuse(&mut self, link: LinkId, refusal: Refusal) {
        self.pending.mail.push((link, Mail::Send(FromRoom::Refused(refusal))));
        if refusal.is_final() {
            self.hang_up(link);
        }
    }

    fn hang_up(&mut self, link: LinkId) {
        self.links.remove(&link);
        self.pending.mail.push((link, Mail::Close));
    }

    fn change(&mut self, change: Change) {
        self.ledger.apply(&change);
        self.pending.changes.push(change);
    }

    /// Notes that the room is in use, and that its view has changed.
    fn touch(&mut self, now: Milliseconds, change: impl FnOnce(&mut Door)) {
        let mut door = Door { active: now, ..self.ledger.door.clone() };
        change(&mut door);
        self.change(Change::Door(door));
        self.version += 1;
    }

    fn open_heat(&mut self, waits_until: Milliseconds) {
        let Some(round) = self.ledger.rounds.last().filter(|round| !round.is_over) else { return };
        let header = round.course.header(round.seed);
        let beginning = (self.starter)(&header);
        self.heat = beginning.map(|beginning| Heat {
            header,
            beginning,
            lanes: BTreeMap::new(),
            waits_until,
        });
    }

    /// Ends the round once every tape is in, or has had its time.
    fn close_heat_if_due(&mut self, now: Milliseconds) {
        let (Some(heat), Some(round)) = (&self.heat, self.ledger.rounds.last()) else { return };
        let (end, round) = (round.start + round.length, round.clone());
        let all_are_in = || heat.lanes.values().all(|lane| lane.is_done);
        let is_due = now >= end.max(heat.waits_until) && (now >= end + GRACE || all_are_in());
        if !is_due {
            return;
        }
        for seat in heat.lanes.keys().copied().collect::<Vec<_>>() {
            self.finish_try(seat);
        }
        self.heat = None;
        self.change(Change::Round(Round { is_over: true, ..round }));
        self.version += 1;
        self.urgent = self.version;
        self.tally();
    }

    /// Brings every row up to date with the ledger.
    fn tally(&mut self) {
        for row in self.ledger.rows() {
            match self.rows.get_mut(usize::from(row.seat)) {
                Some((old, _)) if *old == row => {}
                Some(old) => *old = (row, self.version),
                None => self.rows.push((row, self.version)),
            }
        }
    }
}
