//! What a room says to a page.

use super::{Plan, Refusal, Round, SeatId};
use nearmiss_sim::{Outfit, Tape, Tick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum FromRoom {
    /// It stays the first kind.
    Refused(Refusal),
    View(Box<View>),
    Pulse(Pulse),
    /// For the host, in the order of the seats.
    Scores {
        round: u16,
        seats: Vec<LiveScore>,
    },
    Feeds {
        round: u16,
        feeds: Vec<Feed>,
    },
}

/// What changes seldom. It is sent whenever it has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// `rows` has those that changed after this version. After 0, it has all.
    pub since: u32,
    /// Only for the host and the players.
    pub rows: Vec<Row>,
    pub seat: Option<SeatId>,
    /// That of this player's seat, if they have one or may take one again.
    pub presence: Option<Presence>,
    pub is_host: bool,
    pub is_locked: bool,
    pub is_closed: bool,
    pub plan: Plan,
    /// How many the room has had.
    pub rounds: u16,
    /// The latest, unless that was an earlier class's.
    pub round: Option<Round>,
    /// Whether the match of `round` has been finished.
    pub is_match_over: bool,
    pub resume: Option<Resume>,
    /// From here to `is_unsaved`, only for the host.
    pub highlight: Option<Highlight>,
    pub label: String,
    /// Where others can reach the server, the likeliest first.
    pub addresses: Vec<String>,
    /// The server cannot write its database. The room goes on.
    pub is_unsaved: bool,
    pub pulse: Pulse,
}

impl View {
    pub fn row(&self, seat: SeatId) -> Option<&Row> {
        self.rows.get(usize::from(seat))
    }

    pub fn own_row(&self) -> Option<&Row> {
        self.row(self.seat?)
    }

    pub fn players(&self) -> usize {
        self.rows.iter().filter(|row| row.presence == Presence::Seated).count()
    }

    pub fn is_in_round(&self) -> bool {
        self.round.as_ref().is_some_and(|round| !round.is_over)
    }
}

/// What the room has of a seat's tape, from the start of a try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resume {
    pub start: Tick,
    pub tape: Tape,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub seat: SeatId,
    /// No two in a match look alike. It is empty for one who is removed, or no part of this match.
    pub name: String,
    pub presence: Presence,
    /// In the match.
    pub points: u32,
    /// These two are of the latest round, once it is over.
    pub result: Option<RoundResult>,
    pub mishap: Option<Mishap>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    #[default]
    Seated,
    /// Their results stay, and they may come back.
    Left,
    Removed,
    /// The same as `Left`, but only because the room went unused for a long time.
    Lapsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    pub best: u32,
    pub points: u32,
}

/// Why some of a seat's play may not have been counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mishap {
    /// The end of its tape never came.
    Offline,
    /// A bug in the game's rules ended a try.
    Crash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LiveScore {
    pub seat: SeatId,
    /// Its best in the round so far.
    pub score: u32,
    /// A page that is asking who is there does not count.
    pub is_connected: bool,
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
    /// That of the [`View`]. It only rises while a connection lasts.
    pub version: u32,
    /// Milliseconds since the start of the latest round, which may be yet to come.
    pub clock: i64,
    /// How much of the seat's tape the room has.
    pub have: Tick,
    /// Another tab plays the seat.
    pub is_elsewhere: bool,
    pub best: u32,
    /// From 1, and 0 until somebody has scored in the round.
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
