//! What the room's messages change. They may be late, repeated or out of order.

use super::{Notice, RoomClient};
use crate::together::{RoomSummary, seat_tape::SeatTape};
use nearmiss_api::rooms::{Effect, FromRoom, Presence, Pulse, Refusal, Row, View};

impl RoomClient {
    pub fn receive(&mut self, message: FromRoom, now: f64) {
        let Some(connection) = &mut self.connection else { return };
        let seen = connection.seen;
        let latest = self.view.as_ref().map_or(0, |view| view.rounds);
        match message {
            FromRoom::Refused(refusal) => self.take_refusal(refusal),
            FromRoom::View(view) if view.pulse.version <= seen => {}
            FromRoom::View(view) if view.since <= seen => {
                connection.seen = view.pulse.version;
                connection.has_missed = false;
                if seen == 0 {
                    connection.next_repeat = now;
                }
                self.take_view(*view, now);
            }
            FromRoom::Pulse(pulse) if pulse.version <= seen => self.take_pulse(pulse, now),
            FromRoom::View(_) | FromRoom::Pulse(_) => connection.has_missed = true,
            FromRoom::Scores { round, seats } if round == latest => self.live = seats,
            FromRoom::Feeds { round, feeds } if round == latest => self.feeds.extend(feeds),
            FromRoom::Scores { .. } | FromRoom::Feeds { .. } => {}
        }
    }

    fn take_refusal(&mut self, refusal: Refusal) {
        match refusal {
            Refusal::Removed => self.seat.erase(),
            Refusal::NoSuchRoom => {
                self.seat.erase();
                self.seat.passes.forget_names(self.code);
            }
            Refusal::BadPlan => self.hosting.wished_plan = None,
            Refusal::BadHandover => self.hosting.handover = None,
            _ => {}
        }
        match refusal.effect() {
            Effect::Final => {
                self.ended = Some(refusal);
                self.view = None;
                self.connection = None;
            }
            Effect::Reconnect => self.connection = None,
            Effect::Notice => {
                self.wished_name = None;
                self.never_left = false;
                self.notices.push(Notice::Refused(refusal));
            }
        }
    }

    fn take_view(&mut self, mut view: View, now: f64) {
        let old = self.view.take();
        let seed_of = |view: &View| view.round.as_ref().map(|round| round.seed);
        let seed = seed_of(&view);
        if old.as_ref().and_then(seed_of) != seed {
            self.leave_round(old.as_ref());
        }
        let was_host = old.as_ref().is_some_and(|old| old.is_host);
        let was_playing =
            old.as_ref().is_some_and(|it| it.seat.is_some() && !it.pulse.is_elsewhere);
        if view.since > 0
            && let Some(old) = old
        {
            view.rows = merged(old.rows, view.rows);
        }
        if let (Some(seed), Some(resume)) = (seed, view.resume.take())
            && !self.seat.pass.tape.goes_on_from(seed, &resume)
        {
            self.seat.pass.tape = SeatTape::resuming(seed, &resume);
            self.tape_version += 1;
        }
        self.follow_seat(&view, was_playing);
        self.follow_hosting(&view, was_host);
        let pulse = view.pulse;
        self.view = Some(view);
        self.take_pulse(pulse, now);
    }

    /// Another round shows from now on.
    fn leave_round(&mut self, old: Option<&View>) {
        if let Some(old) = old
            && old.is_in_round()
            && old.seat.is_some()
            && !old.pulse.is_elsewhere
            && self.tape_length() > old.pulse.have
        {
            self.notices.push(Notice::PlayCameLate);
        }
        for live in &mut self.live {
            live.score = 0;
        }
        self.feeds.clear();
        self.start = f64::MAX;
        self.hosting.is_afresh = false;
    }

    fn follow_seat(&mut self, view: &View, was_playing: bool) {
        self.leaving = None;
        if let Some(row) = view.own_row() {
            self.seat.set_name(&row.name);
            self.wished_name = None;
        }
        let has_lapsed = view.presence == Some(Presence::Lapsed);
        self.never_left = has_lapsed && (self.never_left || was_playing) && !self.seat.is_in_doubt;
        if self.never_left {
            self.speak_at_once();
        }
        // It was removed while it was away.
        if view.presence.is_none() && !self.name().is_empty() {
            self.seat.erase();
            self.wished_name = None;
            if !view.is_host {
                self.notices.push(Notice::Refused(Refusal::Removed));
            }
        }
    }

    fn follow_hosting(&mut self, view: &View, was_host: bool) {
        if self.hosting.secret.is_none() {
            return;
        }
        if view.is_host {
            self.hosting.handover = None;
        } else if was_host {
            self.notices.push(Notice::HandedOver);
        }
        if !view.is_host || self.hosting.wished_plan.as_ref() == Some(&view.plan) {
            self.hosting.wished_plan = None;
        }
        let is_one_game = view.plan.legs().is_none();
        let only_course = if is_one_game { view.plan.course(1) } else { None };
        let summary = RoomSummary {
            label: view.label.clone(),
            game: only_course.map(|course| course.game.clone()),
            players: view.rows.iter().filter(|it| it.presence != Presence::Removed).count() as u16,
            is_closed: view.is_closed,
            is_handed_over: !view.is_host,
        };
        self.seat.passes.keep_summary(self.code, summary);
    }

    fn take_pulse(&mut self, pulse: Pulse, now: f64) {
        let Some(view) = &mut self.view else { return };
        if (pulse.version, pulse.clock) < (view.pulse.version, view.pulse.clock) {
            return;
        }
        view.pulse = Pulse { is_elsewhere: pulse.is_elsewhere || view.pulse.is_elsewhere, ..pulse };
        self.last_pulse = now;
        // A message can only be late, so the earliest reckoning is the truest.
        if view.is_in_round() {
            self.start = self.start.min(now - pulse.clock as f64);
        }
        if pulse.is_elsewhere {
            self.stand_aside();
        }
    }
}

fn merged(mut rows: Vec<Row>, changed: Vec<Row>) -> Vec<Row> {
    for row in changed {
        match rows.get_mut(usize::from(row.seat)) {
            Some(old) => *old = row,
            None => rows.push(row),
        }
    }
    rows
}
