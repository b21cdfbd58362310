//! A replay made ready for seeking: checked once from end to end, with bookmarks on the way.

use nearmiss_sim::{
    Bookmark, Run, Tick,
    replay::{Replay, ReplayError},
    ticks,
};

/// A seek plays at most this much.
const BOOKMARK_EVERY: Tick = ticks(5.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    NearMiss,
    Death,
}

pub struct Reel {
    pub replay: Replay,
    pub marks: Vec<(Tick, Mark)>,
    /// The run as far as it has been checked.
    checked: Run,
    bookmarks: Vec<Bookmark>,
}

impl Reel {
    /// `start` is the replay's run at tick 0.
    pub fn new(replay: Replay, start: Run) -> Self {
        Self { replay, marks: Vec::new(), bookmarks: vec![start.bookmark()], checked: start }
    }

    pub fn checked_ticks(&self) -> Tick {
        self.checked.tick()
    }

    /// Checks up to the next bookmark. Returns whether the whole replay has proved true.
    pub fn check_more(&mut self) -> Result<bool, ReplayError> {
        for _ in 0..BOOKMARK_EVERY {
            let before = *self.checked.status();
            if self.replay.advance(&mut self.checked)?.is_none() {
                return Ok(true);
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
        Ok(false)
    }

    /// The run at a tick that has been checked.
    pub fn run_at(&self, tick: Tick) -> Run {
        let mut run = self.checked.rewound(&self.bookmarks[(tick / BOOKMARK_EVERY) as usize]);
        for tick in run.tick()..tick {
            run.step(self.replay.tape.after(tick).unwrap_or_default());
        }
        run
    }
}
