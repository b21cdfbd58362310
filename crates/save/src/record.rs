//! What is kept of every run that has ended.

use crate::PlayerId;
use nearmiss_api::{BoardKey, Counts};
use nearmiss_sim::{Outcome, Tick, replay::Header, sealed};
use serde::{Deserialize, Serialize};

/// Runs whose scores can be compared: the same rules, on the same maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Category {
    pub board: BoardKey,
    /// A hash of the player's own level, where there is one.
    pub level: Option<u64>,
}

/// Tells one run from another while it is still being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub seed: u64,
    /// Random, since a seed can be played again. Runs from earlier releases may have 0.
    pub retry: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Daily {
    /// In days since 1970.
    pub day: u32,
    /// Version 1 took the date in UTC, and not the player's own.
    pub is_by_utc: bool,
}

/// A pack stores each category once, and has an index for `C`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record<C = Category> {
    pub category: C,
    pub player: PlayerId,
    /// How often it has been given to another player. Of two copies, the one with more is right.
    pub moves: u8,
    /// When it ended, in milliseconds since 1970.
    pub ended: u64,
    pub attempt: Attempt,
    pub ticks: Tick,
    pub score: u32,
    pub outcome: Outcome,
    pub near_misses: u32,
    pub best_multiplier: u32,
    pub stage: u32,
    pub checkpoint: u8,
    pub counts: Counts,
    pub daily: Option<Daily>,
    /// The ids of the achievements and the missions that it earned first.
    pub achievements: Vec<String>,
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

impl Attempt {
    pub fn id(self) -> String {
        format!("{:x}-{:x}", self.seed, self.retry)
    }

    pub fn with_id(id: &str) -> Option<Self> {
        let (seed, retry) = id.split_once('-')?;
        let number = |text| u64::from_str_radix(text, 16).ok();
        Some(Self { seed: number(seed)?, retry: number(retry)?.try_into().ok()? })
    }
}

impl<C> Record<C> {
    /// Whether the run earned the achievement or the mission with this id.
    pub fn has_earned(&self, id: &str) -> bool {
        self.achievements.iter().any(|earned| earned == id)
    }

    /// The id of this run and of its replay. Ids sort by time.
    pub fn id(&self) -> String {
        format!("{:016x}", self.number())
    }

    /// The id as a number: the time, then 20 bits that tell apart the runs of one millisecond.
    pub(crate) fn number(&self) -> u64 {
        let tie_breaker = (self.attempt.seed ^ u64::from(self.ticks)) & 0xf_ffff;
        (self.ended << 20) | tie_breaker
    }

    /// The day whose challenge it was.
    pub fn day(&self) -> Option<u32> {
        self.daily.map(|daily| daily.day)
    }

    pub fn give_to(&mut self, player: PlayerId) {
        self.player = player;
        self.moves = self.moves.saturating_add(1);
    }

    /// It counts as it stands, but a server ranks only a run that has ended.
    pub fn left_unfinished(self) -> Self {
        Self { counts: self.counts.min(Counts::OnThisDevice), ..self }
    }

    pub(crate) fn with_category<D>(self, category: D) -> Record<D> {
        Record {
            category,
            player: self.player,
            moves: self.moves,
            ended: self.ended,
            attempt: self.attempt,
            ticks: self.ticks,
            score: self.score,
            outcome: self.outcome,
            near_misses: self.near_misses,
            best_multiplier: self.best_multiplier,
            stage: self.stage,
            checkpoint: self.checkpoint,
            counts: self.counts,
            daily: self.daily,
            achievements: self.achievements,
        }
    }
}
