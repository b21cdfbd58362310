//! Submitted runs wait in the save until their server has taken or refused each for good. It counts
//! a run once however often it comes, so tabs need not agree on who sends.

use super::{Failure, Reply, is_submitted};
use crate::{BadName, Tab};
use nearmiss_api::{
    Secret,
    messages::{Problem, Receipt, Submission},
};
use nearmiss_save::{Credential, PlayerId, Role, Sent, Ticket, Waiting};
use nearmiss_sim::sealed;

/// The wait before trying again doubles from the first to the longest.
const FIRST_WAIT_MILLISECONDS: u32 = 2000;
const LONGEST_WAIT_MILLISECONDS: u32 = 60_000;
const LONGEST_RETRY_AFTER_SECONDS: u32 = 3600;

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
    Name(BadName),
    ReplayGone,
    /// [`Tab::doubt`] has a question to ask first.
    InDoubt,
    /// Its seed came from a secret that may not go to this server.
    OtherArcade,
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
    /// The runs that have been submitted or tried in this tab, and how each is getting on.
    deliveries: Vec<(String, Delivery)>,
    /// How many waits in a row have passed with no run taken.
    waits: u32,
    is_retry_due: bool,
    /// The server has asked to be left alone until this time on the stopwatch.
    not_before: f64,
}

impl Outbox {
    /// The run goes into the save before it goes to the server, so that nothing can lose it.
    /// `name` is for a player who has none; nobody is renamed here.
    pub fn submit(&mut self, tab: &mut Tab, run: &str, name: &str) -> Result<(), NotSubmitted> {
        let save = tab.save();
        let mut record = save.run(run).ok_or(NotSubmitted::ReplayGone)?.clone();
        let (Some(ticket), Some(replay)) = (save.items.read::<Ticket>(run), save.replay(run))
        else {
            return Err(NotSubmitted::ReplayGone);
        };
        if tab.player(record.player).name.is_empty() {
            let name = tab.check_name(Some(record.player), name).map_err(NotSubmitted::Name)?;
            let named = tab.name_guest(record.player, name, Some(run));
            if named != record.player {
                record.give_to(named);
                let written = tab.save().move_run(&record);
                tab.report(written);
            }
        }
        let player = record.player;
        if tab.doubt(player, Some(run)).is_some() {
            return Err(NotSubmitted::InDoubt);
        }
        if ticket != Ticket::default() && !tab.may_send(&ticket.secret) {
            return Err(NotSubmitted::OtherArcade);
        }
        let signer = Credential { role: Role::Used, ..tab.signer(player) };
        let written = tab.save().keep_credential(&signer);
        tab.report(written);
        tab.save().items.delete::<Sent>(run);
        tab.keep(run, &Waiting { secret: signer.secret, ticket, replay });
        self.note(run, Delivery::Sending);
        Ok(())
    }

    pub fn delivery(&self, run: &str) -> Option<&Delivery> {
        self.deliveries.iter().find(|(id, _)| id == run).map(|(_, delivery)| delivery)
    }

    /// The ids of the runs that wait for this server, whoever's they are.
    pub fn waiting(tab: &mut Tab) -> Vec<String> {
        let runs = tab.save().items.ids::<Waiting>().into_iter();
        runs.filter(|run| Self::submission(tab, run).is_some()).collect()
    }

    /// How many of them are this player's.
    pub fn waiting_of(tab: &mut Tab, player: PlayerId) -> usize {
        let runs = Self::waiting(tab);
        runs.iter().filter(|run| tab.save().sender_of(run) == Some(player)).count()
    }

    /// Those of them that may be sent now.
    pub fn due(&self, tab: &mut Tab) -> Vec<String> {
        if tab.machine.stopwatch() < self.not_before { Vec::new() } else { Self::waiting(tab) }
    }

    /// Call when a wait is over. Gives the runs to send, or the milliseconds still to wait.
    pub fn retry(&mut self, tab: &mut Tab) -> Result<Vec<String>, u32> {
        let left = self.not_before - tab.machine.stopwatch();
        self.is_retry_due = left > 0.0;
        if self.is_retry_due { Err(left.ceil() as u32) } else { Ok(Self::waiting(tab)) }
    }

    /// What to send for a run, if it still waits and its secrets may go to this server.
    pub fn submission(tab: &mut Tab, run: &str) -> Option<Submission> {
        let Waiting { secret, ticket, replay } = tab.save().items.read(run)?;
        let Credential { player, role, .. } = tab.save().credential(&secret)?;
        let is_drawn = ticket != Ticket::default();
        if !tab.may_send(&secret) || (is_drawn && !tab.may_send(&ticket.secret)) {
            return None;
        }
        // Its secret may have been merged into another since it was submitted.
        let secret = if role == Role::Used { secret } else { tab.signer(player).secret };
        Some(Submission {
            secret: Secret(secret),
            name: tab.player(player).name,
            keep_name: true,
            replay: sealed::to_text(&replay),
            nonce: is_drawn.then_some(ticket.nonce),
            seed_secret: is_drawn.then_some(Secret(ticket.secret)),
        })
    }

    pub fn settle(&mut self, tab: &mut Tab, run: &str, reply: Reply<Receipt>) -> Settled {
        let (delivery, sent) = match reply.answer {
            Ok(receipt) => {
                follow_name(tab, run, &receipt);
                (Delivery::Ranked(receipt), Sent::Taken)
            }
            Err(Failure::Refused(problem)) if problem.refuses_run() => {
                let Problem { error, cause, cause_zh, .. } = problem.clone();
                (Delivery::Refused(problem), Sent::Refused { error, cause, cause_zh })
            }
            Err(failure) => return self.delay(tab, run, failure, reply.retry_after),
        };
        // Its ticket stays, so that it can go again after an unban or to a restored backup.
        if is_submitted(tab, run) {
            tab.save().items.delete::<Waiting>(run);
            tab.keep(run, &sent);
        }
        self.waits = 0;
        self.note(run, delivery.clone());
        Settled { delivery, is_news: true, retry_after: None }
    }

    /// Forgets a run's last delivery, so that it is offered again.
    pub fn forget(&mut self, run: &str) {
        self.deliveries.retain(|(id, _)| id != run);
    }

    fn note(&mut self, run: &str, delivery: Delivery) {
        self.forget(run);
        self.deliveries.push((run.into(), delivery));
    }

    fn delay(&mut self, tab: &Tab, run: &str, failure: Failure, seconds: Option<u32>) -> Settled {
        let is_news = self.is_news(&failure);
        let delivery = Delivery::Delayed(failure);
        self.note(run, delivery.clone());

        // Up to half as long again, so that a class which was refused together comes back apart.
        let jittered = |wait: u32| wait + (tab.machine.random() % u64::from(wait / 2 + 1)) as u32;
        let asked = seconds.map_or(0, |seconds| seconds.min(LONGEST_RETRY_AFTER_SECONDS) * 1000);
        let doubled = FIRST_WAIT_MILLISECONDS.saturating_mul(2u32.saturating_pow(self.waits));
        let wait = jittered(doubled.min(LONGEST_WAIT_MILLISECONDS).max(asked));
        if asked > 0 {
            self.not_before = self.not_before.max(tab.machine.stopwatch() + f64::from(wait));
        }
        if self.is_retry_due {
            return Settled { delivery, is_news, retry_after: None };
        }
        self.is_retry_due = true;
        self.waits += 1;
        Settled { delivery, is_news, retry_after: Some(wait) }
    }

    /// The player is told once of each failure that they can do something about.
    fn is_news(&self, failure: &Failure) -> bool {
        let Some(code) = fixable_code(failure) else { return false };
        let is_told = self.deliveries.iter().any(|(_, delivery)| match delivery {
            Delivery::Delayed(earlier) => fixable_code(earlier) == Some(code),
            _ => false,
        });
        !is_told
    }
}

fn fixable_code(failure: &Failure) -> Option<&'static str> {
    let Failure::Refused(problem) = failure else { return None };
    [Problem::STALE, Problem::EARLY].into_iter().find(|&code| code == problem.error)
}

/// The player may have been renamed on another device.
fn follow_name(tab: &mut Tab, run: &str, receipt: &Receipt) {
    if let (Some(player), Some(name)) = (tab.save().sender_of(run), &receipt.name)
        && tab.player(player).name != *name
        && tab.check_name(Some(player), name).is_ok()
    {
        tab.set_name(player, name);
    }
}
