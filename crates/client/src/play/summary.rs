//! A finished run, and how it stands against its player's earlier ones.

use super::{RunInfo, RunPlan, Session, session::State};
use crate::{
    Tab,
    boards::is_submitted,
    career::{Career, LOOKS, TRAILS, Unlock},
};
use nearmiss_games::missions;
use nearmiss_save::{PlayerId, Record};
use nearmiss_sim::{Outcome, Outfit, Run, replay::Replay};
use std::cmp::Ordering;

pub struct Summary {
    pub record: Record,
    pub best_before: Option<u32>,
}

/// How a run's result is headed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    RaceWon,
    RaceTied,
    RaceLost,
    /// Its finale was won, however overtime ended.
    Cleared,
    Won,
    /// A Classic game that counts lives has run out of them.
    Lost,
    GameOver,
    TimeUp,
}

impl Summary {
    /// Adds the run to the save.
    pub(super) fn record(tab: &mut Tab, plan: &RunPlan, info: &RunInfo, run: &Run) -> Self {
        let summary = Self::of(info.record(tab, plan, run), tab);
        let replay = Replay::of(info.header.clone(), run).to_bytes();
        let written = tab.save().add_run(summary.record.clone(), replay);
        tab.report(written);
        if let Some(ticket) = &info.ticket
            && summary.record.counts.is_ranked()
        {
            tab.keep(&summary.record.id(), ticket);
        }
        summary
    }

    /// Call before the run is among its player's.
    fn of(record: Record, tab: &mut Tab) -> Self {
        let best = tab.save().history(record.player).best(&record.category);
        let best_before = best.map(|best| best.score);
        Self { best_before, record }
    }

    /// The rank that its player would have without this run.
    pub fn rank_before(&self, tab: &mut Tab) -> usize {
        Career::without(tab, self.record.player, Some(self.record.attempt)).rank()
    }

    pub fn is_new_best(&self) -> bool {
        self.record.counts.as_a_best() && self.record.score > self.best_before.unwrap_or(0)
    }

    /// What the player would wear with the look or the trail that this run has unlocked.
    pub fn reward(&self, tab: &mut Tab) -> Option<Outfit> {
        let career = Career::of(tab, self.record.player);
        let new_ranks = self.rank_before(tab) + 1..=career.rank();
        let game = &self.record.category.board.game;
        let is_new = |unlock: &Unlock| match *unlock {
            Unlock::Rank(rank) => new_ranks.contains(&rank),
            Unlock::Clear => {
                missions::clearing(game).is_some_and(|it| self.record.has_earned(it.id))
            }
        };
        let worn = career.outfit(game);
        let look = LOOKS.iter().rposition(is_new).map(|index| index as u8);
        let trail = TRAILS.iter().rposition(is_new).map(|index| index as u8);
        if look.is_none() && trail.is_none() {
            return None;
        }
        Some(Outfit { look: look.unwrap_or(worn.look), trail: trail.unwrap_or(worn.trail) })
    }

    /// A win has its game's own fanfare.
    pub(super) fn deserves_fanfare(&self) -> bool {
        let has_beaten_best = self.is_new_best() && self.best_before.is_some();
        (has_beaten_best || !self.record.achievements.is_empty())
            && self.record.outcome != Outcome::Won
    }
}

impl Session {
    /// Of a run that has ended. In a race the score decides, dead or alive.
    pub fn verdict(&self) -> Verdict {
        let status = self.runner.run.status();
        let is_race = self.plan.ghost.is_some() || self.duel().is_some();
        if is_race && let Some(target) = self.plan.target {
            return match status.score.cmp(&target) {
                Ordering::Greater => Verdict::RaceWon,
                Ordering::Equal => Verdict::RaceTied,
                Ordering::Less => Verdict::RaceLost,
            };
        }
        if status.is_cleared() {
            return Verdict::Cleared;
        }
        let is_classic = status.streak.is_none();
        match status.outcome {
            Outcome::Won => Verdict::Won,
            Outcome::Lost if self.has_lives && is_classic => Verdict::Lost,
            Outcome::Lost => Verdict::GameOver,
            Outcome::Unfinished => Verdict::TimeUp,
        }
    }

    /// The run on a result may have gone to another player, by a name or a merge.
    pub(super) fn follow_owner(&mut self, tab: &mut Tab) {
        if let State::Over(summary, _) = &mut self.state
            && let Some(stored) = tab.save().run(&summary.record.id())
        {
            summary.record = stored.clone();
            self.info.player = stored.player;
        }
    }

    /// Makes `player` the one playing. On a result the run becomes theirs, unless it has been
    /// submitted under someone's name.
    pub fn switch_to(&mut self, tab: &mut Tab, player: PlayerId) {
        let is_others = |summary: &Summary| summary.record.player != player;
        if let Some(summary) = self.summary()
            && is_others(summary)
            && is_submitted(tab, &summary.record.id())
        {
            self.start_afresh(tab);
        }
        tab.switch_to(player);
        if let State::Over(summary, _) = &mut self.state
            && is_others(summary)
        {
            self.info.player = player;
            self.info.mission = Career::of(tab, player).open_in(self.plan.entry.id);
            self.info.earned.clear();
            let history = tab.save().history(player);
            let mut record = summary.record.clone();
            record.give_to(player);
            record.achievements = self.info.achievements(history, &self.plan, &self.runner.run);
            *summary = Summary::of(record, tab);
            let written = tab.save().move_run(&summary.record);
            tab.report(written);
        }
        self.refresh_if_ready(tab);
    }
}
