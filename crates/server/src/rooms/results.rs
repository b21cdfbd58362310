//! A room's results as CSV: a row for each player in each round that is over.

use crate::spreadsheet::{Spreadsheet, as_text, timestamp};
use nearmiss_api::rooms::{Course, Mishap};
use nearmiss_room::{Placing, RoomState};
use nearmiss_sim::{Setup, sealed};
use std::{collections::HashMap, io};

const HEADINGS: &str =
    "match,round,started,game,mode,place,name,score,unit,tries,points,match_points,changes,note";

pub fn write_results(state: &RoomState, out: impl io::Write) -> io::Result<()> {
    let mut table = Spreadsheet::new(out, HEADINGS)?;
    let mut totals = HashMap::new();
    for round in state.rounds.iter().filter(|round| round.is_over) {
        let course = &round.course;
        let started = timestamp((round.start / 1000).cast_signed());
        let mode = nearmiss_games::find(&course.game)
            .and_then(|game| game.revision(&course.mode, course.revision));
        let changes = changes(course);
        for Placing { seat, score, place, points } in state.placings(round.number) {
            let total = totals.entry((round.match_number, seat)).or_insert(0);
            *total += points;
            let best = if score.tries > 0 { score.best.to_string() } else { String::new() };
            table.row(&[
                &round.match_number.to_string(),
                &round.leg.to_string(),
                &started,
                &course.game,
                &course.mode,
                &place.map(|place| place.to_string()).unwrap_or_default(),
                &as_text(state.name_in(round.match_number, seat)),
                &best,
                mode.map_or("", |mode| mode.unit.name()),
                &score.tries.to_string(),
                &points.to_string(),
                &total.to_string(),
                &changes,
                note(score.mishap),
            ])?;
        }
    }
    table.finish()
}

/// How a course differs from the game as it comes. A room never learns a maze's name, so a few
/// digits of its hash tell one from another.
fn changes(course: &Course) -> String {
    match Setup::changes_in(&course.level) {
        Some(numbers) => format!("numbers {numbers}"),
        None if course.level.is_empty() => String::new(),
        None => format!("own maze {:04x}", sealed::hash(&course.level) >> 48),
    }
}

fn note(mishap: Option<Mishap>) -> &'static str {
    match mishap {
        Some(Mishap::Offline) => "offline at the end",
        Some(Mishap::Crash) => "a bug ended a try",
        None => "",
    }
}
