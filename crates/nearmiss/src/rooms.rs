//! `nearmiss rooms`: the owner's commands. They work while the server runs.

use crate::{data::Data, files::save_table};
use anyhow::{Context, Result, ensure};
use nearmiss_api::rooms::Code;
use nearmiss_server::{
    spreadsheet::timestamp,
    store::{self, rooms::Summary},
    write_results,
};
use std::{
    io::{self, Write},
    path::PathBuf,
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
    Delete {
        #[arg(value_parser = code)]
        code: Code,
    },
}

fn code(typed: &str) -> Result<Code> {
    typed.parse().ok().context("a code is six letters and digits, such as CDF347")
}

pub fn run(Options { task, data }: &Options) -> Result<()> {
    let folder = data.folder()?;
    let mut db = store::open(&folder).with_context(|| Data::failure(&folder))?;
    let missing =
        |code: &Code| format!("there is no room {code}; `nearmiss rooms list` shows the codes");
    let mut out = io::stdout().lock();
    match task {
        Task::List => {
            writeln!(out, "code    {:20}  players  rounds", "last used")?;
            for Summary { code, active, players, rounds } in store::rooms::all(&db)? {
                writeln!(
                    out,
                    "{code}  {}  {players:>7}  {rounds:>6}",
                    timestamp((active / 1000).cast_signed())
                )?;
            }
        }
        Task::Csv { code, out: file } => {
            let ledger =
                store::rooms::ledger(&*db.transaction()?, *code)?.with_context(|| missing(code))?;
            match file {
                Some(file) => save_table(file, |copy| Ok(write_results(&ledger, copy)?))?,
                None => write_results(&ledger, out)?,
            }
        }
        Task::Delete { code } => {
            ensure!(store::rooms::delete(&db, *code)?, missing(code));
            writeln!(io::stderr(), "Deleted room {code}")?;
        }
    }
    Ok(())
}
