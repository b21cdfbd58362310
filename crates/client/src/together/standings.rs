//! A room's rows in the order in which they are shown.

use nearmiss_api::rooms::{LiveScore, Presence, Row, View};
use nearmiss_room::place_among;
use std::cmp::Reverse;

const LAST_STEP: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing<'a> {
    pub row: &'a Row,
    /// `None` before anything has been scored.
    pub place: Option<u32>,
    /// In the latest round.
    pub score: Option<u32>,
    pub is_here: bool,
}

/// How the round that is over ended, or the match if that is over too.
pub struct Podium<'a> {
    /// None if nobody scored.
    pub steps: Vec<Step<'a>>,
    pub own_place: Option<u32>,
    pub players: usize,
}

/// All who share one of the first three places.
pub struct Step<'a> {
    pub place: u32,
    /// Their score in the round, or their points in the match.
    pub worth: u32,
    pub rows: Vec<&'a Row>,
}

/// During a round by its scores so far, and otherwise by the match's points.
pub fn standings<'a>(view: &'a View, live: &[LiveScore]) -> Vec<Standing<'a>> {
    let is_in_round = view.is_in_round();
    let mut all = Vec::new();
    for row in view.rows.iter().filter(|row| !row.name.is_empty() || row.points > 0) {
        let is_seated = row.presence == Presence::Seated;
        let live = live.binary_search_by_key(&row.seat, |it| it.seat).ok().map(|index| live[index]);
        let score =
            if is_in_round { live.map(|it| it.score) } else { row.result.map(|it| it.best) };
        if is_seated || !is_in_round || score.is_some() {
            let is_here = is_seated && live.is_none_or(|it| it.is_connected);
            all.push(Standing { row, place: None, score, is_here });
        }
    }
    rank(&mut all, if is_in_round { round_score } else { match_points });
    all
}

pub fn podium(view: &View) -> Podium<'_> {
    let mut all = standings(view, &[]);
    let worth_of = if view.is_match_over { match_points } else { round_score };
    all.retain(|it| it.score.is_some() || worth_of(it) > 0);
    rank(&mut all, worth_of);
    let mut steps: Vec<Step> = Vec::new();
    for standing in &all {
        let Some(place) = standing.place.filter(|&place| place <= LAST_STEP) else { break };
        match steps.last_mut() {
            Some(step) if step.place == place => step.rows.push(standing.row),
            _ => steps.push(Step { place, worth: worth_of(standing), rows: vec![standing.row] }),
        }
    }
    let own = all.iter().find(|it| Some(it.row.seat) == view.seat);
    Podium { steps, own_place: own.and_then(|own| own.place), players: all.len() }
}

fn round_score(standing: &Standing) -> u32 {
    standing.score.unwrap_or(0)
}

fn match_points(standing: &Standing) -> u32 {
    standing.row.points
}

fn rank(all: &mut [Standing], worth: fn(&Standing) -> u32) {
    all.sort_unstable_by_key(|it| (Reverse(worth(it)), Reverse(it.score), it.row.seat));
    let worths: Vec<_> = all.iter().map(worth).collect();
    for standing in all {
        standing.place = place_among(&worths, worth(standing));
    }
}
