//! The places and points that follow from a room's scores.

use crate::{RoomState, RoundScore, Seat};
use nearmiss_api::rooms::{Presence, RoundResult, Row, SeatId};
use std::cmp::Reverse;

/// How a seat did in a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub seat: SeatId,
    pub score: RoundScore,
    /// `None` if none of its play arrived, or if nobody scored.
    pub place: Option<u32>,
    /// One for a place, and one for each other player who did no better.
    pub points: u32,
}

/// The place of `score` among scores that run from the highest down. Equals share one, and nobody
/// has a place until somebody has scored.
pub fn place_among(scores: &[u32], score: u32) -> Option<u32> {
    let has_anyone_scored = scores.first().is_some_and(|&highest| highest > 0);
    has_anyone_scored.then(|| scores.partition_point(|&other| other > score) as u32 + 1)
}

impl RoomState {
    /// Those who were in a round, the best first.
    pub fn placings(&self, round: u16) -> Vec<Placing> {
        let mut placings = Vec::new();
        let scores = self.scores.as_slice();
        let first = scores.partition_point(|((earlier, _), _)| *earlier < round);
        for &((_, seat), score) in scores[first..].iter().take_while(|((it, _), _)| *it == round) {
            placings.push(Placing { seat, score, place: None, points: 0 });
        }
        placings.sort_unstable_by_key(|it| (Reverse(it.score.best), it.seat));
        let has_played = |placing: &Placing| placing.score.tries > 0;
        let bests: Vec<_> =
            placings.iter().filter(|it| has_played(it)).map(|it| it.score.best).collect();
        for placing in placings.iter_mut().filter(|it| has_played(it)) {
            placing.place = place_among(&bests, placing.score.best);
            placing.points = placing.place.map_or(0, |place| bests.len() as u32 + 1 - place);
        }
        placings
    }

    /// Every seat, as it stands in the match that shows.
    pub(crate) fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<_> = self.seats.iter().map(Seat::row).collect();
        let Some(latest) = self.shown_round() else { return rows };
        for round in self.rounds.iter().filter(|it| it.match_number == latest.match_number) {
            for Placing { seat, score, points, .. } in self.placings(round.number) {
                let row = &mut rows[usize::from(seat)];
                // Whoever has played shows by name, even after leaving. A removed seat has none.
                if row.name.is_empty() {
                    row.name = self.seats[usize::from(seat)].name.clone();
                }
                if !round.is_over {
                    continue;
                }
                row.points += points;
                if round.number == latest.number {
                    let result = RoundResult { best: score.best, points };
                    row.result = (score.tries > 0).then_some(result);
                    row.mishap = score.mishap;
                }
            }
        }
        rows
    }
}

impl Seat {
    /// Before it has played.
    pub(crate) fn row(&self) -> Row {
        let is_seated = self.presence == Presence::Seated;
        let name = if is_seated { self.name.clone() } else { String::new() };
        Row { seat: self.id, name, presence: self.presence, ..Row::default() }
    }
}
