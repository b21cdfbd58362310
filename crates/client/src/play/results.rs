//! Results that the player has left, to watch a replay or see a board, and may come back to.

use super::Session;
use crate::route::Contest;

const MOST: usize = 4;

#[derive(Default)]
pub struct LeftResults(Vec<Session>);

impl LeftResults {
    /// Call as any session's screen is left.
    pub fn put(&mut self, session: Session) {
        self.take(&session.plan.contest);
        if session.summary().is_some() {
            self.0.insert(0, session);
            self.0.truncate(MOST);
        }
    }

    pub fn take(&mut self, contest: &Contest) -> Option<Session> {
        let place = self.0.iter().position(|session| session.plan.contest == *contest)?;
        Some(self.0.remove(place))
    }
}
