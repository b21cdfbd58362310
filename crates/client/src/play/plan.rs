//! What is to be played, and each attempt at it.

use crate::{
    Tab,
    route::{Contest, Course},
};
use nearmiss_api::{Counts, Seeding, daily_seed};
use nearmiss_games::{Entry, Mode};
use nearmiss_save::Ticket;
use nearmiss_sim::{
    Run, Setup,
    replay::{Header, Replay, ReplayError},
};
use std::rc::Rc;

pub struct Plan {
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

/// One run of a plan.
pub struct Attempt {
    pub header: Header,
    /// The day whose challenge it is.
    pub daily: Option<u32>,
    /// What a server needs to rank it.
    pub ticket: Option<Ticket>,
}

impl Plan {
    /// `entry` is the contest's game.
    pub fn new(contest: Contest, entry: &'static Entry) -> Result<Self, ReplayError> {
        let (_, mode) = contest.rules();
        let mode = entry.revision(mode.id, mode.revision).ok_or(ReplayError::UnknownRules)?;
        let (seeding, setup, ghost, target) = match &contest {
            Contest::Course(Course { seed, beat, checkpoint, level, .. }) => {
                let setup = Setup {
                    seed: seed.unwrap_or(0),
                    checkpoint: *checkpoint,
                    level: level.clone(),
                };
                (seed.map_or(Seeding::Drawn, |_| Seeding::Chosen), setup, None, *beat)
            }
            Contest::Daily { beat, .. } => (Seeding::Daily, Setup::default(), None, *beat),
            Contest::Race(recording) => {
                let replay = &recording.replay;
                let (setup, score) = (replay.header.setup.clone(), replay.claim.score);
                (Seeding::Chosen, setup, Some(replay.clone()), Some(score))
            }
        };
        Ok(Self { contest, entry, mode, seeding, setup, ghost, target })
    }

    pub(super) fn start(&self, tab: &mut Tab) -> Result<(Attempt, Run), ReplayError> {
        let today = tab.today();
        let ((seed, ticket), daily) = match self.seeding {
            Seeding::Drawn => (tab.draw_seed(), None),
            Seeding::Chosen => ((self.setup.seed, None), None),
            Seeding::Daily => {
                ((daily_seed(self.entry.id, today), Some(Ticket::default())), Some(today))
            }
        };
        let header = self.entry.header(self.mode, Setup { seed, ..self.setup.clone() });
        let (_, run) = self.entry.start_as(&header)?;
        Ok((Attempt { header, daily, ticket }, run))
    }

    pub fn counts(&self, header: &Header) -> Counts {
        Counts::of(header, self.seeding)
    }
}
