//! Duels: a link that is a person to beat, and the tally that two friends keep with no server.
//!
//! A round is one course. The rival's side of it is the best score that they have sent, and the
//! player's side is the best of their own runs on it. So opening a link twice changes nothing, and
//! both friends come to the same tally once each has opened the other's latest link.

mod link;
mod strip;
mod tally;

pub use link::FORMAT;
pub use strip::{ActMark, act_marks};
pub use tally::Standing;

use crate::route::FreePlay;
use nearmiss_save::DuelId;
use nearmiss_sim::replay::Replay;
use std::rc::Rc;

/// A challenge, as the friend who opens it has it.
#[derive(Debug, PartialEq)]
pub struct Duel {
    pub sender: DuelId,
    /// Empty if the sender left it out.
    pub name: String,
    pub tries: u32,
    pub is_slowed: bool,
    /// With its seed, and the sender's score to beat.
    pub course: FreePlay,
    /// A run that is too long for a chat's link has none.
    pub ghost: Option<Rc<Replay>>,
    /// All of this, as its address has it.
    pub text: String,
}

/// A run to send.
pub struct Challenge {
    /// With its seed, and the score to beat.
    pub course: FreePlay,
    /// `None` if the save has let it go.
    pub replay: Option<Rc<Replay>>,
    pub tries: u32,
    /// Whose turn it is once this is sent.
    pub rival: Option<DuelId>,
}
