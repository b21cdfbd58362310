//! What is to be played.

use crate::route::{Contest, FreePlay, Recording};
use nearmiss_api::Seeding;
use nearmiss_games::{Entry, Mode};
use nearmiss_sim::{
    Setup,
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
        let mut setup = Setup::default();
        let mut ghost = None;
        let seeding;
        let target;
        match &contest {
            Contest::FreePlay(FreePlay { seed, beat, checkpoint, level, twist, .. }) => {
                setup.checkpoint = *checkpoint;
                setup.level = level.clone();
                target = *beat;
                if let Some(seed) = seed {
                    seeding = Seeding::Chosen;
                    setup.seed = *seed;
                    setup.twist = *twist;
                } else {
                    // It gets no twist: only the day's challenge is ranked with one.
                    seeding = Seeding::Drawn;
                }
            }
            Contest::Daily { beat, .. } => {
                seeding = Seeding::Daily;
                target = *beat;
            }
            Contest::Race(Recording { replay, .. }) => {
                seeding = Seeding::Chosen;
                setup = replay.header.setup.clone();
                ghost = Some(replay.clone());
                target = Some(replay.claim.score);
            }
            Contest::Duel(duel) => {
                seeding = Seeding::Chosen;
                setup = duel.course.header().setup;
                ghost = duel.ghost.clone();
                target = duel.course.beat;
            }
        }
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
