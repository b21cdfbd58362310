//! What playing writes to the save: the run in progress, and the finished run.

use super::{Play, explain, panels, result::Summary};
use crate::{
    dom,
    field::Phase,
    later::Later,
    screens::watch::SLICE_MILLISECONDS,
    shell::{self, Shell},
};
use nearmiss_games::replays;
use nearmiss_save::{Item, Record, Suspended, Ticket};
use nearmiss_sim::replay::ReplayError;

impl Play {
    pub(super) fn keep(&mut self, shell: &mut Shell) {
        self.since_kept = 0.0;
        let run = Suspended {
            address: self.plan.address.clone(),
            daily: self.daily,
            replay: self.replay().to_bytes(),
        };
        // A failure is reported when the run ends, where it does not disturb play.
        let _ = shell.save().write(&self.plan.slot(), &run);
        self.keep_ticket(shell, &self.plan.slot());
    }

    fn keep_ticket(&self, shell: &mut Shell, id: &str) {
        match self.ticket.as_ref().filter(|_| self.header.is_standard()) {
            Some(ticket) => drop(shell.save().write(id, ticket)),
            None => shell.save().items.delete(Ticket::KIND, id),
        }
    }

    pub(super) fn forget_kept(&self, shell: &mut Shell) {
        shell.save().items.delete(Suspended::KIND, &self.plan.slot());
        shell.save().items.delete(Ticket::KIND, &self.plan.slot());
    }

    /// Starts to restore a run that was left unfinished.
    pub(super) fn bring_back(&mut self, shell: &mut Shell, kept: &Suspended, later: &Later) {
        let started = (later.read_replay)(&kept.replay)
            .and_then(|replay| Ok((replays::start(&replay.header)?, replay)));
        match started {
            Ok((run, replay)) => {
                (self.header, self.daily) = (replay.header.clone(), kept.daily);
                self.ticket = shell.save().items.read(&self.plan.slot());
                (self.field.show.run, self.restoring) = (run, Some(replay));
                self.restore_some(shell);
            }
            Err(error) => dom::toast(&explain(error)),
        }
    }

    /// Plays a slice of the kept run, short enough that the page stays alive.
    pub(super) fn restore_some(&mut self, shell: &mut Shell) {
        match self.restore_until(dom::now() + SLICE_MILLISECONDS) {
            Ok(false) => {
                self.field.set_phase(Phase::Paused);
                dom::render("#overlay", panels::restoring());
            }
            Ok(true) => {
                self.restoring = None;
                self.field.replace_run(self.field.run().clone());
                self.pause(shell);
            }
            Err(error) => {
                dom::toast(&explain(error));
                self.restart(shell);
            }
        }
    }

    fn restore_until(&mut self, deadline: f64) -> Result<bool, ReplayError> {
        const TICKS_A_LOOK_AT_THE_CLOCK: usize = 240;
        while dom::now() < deadline {
            for _ in 0..TICKS_A_LOOK_AT_THE_CLOCK {
                let Some(replay) = &self.restoring else { return Ok(true) };
                if replay.advance(&mut self.field.show.run)?.is_none() {
                    return Ok(true);
                }
                self.catch_up_ghost();
            }
        }
        Ok(false)
    }

    /// Adds the finished run to the save.
    pub(super) fn record(&self, shell: &mut Shell) -> Summary {
        let (run, save) = (self.field.run(), shell.save());
        let mut record = Record {
            daily: self.daily,
            ..Record::of(&self.header, run, js_sys::Date::now() as u64)
        };
        let earned = self.plan.mode.achievements.iter().filter(|achievement| {
            self.header.is_standard()
                && !save.history.has_earned(achievement.id)
                && (achievement.earned)(run)
        });
        let achievements: Vec<_> = earned.collect();
        record.achievements =
            achievements.iter().map(|achievement| achievement.id.into()).collect();
        let best_before = save.history.best(&record.board).map(|best| best.score);
        shell::report(save.add_run(record.clone(), &self.replay()));
        self.keep_ticket(shell, &record.id());
        Summary { record, best_before, achievements }
    }
}
