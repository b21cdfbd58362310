//! A round, from its start to its results.
//!
//! Its clock counts milliseconds from the first tick of play, on the steady time. The date is used
//! once, to guess how long a stopped server was away.

use crate::{
    Change, Room, RoundScore, SavedClock, Time,
    feeds::Followed,
    simulation::Simulator,
    tapes::{SLACK, SeatRun},
};
use litemap::LiteMap;
use nearmiss_api::rooms::{END_NOTICE, Milliseconds, Mishap, Refusal, Round, SeatId};

/// The controls show for this long before a round, with the count of three at its end.
const BRIEFING: Milliseconds = 8000;
/// Tapes are taken for this long after a round, and after the server has been away.
const GRACE: Milliseconds = 5000;
const GRACE_AFTER_ABSENCE: Milliseconds = 10_000;
const MOST_ROUNDS: u16 = 200;
/// A seed of this size fits a JavaScript number exactly.
const SEED_BYTES: usize = 6;
/// A host's page may claim any clock. Holding it to this keeps the arithmetic from overflowing.
const LATEST_HOST_CLOCK: i64 = i32::MAX as i64;

pub(crate) struct LiveRound {
    pub seed: u64,
    /// The steady time at which its clock shows 0.
    zero: i64,
    /// After the server has been away, its pages have until this steady time to find it again.
    waits_until: Milliseconds,
    /// It takes no more tape, and ends once all that it has is simulated.
    pub is_finishing: bool,
    pub runs: LiteMap<SeatId, SeatRun>,
    pub followed: Vec<Followed>,
    /// `None` while it is out with a [`crate::Work`].
    pub simulator: Option<Simulator>,
}

impl LiveRound {
    pub fn clock(&self, now: Time) -> i64 {
        now.steady.cast_signed() - self.zero
    }
}

impl Room {
    pub(crate) fn start_round(&mut self, afresh: bool) -> Result<(), Refusal> {
        if self.state.settings.is_closed {
            return Err(Refusal::Closed);
        }
        if self.state.round_count() >= MOST_ROUNDS {
            return Err(Refusal::NoMoreRounds);
        }
        let round = self.next_round(afresh).ok_or(Refusal::BadPlan)?;
        self.note_use();
        self.change(Change::Round(round));
        self.open_round(-BRIEFING.cast_signed());
        for (_, connection) in &mut self.connections {
            connection.needs_resume = true;
        }
        Ok(())
    }

    fn next_round(&self, afresh: bool) -> Option<Round> {
        let plan = &self.state.settings.plan;
        let last = self.state.rounds.last();
        let continued = last.filter(|last| !afresh && !self.state.is_finished(last.match_number));
        let leg = continued.and_then(|last| last.next_leg(plan)).unwrap_or(1);
        let last_match = last.map_or(0, |last| last.match_number);
        Some(Round {
            number: self.state.round_count() + 1,
            match_number: if leg == 1 { last_match + 1 } else { last_match },
            leg,
            legs: plan.legs(),
            course: plan.course(leg)?.clone(),
            seed: self.draw_seed(),
            start: self.now.date + BRIEFING,
            length: Milliseconds::from(plan.minutes) * 60_000,
            is_over: false,
        })
    }

    /// No player knows the host's hash, so none can practise the course beforehand.
    fn draw_seed(&self) -> u64 {
        let source = format!("{} {} {}", self.state.settings.host, self.now.date, self.now.steady);
        let chance = nearmiss_api::sha256(source.as_bytes());
        chance[..SEED_BYTES].iter().fold(0, |seed, &byte| seed << 8 | u64::from(byte))
    }

    /// Carries on with a round that was going when the server stopped.
    pub(crate) fn resume_round(&mut self) {
        let Some(round) = self.state.unfinished_round() else { return };
        let clock = match self.state.progress.clock {
            // If the date has been set back, no time has passed.
            Some(SavedClock { clock, date }) => {
                clock + self.now.date.saturating_sub(date).cast_signed()
            }
            None => self.now.date.cast_signed() - round.start.cast_signed(),
        };
        self.open_round(clock);
        self.wait_for_pages();
        self.resume_tapes();
    }

    fn open_round(&mut self, clock: i64) {
        let Some(round) = self.state.rounds.last() else { return };
        let header = round.course.header(round.seed);
        let Some(beginning) = (self.services.start_run)(&header) else {
            // This release lacks the round's rules, so it ends as it stands.
            return self.declare_results();
        };
        self.live_round = Some(LiveRound {
            seed: round.seed,
            zero: self.now.steady.cast_signed() - clock,
            waits_until: 0,
            is_finishing: false,
            runs: LiteMap::new(),
            followed: Vec::new(),
            simulator: Some(Simulator::new(header, beginning)),
        });
    }

    /// The server has been stopped or asleep, which must cost no page its tape.
    pub(crate) fn wait_for_pages(&mut self) {
        if let Some(live) = &mut self.live_round {
            live.waits_until = self.now.steady + GRACE_AFTER_ABSENCE;
        }
    }

    /// The big screen's clock went on while the server's could not.
    pub(crate) fn catch_up_with_host(&mut self, seed: u64, clock: i64) {
        let Some(live) = self.live_round.as_mut().filter(|live| live.seed == seed) else { return };
        let lag = clock.min(LATEST_HOST_CLOCK).saturating_sub(live.clock(self.now));
        if lag > SLACK.cast_signed() {
            live.zero -= lag;
            self.wait_for_pages();
        }
    }

    pub(crate) fn end_round_early(&mut self) {
        let (Some(live), Some(round)) = (&self.live_round, self.state.rounds.last()) else {
            return;
        };
        match Milliseconds::try_from(live.clock(self.now)) {
            Ok(played) => {
                let length = round.length.min(played + END_NOTICE);
                self.change(Change::Round(Round { length, ..round.clone() }));
            }
            Err(_before_the_start) => {
                self.change(Change::CallOff(round.number));
                self.change(Change::ClearProgress);
                self.live_round = None;
            }
        }
    }

    /// A round ends in two steps: it stops taking tape, and then what it has is simulated.
    pub(crate) fn end_round_if_due(&mut self) {
        let is_due = self.have_tapes_had_their_time();
        let Some(live) = &mut self.live_round else { return };
        if is_due {
            live.is_finishing = true;
        }
        if live.is_finishing && self.are_all_tries_counted() {
            self.mark_unfinished_tapes();
            self.declare_results();
        }
    }

    fn have_tapes_had_their_time(&self) -> bool {
        let (Some(live), Some(round)) = (&self.live_round, self.state.rounds.last()) else {
            return false;
        };
        let overtime = live.clock(self.now) - round.length.cast_signed();
        let is_waiting_for_pages = self.now.steady < live.waits_until && !self.has_every_tape();
        if overtime < 0 || is_waiting_for_pages {
            return false;
        }
        overtime >= GRACE.cast_signed() || self.seats_with_unfinished_tapes().is_empty()
    }

    /// This replaces a crash, since the lost play matters more to the player.
    fn mark_unfinished_tapes(&mut self) {
        let round = self.state.round_count();
        for seat in self.seats_with_unfinished_tapes() {
            let score =
                RoundScore { mishap: Some(Mishap::Offline), ..self.state.score(round, seat) };
            self.change_quietly(Change::Score { round, seat, score, replay: None });
        }
    }

    fn declare_results(&mut self) {
        let Some(round) = self.state.rounds.last().cloned() else { return };
        let is_last_leg = round.is_last_leg();
        self.live_round = None;
        self.finish_earlier_match();
        self.change(Change::Round(Round { is_over: true, ..round }));
        self.change(Change::ClearProgress);
        if is_last_leg {
            self.finish_match();
        }
        self.urgent_version = self.version;
        self.update_rows();
    }
}
