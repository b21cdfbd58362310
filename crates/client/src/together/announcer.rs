//! What a screen reader is told of a round: each thing once, however often the page is redrawn.

use super::{RoomClient, Stage};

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
        let due = match client.stage(now) {
            Stage::Briefing(Some(3)) => Some(Announcement::Three),
            Stage::Briefing(Some(2)) => Some(Announcement::Two),
            Stage::Briefing(Some(_)) => Some(Announcement::One),
            Stage::Waiting => Some(Announcement::TimeIsUp),
            Stage::Results if view.is_match_over => Some(Announcement::FinalResults),
            Stage::Results => Some(Announcement::Results),
            Stage::Briefing(None) | Stage::Playing | Stage::Lobby => None,
            Stage::Connecting | Stage::Ended(_) | Stage::Outside | Stage::Asking => return None,
        };
        if self.seed != seed {
            self.seed = seed;
            // Results that were there before this page came are read from the page itself.
            self.last = due.filter(|&due| due >= Announcement::Results);
        }
        let mut due = due.filter(|_| due > self.last)?;
        if due >= Announcement::Results && self.last < Some(Announcement::TimeIsUp) {
            due = Announcement::TimeIsUp;
        }
        self.last = Some(due);
        self.last
    }
}
