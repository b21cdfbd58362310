//! Bests, totals and streaks, worked out from the runs.

use crate::{Category, Record};
use nearmiss_sim::Outcome;
use std::cmp::Reverse;

/// How many best runs, and how many recent ones, keep their replays in each category.
const KEPT: usize = 10;

/// Every run, oldest first.
#[derive(Default)]
pub struct History {
    runs: Vec<Record>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub runs: u32,
    pub wins: u32,
    pub ticks: u64,
    pub near_misses: u32,
}

impl History {
    pub(crate) fn add(&mut self, record: Record) {
        let place = self.runs.partition_point(|run| run.ended <= record.ended);
        self.runs.insert(place, record);
    }

    pub fn all(&self) -> &[Record] {
        &self.runs
    }

    /// The runs of one category, oldest first.
    pub fn on(&self, category: &Category) -> Vec<&Record> {
        self.runs.iter().filter(|run| run.category == *category).collect()
    }

    /// The best ten, best first. Of two equal scores the older stands higher.
    pub fn bests(&self, category: &Category) -> Vec<&Record> {
        let mut bests = self.on(category);
        bests.retain(|run| run.can_be_best);
        bests.sort_by_key(|run| Reverse(run.score));
        bests.truncate(KEPT);
        bests
    }

    pub fn best(&self, category: &Category) -> Option<&Record> {
        let runs = self.on(category).into_iter().filter(|run| run.can_be_best);
        runs.min_by_key(|run| Reverse(run.score))
    }

    /// The latest ten, newest first.
    pub fn recent(&self, category: &Category) -> Vec<&Record> {
        self.on(category).into_iter().rev().take(KEPT).collect()
    }

    pub fn totals(&self, category: &Category) -> Totals {
        self.on(category).into_iter().fold(Totals::default(), |totals, run| Totals {
            runs: totals.runs + 1,
            wins: totals.wins + u32::from(run.outcome == Outcome::Won),
            ticks: totals.ticks + u64::from(run.ticks),
            near_misses: totals.near_misses.saturating_add(run.near_misses),
        })
    }

    /// The furthest place that practice may start from.
    pub fn checkpoint(&self, category: &Category) -> u8 {
        self.on(category).into_iter().map(|run| run.checkpoint).max().unwrap_or(0)
    }

    pub fn has_earned(&self, achievement: &str) -> bool {
        self.runs.iter().flat_map(|run| &run.achievements).any(|id| id == achievement)
    }

    pub fn daily_best(&self, game: &str, day: u32) -> Option<u32> {
        let counts = |run: &&Record| {
            run.daily == Some(day) && run.can_be_best && run.category.board.game == game
        };
        self.runs.iter().filter(counts).map(|run| run.score).max()
    }

    /// How many days in a row have had a daily challenge played. Today need not be played yet.
    pub fn streak(&self, today: u32) -> u32 {
        let played = |day: &u32| self.runs.iter().rev().any(|run| run.daily == Some(*day));
        u32::from(played(&today)) + (0..today).rev().take_while(played).count() as u32
    }
}
