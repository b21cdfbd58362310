//! One seat's tries in the round, simulated as its tape arrives.

use crate::{Change, Effort, Heat, Moment, Room};
use nearmiss_api::rooms::{Feed, Highlight, Milliseconds, SeatId, ticks_in};
use nearmiss_sim::{
    Outfit, Run, Tape, Tick,
    replay::{Header, Replay},
};

/// A tape may be this far ahead of the room's clock, since the two tick apart.
pub const SLACK: Milliseconds = 500;

pub struct Lane {
    /// Where on the seat's tape the try that is going began.
    pub start: Tick,
    pub run: Run,
    /// The try before, so that the host sees how it ended.
    previous: Tape,
    closest_at: Option<Tick>,
    pub is_done: bool,
}

impl Lane {
    pub fn have(&self) -> Tick {
        self.start + self.run.tick()
    }

    /// What a follower who has `have` lacks. One who is far behind skips to the try that is going.
    pub fn feed(&self, seat: SeatId, have: Option<Tick>) -> Option<Feed> {
        if have == Some(self.have()) {
            return None;
        }
        let earlier = self.start - self.previous.ticks();
        let from = have.filter(|&have| have >= earlier).unwrap_or(self.start);
        let mut tape = if from < self.start {
            self.previous.between(from - earlier, Tick::MAX)
        } else {
            Tape::default()
        };
        tape.append(&self.run.tape().between(from.saturating_sub(self.start), Tick::MAX));
        let (is_start, outfit) = (from == self.start, self.run.outfit);
        (tape.ticks() > 0).then_some(Feed { seat, from, is_start, tape, outfit })
    }
}

fn closeness(run: &Run) -> f32 {
    run.status().streak.as_ref().map_or(1.0, |streak| streak.closest)
}

impl Room {
    /// The seat's lane in the round that is going, which is made on first use.
    pub(crate) fn lane(&mut self, seat: SeatId) -> Option<&mut Lane> {
        let Heat { lanes, beginning, .. } = self.heat.as_mut()?;
        Some(lanes.entry(seat).or_insert_with(|| Lane {
            start: self.ledger.effort(self.ledger.rounds.len() as u16, seat).played,
            run: beginning.clone(),
            previous: Tape::default(),
            closest_at: None,
            is_done: false,
        }))
    }

    /// The seat's best in the latest round, with the try that is going.
    pub(crate) fn score(&self, seat: SeatId) -> u32 {
        let lane = self.heat.as_ref().and_then(|heat| heat.lanes.get(&seat));
        let best = self.ledger.effort(self.ledger.rounds.len() as u16, seat).best;
        best.max(lane.map_or(0, |lane| lane.run.status().score))
    }

    pub(crate) fn take_tape(
        &mut self,
        seat: SeatId,
        (from, tape): (Tick, &Tape),
        (outfit, is_last): (Outfit, bool),
        now: Milliseconds,
    ) -> Option<()> {
        let round = self.ledger.rounds.last()?;
        let began = round.start.max(self.ledger.seats[usize::from(seat)].joined);
        let allowed_by = |time: Milliseconds| ticks_in(time.saturating_sub(began));
        let end = round.start + round.length;
        let (most, to) = (allowed_by(end), from.checked_add(tape.ticks())?);
        // A page that has not heard of an early end plays past it, and is only cut short.
        let to = Some(to.min(most)).filter(|&to| to <= allowed_by(now + SLACK))?;
        let mut lane = self.lane(seat).filter(|lane| from <= lane.have())?;
        lane.run.outfit = outfit;
        for (input, length) in tape.between(lane.have() - from, to.saturating_sub(from)).spans() {
            for _ in 0..length {
                let before = closeness(&lane.run);
                lane.run.step(input);
                if closeness(&lane.run) < before {
                    lane.closest_at = Some(lane.run.tick());
                }
                if lane.run.is_over() {
                    self.finish_try(seat);
                    lane = self.lane(seat)?;
                }
            }
        }
        lane.is_done |= is_last && now + SLACK >= end;
        Some(())
    }

    /// Counts the try that is going as it stands, and sets up the next.
    pub(crate) fn finish_try(&mut self, seat: SeatId) {
        let Some(Heat { lanes, beginning, header, .. }) = &mut self.heat else { return };
        let Some(lane) = lanes.get_mut(&seat).filter(|lane| lane.run.tick() > 0) else { return };
        let (run, round) =
            (std::mem::replace(&mut lane.run, beginning.clone()), self.ledger.rounds.len() as u16);
        let (score, closeness, moment) =
            (run.status().score, closeness(&run), lane.closest_at.take());
        (lane.start, lane.previous, lane.run.outfit) =
            (lane.start + run.tick(), run.tape().clone(), run.outfit);

        let Effort { tries, best, .. } = self.ledger.effort(round, seat);
        let effort = Effort { tries: tries + 1, played: lane.start, best: best.max(score) };
        let is_best = tries == 0 || score > best;
        let is_highlight =
            (self.ledger.moment.as_ref().filter(|it| it.round == round)).is_none_or(|it| {
                closeness < it.closeness || (closeness == it.closeness && score > it.score)
            });
        let replay = (is_best || is_highlight)
            .then(|| Replay::of(Header { outfit: run.outfit, ..header.clone() }, &run).to_bytes());
        if let Some(replay) = replay.clone().filter(|_| is_highlight) {
            let highlight = Highlight { seat, moment, replay };
            self.change(Change::Moment(Moment { round, closeness, score, highlight }));
        }
        self.change(Change::Effort { round, seat, effort, replay: replay.filter(|_| is_best) });
    }
}
