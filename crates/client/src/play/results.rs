//! Results that the player has left, to watch a replay or see a board, and may come back to.

use super::Session;
use crate::route::{Contest, Route};

const MOST: usize = 4;

/// Each is under its address.
#[derive(Default)]
pub struct LeftResults(Vec<(String, Session)>);

impl LeftResults {
    /// Call as any session's screen is left.
    pub fn put(&mut self, session: Session) {
        self.take(&session.plan.contest);
        if session.summary().is_some() {
            self.0.insert(0, (address(&session.plan.contest), session));
            self.0.truncate(MOST);
        }
    }

    pub fn take(&mut self, contest: &Contest) -> Option<Session> {
        let wanted = address(contest);
        let place = self.0.iter().position(|(address, _)| *address == wanted)?;
        let (_, session) = self.0.remove(place);
        Some(session)
    }
}

fn address(contest: &Contest) -> String {
    Route::Play(contest.clone()).to_string()
}
