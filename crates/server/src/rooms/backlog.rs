//! What waits while a room cannot be written. A class plays on while the disk is full.
//!
//! The room is then written whole once that is possible, so its changes need not be kept. Only its
//! replays must be, since it holds none itself.

use crate::store::rooms::WholeRoom;
use nearmiss_api::rooms::SeatId;
use nearmiss_room::{Change, RoomState};
use std::collections::BTreeMap;

/// Past this, the earliest rounds' replays are dropped. Their scores stay.
const MOST_BYTES: usize = 8 << 20;

#[derive(Default)]
pub struct Backlog {
    /// By round and seat; `None` for one that has been dropped.
    replays: BTreeMap<(u16, SeatId), Option<Vec<u8>>>,
}

impl Backlog {
    /// `state` is the room after these changes.
    pub fn add(&mut self, changes: &[Change], state: &RoomState) {
        for change in changes {
            if let Change::Score { round, seat, replay: Some(replay), .. } = change {
                self.replays.insert((*round, *seat), Some(replay.clone()));
            }
        }
        self.replays.retain(|key, _| state.scores.contains_key(key));
        let mut bytes = 0;
        for replay in self.replays.values_mut().rev() {
            bytes += replay.as_ref().map_or(0, Vec::len);
            if bytes > MOST_BYTES {
                *replay = None;
            }
        }
    }

    /// `None` if the database has the latest there is, and `Some(None)` if the latest was dropped.
    pub fn replay(&self, round: u16, seat: SeatId) -> Option<&Option<Vec<u8>>> {
        self.replays.get(&(round, seat))
    }

    pub fn whole_room(&self, state: &RoomState) -> WholeRoom {
        let mut changes = state.as_changes();
        for change in &mut changes {
            if let Change::Score { round, seat, replay, .. } = change {
                *replay = self.replay(*round, *seat).cloned().flatten();
            }
        }
        WholeRoom { changes, outdated: self.replays.keys().copied().collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nearmiss_room::RoundScore;

    #[test]
    fn only_the_latest_replays_wait_and_every_score_does() {
        let mut backlog = Backlog::default();
        let mut state = RoomState::default();
        for round in [1, 1, 2, 3, 3] {
            let replay = Some(vec![0; 3 << 20]);
            let change = Change::Score { round, seat: 0, score: RoundScore::default(), replay };
            state.apply(&change);
            backlog.add(&[change], &state);
        }
        let has_replay = |change: &Change| match change {
            Change::Score { replay, .. } => Some(replay.is_some()),
            _ => None,
        };
        let WholeRoom { changes, outdated } = backlog.whole_room(&state);
        assert_eq!(changes.iter().filter_map(has_replay).collect::<Vec<_>>(), [false, true, true]);
        assert_eq!(outdated, [(1, 0), (2, 0), (3, 0)]);
    }
}
