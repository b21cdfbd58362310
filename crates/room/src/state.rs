//! All of a room that outlasts a restart, and the changes by which it is stored.

use litemap::LiteMap;
use nearmiss_api::rooms::{Highlight, Milliseconds, Mishap, Plan, Presence, Round, SeatId};
use nearmiss_sim::{Outfit, Tape, Tick};

/// A room that has been neither used nor watched by its host for this long is closed.
const IDLE: Milliseconds = 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomState {
    pub settings: RoomSettings,
    /// In the order of their ids.
    pub seats: Vec<Seat>,
    pub rounds: Vec<Round>,
    /// By round and seat.
    pub scores: LiteMap<(u16, SeatId), RoundScore>,
    /// By match and seat: what each player of a finished match was called at its end.
    pub past_names: LiteMap<(u16, SeatId), String>,
    pub closest_call: Option<ClosestCall>,
    pub progress: Progress,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RoomSettings {
    /// The hash of the host's secret.
    pub host: String,
    pub handover: Option<Handover>,
    pub label: String,
    /// The date of its last use.
    pub active: Milliseconds,
    pub is_locked: bool,
    /// By its host.
    pub is_closed: bool,
    pub plan: Plan,
    /// The results of these never change.
    pub finished_matches: u16,
    /// So many rounds were an earlier class's, and show on no screen.
    pub earlier_rounds: u16,
}

/// The host's offer of the room to another browser.
#[derive(Clone, Debug, PartialEq)]
pub struct Handover {
    /// Of the secret in its link.
    pub hash: String,
    pub date: Milliseconds,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub id: SeatId,
    /// The hash of its player's secret. It and the name are empty once the seat is removed.
    pub player: String,
    pub name: String,
    pub presence: Presence,
}

/// A seat's finished tries in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RoundScore {
    pub tries: u32,
    /// Where on the seat's tape the next try begins.
    pub played: Tick,
    pub best: u32,
    pub mishap: Option<Mishap>,
}

/// The highlight of a round so far.
#[derive(Clone, Debug, PartialEq)]
pub struct ClosestCall {
    pub round: u16,
    /// See [`nearmiss_sim::Streak::closest`]. Between equals, the higher score is chosen.
    pub closeness: f32,
    pub score: u32,
    pub highlight: Highlight,
}

/// How far the round that is going has got.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub clock: Option<SavedClock>,
    /// All that has arrived from each seat.
    pub tapes: LiteMap<SeatId, TapePiece>,
}

/// What the round's clock showed at a date.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SavedClock {
    pub clock: i64,
    pub date: Milliseconds,
}

/// A seat's tape after `from` ticks.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TapePiece {
    pub from: Tick,
    pub tape: Tape,
    pub outfit: Outfit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Settings(RoomSettings),
    Seat(Seat),
    /// Drops a seat's scores in this round and the later ones, and its highlight in any.
    EraseSeat {
        seat: SeatId,
        from_round: u16,
    },
    Round(Round),
    /// Drops the latest round, which has this number, with all that was played in it.
    CallOff(u16),
    /// With the replay of the best try, where that is new.
    Score {
        round: u16,
        seat: SeatId,
        score: RoundScore,
        replay: Option<Vec<u8>>,
    },
    PastName {
        match_number: u16,
        seat: SeatId,
        name: String,
    },
    ClosestCall(ClosestCall),
    /// The round's clock, and the tape that has arrived since the last of these.
    Progress(SavedClock, Vec<(SeatId, TapePiece)>),
    ClearProgress,
}

impl RoomSettings {
    /// A room whose last use was before this date has closed, unless its host is there.
    pub fn idle_before(date: Milliseconds) -> Milliseconds {
        date.saturating_sub(IDLE)
    }
}

impl TapePiece {
    pub fn end(&self) -> Tick {
        self.from + self.tape.ticks()
    }

    /// What it has between these ticks of the seat's tape.
    pub fn between(&self, from: Tick, to: Tick) -> Tape {
        self.tape.between(from.saturating_sub(self.from), to.saturating_sub(self.from))
    }

    /// Adds what `more` has between the end of this one and `to`. It must begin no later than that end.
    pub(crate) fn extend(&mut self, more: &Self, to: Tick) {
        let mut end = more.from;
        for (input, length) in more.tape.spans() {
            end = to.min(end.saturating_add(length));
            let new_ticks = end.saturating_sub(self.end());
            self.tape.hold(input, new_ticks);
        }
        self.outfit = more.outfit;
    }
}

impl RoomState {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Settings(settings) => self.settings = settings.clone(),
            Change::Seat(seat) => put(&mut self.seats, seat.id.into(), seat),
            &Change::EraseSeat { seat, from_round } => {
                self.scores.retain(|&(round, other), _| other != seat || round < from_round);
                self.closest_call.take_if(|call| call.highlight.seat == seat);
            }
            Change::Round(round) => put(&mut self.rounds, usize::from(round.number) - 1, round),
            &Change::CallOff(number) => {
                self.rounds.truncate(usize::from(number) - 1);
                self.scores.retain(|&(round, _), _| round != number);
                self.closest_call.take_if(|call| call.round == number);
            }
            &Change::Score { round, seat, score, .. } => {
                self.scores.insert((round, seat), score);
            }
            Change::PastName { match_number, seat, name } => {
                self.past_names.insert((*match_number, *seat), name.clone());
            }
            Change::ClosestCall(call) => self.closest_call = Some(call.clone()),
            Change::Progress(clock, pieces) => {
                self.progress.clock = Some(*clock);
                for (seat, piece) in pieces {
                    let empty = TapePiece { from: piece.from, ..TapePiece::default() };
                    let seat_tape = self.progress.tapes.entry(*seat).or_insert(empty);
                    seat_tape.extend(piece, Tick::MAX);
                }
            }
            Change::ClearProgress => self.progress = Progress::default(),
        }
    }

    /// The changes that make this out of an empty room. It holds no replays, so they have none.
    pub fn as_changes(&self) -> Vec<Change> {
        let mut changes = vec![Change::Settings(self.settings.clone())];
        changes.extend(self.seats.iter().cloned().map(Change::Seat));
        changes.extend(self.rounds.iter().cloned().map(Change::Round));
        for (&(round, seat), &score) in &self.scores {
            changes.push(Change::Score { round, seat, score, replay: None });
        }
        for (&(match_number, seat), name) in &self.past_names {
            changes.push(Change::PastName { match_number, seat, name: name.clone() });
        }
        changes.extend(self.closest_call.clone().map(Change::ClosestCall));
        changes.extend(self.progress.as_change());
        changes
    }

    pub fn seated(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.presence == Presence::Seated)
    }

    /// The seat that this player has, or has left.
    pub fn seat_of(&self, player: &str) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player == player)
    }

    /// Whether this is the hash of the host's secret, or of a player's.
    pub fn knows(&self, hash: &str) -> bool {
        self.settings.host == hash || self.seat_of(hash).is_some()
    }

    pub fn score(&self, round: u16, seat: SeatId) -> RoundScore {
        self.scores.get(&(round, seat)).copied().unwrap_or_default()
    }

    /// The number of the latest round, or 0.
    pub fn round_count(&self) -> u16 {
        self.rounds.len() as u16
    }

    /// The latest round, unless it is over.
    pub fn unfinished_round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| !round.is_over)
    }

    /// The latest round, unless it was an earlier class's.
    pub fn shown_round(&self) -> Option<&Round> {
        self.rounds.last().filter(|round| round.number > self.settings.earlier_rounds)
    }

    pub fn is_finished(&self, match_number: u16) -> bool {
        match_number <= self.settings.finished_matches
    }

    /// What a seat is called in a match's results.
    pub fn name_in(&self, match_number: u16, seat: SeatId) -> &str {
        self.past_names.get(&(match_number, seat)).unwrap_or(&self.seats[usize::from(seat)].name)
    }
}

impl Progress {
    pub(crate) fn as_change(&self) -> Option<Change> {
        let pieces = self.tapes.iter().map(|(&seat, piece)| (seat, piece.clone()));
        Some(Change::Progress(self.clock?, pieces.collect()))
    }
}

/// Replaces the item at `index`, or adds one after the last.
fn put<T: Clone>(list: &mut Vec<T>, index: usize, item: &T) {
    match list.get_mut(index) {
        Some(old) => *old = item.clone(),
        None => list.push(item.clone()),
    }
}
