//! What a page says to its room.

use super::{Plan, SeatId};
use crate::Secret;
use nearmiss_sim::{Outfit, Tape, Tick};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToRoom {
    /// The first message, and the way to ask for the whole view after missing one.
    Hello(Box<Hello>),
    /// The page is still there, and so is its player unless it is asking who that is.
    Here {
        is_asking: bool,
    },
    /// Takes a new seat, or the one that this player has left.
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
    /// The seat has lapsed, though by this page's own clock its player has just been here.
    NeverLeft,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// [`super::VERSION`]. It stays the second byte of the first message.
    pub version: u8,
    pub player: Secret,
    pub host: Option<Secret>,
    /// Of two tabs with one seat, the one whose claim is greater plays. With 0 it never does.
    pub claim: u64,
    /// A player who was at this page before, and gives up their seat.
    pub leaving: Option<Secret>,
    /// The secret of an [`Order::OfferRoom`], by which `host` takes the room over.
    pub handover: Option<Secret>,
    /// A round's seed, and its clock on this page. After a restart, the host's is the truer one.
    pub clock: Option<(u64, i64)>,
}

impl Hello {
    pub fn new(player: Secret) -> Self {
        Self {
            version: super::VERSION,
            player,
            host: None,
            claim: 0,
            leaving: None,
            handover: None,
            clock: None,
        }
    }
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
    /// Asks for a [`super::Feed`] of each of these seats, with how much of its tape the host has.
    Follow {
        round: u16,
        seats: Vec<(SeatId, Option<Tick>)>,
    },
    /// Ends the match whose latest round has this number.
    FinishMatch {
        round: u16,
    },
    /// Finishes the match, empties the seats and lets nobody in.
    Close,
    /// Finishes the match, empties the seats and opens the lobby, in a closed room too.
    NewClass,
    /// What the host calls the room. It may be empty.
    Label(String),
    /// Whoever brings this secret within ten minutes is the host from then on.
    OfferRoom(Secret),
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rooms::to_bytes;
    use nearmiss_sim::Input;

    #[test]
    fn the_examples_in_the_docs_are_true() {
        let hello = Hello { claim: 1, ..Hello::new(Secret("a".repeat(32))) };
        let expected = [&[0, 2, 0x20][..], &[0x61; 32], &[0, 1, 0, 0, 0]].concat();
        assert_eq!(to_bytes(&ToRoom::Hello(hello.into())), expected);
        assert_eq!(to_bytes(&ToRoom::Join { name: "Ada".into() }), [2, 3, 0x41, 0x64, 0x61]);
        let mut tape = Tape::default();
        tape.hold(Input::NONE.with_action(true), 120);
        let piece =
            ToRoom::Tape { round: 1, from: 0, tape, outfit: Outfit::default(), is_last: false };
        assert_eq!(to_bytes(&piece), [3, 1, 0, 1, 0x61, 0x78, 0, 0, 0]);
    }
}
