//! Runs in progress, kept so that they survive a reload or a killed tab.

use crate::{Item, Record, Save, Ticket, WriteError};
use serde::{Deserialize, Serialize};

/// Kept under its attempt, so that no run displaces another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Kept {
    /// The address at which it was being played.
    pub address: String,
    /// Drawn anew at each write. A tab that finds another's stamp here has lost the run to it.
    pub stamp: u64,
    /// The run as it would be recorded if it went no further.
    pub record: Record,
    pub ticket: Option<Ticket>,
    pub replay: Vec<u8>,
}

impl Item for Kept {
    const KIND: &'static str = "kept";
    const VERSION: u8 = 1;
}

impl Save {
    /// Every player's, the latest first.
    pub fn kept_runs(&mut self) -> Vec<Kept> {
        let mut runs: Vec<Kept> = self.items.all();
        runs.sort_by_key(|kept| std::cmp::Reverse(kept.record.ended));
        runs
    }

    pub fn keep_run(&mut self, kept: &Kept) -> Result<(), WriteError> {
        self.write(&kept.record.attempt.id(), kept)
    }

    /// Records a kept run as unfinished, with its replay.
    pub fn give_up(&mut self, Kept { record, replay, .. }: Kept) -> Result<(), WriteError> {
        self.add_run(record.left_unfinished(), replay)
    }
}
