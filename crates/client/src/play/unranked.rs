//! Why a finished run is on no board.

use super::recording_of;
use crate::Tab;
use nearmiss_api::Counts;
use nearmiss_save::Record;
use nearmiss_sim::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Slowed,
    Practice,
    /// Only its replay, which is no longer kept, could say which.
    SlowedOrPractice,
    /// A maze of the player's own, or changed numbers.
    OwnLevel,
    Unfinished,
    /// A link or a race chose its seed.
    KnownCourse,
}

impl Unranked {
    /// `None` for a run that can be ranked.
    pub fn of(tab: &mut Tab, run: &Record) -> Option<Self> {
        Some(match run.counts {
            Counts::Everywhere => return None,
            Counts::OnThisDevice if run.outcome == Outcome::Unfinished => Self::Unfinished,
            Counts::OnThisDevice => Self::KnownCourse,
            Counts::OnItsLevel => Self::OwnLevel,
            Counts::Nowhere => match recording_of(tab, &run.id()) {
                Some(Ok(recording)) if recording.replay.header.slowed => Self::Slowed,
                Some(Ok(_)) => Self::Practice,
                _ => Self::SlowedOrPractice,
            },
        })
    }
}
