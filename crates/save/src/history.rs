//! One player's bests and totals, worked out from their runs.

use crate::{Category, PlayerId, Record};
use nearmiss_sim::Outcome;
use std::cmp::Reverse;

/// How many best runs, and how many recent ones, keep their replays in each category.
pub(crate) const KEPT: usize = 10;

#[derive(Clone, Copy)]
pub struct History<'a> {
    /// Everyone's, oldest first.
    pub(crate) runs: &'a [Record],
    pub(crate) player: PlayerId,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub runs: u32,
    pub wins: u32,
    pub ticks: u64,
    pub near_misses: u32,
}

impl<'a> History<'a> {
    /// Oldest first.
    pub fn all(self) -> impl DoubleEndedIterator<Item = &'a Record> {
        self.runs.iter().filter(move |run| run.player == self.player)
    }

    /// The runs of one category that count for anything, oldest first.
    pub fn counted(self, category: &Category) -> Vec<&'a Record> {
        self.all().filter(|run| run.counts.as_a_best() && run.category == *category).collect()
    }

    /// The best ten, best first. Of two equal scores the older stands higher.
    pub fn bests(self, category: &Category) -> Vec<&'a Record> {
        let mut bests: Vec<&Record> = Vec::new();
        for run in self.counted(category) {
            bests.insert(bests.partition_point(|better| better.score >= run.score), run);
            bests.truncate(KEPT);
        }
        bests
    }

    pub fn best(self, category: &Category) -> Option<&'a Record> {
        self.counted(category).into_iter().min_by_key(|run| Reverse(run.score))
    }

    /// The latest ten, newest first, whatever they count for.
    pub fn recent(self, category: &Category) -> Vec<&'a Record> {
        self.all().rev().filter(|run| run.category == *category).take(KEPT).collect()
    }

    /// Every run on one course, whatever it counts for, oldest first.
    pub fn on_course(self, category: &Category, seed: u64) -> Vec<&'a Record> {
        self.all().filter(|run| run.attempt.seed == seed && run.category == *category).collect()
    }

    pub fn totals(self, category: &Category) -> Totals {
        let mut totals = Totals::default();
        for run in self.counted(category) {
            totals.runs += 1;
            if run.outcome == Outcome::Won {
                totals.wins += 1;
            }
            totals.ticks += u64::from(run.ticks);
            totals.near_misses = totals.near_misses.saturating_add(run.near_misses);
        }
        totals
    }

    /// The furthest place that practice may start from.
    pub fn checkpoint(self, category: &Category) -> u8 {
        self.counted(category).into_iter().map(|run| run.checkpoint).max().unwrap_or(0)
    }

    pub fn has_earned(self, achievement: &str) -> bool {
        self.all().flat_map(|run| &run.achievements).any(|id| id == achievement)
    }

    pub fn daily_best(self, game: &str, day: u32) -> Option<u32> {
        let counts = |run: &&Record| {
            run.day() == Some(day) && run.counts.as_a_best() && run.category.board.game == game
        };
        self.all().filter(counts).map(|run| run.score).max()
    }
}
