//! What is kept of every finished run.

use crate::Item;
use nearmiss_api::{BoardKey, Counts};
use nearmiss_sim::{Outcome, Run, Tick, replay::Header, sealed};
use serde::{Deserialize, Serialize};

/// Runs whose scores can be compared: the same rules, on the same maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    pub board: BoardKey,
    /// A hash of the player's own level, where there is one.
    pub level: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub category: Category,
    /// When it ended, in milliseconds since 1970.
    pub ended: u64,
    pub seed: u64,
    pub ticks: Tick,
    pub score: u32,
    pub outcome: Outcome,
    pub near_misses: u32,
    pub best_multiplier: u32,
    pub stage: u32,
    pub checkpoint: u8,
    /// [`Counts::as_a_best`], when it ended.
    pub can_be_best: bool,
    /// The day whose challenge it was, in days since 1970.
    pub daily: Option<u32>,
    /// The ids of the achievements that it earned first.
    pub achievements: Vec<String>,
}

impl Item for Record {
    const KIND: &'static str = "run";
    const VERSION: u8 = 1;
}

impl Category {
    pub fn of(header: &Header) -> Self {
        let level = &header.setup.level;
        Self { board: header.into(), level: (!level.is_empty()).then(|| sealed::hash(level)) }
    }

    /// On the game's own levels.
    pub fn ordinary(game: &str, mode: &str, revision: u16) -> Self {
        Self { board: BoardKey::new(game, mode, revision), level: None }
    }
}

impl Record {
    pub fn of(header: &Header, run: &Run, ended: u64) -> Self {
        let (status, streak) = (run.status(), run.status().streak.unwrap_or_default());
        Self {
            category: Category::of(header),
            ended,
            seed: header.setup.seed,
            ticks: run.tick(),
            score: status.score,
            outcome: status.outcome,
            near_misses: streak.near_misses(),
            best_multiplier: streak.best_multiplier(),
            stage: status.stage,
            checkpoint: status.checkpoint,
            can_be_best: Counts::at_most(header).as_a_best(),
            daily: None,
            achievements: Vec::new(),
        }
    }

    /// As much as is kept: a record does not say whether its seed was chosen.
    pub fn counts_at_most(&self) -> Counts {
        match self.category.level {
            _ if !self.can_be_best => Counts::Nowhere,
            Some(_) => Counts::OnItsLevel,
            None => Counts::Everywhere,
        }
    }

    /// The id of this run and of its replay. Ids sort by time.
    pub fn id(&self) -> String {
        format!("{:011x}{:05x}", self.ended, (self.seed ^ u64::from(self.ticks)) & 0xf_ffff)
    }
}
