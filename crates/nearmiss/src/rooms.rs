//! `nearmiss rooms`: the owner's commands. They work while the server runs.

use crate::{data::Data, files::save_table};
use anyhow::{Context, Result, ensure};
use nearmiss_api::rooms::Code;
use nearmiss_server::{
    calendar,
    spreadsheet::timestamp,
    store::{self, Erasure, OpenError, rooms::Summary},
    write_results,
};
use rusqlite::{Connection, TransactionBehavior};
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

#[derive(clap::Args)]
#[command(mut_arg("data", |data| data.global(true)))]
pub struct Options {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    data: Data,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Print every room, the latest first
    List,
    /// Print a room's results as CSV
    Csv {
        #[arg(value_parser = code)]
        code: Code,
        /// Write it to this file, which Excel opens rightly whatever the shell
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Delete a room with its names and results
    #[command(group = clap::ArgGroup::new("which").required(true))]
    Delete {
        #[arg(value_parser = code, group = "which")]
        code: Option<Code>,
        /// Delete every room that was last used more than this many days ago
        #[arg(long, value_name = "DAYS", group = "which")]
        older_than: Option<u16>,
    },
}

fn code(typed: &str) -> Result<Code> {
    typed.parse().ok().context("a code is six letters and digits, such as CDF347")
}

fn missing(code: Code) -> String {
    format!("there is no room {code}; `nearmiss rooms list` shows the codes")
}

pub fn run(Options { task, data }: &Options) -> Result<()> {
    let folder = data.folder()?;
    let mut db = store::open(&folder).with_context(|| Data::failure(&folder))?;
    match task {
        Task::List => list(&db),
        Task::Csv { code, out } => csv(&*db.transaction()?, *code, out.as_deref()),
        Task::Delete { code, older_than } => delete(&mut db, *code, *older_than),
    }
}

fn delete(db: &mut Connection, code: Option<Code>, older_than: Option<u16>) -> Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let codes = match older_than {
        Some(days) => unused_for(&transaction, days)?,
        None => Vec::from_iter(code),
    };
    for &code in &codes {
        let is_found = store::rooms::delete(&transaction, code)?;
        ensure!(is_found, missing(code));
    }
    transaction.commit()?;
    for code in &codes {
        writeln!(io::stderr(), "Deleted room {code}")?;
    }
    if codes.is_empty() {
        return Ok(writeln!(io::stderr(), "No room is that old")?);
    }
    let left = "copies may stay in the database's files until the server has cleared them";
    let is_clean = store::scrub(db, Erasure::Thorough, store::LOCK_WAIT).map_err(OpenError::from);
    ensure!(is_clean.context(left)?, "another program is reading, so {left}");
    Ok(())
}

fn list(db: &Connection) -> Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "code    {:20}  players  rounds  label", "last used")?;
    for Summary { code, label, active, players, rounds } in store::rooms::all(db)? {
        // With no space in it, so that a script can split the line.
        let used = timestamp((active / 1000).cast_signed()).replace(' ', "T");
        let line = format!("{code}  {used}Z  {players:>7}  {rounds:>6}  {label}");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn csv(db: &Connection, code: Code, file: Option<&Path>) -> Result<()> {
    let state = store::rooms::state(db, code)?.with_context(|| missing(code))?;
    if state.unfinished_round().is_some() {
        writeln!(io::stderr(), "The latest round is left out, until the server has finished it")?;
    }
    match file {
        Some(file) => save_table(file, |copy| Ok(write_results(&state, copy)?)),
        None => Ok(write_results(&state, io::stdout().lock())?),
    }
}

fn unused_for(db: &Connection, days: u16) -> Result<Vec<Code>> {
    let limit = calendar::now() - i64::from(days) * calendar::DAY;
    let mut rooms = store::rooms::all(db)?;
    rooms.retain(|room| (room.active / 1000).cast_signed() <= limit);
    Ok(rooms.iter().map(|room| room.code).collect())
}
