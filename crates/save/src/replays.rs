//! Which runs keep their replays, and which give them up when room is short.

use crate::{Category, Item, Items, PlayerId, Record, Save, Sent, Ticket, WriteError};
use serde::{Deserialize, Serialize};

/// Of a player's own mazes, this many that were played last keep their replays.
const LEVELS_KEPT: usize = 20;

/// A run's replay file, under the run's id.
#[derive(Serialize, Deserialize)]
pub(crate) struct ReplayFile(pub Vec<u8>);

impl Item for ReplayFile {
    const KIND: &'static str = "replay";
    const VERSION: u8 = 1;
}

impl Save {
    /// The replay file of the run with this id, if it is still kept.
    pub fn replay(&mut self, id: &str) -> Option<Vec<u8>> {
        self.items.read(id).map(|ReplayFile(bytes)| bytes)
    }

    /// Keeps the best ten and the latest ten of `category`, and none on mazes left long ago.
    pub(crate) fn drop_old_replays(&mut self, player: PlayerId, category: &Category) {
        let history = self.history(player);
        let kept = [history.bests(category), history.recent(category)].concat();
        let mut levels = Vec::from_iter(category.level);
        let mut old = Vec::new();
        for run in self.runs_with_replays().into_iter().rev().filter(|run| run.player == player) {
            if let Some(level) = run.category.level
                && !levels.contains(&level)
            {
                if levels.len() < LEVELS_KEPT {
                    levels.push(level);
                } else {
                    old.push(run.id());
                }
            } else if run.category == *category && !kept.contains(&run) {
                old.push(run.id());
            }
        }
        for id in old.iter() {
            self.drop_replay(id);
        }
    }

    pub(crate) fn drop_replay(&mut self, id: &str) {
        self.items.delete::<ReplayFile>(id);
        self.items.delete::<Ticket>(id);
        self.items.delete::<Sent>(id);
    }

    /// Oldest first.
    pub(crate) fn runs_with_replays(&self) -> Vec<&Record> {
        self.items.ids::<ReplayFile>().iter().filter_map(|id| self.run(id)).collect()
    }

    /// The ids of the replays that are not among the `top` best of a player's category, oldest
    /// first, and then those of the bests on players' own mazes.
    pub(crate) fn spare_replays(&self, top: usize) -> Vec<String> {
        let stored = self.runs_with_replays();
        let is_best = |run: &&Record| {
            let beats = |other: &&&Record| {
                // Of two equal scores the older stands higher.
                let is_higher = other.score > run.score
                    || (other.score == run.score && other.number() < run.number());
                is_higher
                    && other.counts.as_a_best()
                    && other.player == run.player
                    && other.category == run.category
            };
            run.counts.as_a_best() && stored.iter().filter(beats).count() < top
        };
        let (bests, others): (Vec<&Record>, Vec<_>) = stored.iter().copied().partition(is_best);
        let on_mazes = bests.into_iter().filter(|run| run.category.level.is_some());
        others.into_iter().chain(on_mazes).map(Record::id).collect()
    }

    /// Tries `write`, which stores something under `id`, until it fits or nothing is spare.
    pub(crate) fn making_room(
        &mut self,
        id: &str,
        write: &dyn Fn(&mut Items) -> Result<(), WriteError>,
    ) -> Result<(), WriteError> {
        let mut written = write(&mut self.items);
        if written == Err(WriteError::Full)
            && !self.has_no_spare
            && let Some(housekeeping) = self.housekeeping
        {
            let spare = (housekeeping.spare_replays)(self, crate::history::KEPT);
            let mut spare = spare.into_iter().filter(|it| it != id);
            while written == Err(WriteError::Full) && !self.has_no_spare {
                match spare.next() {
                    Some(replay) => self.drop_replay(&replay),
                    None => self.has_no_spare = true,
                }
                written = write(&mut self.items);
            }
        }
        written
    }
}
