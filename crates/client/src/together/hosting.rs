//! The orders that a host's controls give.

use super::{Choices, RoomClient};
use crate::Tab;
use nearmiss_api::{
    LONGEST_NAME, Secret,
    rooms::{Course, Order, Plan, SeatId},
};
use serde::{Deserialize, Serialize};

pub(super) struct Hosting {
    pub secret: Option<Secret>,
    /// The secret of the link that makes this browser the host, until it has been used.
    pub handover: Option<Secret>,
    /// Until the room shows it, the next pick builds on this, so that quick picks all hold.
    pub wished_plan: Option<Plan>,
    /// The next round is to begin a new match.
    pub is_afresh: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum HostAction {
    /// `None` is every game.
    Game(Option<String>),
    /// These take the value of their list or field.
    Mode,
    Minutes,
    Label,
    Rename(SeatId),
    Remove(SeatId),
    Afresh(bool),
    Start,
    End,
    Lock(bool),
    FinishMatch,
    Close,
    NewClass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostError {
    Offline,
    NoName,
    NameTooLong,
    BadName,
}

/// What "Start round" would begin.
pub struct NextRound {
    pub course: Course,
    pub begins_match: bool,
    /// Whether a match is under way that it could carry on.
    pub could_go_on: bool,
    pub is_afresh: bool,
}

impl Hosting {
    pub fn new(secret: Option<Secret>) -> Self {
        Self { secret, handover: None, wished_plan: None, is_afresh: false }
    }
}

impl HostError {
    /// The name in a form, if it may be one.
    pub fn check_name(typed: &str) -> Result<&str, Self> {
        nearmiss_api::name(typed).ok_or_else(|| match typed.trim().chars().count() {
            0 => Self::NoName,
            1..=LONGEST_NAME => Self::BadName,
            _ => Self::NameTooLong,
        })
    }
}

impl RoomClient {
    /// With the host's latest picks, which the room may not have yet.
    pub fn plan(&self) -> Plan {
        let planned = self.view.as_ref().map(|view| &view.plan);
        self.hosting.wished_plan.as_ref().or(planned).cloned().unwrap_or_default()
    }

    pub fn next_round(&self) -> NextRound {
        let plan = self.plan();
        let is_match_over = self.view.as_ref().is_some_and(|view| view.is_match_over);
        let next_leg = match self.round() {
            Some(round) if !is_match_over => round.next_leg(&plan),
            _ => None,
        };
        let is_afresh = self.hosting.is_afresh;
        let leg = if is_afresh { 1 } else { next_leg.unwrap_or(1) };
        let course = plan.course(leg).cloned().unwrap_or_default();
        NextRound { course, begins_match: leg == 1, could_go_on: next_leg.is_some(), is_afresh }
    }

    /// `value` is that of the control's list or field.
    pub fn host(
        &mut self,
        action: HostAction,
        value: &str,
        choices: &Choices,
    ) -> Result<(), HostError> {
        let plan = self.plan();
        let round = self.view.as_ref().map_or(0, |view| view.rounds);
        let order = match action {
            HostAction::Game(game) => {
                let mode = self.next_round().course.mode;
                Order::Plan(choices.games.plan(game.as_deref(), &mode, &[], plan.minutes))
            }
            HostAction::Mode => Order::Plan(choices.pick(&plan, value).unwrap_or(plan)),
            HostAction::Minutes => {
                Order::Plan(Plan { minutes: value.parse().unwrap_or(plan.minutes), ..plan })
            }
            HostAction::Label if value.trim().is_empty() => Order::Label(String::new()),
            HostAction::Label => Order::Label(HostError::check_name(value)?.into()),
            HostAction::Rename(seat) => Order::Rename(seat, HostError::check_name(value)?.into()),
            HostAction::Remove(seat) => Order::Remove(seat),
            HostAction::Afresh(is_afresh) => {
                self.hosting.is_afresh = is_afresh;
                return Ok(());
            }
            HostAction::Start => Order::Start { round: round + 1, afresh: self.hosting.is_afresh },
            HostAction::End => Order::End { round },
            HostAction::Lock(is_locked) => Order::Lock(is_locked),
            HostAction::FinishMatch => Order::FinishMatch { round },
            HostAction::Close => Order::Close,
            HostAction::NewClass => Order::NewClass,
        };
        if let Order::Plan(plan) = &order {
            self.hosting.wished_plan = Some(plan.clone());
            // It is sent again until it shows, so it needs no connection now.
            self.order(order);
            return Ok(());
        }
        if self.order(order) { Ok(()) } else { Err(HostError::Offline) }
    }

    /// The secret for a link by which another browser can carry on as the host.
    pub fn offer_room(&mut self, tab: &Tab) -> Result<Secret, HostError> {
        let secret = Secret(tab.new_secret());
        let is_sent = self.order(Order::OfferRoom(secret.clone()));
        if is_sent { Ok(secret) } else { Err(HostError::Offline) }
    }
}
