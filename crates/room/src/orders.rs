//! What the host may do.

use crate::{ConnectionId, Handover, Room};
use nearmiss_api::rooms::{MINUTES, Order, Plan, Presence, Refusal};

const MOST_COURSES: usize = 20;

impl Room {
    pub(crate) fn obey(&mut self, from: ConnectionId, order: Order) -> Result<(), Refusal> {
        self.end_class_after_break();
        let latest = self.state.round_count();
        let is_between_rounds = self.live_round.is_none();
        match order {
            Order::Follow { round, seats } if round == latest => {
                self.follow(from, &seats);
                return Ok(());
            }
            Order::Plan(plan) if self.can_play(&plan) => {
                self.change_settings(|settings| settings.plan = plan);
            }
            Order::Plan(_) => return Err(Refusal::BadPlan),
            Order::Start { round, afresh } if round == latest + 1 && is_between_rounds => {
                self.start_round(afresh)?;
            }
            Order::End { round } if round == latest => self.end_round_early(),
            Order::Lock(is_locked) => self.change_settings(|it| it.is_locked = is_locked),
            Order::Rename(seat, typed) => self.rename(seat, &typed)?,
            Order::Remove(seat) => self.remove(seat),
            Order::FinishMatch { round } if round == latest && is_between_rounds => {
                self.finish_match();
            }
            Order::Close if is_between_rounds => {
                self.end_class(Presence::Left);
                self.change_settings(|settings| settings.is_closed = true);
            }
            Order::NewClass if is_between_rounds => {
                self.end_class(Presence::Left);
                self.open_lobby();
                self.change_settings(|settings| {
                    settings.is_closed = false;
                    settings.is_locked = false;
                });
            }
            Order::Label(typed) => {
                let is_empty = typed.trim().is_empty();
                let label = if is_empty { Some("") } else { nearmiss_api::name(&typed) };
                let label = label.ok_or(Refusal::BadName)?;
                self.change_settings(|settings| settings.label = label.into());
            }
            Order::OfferRoom(secret) => {
                let offer = secret.public_id().map(|hash| Handover { hash, date: self.now.date });
                self.change_settings(|settings| settings.handover = offer);
            }
            // It is late or a repeat, or a round has begun since the host gave it.
            Order::Follow { .. }
            | Order::Start { .. }
            | Order::End { .. }
            | Order::FinishMatch { .. }
            | Order::Close
            | Order::NewClass => return Ok(()),
        }
        self.note_use();
        // The host's page waits for a view, even if the order has changed nothing.
        self.version += 1;
        self.urgent_version = self.version;
        self.update_rows();
        Ok(())
    }

    fn can_play(&self, Plan { courses, minutes }: &Plan) -> bool {
        MINUTES.contains(minutes)
            && (1..=MOST_COURSES).contains(&courses.len())
            && courses.iter().all(|course| (self.services.start_run)(&course.header(0)).is_some())
    }
}
