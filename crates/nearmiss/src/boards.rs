//! `nearmiss boards`: the host's commands. All of them work while the server runs.

use crate::data::Data;
use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nearmiss_api::BoardKey;
use nearmiss_server::{
    calendar::{self, DAY, Period},
    store::{self, Board, Row},
};
use nearmiss_sim::TICKS_PER_SECOND;
use rusqlite::{Connection, TransactionBehavior};
use std::{
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};
use time::OffsetDateTime;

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
    /// Print the boards, with the ids of their runs and players
    List {
        /// Only this game
        game: Option<String>,
        /// Only this mode
        #[arg(long)]
        mode: Option<String>,
        #[arg(long, default_value = "all", value_parser = PossibleValuesParser::new(Period::ALL.map(Period::name)).try_map(period))]
        period: Period,
        /// How many rows of each board
        #[arg(long, value_name = "N", default_value_t = 20)]
        top: u32,
    },
    /// Print every stored run as CSV
    Csv,
    /// Remove a run for good
    Remove {
        /// The run's id, as in its link /r/ID
        run: i64,
    },
    /// Take a player off the boards, and refuse their runs
    Ban { player: String },
    /// Lift a ban, and put the player's runs back
    Unban { player: String },
    /// Copy the database to a new file
    Backup { file: PathBuf },
}

pub fn run(Options { task, data }: &Options) -> Result<()> {
    let folder = data.folder()?;
    let mut db = store::open(&folder).with_context(|| Data::failure(&folder))?;
    match task {
        Task::List { game, mode, period, top } => {
            list(&*db.transaction()?, game.as_deref(), mode.as_deref(), *period, *top)
        }
        Task::Csv => csv(&db),
        Task::Remove { run } => {
            change(&mut db, "Removed", &format!("run {run}"), |db| store::remove(db, *run))
        }
        Task::Ban { player } | Task::Unban { player } => {
            let banned = matches!(task, Task::Ban { .. });
            let (done, id) =
                (if banned { "Banned" } else { "Unbanned" }, player.trim().to_lowercase());
            change(&mut db, done, &format!("player {id:?}"), |db| {
                store::set_banned(db, &id, banned)
            })
        }
        Task::Backup { file } => {
            back_up(&db, file).with_context(|| format!("cannot write {}", file.display()))
        }
    }
}

fn period(name: String) -> Result<Period> {
    Period::named(&name).context("no such period")
}

fn change(
    db: &mut Connection,
    done: &str,
    what: &str,
    make: impl Fn(&Connection) -> rusqlite::Result<bool>,
) -> Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    ensure!(
        make(&transaction)?,
        "there is no {what}; `nearmiss boards list` and `csv` show the ids"
    );
    transaction.commit()?;
    Ok(writeln!(io::stderr(), "{done} {what}")?)
}

fn list(
    db: &Connection,
    game: Option<&str>,
    mode: Option<&str>,
    period: Period,
    top: u32,
) -> Result<()> {
    let fits = |wanted: Option<&str>, id: &str| {
        wanted.is_none_or(|wanted| wanted.eq_ignore_ascii_case(id))
    };
    let modes: Vec<_> = nearmiss_games::modes()
        .filter(|(entry, each)| fits(game, entry.id) && fits(mode, each.id))
        .collect();
    let all: Vec<_> =
        nearmiss_games::modes().map(|(entry, mode)| format!("{} {}", entry.id, mode.id)).collect();
    ensure!(!modes.is_empty(), "no such game and mode; there are {}", all.join(", "));
    let (mut out, mut is_empty) = (BufWriter::new(io::stdout().lock()), true);
    for (entry, mode) in modes {
        let standings =
            Board::at(BoardKey::new(entry.id, mode.id, mode.revision), period, calendar::now())
                .read(db)?;
        if standings.players() == 0 {
            continue;
        }
        is_empty = false;
        writeln!(out, "{} {}, players: {}", entry.id, mode.id, standings.players())?;
        // The name goes last, where its width and direction can disturb nothing.
        writeln!(out, "{:>6} {:>12} {:>8}  {:32}  name", "rank", "score", "run", "player")?;
        for Row { rank, run } in standings.rows(0, top.into())? {
            let score = mode.unit.format(run.score);
            writeln!(out, "{rank:>6} {score:>12} {:>8}  {}  {}", run.id, run.player, run.name)?;
        }
        writeln!(out)?;
    }
    if is_empty {
        writeln!(io::stderr(), "These boards have no runs yet")?;
    }
    Ok(out.flush()?)
}

fn csv(db: &Connection) -> Result<()> {
    let mut out = io::stdout().lock();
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

/// The copy takes its name only once it is whole and on the disk.
fn back_up(db: &Connection, file: &Path) -> Result<()> {
    ensure!(!file.exists(), "it exists already");
    let copy = tempfile::NamedTempFile::new_in(
        std::path::absolute(file)?.parent().context("it is a folder")?,
    )?;
    store::back_up(db, copy.path().to_str().context("its folder's name is not Unicode")?)?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(file)?;
    Ok(writeln!(io::stderr(), "Backed up to {}", file.display())?)
}
