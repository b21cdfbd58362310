//! Every stored run as CSV.

use anyhow::Result;
use nearmiss_server::{calendar::DAY, store};
use nearmiss_sim::TICKS_PER_SECOND;
use rusqlite::Connection;
use std::io::{self, Write};
use time::OffsetDateTime;

pub fn write(db: &Connection, mut out: impl Write) -> Result<()> {
    // Without the byte-order mark, Excel misreads every name that is not ASCII.
    out.write_all("\u{feff}".as_bytes())?;
    let mut table = csv::Writer::from_writer(out);
    // As `io::Error`, so that a closed pipe is recognised.
    let mut write = |cells: &[&str]| {
        table.write_record(cells).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })
    };
    write(&[
        "run",
        "game",
        "mode",
        "revision",
        "daily",
        "score",
        "seconds",
        "submitted",
        "player",
        "banned",
        "name",
        "unit",
    ])?;
    store::each_run(db, |run| {
        let day = run.day.map(|day| OffsetDateTime::from_unix_timestamp(day * DAY)).transpose()?;
        let submitted = OffsetDateTime::from_unix_timestamp(run.submitted)?;
        let (hour, minute, second) = submitted.to_hms();
        anyhow::Ok(write(&[
            &run.id.to_string(),
            &run.rules.game,
            &run.rules.mode,
            &run.rules.revision.to_string(),
            &day.map(|day| day.date().to_string()).unwrap_or_default(),
            &run.score.to_string(),
            &format!("{:.3}", f64::from(run.ticks) / f64::from(TICKS_PER_SECOND)),
            &format!("{}T{hour:02}:{minute:02}:{second:02}Z", submitted.date()),
            &run.player,
            &run.banned.to_string(),
            &as_text(&run.name),
            store::rules_of(&run.rules).map_or("", |(_, mode)| mode.unit.name()),
        ])?)
    })?;
    Ok(table.flush()?)
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. Where
/// the separator is a semicolon, a cell can also start inside a name.
fn as_text(name: &str) -> String {
    let guard = |part: &str| {
        let is_formula = part
            .trim_start_matches([' ', '"'])
            .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    name.split_inclusive(';').map(guard).collect()
}
