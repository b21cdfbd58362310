//! A page's end of a room's socket. It is told what arrives and what time it is, and says what to
//! send. Times are a stopwatch's, in milliseconds.

use super::{Passes, passes::Pass};
use crate::Tab;
use nearmiss_api::{
    Secret,
    rooms::{
        Code, Feed, FromRoom, Hello, LONGEST_PIECE, Order, Pulse, Refusal, Round, SeatId, ToRoom,
        VERSION, View, ticks_in,
    },
};
use nearmiss_sim::{Input, Outfit, Tape, Tick, ticks};

const TAPE_EVERY: f64 = 200.0;
/// What has had no answer is said again after this long.
const PATIENCE: f64 = 1000.0;
const HERE_EVERY: f64 = 8000.0;
/// The room speaks every second, so this much silence is a dead link.
const SILENCE: f64 = 4000.0;
/// Each new try at a link waits this much longer, up to [`SILENCE`] halved.
const REDIAL: f64 = 250.0;
/// Play may be this far ahead of the clock, so that uneven frames do not make it stutter.
const LEAD: u64 = 250;
const KEEP_EVERY: Tick = ticks(1.0);
const COUNT: f64 = 3000.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Call {
    /// Open a socket, in place of any other.
    Dial,
    Send(ToRoom),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Connecting,
    Ended(Refusal),
    /// Neither the host nor a player.
    Outside,
    Lobby,
    /// With the count, once it has begun.
    Briefing(Option<u8>),
    Playing,
    /// Time is up, and the last tapes are on their way.
    Waiting,
    Results,
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// It is dialled at this time.
    Down(f64),
    Dialling,
    /// With the version of its latest view, or 0.
    Up(u32),
    Ended(Refusal),
}

pub struct Guest {
    /// With every row.
    pub view: Option<View>,
    /// For the host: each seat's score in this round, and whether it is connected.
    pub live: Vec<(SeatId, u32, bool)>,
    pub addresses: Option<Vec<String>>,
    /// These three pile up until they are taken.
    pub feeds: Vec<Feed>,
    pub refusals: Vec<Refusal>,
    calls: Vec<Call>,
    pub outfit: Outfit,
    /// Rises whenever the room's tape takes the place of this page's.
    pub(super) resumptions: u32,
    passes: Passes,
    pass: (String, Pass),
    host: Option<Secret>,
    claim: u64,
    line: Line,
    failures: u32,
    /// Whether the room has lately shown a version that this page lacks.
    has_missed: bool,
    wished_name: Option<String>,
    /// When the latest round starts.
    start: f64,
    heard: f64,
    spoke: f64,
    asked: f64,
    next_tape: f64,
}

impl Guest {
    pub fn new(tab: &mut Tab, code: Code, mut passes: Passes) -> Self {
        Self {
            view: None,
            live: Vec::new(),
            addresses: None,
            feeds: Vec::new(),
            refusals: Vec::new(),
            calls: Vec::new(),
            outfit: Outfit::default(),
            resumptions: 0,
            pass: passes.seat(tab, code),
            host: passes.host_secret(code),
            passes,
            claim: tab.machine.now(),
            line: Line::Down(f64::MIN),
            failures: 0,
            has_missed: false,
            wished_name: None,
            start: f64::MAX,
            heard: 0.0,
            spoke: 0.0,
            asked: 0.0,
            next_tape: f64::MIN,
        }
    }

    /// This tab leaves the seat to another, also after a new link.
    pub fn stand_aside(&mut self) {
        self.claim = 0;
    }

    pub fn stands_aside(&self) -> bool {
        self.claim == 0
    }

    /// The host's secret, or else the seat's.
    pub fn secret(&self) -> Secret {
        self.host.clone().unwrap_or_else(|| self.pass.1.secret.clone())
    }

    pub fn is_linked(&self) -> bool {
        matches!(self.line, Line::Up(1..))
    }

    pub fn round(&self) -> Option<&Round> {
        self.view.as_ref()?.round.as_ref()
    }

    /// Whether it has a seat, and no other tab plays that.
    pub fn plays(&self) -> bool {
        self.view.as_ref().is_some_and(|view| view.seat.is_some() && !view.pulse.is_elsewhere)
    }

    /// The milliseconds of the latest round that are left.
    pub fn time_left(&self, now: f64) -> f64 {
        let length = self.round().map_or(0.0, |round| round.length as f64);
        (self.start + length - now).clamp(0.0, length)
    }

    pub fn stage(&self, now: f64) -> Stage {
        let view = match (self.line, &self.view) {
            (Line::Ended(refusal), _) => return Stage::Ended(refusal),
            (_, None) => return Stage::Connecting,
            (_, Some(view)) => view,
        };
        match &view.round {
            _ if !view.is_host && view.seat.is_none() => Stage::Outside,
            None => Stage::Lobby,
            Some(Round { is_over: true, .. }) => Stage::Results,
            _ if now < self.start - COUNT => Stage::Briefing(None),
            _ if now < self.start => {
                Stage::Briefing(Some(((self.start - now) / 1000.0).ceil() as u8))
            }
            _ if self.time_left(now) > 0.0 => Stage::Playing,
            _ => Stage::Waiting,
        }
    }

    pub fn join(&mut self, name: &str) {
        (self.wished_name, self.asked) = (Some(name.into()), f64::MIN);
    }

    /// Returns whether there is a link to send it on.
    pub fn order(&mut self, order: Order) -> bool {
        self.calls.extend(self.is_linked().then_some(Call::Send(ToRoom::Order(order))));
        self.is_linked()
    }

    /// How many more ticks may be played by now.
    pub fn ticks_allowed(&self, now: f64) -> Tick {
        let Some(round) =
            self.round().filter(|_| self.plays() && self.stage(now) == Stage::Playing)
        else {
            return 0;
        };
        let time = round.length.min((now - self.start) as u64 + LEAD);
        ticks_in(time).saturating_sub(self.pass.1.logbook.tape.ticks())
    }

    pub fn record(&mut self, input: Input, ends_try: bool) {
        let logbook = &mut self.pass.1.logbook;
        logbook.tape.push(input);
        if ends_try {
            logbook.end_try();
        }
        if ends_try || logbook.tape.ticks().is_multiple_of(KEEP_EVERY) {
            self.keep();
        }
    }

    pub(super) fn current_try(&self) -> Tape {
        self.pass.1.logbook.current_try()
    }

    /// Stores the tape, for a page that may not come back.
    pub fn keep(&mut self) {
        if self.plays() {
            self.passes.write(&self.pass.0, &self.pass.1);
        }
    }

    pub fn note_opened(&mut self, now: f64) {
        (self.line, self.heard, self.asked) = (Line::Up(0), now, f64::MIN);
    }

    pub fn note_closed(&mut self, now: f64) {
        if !matches!(self.line, Line::Ended(_)) {
            self.failures += 1;
            self.line = Line::Down(now + (REDIAL * f64::from(self.failures)).min(SILENCE / 2.0));
        }
    }

    /// `None` is a message that cannot be read, and so of another version.
    pub fn hear(&mut self, message: Option<FromRoom>, now: f64) {
        let Line::Up(seen) = self.line else { return };
        let latest = self.round().map_or(0, |round| round.number);
        self.heard = now;
        match message.unwrap_or(FromRoom::Refused(Refusal::Stale)) {
            FromRoom::Refused(refusal) if refusal.is_final() => self.line = Line::Ended(refusal),
            FromRoom::Refused(refusal) => {
                self.wished_name = None;
                self.refusals.push(refusal);
            }
            FromRoom::View(view) if view.pulse.version <= seen => {}
            FromRoom::View(view) if view.since <= seen => self.take_view(*view, seen == 0, now),
            FromRoom::Pulse(pulse) if pulse.version <= seen => self.take_pulse(pulse, now),
            FromRoom::View(_) | FromRoom::Pulse(_) => self.has_missed = true,
            FromRoom::Scores { round, seats } if round == latest => self.live = seats,
            FromRoom::Feeds { round, feeds } if round == latest => self.feeds.extend(feeds),
            FromRoom::Scores { .. } | FromRoom::Feeds { .. } => {}
            FromRoom::Addresses(addresses) => self.addresses = Some(addresses),
        }
    }

    fn take_view(&mut self, mut view: View, is_first: bool, now: f64) {
        let seed_of = |view: &View| view.round.as_ref().map(|round| round.seed);
        let (old, seed) = (self.view.take(), seed_of(&view));
        let is_same_round = old.as_ref().and_then(seed_of) == seed;
        if !is_same_round {
            self.live.iter_mut().for_each(|(_, score, _)| *score = 0);
            self.feeds.clear();
        }
        if is_first || !is_same_round {
            self.start = f64::MAX;
        }
        if let Some(View { mut rows, .. }) = old.filter(|_| view.since > 0) {
            for row in view.rows {
                let index = usize::from(row.seat).min(rows.len());
                rows.splice(index..(index + 1).min(rows.len()), [row]);
            }
            view.rows = rows;
        }
        if let Some((start, tape)) = view.resume.take() {
            self.resumptions +=
                u32::from(self.pass.1.logbook.defer_to(seed.unwrap_or(0), start, &tape));
        }
        self.wished_name.take_if(|_| view.seat.is_some());
        let pulse = view.pulse;
        (self.view, self.line) = (Some(view), Line::Up(pulse.version));
        (self.has_missed, self.failures) = (false, 0);
        self.take_pulse(pulse, now);
    }

    fn take_pulse(&mut self, pulse: Pulse, now: f64) {
        let Some(view) = &mut self.view else { return };
        if (pulse.version, pulse.clock) >= (view.pulse.version, view.pulse.clock) {
            view.pulse =
                Pulse { is_elsewhere: pulse.is_elsewhere || view.pulse.is_elsewhere, ..pulse };
            self.claim *= u64::from(!pulse.is_elsewhere);
            // A message can only be late, so the earliest reckoning is the truest.
            self.start = self.start.min(now - pulse.clock as f64);
        }
    }

    /// Call often, and after each message.
    pub fn poll(&mut self, now: f64) -> Vec<Call> {
        match self.line {
            Line::Down(due) if now >= due => {
                (self.line, self.heard) = (Line::Dialling, now);
                self.calls = vec![Call::Dial];
            }
            Line::Up(_) if now > self.heard + SILENCE => self.note_closed(now),
            // A slow network needs longer than a dead one deserves, so each try has more time.
            Line::Dialling if now > self.heard + SILENCE * f64::from(1 + self.failures.min(3)) => {
                self.note_closed(now)
            }
            Line::Up(seen) => self.speak(seen, now),
            _ => {}
        }
        std::mem::take(&mut self.calls)
    }

    fn speak(&mut self, seen: u32, now: f64) {
        let mut said = Vec::new();
        if now >= self.asked + PATIENCE {
            if seen == 0 || self.has_missed {
                let (player, host) = (self.pass.1.secret.clone(), self.host.clone());
                said.push(ToRoom::Hello(Hello {
                    version: VERSION,
                    player,
                    host,
                    claim: self.claim,
                    seen,
                }));
            }
            said.extend(self.wished_name.clone().map(|name| ToRoom::Join { name }));
            self.asked = if said.is_empty() { self.asked } else { now };
        }
        if seen > 0 && now >= self.next_tape {
            let pieces = self.unsent(now);
            // It keeps its beat however late it is polled, so that the host's fields move evenly.
            self.next_tape = self.next_tape.max(now - TAPE_EVERY / 2.0)
                + if pieces.len() > 1 { PATIENCE } else { TAPE_EVERY };
            said.extend(pieces);
        }
        said.extend((said.is_empty() && now >= self.spoke + HERE_EVERY).then_some(ToRoom::Here));
        self.spoke = if said.is_empty() { self.spoke } else { now };
        self.calls.extend(said.into_iter().map(Call::Send));
    }

    /// All of the tape that the room is not known to have.
    fn unsent(&self, now: f64) -> Vec<ToRoom> {
        let (logbook, stage) = (&self.pass.1.logbook, self.stage(now));
        let Some(view) = self.view.as_ref().filter(|_| self.plays()) else { return Vec::new() };
        let (have, end) = (view.pulse.have, logbook.tape.ticks());
        if stage != Stage::Waiting && (stage != Stage::Playing || have >= end) {
            return Vec::new();
        }
        let piece = |from: Tick| ToRoom::Tape {
            round: self.round().map_or(0, |round| round.number),
            from,
            tape: logbook.tape.between(from, from + LONGEST_PIECE),
            outfit: self.outfit,
            is_last: stage == Stage::Waiting && from + LONGEST_PIECE > end,
        };
        (have.min(end)..=end).step_by(LONGEST_PIECE as usize).map(piece).collect()
    }
}
