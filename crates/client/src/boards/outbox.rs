//! Submitted runs wait in the save until the server has taken or refused each for good. It counts
//! a run once however often it comes, so tabs need not agree on who sends.

use super::{Answer, Failure};
use crate::Tab;
use nearmiss_api::{
    Secret,
    messages::{Problem, Receipt, Submission},
};
use nearmiss_save::{Ticket, Waiting};
use nearmiss_sim::sealed;

/// The wait before trying again doubles from the first to the longest.
const FIRST_WAIT_MILLISECONDS: u32 = 2000;
const LONGEST_WAIT_MILLISECONDS: u32 = 60_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Delivery {
    Sending,
    Ranked(Receipt),
    /// It will be tried again.
    Delayed(Failure),
    Refused(Problem),
}

#[derive(Debug, PartialEq, Eq)]
pub enum NotSubmitted {
    BadName,
    ReplayGone,
}

/// What came of one try.
#[derive(Debug, PartialEq)]
pub struct Settled {
    pub delivery: Delivery,
    /// Whether it is worth telling a player who is on another screen.
    pub is_news: bool,
    /// The milliseconds after which to call [`Outbox::retry`], unless that is due already.
    pub retry_after: Option<u32>,
}

#[derive(Default)]
pub struct Outbox {
    /// The run that was submitted last, and how it is getting on.
    latest: Option<(String, Delivery)>,
    /// How many waits in a row have passed with no run taken.
    waits: u32,
    is_retry_due: bool,
    has_said_stale: bool,
}

impl Outbox {
    /// The run goes into the save before it goes to the server, so that nothing can lose it.
    pub fn submit(&mut self, tab: &mut Tab, run: &str, name: &str) -> Result<(), NotSubmitted> {
        let name = nearmiss_api::name(name).ok_or(NotSubmitted::BadName)?;
        let save = tab.save();
        let (ticket, replay) =
            save.items.read(run).zip(save.replay(run)).ok_or(NotSubmitted::ReplayGone)?;
        tab.set_name(name);
        tab.keep(run, &Waiting { ticket, replay });
        self.latest = Some((run.into(), Delivery::Sending));
        Ok(())
    }

    /// `None` unless this is the run that was submitted last.
    pub fn delivery(&self, run: &str) -> Option<&Delivery> {
        self.latest.as_ref().filter(|(latest, _)| latest == run).map(|(_, delivery)| delivery)
    }

    /// The ids of the runs that wait.
    pub fn waiting(tab: &mut Tab) -> Vec<String> {
        if tab.has_boards { tab.save().items.ids::<Waiting>() } else { Vec::new() }
    }

    /// The same, once the wait that [`Settled::retry_after`] asked for is over.
    pub fn retry(&mut self, tab: &mut Tab) -> Vec<String> {
        self.is_retry_due = false;
        Self::waiting(tab)
    }

    /// What to send for a run, if it still waits.
    pub fn submission(tab: &mut Tab, run: &str) -> Option<Submission> {
        let Waiting { ticket, replay } = tab.save().items.read(run)?;
        let (player, is_drawn) = (tab.player(), ticket != Ticket::default());
        Some(Submission {
            secret: Secret(player.secret),
            name: player.name,
            replay: sealed::to_text(&replay),
            nonce: is_drawn.then_some(ticket.nonce),
            seed_secret: is_drawn.then_some(Secret(ticket.secret)),
        })
    }

    pub fn settle(&mut self, tab: &mut Tab, run: &str, answer: Answer<Receipt>) -> Settled {
        let delivery = match answer {
            Ok(receipt) => Delivery::Ranked(receipt),
            Err(Failure::Refused(problem)) if !problem.retry => Delivery::Refused(problem),
            Err(failure) => Delivery::Delayed(failure),
        };
        if let Some((_, latest)) = self.latest.as_mut().filter(|(latest, _)| latest == run) {
            *latest = delivery.clone();
        }
        if let Delivery::Delayed(failure) = &delivery {
            let is_stale = matches!(failure, Failure::Refused(it) if it.error == Problem::STALE);
            let is_news = is_stale && !std::mem::replace(&mut self.has_said_stale, true);
            return Settled { delivery, is_news, retry_after: self.next_wait() };
        }
        tab.save().items.delete::<Waiting>(run);
        tab.save().items.delete::<Ticket>(run);
        self.waits = 0;
        Settled { delivery, is_news: true, retry_after: None }
    }

    fn next_wait(&mut self) -> Option<u32> {
        if std::mem::replace(&mut self.is_retry_due, true) {
            return None;
        }
        let wait = FIRST_WAIT_MILLISECONDS.saturating_mul(2u32.saturating_pow(self.waits));
        self.waits += 1;
        Some(wait.min(LONGEST_WAIT_MILLISECONDS))
    }
}
