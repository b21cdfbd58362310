//! What the host may do.

use crate::{BRIEFING, Change, LinkId, MOST_ROUNDS, Room, Seat, lane::SLACK};
use nearmiss_api::rooms::{
    MINUTES, MOST_FOLLOWED, Milliseconds, Order, Plan, Refusal, Round, SeatId,
};

const MOST_COURSES: usize = 20;

impl Room {
    pub(crate) fn obey(
        &mut self,
        link: LinkId,
        order: Order,
        now: Milliseconds,
    ) -> Result<(), Refusal> {
        let latest = self.ledger.rounds.len();
        match order {
            Order::Follow { round, mut seats } if usize::from(round) == latest => {
                seats.truncate(MOST_FOLLOWED);
                self.links.entry(link).and_modify(|link| link.following = seats);
                return Ok(());
            }
            Order::Plan(plan) if self.can_play(&plan) => self.touch(now, |door| door.plan = plan),
            Order::Plan(_) => return Err(Refusal::BadPlan),
            Order::Lock(is_locked) => self.touch(now, |door| door.is_locked = is_locked),
            Order::Start { round, afresh }
                if usize::from(round) == latest + 1 && self.heat.is_none() =>
            {
                self.start(round, afresh, now)?;
            }
            Order::End { round } if usize::from(round) == latest && self.heat.is_some() => {
                let round = self.ledger.rounds[latest - 1].clone();
                let length = round.length.min(now.saturating_sub(round.start));
                // Tapes are taken from a little before the start.
                if now + SLACK <= round.start {
                    self.heat = None;
                    self.change(Change::CalledOff(round.number));
                } else {
                    self.change(Change::Round(Round { length, ..round }));
                }
                self.touch(now, |_| {});
                self.tally();
            }
            Order::Rename(seat, typed) => {
                let name = nearmiss_api::name(&typed).ok_or(Refusal::BadName)?;
                let name = self.ledger.distinct_name(name, Some(seat));
                self.change_seat(seat, now, |seat| seat.name = name);
            }
            Order::Remove(seat) => {
                self.change_seat(seat, now, |seat| seat.is_removed = true);
                self.heat.as_mut().map(|heat| heat.lanes.remove(&seat));
                for link in self.links.values_mut().filter(|it| it.is_host && it.seat == Some(seat))
                {
                    (link.seat, link.is_elsewhere) = (None, false);
                }
                self.refuse_each(Refusal::Removed, |link| link.seat == Some(seat));
            }
            // It is late, or a repeat.
            Order::Follow { .. } | Order::Start { .. } | Order::End { .. } => return Ok(()),
        }
        self.urgent = self.version;
        Ok(())
    }

    fn can_play(&self, Plan { courses, minutes }: &Plan) -> bool {
        MINUTES.contains(minutes)
            && (1..=MOST_COURSES).contains(&courses.len())
            && courses.iter().all(|course| (self.starter)(&course.header(0)).is_some())
    }

    fn start(&mut self, number: u16, afresh: bool, now: Milliseconds) -> Result<(), Refusal> {
        let (door, last) = (&self.ledger.door, self.ledger.rounds.last());
        if self.ledger.rounds.len() >= MOST_ROUNDS {
            return Err(Refusal::NoMoreRounds);
        }
        let leg = last.filter(|_| !afresh).and_then(|last| last.next_leg(&door.plan));
        // No player knows the host's hash, so none can practise the course beforehand.
        let chance = nearmiss_api::sha256(format!("{}{now}", door.host).as_bytes());
        let round = Round {
            number,
            match_number: last.map_or(0, |last| last.match_number) + u16::from(leg.is_none()),
            leg: leg.unwrap_or(1),
            legs: door.plan.legs(),
            course: door.plan.course(leg.unwrap_or(1)).ok_or(Refusal::BadPlan)?.clone(),
            seed: chance[..6].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte)),
            start: now + BRIEFING,
            length: Milliseconds::from(door.plan.minutes) * 60_000,
            is_over: false,
        };
        self.change(Change::Round(round));
        self.open_heat(0);
        self.touch(now, |_| {});
        self.tally();
        for link in self.links.values_mut() {
            (link.needs_resume, link.following) = (true, Vec::new());
        }
        Ok(())
    }

    fn change_seat(&mut self, seat: SeatId, now: Milliseconds, change: impl FnOnce(&mut Seat)) {
        let Some(mut seat) = self.ledger.seated().find(|it| it.id == seat).cloned() else { return };
        change(&mut seat);
        self.change(Change::Seat(seat));
        self.touch(now, |_| {});
        self.tally();
    }
}
