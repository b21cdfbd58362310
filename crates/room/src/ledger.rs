//! All of a room that outlasts a restart, and the standings that follow from it.

use nearmiss_api::rooms::{Highlight, Milliseconds, Plan, Round, Row, SeatId};
use nearmiss_sim::Tick;
use std::{cmp::Reverse, collections::BTreeMap};

/// A room closes when nobody has joined it or given an order for this long.
const IDLE: Milliseconds = 24 * 60 * 60 * 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ledger {
    pub door: Door,
    /// In the order of their ids.
    pub seats: Vec<Seat>,
    pub rounds: Vec<Round>,
    /// By round and seat.
    pub efforts: BTreeMap<(u16, SeatId), Effort>,
    pub moment: Option<Moment>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Door {
    /// The hash of the host's secret.
    pub host: String,
    pub active: Milliseconds,
    pub is_locked: bool,
    pub plan: Plan,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub id: SeatId,
    /// The hash of its player's secret.
    pub player: String,
    pub name: String,
    pub joined: Milliseconds,
    pub is_removed: bool,
}

/// A seat's finished tries in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Effort {
    pub tries: u32,
    /// Their ticks together, which is where on the seat's tape the next begins.
    pub played: Tick,
    pub best: u32,
}

/// The highlight of a round so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub round: u16,
    /// See [`nearmiss_sim::Streak::closest`]. Between equals, the higher score is chosen.
    pub closeness: f32,
    pub score: u32,
    pub highlight: Highlight,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Door(Door),
    Seat(Seat),
    Round(Round),
    /// The latest round, with this number, has been ended before it began.
    CalledOff(u16),
    /// With the replay of the best try, where that is new.
    Effort {
        round: u16,
        seat: SeatId,
        effort: Effort,
        replay: Option<Vec<u8>>,
    },
    Moment(Moment),
}

/// How a seat did in a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub seat: SeatId,
    pub effort: Effort,
    pub place: u32,
    /// One for taking part, and one for each player who did no better.
    pub points: u32,
}

/// The place of `score` among scores that run from the highest down. Equals share one.
pub fn place_among(scores: &[u32], score: u32) -> u32 {
    scores.partition_point(|&other| other > score) as u32 + 1
}

impl Door {
    pub fn is_closed(&self, now: Milliseconds) -> bool {
        self.active < Self::closed_before(now)
    }

    /// A room that was last active before this time has closed.
    pub fn closed_before(now: Milliseconds) -> Milliseconds {
        now.saturating_sub(IDLE)
    }
}

impl Ledger {
    pub fn apply(&mut self, change: &Change) {
        fn put<T: Clone>(list: &mut Vec<T>, index: usize, item: &T) {
            list.splice(index..(index + 1).min(list.len()), [item.clone()]);
        }
        match change {
            Change::Door(door) => self.door = door.clone(),
            Change::Seat(seat) => put(&mut self.seats, seat.id.into(), seat),
            Change::Round(round) => put(&mut self.rounds, usize::from(round.number) - 1, round),
            &Change::Effort { round, seat, effort, .. } => {
                _ = self.efforts.insert((round, seat), effort)
            }
            Change::CalledOff(number) => self.rounds.truncate(usize::from(*number) - 1),
            Change::Moment(moment) => self.moment = Some(moment.clone()),
        }
    }

    /// The seats that have not been removed.
    pub fn seated(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| !seat.is_removed)
    }

    pub fn seat_of(&self, player: &str) -> Option<&Seat> {
        self.seated().find(|seat| seat.player == player)
    }

    /// Whether this is the hash of the host's secret, or of a player's.
    pub fn knows(&self, hash: &str) -> bool {
        self.door.host == hash || self.seat_of(hash).is_some()
    }

    pub fn effort(&self, round: u16, seat: SeatId) -> Effort {
        self.efforts.get(&(round, seat)).copied().unwrap_or_default()
    }

    /// Those who played in a round, the best first.
    pub fn placings(&self, round: u16) -> Vec<Placing> {
        let efforts = self.efforts.range((round, 0)..=(round, SeatId::MAX));
        let mut efforts: Vec<_> = (efforts.map(|(&(_, seat), &effort)| (seat, effort)))
            .filter(|&(seat, _)| !self.seats[usize::from(seat)].is_removed)
            .collect();
        efforts.sort_unstable_by_key(|&(seat, effort)| (Reverse(effort.best), seat));
        let scores: Vec<_> = efforts.iter().map(|(_, effort)| effort.best).collect();
        let placing = |(seat, effort): (SeatId, Effort)| {
            let place = place_among(&scores, effort.best);
            Placing { seat, effort, place, points: scores.len() as u32 + 1 - place }
        };
        efforts.into_iter().map(placing).collect()
    }

    /// Every seat, as it stands in the latest match.
    pub fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<_> = self.seats.iter().map(Seat::row).collect();
        let Some(latest) = self.rounds.last() else { return rows };
        for round in
            self.rounds.iter().filter(|it| it.is_over && it.match_number == latest.match_number)
        {
            for Placing { seat, effort, points, .. } in self.placings(round.number) {
                let row = &mut rows[usize::from(seat)];
                row.points += points;
                row.result = (round.number == latest.number).then_some((effort.best, points));
            }
        }
        rows
    }

    /// `typed`, with a number after it if a seat other than `own` has that name.
    pub(crate) fn distinct_name(&self, typed: &str, own: Option<SeatId>) -> String {
        // Letter case and spacing are too slight to tell two players apart.
        let gist = |name: &str| name.split_whitespace().collect::<String>().to_ascii_lowercase();
        let others = self.seated().filter(|seat| Some(seat.id) != own);
        let mut taken: Vec<_> = others.map(|seat| gist(&seat.name)).collect();
        taken.retain(|name| name.starts_with(&gist(typed)));
        let numbered = (2..).map(|number| format!("{typed} ({number})"));
        let mut names = std::iter::once(typed.into()).chain(numbered);
        names.find(|name| !taken.contains(&gist(name))).expect("the numbers do not end")
    }
}

impl Seat {
    /// Before it has played.
    pub(crate) fn row(&self) -> Row {
        let name = if self.is_removed { String::new() } else { self.name.clone() };
        Row { seat: self.id, name, is_removed: self.is_removed, ..Row::default() }
    }
}
