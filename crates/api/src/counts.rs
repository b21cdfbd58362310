//! The one answer to "does this run count?"

use nearmiss_sim::replay::Header;
use serde::{Deserialize, Serialize};

/// Where a run's seed came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeding {
    /// At random, for this player and this run.
    Drawn,
    Daily,
    /// By a link or a race, so the course may be known.
    Chosen,
}

/// How far a run's score counts. Each step includes those before it. Saves hold this, so its
/// order is frozen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Counts {
    /// It was a pilot's, slowed or practice.
    Nowhere,
    /// It is in the totals, and can be the best, on the player's own maze.
    OnItsLevel,
    /// It can be a best, and earn medals and achievements.
    OnThisDevice,
    /// It can also go on the leaderboards.
    Everywhere,
}

impl Counts {
    pub fn of(header: &Header, seeding: Seeding) -> Self {
        let by_seed = match seeding {
            Seeding::Drawn | Seeding::Daily => Self::Everywhere,
            Seeding::Chosen => Self::OnThisDevice,
        };
        Self::at_most(header).min(by_seed)
    }

    /// As much as a replay alone can tell: it does not say where its seed came from.
    pub fn at_most(header: &Header) -> Self {
        if header.piloted || header.slowed || header.setup.checkpoint > 0 {
            Self::Nowhere
        } else if header.setup.level.is_empty() {
            Self::Everywhere
        } else {
            Self::OnItsLevel
        }
    }

    pub fn as_a_best(self) -> bool {
        self >= Self::OnItsLevel
    }

    pub fn for_awards(self) -> bool {
        self >= Self::OnThisDevice
    }

    pub fn is_ranked(self) -> bool {
        self == Self::Everywhere
    }
}

#[cfg(test)]
mod tests {
    use super::{Counts::*, *};
    use nearmiss_sim::Setup;

    #[test]
    fn each_way_of_playing_counts_as_far_as_it_should() {
        let plain = Header::default;
        let with = |setup| Header { setup, ..plain() };
        let maze = || with(Setup { level: vec![1], ..Setup::default() });
        for (header, seeding, counts) in [
            (plain(), Seeding::Drawn, Everywhere),
            (plain(), Seeding::Daily, Everywhere),
            (plain(), Seeding::Chosen, OnThisDevice),
            (maze(), Seeding::Drawn, OnItsLevel),
            (Header { slowed: true, ..maze() }, Seeding::Drawn, Nowhere),
            (Header { slowed: true, ..plain() }, Seeding::Daily, Nowhere),
            (Header { piloted: true, ..plain() }, Seeding::Drawn, Nowhere),
            (with(Setup { checkpoint: 1, ..Setup::default() }), Seeding::Drawn, Nowhere),
        ] {
            assert_eq!(Counts::of(&header, seeding), counts, "{header:?} {seeding:?}");
        }
        let steps = [Nowhere, OnItsLevel, OnThisDevice, Everywhere];
        assert_eq!(steps.map(Counts::as_a_best), [false, true, true, true]);
        assert_eq!(steps.map(Counts::for_awards), [false, false, true, true]);
        assert_eq!(steps.map(Counts::is_ranked), [false, false, false, true]);
    }
}
