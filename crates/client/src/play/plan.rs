//! What is to be played.

use crate::route::{Contest, FreePlay};
use nearmiss_api::Seeding;
use nearmiss_games::{Entry, Mode};
use nearmiss_sim::{
    Setup, Twist,
    replay::{Replay, ReplayError},
};
use std::rc::Rc;

pub struct RunPlan {
    pub contest: Contest,
    pub entry: &'static Entry,
    pub mode: &'static Mode,
    pub seeding: Seeding,
    /// Its seed stands only where `seeding` is chosen.
    pub setup: Setup,
    pub ghost: Option<Rc<Replay>>,
    /// The score to beat: a link's, or the ghost's.
    pub target: Option<u32>,
}

impl RunPlan {
    /// `entry` is the contest's game.
    pub fn new(contest: Contest, entry: &'static Entry) -> Result<Self, ReplayError> {
        let (_, mode) = contest.rules();
        let mode = entry.revision(mode.id, mode.revision).ok_or(ReplayError::UnknownRules)?;
        let (seeding, setup, ghost, target) = match &contest {
            Contest::FreePlay(FreePlay { seed, beat, checkpoint, level, twist, .. }) => {
                let setup = Setup {
                    seed: seed.unwrap_or(0),
                    checkpoint: *checkpoint,
                    level: level.clone(),
                    // Only the day's challenge is ranked with a twist.
                    twist: seed.map_or(Twist::None, |_| *twist),
                };
                (seed.map_or(Seeding::Drawn, |_| Seeding::Chosen), setup, None, *beat)
            }
            Contest::Daily { beat, .. } => (Seeding::Daily, Setup::default(), None, *beat),
            Contest::Race(recording) => {
                let replay = &recording.replay;
                let setup = replay.header.setup.clone();
                let score = replay.claim.score;
                (Seeding::Chosen, setup, Some(replay.clone()), Some(score))
            }
        };
        Ok(Self { contest, entry, mode, seeding, setup, ghost, target })
    }

    pub fn is_under_current_rules(&self) -> bool {
        self.entry.mode(self.mode.id).is_some_and(|it| it.revision == self.mode.revision)
    }

    /// A run that was kept under other rules goes on under those, and the next is the contest's own.
    pub(super) fn use_revision(&mut self, revision: u16) {
        self.mode = self.entry.revision(self.mode.id, revision).unwrap_or(self.mode);
    }
}
