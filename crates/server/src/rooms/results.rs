//! A room's results as CSV: a row for each player in each round.

use crate::spreadsheet::{Spreadsheet, as_text, timestamp};
use nearmiss_room::{Ledger, Placing};
use std::{collections::HashMap, io};

pub fn write_results(ledger: &Ledger, out: impl io::Write) -> io::Result<()> {
    let headings = "match,round,started,game,mode,place,name,score,unit,tries,points,match_points";
    let (mut table, mut totals) = (Spreadsheet::new(out, headings)?, HashMap::new());
    for round in &ledger.rounds {
        let (course, started) = (&round.course, timestamp((round.start / 1000).cast_signed()));
        let mode = nearmiss_games::find(&course.game)
            .and_then(|it| it.revision(&course.mode, course.revision));
        for Placing { seat, effort, place, points } in ledger.placings(round.number) {
            let total = totals
                .entry((round.match_number, seat))
                .and_modify(|it| *it += points)
                .or_insert(points);
            table.row(&[
                &round.match_number.to_string(),
                &round.leg.to_string(),
                &started,
                &course.game,
                &course.mode,
                &place.to_string(),
                &as_text(&ledger.seats[usize::from(seat)].name),
                &effort.best.to_string(),
                mode.map_or("", |mode| mode.unit.name()),
                &effort.tries.to_string(),
                &points.to_string(),
                &total.to_string(),
            ])?;
        }
    }
    table.finish()
}
