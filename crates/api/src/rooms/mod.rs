//! Every message of a room (see docs/room-protocol.md). Each is written in postcard.
//!
//! Any of them may be lost, late or repeated. So a page says what it wants until it sees it done,
//! and everything is safe to hear twice. A seat has one tape for a whole round: its next try begins
//! on the tick after the last one ended.

mod code;
mod from_room;
mod plan;
mod refusal;
mod requests;
mod to_room;

pub use code::Code;
pub use from_room::{
    Feed, FromRoom, Highlight, LiveScore, Mishap, Presence, Pulse, Resume, RoundResult, Row, View,
};
pub use plan::{Course, Plan, Round};
pub use refusal::{Effect, Refusal};
pub use requests::{BestTry, Hosting, Named, Parcel, TryWanted};
pub use to_room::{Hello, Order, ToRoom};

use nearmiss_sim::{TICKS_PER_SECOND, Tick};
use serde::{Serialize, de::DeserializeOwned};
use std::ops::RangeInclusive;

/// Raise it whenever a message changes.
pub const VERSION: u8 = 2;
/// From a page, in bytes.
pub const LARGEST_MESSAGE: usize = 8 << 10;
/// This much tape fits in a message, whatever is pressed.
pub const LONGEST_PIECE: Tick = 30 * TICKS_PER_SECOND;
pub const MOST_PLAYERS: usize = 500;
pub const MOST_FOLLOWED: usize = 9;
pub const MINUTES: RangeInclusive<u8> = 1..=5;
pub const USUAL_MINUTES: u8 = 2;
/// A round that the host ends goes on this long, so that every page hears in time to stop with it.
pub const END_NOTICE: Milliseconds = 1000;

/// Counts from 0, in the order of joining.
pub type SeatId = u16;
pub type Milliseconds = u64;

pub fn to_bytes(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages have known lengths")
}

pub fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (message, rest) = postcard::take_from_bytes(bytes).ok()?;
    rest.is_empty().then_some(message)
}

/// The whole ticks in this time.
pub fn ticks_in(time: Milliseconds) -> Tick {
    (time.saturating_mul(TICKS_PER_SECOND.into()) / 1000).try_into().unwrap_or(Tick::MAX)
}

/// A seat's name, and the number that tells it from a namesake's: `Ada (2)` is `Ada` and ` (2)`.
pub fn split_number(name: &str) -> (&str, &str) {
    let Some(start) = name.rfind(" (") else { return (name, "") };
    let digits = name[start + 2..].strip_suffix(')').unwrap_or_default();
    if digits.parse::<u16>().is_ok() { name.split_at(start) } else { (name, "") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_number_in_brackets_is_split_from_a_name() {
        assert_eq!(split_number("Ada (2) (13)"), ("Ada (2)", " (13)"));
        for whole in ["Ada", "Ada (L)", "Ada (", "Ada ()", "(2)", "Ada 2"] {
            assert_eq!(split_number(whole), (whole, ""));
        }
    }
}
