//! A room's rows in the order in which they are shown.

use nearmiss_api::rooms::{Round, Row, SeatId, View};
use nearmiss_room::place_among;
use std::cmp::Reverse;

const STEPS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing<'a> {
    pub row: &'a Row,
    /// `None` before anything has been scored.
    pub place: Option<u32>,
    /// In the latest round.
    pub score: Option<u32>,
    pub is_here: bool,
}

/// During a round by its scores so far, and otherwise by the match's points.
pub fn standings<'a>(view: &'a View, live: &[(SeatId, u32, bool)]) -> Vec<Standing<'a>> {
    let is_going = view.round.as_ref().is_some_and(|round| !round.is_over);
    let standing = |row: &'a Row| {
        let live = live.binary_search_by_key(&row.seat, |it| it.0).ok().map(|index| live[index]);
        let score = if is_going { live.map(|it| it.1) } else { row.result.map(|it| it.0) };
        Standing { row, place: None, score, is_here: live.is_none_or(|it| it.2) }
    };
    let all = view.rows.iter().filter(|row| !row.is_removed).map(standing).collect();
    ranked(all, |it| if is_going { it.score.unwrap_or(0) } else { it.row.points })
}

/// The first three of the round that is over, or of the match if that ended it.
pub fn podium(view: &View) -> Vec<Standing<'_>> {
    let mut all = standings(view, &[]);
    if !view.round.as_ref().is_some_and(Round::ends_match) {
        all.retain(|it| it.score.is_some());
        all = ranked(all, |it| it.score.unwrap_or(0));
    }
    all.into_iter().filter(|it| it.place.is_some()).take(STEPS).collect()
}

fn ranked(mut all: Vec<Standing>, worth: impl Fn(&Standing) -> u32) -> Vec<Standing> {
    all.sort_unstable_by_key(|it| (Reverse(worth(it)), Reverse(it.score), it.row.seat));
    let worths: Vec<_> = all.iter().map(&worth).collect();
    for standing in &mut all {
        standing.place = (worths[0] > 0).then(|| place_among(&worths, worth(standing)));
    }
    all
}
