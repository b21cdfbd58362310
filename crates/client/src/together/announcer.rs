//! What a screen reader is told of a round: each thing once, however often the page is redrawn.

use super::{RoomClient, RoomPhase};

/// In the order in which they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Announcement {
    Three,
    Two,
    One,
    TimeIsUp,
    /// The round's winner, and the player's place.
    Results,
    /// The same for the match.
    FinalResults,
}

#[derive(Default)]
pub struct Announcer {
    /// The seed of the round that it is following.
    seed: Option<u64>,
    last: Option<Announcement>,
}

impl Announcer {
    pub fn next(&mut self, client: &RoomClient, now: f64) -> Option<Announcement> {
        let view = client.view.as_ref()?;
        let seed = Some(view.round.as_ref()?.seed);
        let due = match client.phase(now) {
            RoomPhase::Briefing(Some(3)) => Some(Announcement::Three),
            RoomPhase::Briefing(Some(2)) => Some(Announcement::Two),
            RoomPhase::Briefing(Some(_)) => Some(Announcement::One),
            RoomPhase::Waiting => Some(Announcement::TimeIsUp),
            RoomPhase::Results if view.is_match_over => Some(Announcement::FinalResults),
            RoomPhase::Results => Some(Announcement::Results),
            RoomPhase::Briefing(None) | RoomPhase::Playing | RoomPhase::Lobby => None,
            RoomPhase::Connecting
            | RoomPhase::Ended(_)
            | RoomPhase::Outside
            | RoomPhase::Asking => return None,
        };
        if self.seed != seed {
            self.seed = seed;
            // Results that were there before this page came are read from the page itself.
            self.last = due.filter(|&due| due >= Announcement::Results);
        }
        // `None` is less than any announcement.
        if due <= self.last {
            return None;
        }
        let mut due = due?;
        if due >= Announcement::Results && self.last < Some(Announcement::TimeIsUp) {
            due = Announcement::TimeIsUp;
        }
        self.last = Some(due);
        self.last
    }
}
