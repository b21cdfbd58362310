//! What is kept of every finished run.

use crate::Item;
use nearmiss_sim::{Outcome, Run, Tick, replay::Header, sealed};
use serde::{Deserialize, Serialize};

/// Runs whose scores can be compared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub game: String,
    pub mode: String,
    pub revision: u16,
    /// A hash of the player's own level, where there is one.
    pub level: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub board: Board,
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
    /// False for a run by a pilot, in practice or slowed.
    pub can_be_best: bool,
    /// The day whose challenge it was, in days since 1970.
    pub daily: Option<u32>,
    /// The ids of the achievements that it earned first.
    pub achievements: Vec<String>,
}

impl Item for Record {
    const KIND: &'static str = "run";
}

impl Board {
    pub fn of(header: &Header) -> Self {
        let level = &header.setup.level;
        Self {
            game: header.game.clone(),
            mode: header.mode.clone(),
            revision: header.revision,
            level: (!level.is_empty()).then(|| sealed::hash(level)),
        }
    }
}

impl Record {
    pub fn of(header: &Header, run: &Run, ended: u64) -> Self {
        let (status, streak) = (run.status(), run.status().streak.unwrap_or_default());
        Self {
            board: Board::of(header),
            ended,
            seed: header.setup.seed,
            ticks: run.tick(),
            score: status.score,
            outcome: status.outcome,
            near_misses: streak.near_misses(),
            best_multiplier: streak.best_multiplier(),
            stage: status.stage,
            checkpoint: status.checkpoint,
            can_be_best: !header.piloted && !header.slowed && header.setup.checkpoint == 0,
            daily: None,
            achievements: Vec::new(),
        }
    }

    /// The id of this run and of its replay. Ids sort by time.
    pub fn id(&self) -> String {
        format!("{:011x}{:05x}", self.ended, (self.seed ^ u64::from(self.ticks)) & 0xf_ffff)
    }
}

/// The seed of a game's challenge on a UTC day, counted from 1970. It fits a JavaScript number.
pub fn daily_seed(game: &str, day: u32) -> u64 {
    sealed::hash(&[&day.to_le_bytes(), game.as_bytes()].concat()) >> 11
}
