//! Every message of a room (see docs/http.md). On a socket each is one binary frame, in postcard.
//!
//! Any of them may be lost, late or repeated. So a page says what it wants until it sees it done,
//! and everything is safe to hear twice. A seat has one tape for a whole round: its next try begins
//! on the tick after the last one ended.

mod code;

pub use code::Code;

use crate::Secret;
use nearmiss_sim::{Outfit, Setup, TICKS_PER_SECOND, Tape, Tick, replay::Header};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::ops::RangeInclusive;

/// Raise it whenever a message changes.
pub const VERSION: u8 = 1;
/// From a page, in bytes.
pub const LARGEST_MESSAGE: usize = 8 << 10;
/// This much tape fits in a message, whatever is pressed.
pub const LONGEST_PIECE: Tick = 30 * TICKS_PER_SECOND;
pub const MOST_PLAYERS: usize = 500;
pub const MOST_FOLLOWED: usize = 9;
pub const MINUTES: RangeInclusive<u8> = 1..=5;
pub const USUAL_MINUTES: u8 = 2;

/// Counts from 0, in the order of joining.
pub type SeatId = u16;
pub type Milliseconds = u64;

pub fn to_bytes(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages have known lengths")
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::take_from_bytes(bytes).ok().filter(|(_, rest)| rest.is_empty()).map(|it| it.0)
}

/// The whole ticks in this time.
pub fn ticks_in(time: Milliseconds) -> Tick {
    (time.saturating_mul(TICKS_PER_SECOND.into()) / 1000).try_into().unwrap_or(Tick::MAX)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToRoom {
    /// The first message, and the way to ask again for what was lost.
    Hello(Hello),
    /// The page is still there.
    Here,
    Join {
        name: String,
    },
    /// The seat's tape after `from` ticks. `is_last` says that the page has stopped playing.
    Tape {
        round: u16,
        from: Tick,
        tape: Tape,
        outfit: Outfit,
        is_last: bool,
    },
    Order(Order),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// [`VERSION`]. It stays the second byte of the first message.
    pub version: u8,
    pub player: Secret,
    pub host: Option<Secret>,
    /// Of two tabs with one seat, the one whose claim is greater plays. With 0 it never does.
    pub claim: u64,
    /// The version of the latest [`View`] on this socket, or 0.
    pub seen: u32,
}

/// Only the host's are obeyed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Order {
    Plan(Plan),
    /// Starts the round with this number, and with `afresh` a new match.
    Start {
        round: u16,
        afresh: bool,
    },
    End {
        round: u16,
    },
    Lock(bool),
    Rename(SeatId, String),
    Remove(SeatId),
    /// Asks for a [`Feed`] of each of these seats, with how much of its tape the host has.
    Follow {
        round: u16,
        seats: Vec<(SeatId, Option<Tick>)>,
    },
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub game: String,
    pub mode: String,
    pub revision: u16,
    /// A packed maze; empty for the built-in ones.
    pub level: Vec<u8>,
}

impl Course {
    pub fn header(&self, seed: u64) -> Header {
        let Self { game, mode, revision, level } = self.clone();
        let setup = Setup { level, ..Setup::seeded(seed) };
        Header { game, mode, revision, setup, ..Header::default() }
    }
}

/// What the host has picked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Several are a match of one round each.
    pub courses: Vec<Course>,
    pub minutes: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FromRoom {
    /// It stays the first kind, and [`Refusal::Stale`] its first cause.
    Refused(Refusal),
    View(Box<View>),
    Pulse(Pulse),
    /// For the host: each seat's score in the round so far, and whether its page is connected.
    Scores {
        round: u16,
        seats: Vec<(SeatId, u32, bool)>,
    },
    Feeds {
        round: u16,
        feeds: Vec<Feed>,
    },
    /// For the host: where others can reach the server, the likeliest first.
    Addresses(Vec<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The page and the server are of different versions.
    Stale,
    NoSuchRoom,
    Closed,
    Removed,
    /// Too many wrong codes or sockets from one address.
    TooOften,
    Locked,
    Full,
    BadName,
    BadPlan,
    NoMoreRounds,
    NotHost,
    /// The server cannot write its database. The room goes on.
    NotSaved,
}

impl Refusal {
    /// Whether the socket is closed after it.
    pub fn is_final(self) -> bool {
        matches!(
            self,
            Self::Stale | Self::NoSuchRoom | Self::Closed | Self::Removed | Self::TooOften
        )
    }
}

/// What changes seldom. It is sent whenever it has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// `rows` has those that changed after this version. After 0, it has all.
    pub since: u32,
    /// Only for the host and the players.
    pub rows: Vec<Row>,
    pub seat: Option<SeatId>,
    pub is_host: bool,
    pub is_locked: bool,
    pub is_closed: bool,
    pub plan: Plan,
    /// The latest.
    pub round: Option<Round>,
    /// The seat's try that is going, and where on its tape that began.
    pub resume: Option<(Tick, Tape)>,
    /// For the host, after a round.
    pub highlight: Option<Highlight>,
    pub pulse: Pulse,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub seat: SeatId,
    /// No two in a room are alike.
    pub name: String,
    pub is_removed: bool,
    /// In the match.
    pub points: u32,
    /// The best try in the latest round, and the points for it, once that round is over.
    pub result: Option<(u32, u32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// These count from 1: in the room, the room's matches, and in the match.
    pub number: u16,
    pub match_number: u16,
    pub leg: u16,
    /// How many rounds the match has, if that is fixed.
    pub legs: Option<u16>,
    pub course: Course,
    pub seed: u64,
    /// By the server's clock, since 1970.
    pub start: Milliseconds,
    pub length: Milliseconds,
    /// Whether its results stand.
    pub is_over: bool,
}

impl Round {
    pub fn ends_match(&self) -> bool {
        self.legs == Some(self.leg)
    }

    /// The leg that follows it under `plan`, unless that begins a new match.
    pub fn next_leg(&self, plan: &Plan) -> Option<u16> {
        let goes_on = self.legs == plan.legs() && !self.ends_match();
        goes_on.then_some(self.leg + 1)
    }
}

impl Plan {
    pub fn legs(&self) -> Option<u16> {
        (self.courses.len() > 1).then_some(self.courses.len() as u16)
    }

    pub fn course(&self, leg: u16) -> Option<&Course> {
        self.courses.get(usize::from(leg - 1)).or(self.courses.first())
    }
}

/// The round's closest call, or without near misses its best try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Highlight {
    pub seat: SeatId,
    pub moment: Option<Tick>,
    pub replay: Vec<u8>,
}

/// Sent every second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pulse {
    /// That of the [`View`]. It only rises while a socket lasts.
    pub version: u32,
    /// Milliseconds since the start of the latest round, which may be yet to come.
    pub clock: i64,
    /// How much of the seat's tape the room has.
    pub have: Tick,
    /// Another tab plays the seat.
    pub is_elsewhere: bool,
    pub best: u32,
    /// From 1, and 0 outside a round.
    pub place: u16,
    pub players: u16,
    /// The nearest score above `best`.
    pub above: Option<u32>,
}

/// A seat's tape after `from` ticks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feed {
    pub seat: SeatId,
    pub from: Tick,
    /// Whether a try begins there.
    pub is_start: bool,
    pub tape: Tape,
    pub outfit: Outfit,
}

/// The body of a request that only the host may make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Hosting {
    pub secret: Secret,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Named {
    /// The room's code.
    pub room: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct TryWanted {
    /// The host's, or that of any player in the room.
    pub secret: Secret,
    pub round: u16,
    pub seat: u16,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct BestTry {
    /// As it follows `#/watch/` in a link.
    pub replay: String,
}
