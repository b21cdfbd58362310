//! A replay made ready for seeking: checked once from end to end, with bookmarks on the way.

use nearmiss_sim::{
    Bookmark, Run, Tick,
    replay::{Replay, ReplayError},
    ticks,
};
use std::rc::Rc;

/// A seek plays at most this much.
const BOOKMARK_EVERY: Tick = ticks(5.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    NearMiss,
    Death,
}

pub struct SeekIndex {
    replay: Rc<Replay>,
    pub marks: Vec<(Tick, Mark)>,
    /// The run as far as it has been checked.
    checked: Run,
    bookmarks: Vec<Bookmark>,
}

impl SeekIndex {
    /// `start` is the replay's run at tick 0.
    pub(super) fn new(replay: Rc<Replay>, start: Run) -> Self {
        Self { replay, marks: Vec::new(), bookmarks: vec![start.bookmark()], checked: start }
    }

    pub fn checked_ticks(&self) -> Tick {
        self.checked.tick()
    }

    /// Checks up to the next bookmark. `None` until the replay has proved true or untrue.
    pub(super) fn check_more(&mut self) -> Option<Result<(), ReplayError>> {
        for _ in 0..BOOKMARK_EVERY {
            let before = *self.checked.status();
            match self.replay.advance(&mut self.checked) {
                Ok(Some(_)) => {}
                Ok(None) => return Some(Ok(())),
                Err(error) => return Some(Err(error)),
            }
            let after = self.checked.status();
            if after.lives < before.lives {
                self.marks.push((self.checked.tick(), Mark::Death));
            } else if after.streak.map(|s| s.near_misses()) > before.streak.map(|s| s.near_misses())
            {
                self.marks.push((self.checked.tick(), Mark::NearMiss));
            }
        }
        self.bookmarks.push(self.checked.bookmark());
        None
    }

    /// The run at a tick that has been checked.
    pub(super) fn run_at(&self, tick: Tick) -> Run {
        let mut run = self.checked.rewound(&self.bookmarks[(tick / BOOKMARK_EVERY) as usize]);
        for tick in run.tick()..tick {
            run.step(self.replay.tape.after(tick).unwrap_or_default());
        }
        run
    }
}
