//! A page's end of a room. It is told what arrives and what time it is, and says what to send.
//! Times are a stopwatch's, in milliseconds.

mod receive;
mod send;

use super::{OtherSeat, Passes, hosting::Hosting, own_seat::OwnSeat};
use crate::Tab;
use nearmiss_api::{
    Secret,
    rooms::{Code, Feed, LiveScore, Order, Pulse, Refusal, Round, ToRoom, View, ticks_in},
};
use nearmiss_sim::{Input, Outfit, Tape, Tick, ticks};

/// Play may be this far ahead of the clock, so that uneven frames do not make it stutter.
const LEAD: u64 = 250;
const KEEP_EVERY: Tick = ticks(1.0);
const COUNTDOWN: f64 = 3000.0;
/// A pulse comes every second, so one that is this old may no longer be true.
const PULSE_LASTS: f64 = 2000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomPhase {
    Connecting,
    Ended(Refusal),
    /// Neither the host nor a player.
    Outside,
    /// It asks whether its last player is still the one here.
    Asking,
    Lobby,
    /// With the count, once it has begun.
    Briefing(Option<u8>),
    Playing,
    /// Time is up, and the last tapes are on their way.
    Waiting,
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Refused(Refusal),
    /// A round came and went while this page was away, with play of its that had not arrived.
    PlayCameLate,
    /// Another browser is now the host.
    HandedOver,
}

pub struct RoomClient {
    pub code: Code,
    /// With every row.
    pub view: Option<View>,
    /// For the host: each seat's score in this round.
    pub live: Vec<LiveScore>,
    /// These two pile up until they are taken.
    pub feeds: Vec<Feed>,
    pub notices: Vec<Notice>,
    pub outfit: Outfit,
    pub(super) hosting: Hosting,
    seat: OwnSeat,
    /// When this tab took the seat, or 0 once it has left the seat to another.
    claim: u64,
    /// Rises whenever the room's tape takes the place of this page's.
    tape_version: u32,
    wished_name: Option<String>,
    /// The room has taken a jump of its date for a break, and is to give the seat back.
    never_left: bool,
    /// A player who was here before, until the room has heard that they have gone.
    leaving: Option<Secret>,
    connection: Option<Connection>,
    ended: Option<Refusal>,
    /// When the latest round starts.
    start: f64,
    last_pulse: f64,
}

/// What lasts only as long as one connection.
#[derive(Default)]
struct Connection {
    /// The version of its latest view, or 0.
    seen: u32,
    /// Whether the room has lately shown a version that this page lacks.
    has_missed: bool,
    /// As the room was last told.
    is_asking: bool,
    orders: Vec<ToRoom>,
    /// When it is next time to repeat what has had no answer, to send tape, and to say anything.
    next_repeat: f64,
    next_tape: f64,
    next_here: f64,
}

impl RoomClient {
    pub fn new(tab: &mut Tab, code: Code, passes: Passes) -> Self {
        Self {
            code,
            view: None,
            live: Vec::new(),
            feeds: Vec::new(),
            notices: Vec::new(),
            outfit: Outfit::default(),
            hosting: Hosting::new(passes.host_secret(code)),
            seat: OwnSeat::new(tab, code, passes),
            claim: tab.machine.now(),
            tape_version: 0,
            wished_name: None,
            never_left: false,
            leaving: None,
            connection: None,
            ended: None,
            start: f64::MAX,
            last_pulse: 0.0,
        }
    }

    /// Takes the room over, by the secret in its host's link. Call before it connects. Returns
    /// false if this browser could not keep the room.
    pub fn take_over(&mut self, tab: &Tab, handover: Secret) -> bool {
        self.hosting.secret = self.seat.passes.become_host(tab, self.code);
        self.hosting.handover = Some(handover);
        self.hosting.secret.is_some()
    }

    /// This tab leaves the seat to another, also on a new connection.
    pub fn stand_aside(&mut self) {
        self.claim = 0;
    }

    pub fn stands_aside(&self) -> bool {
        self.claim == 0
    }

    /// The host's secret, or else the seat's.
    pub fn secret(&self) -> Secret {
        match &self.hosting.secret {
            Some(secret) if self.is_host() => secret.clone(),
            _ => self.seat.pass.secret.clone(),
        }
    }

    pub fn is_connected(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.seen > 0)
    }

    pub fn is_host(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.is_host)
    }

    pub fn round(&self) -> Option<&Round> {
        self.view.as_ref()?.round.as_ref()
    }

    /// Whether it has a seat, and no other tab plays that.
    pub fn plays(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.seat.is_some() && !view.pulse.is_elsewhere)
    }

    /// The player's place in the round, while the room is there to vouch for it.
    pub fn standing(&self, now: f64) -> Option<Pulse> {
        let is_fresh = self.is_connected() && now < self.last_pulse + PULSE_LASTS;
        let pulse = self.view.as_ref()?.pulse;
        if is_fresh && pulse.place > 0 { Some(pulse) } else { None }
    }

    /// The milliseconds of the latest round that are left.
    pub fn time_left(&self, now: f64) -> f64 {
        let length = self.round().map_or(0.0, |round| round.length as f64);
        (self.start + length - now).clamp(0.0, length)
    }

    pub fn phase(&self, now: f64) -> RoomPhase {
        if let Some(refusal) = self.ended {
            return RoomPhase::Ended(refusal);
        }
        let Some(view) = &self.view else { return RoomPhase::Connecting };
        if !view.is_host {
            match (view.presence, view.seat) {
                (None, _) => return RoomPhase::Outside,
                // It has asked for its seat back.
                (_, None) if self.wished_name.is_some() || self.never_left => {
                    return RoomPhase::Connecting;
                }
                (_, None) => return RoomPhase::Asking,
                _ if self.seat.is_in_doubt => return RoomPhase::Asking,
                _ => {}
            }
        }
        match &view.round {
            None => RoomPhase::Lobby,
            Some(Round { is_over: true, .. }) => RoomPhase::Results,
            _ if now < self.start - COUNTDOWN => RoomPhase::Briefing(None),
            _ if now < self.start => {
                RoomPhase::Briefing(Some(((self.start - now) / 1000.0).ceil() as u8))
            }
            _ if self.time_left(now) > 0.0 => RoomPhase::Playing,
            _ => RoomPhase::Waiting,
        }
    }

    /// What the seat is called, or was when it was left.
    pub fn name(&self) -> &str {
        &self.seat.pass.name
    }

    pub fn join(&mut self, name: &str) {
        self.seat.note_player_is_here();
        if !self.stands_aside() {
            self.seat.keep();
        }
        if self.view.as_ref().is_none_or(|view| view.seat.is_none()) {
            self.wished_name = Some(name.into());
            self.speak_at_once();
        }
    }

    /// The answer to [`RoomPhase::Asking`]: it is the same person.
    pub fn carry_on(&mut self) {
        let name = self.seat.pass.name.clone();
        self.join(&name);
    }

    pub fn other_seats(&self) -> Vec<OtherSeat> {
        let is_locked = self.view.as_ref().is_some_and(|view| view.is_locked);
        if is_locked { Vec::new() } else { self.seat.others() }
    }

    /// Leaves the seat, for that of an [`OtherSeat::key`] or for none. It needs a new connection.
    pub fn switch_seat(&mut self, tab: &Tab, key: Option<&str>) {
        let last = self.seat.switch(tab, key);
        // The room has not met a player who came and went while it was out of reach.
        if self.leaving.is_none() {
            self.leaving = Some(last);
        }
        if self.leaving.as_ref() == Some(&self.seat.pass.secret) {
            self.leaving = None;
        }
        self.claim = tab.machine.now();
        self.view = None;
        self.wished_name = None;
        self.never_left = false;
        self.connection = None;
        if key.is_some() {
            self.carry_on();
        }
    }

    /// Returns whether there is a connection to send it on.
    pub fn order(&mut self, order: Order) -> bool {
        let Some(connection) = self.connection.as_mut().filter(|it| it.seen > 0) else {
            return false;
        };
        connection.orders.push(ToRoom::Order(order));
        true
    }

    /// Where the seat's tape must end.
    pub fn last_tick(&self) -> Tick {
        self.round().map_or(0, |round| ticks_in(round.length))
    }

    /// How many more ticks may be played by now.
    pub fn ticks_allowed(&self, now: f64) -> Tick {
        if !self.plays() || self.phase(now) != RoomPhase::Playing {
            return 0;
        }
        let due = ticks_in((now - self.start) as u64 + LEAD).min(self.last_tick());
        due.saturating_sub(self.tape_length())
    }

    pub fn record(&mut self, input: Input, ends_try: bool) {
        self.seat.pass.tape.tape.push(input);
        if input != Input::NONE {
            self.seat.note_player_is_here();
        }
        if ends_try {
            self.begin_try_at(self.tape_length());
        }
        if ends_try || self.tape_length().is_multiple_of(KEEP_EVERY) {
            self.keep();
        }
    }

    pub fn tape_length(&self) -> Tick {
        self.seat.pass.tape.tape.ticks()
    }

    pub(super) fn tape_version(&self) -> u32 {
        self.tape_version
    }

    pub(super) fn current_try(&self) -> Tape {
        self.seat.pass.tape.current_try()
    }

    pub(super) fn begin_try_at(&mut self, tick: Tick) {
        self.seat.pass.tape.starts.push(tick);
    }

    /// Stores the tape, for a page that may not come back.
    pub fn keep(&mut self) {
        if self.plays() {
            self.seat.keep();
        }
    }

    pub fn note_connected(&mut self) {
        self.connection = Some(Connection::default());
    }

    pub fn note_disconnected(&mut self) {
        self.connection = None;
    }

    /// The next poll has the tape, without waiting for its turn.
    pub fn send_tape_at_once(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.next_tape = 0.0;
        }
    }

    fn speak_at_once(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.next_repeat = 0.0;
        }
    }
}
