//! A room, with no socket, no clock, no thread and no disk. The server runs one for a class, and
//! the page runs one for players at one screen.
//!
//! Its owner does three things:
//!
//! - It tells the room of each connection that opens, speaks or closes.
//! - It calls [`Room::beat`] every [`BEAT`]. That gives the changes to store, and then the messages
//!   to send: in that order, so that nobody hears of a seat or a result that a crash could take back.
//! - It runs the room's [`Work`], on any thread. Tapes are only noted as they arrive, so a slow
//!   simulation delays scores and loses none.
//!
//! | Word | Means |
//! |---|---|
//! | Page | One browser tab, on one connection. A player may have several |
//! | Seat | A player's name and results in the room |
//! | Round | A few minutes on one course and seed. A match has one or more, its legs |
//! | Try | One run in a round. A seat's best try counts |
//! | Tape | A seat's inputs for a whole round, one try after another |
//! | View | All that a page shows, sent when it changes |
//! | Pulse | The clock and the player's own place, sent once a second |
//! | Feed | Tape that is passed on to the big screen |
//!
//! Read `state`, then `receive` and `orders`, then `rounds`, `tapes` and `simulation`, then `send`.

mod feeds;
mod matches;
mod orders;
mod receive;
mod rounds;
mod seats;
mod send;
mod simulation;
mod standings;
mod state;
mod tapes;

pub use send::{Beat, Mail};
pub use simulation::Work;
pub use standings::{Placing, place_among};
pub use state::{
    Change, ClosestCall, Handover, Progress, RoomSettings, RoomState, RoundScore, SavedClock, Seat,
    TapePiece,
};

use litemap::LiteMap;
use nearmiss_api::rooms::{FromRoom, Milliseconds, Refusal, Row, SeatId};
use nearmiss_sim::{Run, replay::Header};
use rounds::LiveRound;

pub const BEAT: Milliseconds = 100;

pub type ConnectionId = u64;
/// Gives a course's run at tick 0, if there is such a course.
pub type Starter = Box<dyn Fn(&Header) -> Option<Run> + Send>;

/// What a room cannot know by itself.
pub struct Services {
    pub start_run: Starter,
    /// Gives the same for two names that look alike, and nothing for one that shows nothing.
    pub look_of: fn(&str) -> String,
}

#[derive(Clone, Copy, Debug)]
pub struct Time {
    /// On a clock that never jumps, though it may stand still while the machine sleeps. It times
    /// rounds and connections.
    pub steady: Milliseconds,
    /// Since 1970. It may be set to anything at any moment.
    pub date: Milliseconds,
}

pub struct Room {
    services: Services,
    state: RoomState,
    now: Time,
    /// Each seat's row, with the version in which it last changed.
    rows: Vec<(Row, u32)>,
    version: u32,
    /// The latest version that cannot wait for the next pulse.
    urgent_version: u32,
    live_round: Option<LiveRound>,
    connections: LiteMap<ConnectionId, Connection>,
    addresses: Vec<String>,
    is_unsaved: bool,
    /// Whether the pages were last told that the room is closed.
    announced_closed: bool,
    /// When it found that it has gone unused for a long time.
    break_noticed: Option<Milliseconds>,
    beats: u64,
    last_beat: Milliseconds,
    mail: Vec<Mail>,
    changes: Vec<Change>,
    /// Whether `changes` has one that cannot wait for the round's next save.
    must_save: bool,
}

#[derive(Default)]
struct Connection {
    /// The hash of its player's secret, once it has said hello.
    player: Option<String>,
    is_host: bool,
    seat: Option<SeatId>,
    /// Of one player's pages, the one with the greatest plays. One with 0 only watches.
    claim: u64,
    /// Another page plays its seat.
    is_elsewhere: bool,
    /// It is asking who is at the device, so its seat does not count as connected.
    is_asking: bool,
    /// The version of the view that it has been sent.
    sent_version: u32,
    needs_view: bool,
    needs_resume: bool,
    needs_pulse: bool,
    last_heard: Milliseconds,
    /// Its messages since the last pulse.
    messages: u32,
}

impl Connection {
    fn ask_for_whole_view(&mut self) {
        self.sent_version = 0;
        self.needs_view = true;
        self.needs_resume = true;
    }

    fn leave_seat(&mut self) {
        self.seat = None;
        self.is_elsewhere = false;
    }
}

impl Room {
    pub fn new(state: RoomState, services: Services, now: Time) -> Self {
        let mut room = Self {
            services,
            state,
            now,
            rows: Vec::new(),
            version: 1,
            urgent_version: 0,
            live_round: None,
            connections: LiteMap::new(),
            addresses: Vec::new(),
            is_unsaved: false,
            announced_closed: false,
            break_noticed: None,
            beats: 0,
            last_beat: now.steady,
            mail: Vec::new(),
            changes: Vec::new(),
            must_save: false,
        };
        room.resume_round();
        room.update_rows();
        room
    }

    /// Whether nothing would be lost by dropping it.
    pub fn is_at_rest(&self) -> bool {
        self.connections.is_empty() && self.live_round.is_none() && self.changes.is_empty()
    }

    pub fn state(&self) -> &RoomState {
        &self.state
    }

    fn has_host(&self) -> bool {
        self.connections.values().any(|connection| connection.is_host)
    }

    /// Where others can reach the server, for the host's invitation.
    pub fn set_addresses(&mut self, addresses: &[String]) {
        if self.addresses != addresses {
            self.addresses = addresses.to_vec();
            self.version += 1;
        }
    }

    /// Whether its changes are failing to reach the disk, which the host is told.
    pub fn set_unsaved(&mut self, is_unsaved: bool) {
        if self.is_unsaved != is_unsaved {
            self.is_unsaved = is_unsaved;
            self.version += 1;
        }
    }

    fn refuse(&mut self, to: ConnectionId, refusal: Refusal) {
        self.mail.push(Mail { to, message: FromRoom::Refused(refusal) });
        if refusal.closes_connection() {
            self.disconnect(to);
        }
    }

    fn refuse_each(&mut self, refusal: Refusal, is_meant: impl Fn(&Connection) -> bool) {
        let meant = self.connections.iter().filter(|(_, connection)| is_meant(connection));
        let ids: Vec<_> = meant.map(|(&id, _)| id).collect();
        for id in ids {
            self.refuse(id, refusal);
        }
    }

    /// Makes a change that is stored before any page hears of it.
    fn change(&mut self, change: Change) {
        self.change_quietly(change);
        self.must_save = true;
        self.version += 1;
    }

    /// Makes a change that no view shows, and that is stored with the round's next save.
    fn change_quietly(&mut self, change: Change) {
        self.state.apply(&change);
        self.changes.push(change);
    }

    fn change_settings(&mut self, change: impl FnOnce(&mut RoomSettings)) {
        let mut settings = self.state.settings.clone();
        change(&mut settings);
        if settings != self.state.settings {
            self.change(Change::Settings(settings));
        }
    }

    fn update_rows(&mut self) {
        for row in self.state.rows() {
            match self.rows.get_mut(usize::from(row.seat)) {
                Some((old, _)) if *old == row => {}
                Some(old) => *old = (row, self.version),
                None => self.rows.push((row, self.version)),
            }
        }
    }
}
