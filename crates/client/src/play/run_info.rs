//! One run of a plan: whose it is, its seed, and what it counts for.

use super::RunPlan;
use crate::{Tab, career::Career, route::Contest};
use nearmiss_api::{Counts, Seeding, daily_seed};
use nearmiss_games::{
    daily,
    missions::{self, MISSIONS, Mission},
};
use nearmiss_save::{Attempt, Category, Daily, History, Kept, PlayerId, Record, Ticket};
use nearmiss_sim::{
    Run, Setup,
    replay::{Header, ReplayError},
};

pub struct RunInfo {
    pub header: Header,
    pub player: PlayerId,
    /// The day whose challenge it is.
    pub daily: Option<u32>,
    /// What a server needs to rank it.
    pub ticket: Option<Ticket>,
    /// The player's open mission in this game.
    pub mission: Option<&'static Mission>,
    /// The ids of what it had earned when it was last kept, which nothing later takes away.
    pub earned: Vec<String>,
    /// As its seed allows. Slowing it down may yet lower that.
    counts_at_most: Counts,
    retry: u32,
}

impl RunInfo {
    pub(super) fn start(tab: &mut Tab, plan: &RunPlan) -> Result<(Self, Run), ReplayError> {
        let today = tab.today();
        let player = tab.playing();
        let seeding = if races_on_daily(tab, plan) { Seeding::Daily } else { plan.seeding };
        let (seed, ticket) = match seeding {
            Seeding::Drawn => tab.draw_seed(player),
            Seeding::Chosen => (plan.setup.seed, None),
            Seeding::Daily => (daily_seed(plan.entry.id, today), Some(Ticket::default())),
        };
        let daily = if seeding == Seeding::Daily { Some(today) } else { None };
        let game = plan.entry.id;
        let (outfit, mission) = match tab.preparer {
            Some(prepare) => prepare(tab, player, game),
            None => Default::default(),
        };
        let twist =
            daily.map_or(plan.setup.twist, |day| daily::twist(game, plan.mode.revision, day));
        let header = plan.entry.header(plan.mode, Setup { seed, twist, ..plan.setup.clone() });
        let header = Header { outfit, ..header };
        let (_, run) = plan.entry.start_as(&header)?;
        let retry = (tab.machine.random() as u32).max(1);
        let counts_at_most = Counts::of(&header, seeding);
        let earned = Vec::new();
        Ok((Self { header, player, daily, ticket, mission, earned, counts_at_most, retry }, run))
    }

    pub(super) fn of_kept(
        tab: &mut Tab,
        header: Header,
        Kept { record, ticket, .. }: Kept,
    ) -> Self {
        let Record { player, counts, attempt, .. } = record;
        let is_earned = |it: &&Mission| record.has_earned(it.id);
        // The run goes on showing a mission that it has done, although the next has opened.
        let done = MISSIONS.iter().find(is_earned);
        Self {
            mission: done.or_else(|| Career::of(tab, player).open_in(&header.game)),
            header,
            player,
            daily: record.day(),
            earned: record.achievements,
            ticket,
            counts_at_most: counts,
            retry: attempt.retry,
        }
    }

    pub(super) fn attempt(&self) -> Attempt {
        Attempt { seed: self.header.setup.seed, retry: self.retry }
    }

    pub(super) fn counts(&self, slowed: bool) -> Counts {
        let header = Header { slowed: slowed || self.header.slowed, ..self.header.clone() };
        Counts::at_most(&header).min(self.counts_at_most)
    }

    /// The run as it stands.
    pub(super) fn record(&self, tab: &mut Tab, plan: &RunPlan, run: &Run) -> Record {
        let status = run.status();
        let streak = run.status().streak.unwrap_or_default();
        Record {
            category: Category::of(&self.header),
            player: self.player,
            moves: 0,
            ended: tab.machine.now(),
            attempt: self.attempt(),
            ticks: run.tick(),
            score: status.score,
            outcome: status.outcome,
            near_misses: streak.near_misses(),
            best_multiplier: streak.best_multiplier(),
            stage: status.stage,
            checkpoint: status.checkpoint,
            counts: self.counts(false),
            daily: self.daily.map(|day| Daily { day, is_by_utc: false }),
            achievements: self.achievements(tab.save().history(self.player), plan, run),
        }
    }

    /// The ids of those that the run earns, and that are not in `history` yet.
    pub(super) fn achievements(&self, history: History, plan: &RunPlan, run: &Run) -> Vec<String> {
        let achievements = plan.mode.achievements.iter().filter(|it| (it.earned)(run));
        let mut earned: Vec<String> = achievements.map(|it| it.id.into()).collect();
        if let Some(mission) = self.mission.filter(|it| it.is_done_by(run.status())) {
            earned.push(mission.id.into());
        }
        if run.status().is_cleared() {
            earned.push(missions::clearing_id(plan.entry.id));
        }
        let mut ids = self.earned.clone();
        for id in earned {
            if self.counts(false).for_awards() && !ids.contains(&id) && !history.has_earned(&id) {
                ids.push(id);
            }
        }
        ids
    }
}

/// The daily course may be tried any number of times, so a ghost on it gives nothing away. This is
/// so of any duel on it, and of a race against a run of one's own.
fn races_on_daily(tab: &mut Tab, plan: &RunPlan) -> bool {
    let today = tab.today();
    let game = plan.entry.id;
    let twist = daily::twist(game, plan.mode.revision, today);
    let seed = daily_seed(game, today);
    let is_todays_course = std::ptr::eq(plan.mode, plan.entry.lead_mode())
        && plan.setup == Setup { twist, ..Setup::seeded(seed) };
    let is_ghost = |run: &Record| run.day() == Some(today) && Some(run.score) == plan.target;
    match plan.contest {
        Contest::Duel(_) => is_todays_course,
        Contest::Race(_) => is_todays_course && tab.history().all().any(is_ghost),
        Contest::FreePlay(_) | Contest::Daily { .. } => false,
    }
}
