//! Every stored run as CSV.

use anyhow::Result;
use nearmiss_server::{
    calendar::Date,
    spreadsheet::{Spreadsheet, as_text, timestamp},
    store,
};
use nearmiss_sim::TICKS_PER_SECOND;
use rusqlite::Connection;
use std::io::Write;

pub fn write(db: &Connection, out: impl Write) -> Result<()> {
    let headings = "run,game,mode,revision,daily,score,seconds,submitted,player,banned,name,unit";
    let mut table = Spreadsheet::new(out, headings)?;
    store::each_run(db, |run| {
        anyhow::Ok(table.row(&[
            &run.id.to_string(),
            &run.rules.game,
            &run.rules.mode,
            &run.rules.revision.to_string(),
            &run.day.map(|day| Date(day as u32).to_string()).unwrap_or_default(),
            &run.score.to_string(),
            &format!("{:.3}", f64::from(run.ticks) / f64::from(TICKS_PER_SECOND)),
            &timestamp(run.submitted),
            &run.player,
            &run.banned.to_string(),
            &as_text(&run.name),
            store::rules_of(&run.rules).map_or("", |(_, mode)| mode.unit.name()),
        ])?)
    })?;
    Ok(table.finish()?)
}
