//! A finished run, and how it stands against those before it.

use super::{Attempt, Plan};
use crate::Tab;
use nearmiss_api::Counts;
use nearmiss_games::Achievement;
use nearmiss_save::Record;
use nearmiss_sim::{Outcome, Run, replay::Replay};

pub struct Summary {
    pub record: Record,
    pub counts: Counts,
    pub best_before: Option<u32>,
    /// Earned by this run for the first time.
    pub achievements: Vec<&'static Achievement>,
}

impl Summary {
    /// Adds the run to the save.
    pub(super) fn record(tab: &mut Tab, plan: &Plan, attempt: &Attempt, run: &Run) -> Self {
        let (counts, now) = (plan.counts(&attempt.header), tab.machine.now());
        let save = tab.save();
        let is_earned = |achievement: &&Achievement| {
            counts.for_awards()
                && !save.history.has_earned(achievement.id)
                && (achievement.earned)(run)
        };
        let achievements: Vec<_> = plan.mode.achievements.iter().filter(is_earned).collect();
        let record = Record {
            daily: attempt.daily,
            achievements: achievements.iter().map(|achievement| achievement.id.into()).collect(),
            ..Record::of(&attempt.header, run, now)
        };
        let best_before = save.history.best(&record.category).map(|best| best.score);
        let written = save.add_run(record.clone(), &Replay::of(attempt.header.clone(), run));
        tab.report(written);
        super::keeping::keep_ticket(tab, plan, attempt, &record.id());
        Self { record, counts, best_before, achievements }
    }

    pub fn is_new_best(&self) -> bool {
        self.counts.as_a_best() && self.record.score > self.best_before.unwrap_or(0)
    }

    /// A win has its game's own fanfare.
    pub(super) fn deserves_fanfare(&self) -> bool {
        let has_beaten_best = self.is_new_best() && self.best_before.is_some();
        (has_beaten_best || !self.achievements.is_empty()) && self.record.outcome != Outcome::Won
    }
}
