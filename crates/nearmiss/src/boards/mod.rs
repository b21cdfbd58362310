//! `nearmiss boards`: the host's commands. All but `restore` work while the server runs.

mod table;

use crate::{data::Data, files::save_table};
use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nearmiss_api::BoardKey;
use nearmiss_games::{Entry, Mode, Unit};
use nearmiss_server::{
    calendar::{self, Period},
    names,
    store::{self, Board, OpenError, Row, Standings},
};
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
    Csv {
        /// Write it to this file, which Excel opens rightly whatever the shell
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Remove a run for good
    Remove {
        /// The run's id, as in its link /r/ID
        run: i64,
    },
    /// Take a player off the boards, and refuse their runs
    Ban { player: String },
    /// Lift a ban, and put the player's runs back
    Unban { player: String },
    /// Print the id and name of each banned player
    Banned,
    /// Give a player another name; they cannot take the old one back
    Rename { player: String, name: String },
    /// Copy the database to a new file
    Backup { file: PathBuf },
    /// Put a backup in place of the database, and keep what it replaces; stop the server first
    Restore { file: PathBuf },
}

pub fn run(Options { task, data }: &Options) -> Result<()> {
    let folder = data.folder()?;
    let open = || store::open(&folder).with_context(|| Data::failure(&folder));
    let done = match task {
        Task::List { game, mode, period, top } => {
            list(&*open()?.transaction()?, game.as_deref(), mode.as_deref(), *period, *top)
        }
        Task::Csv { out: None } => table::write(&open()?, io::stdout().lock()),
        Task::Csv { out: Some(file) } => {
            let db = open()?;
            save_table(file, |copy| table::write(&db, copy))
        }
        Task::Remove { run } => {
            change(&mut open()?, "Removed", &format!("run {run}"), |db| store::remove(db, *run))
        }
        Task::Ban { player } => set_banned(&mut open()?, player, true),
        Task::Unban { player } => set_banned(&mut open()?, player, false),
        Task::Banned => list_banned(&open()?),
        Task::Rename { player, name } => {
            let name = names::allowed(name)
                .context("a name is 1 to 20 characters that show something, with no control or direction characters")?;
            let id = public_id(player);
            change(&mut open()?, "Renamed", &format!("player {id:?}"), |db| {
                store::replace_name(db, &id, name)
            })
        }
        Task::Backup { file } => {
            back_up(&open()?, file).with_context(|| format!("cannot write {}", file.display()))
        }
        Task::Restore { file } => restore(file, &folder),
    };
    // SQLite's own words do not name the cause.
    done.map_err(|error| match error.downcast::<rusqlite::Error>() {
        Ok(sqlite) => OpenError::from(sqlite).into(),
        Err(other) => other,
    })
}

fn period(name: String) -> Result<Period> {
    Period::named(&name).context("no such period")
}

fn public_id(typed: &str) -> String {
    typed.trim().to_lowercase()
}

fn set_banned(db: &mut Connection, player: &str, banned: bool) -> Result<()> {
    let id = public_id(player);
    let verb = if banned { "Banned" } else { "Unbanned" };
    change(db, verb, &format!("player {id:?}"), |db| store::set_banned(db, &id, banned))
}

/// Commits a change and says so. `make` returns whether it found `what` it is to change.
fn change(
    db: &mut Connection,
    verb: &str,
    what: &str,
    make: impl Fn(&Connection) -> rusqlite::Result<bool>,
) -> Result<()> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let is_found = make(&transaction)?;
    ensure!(
        is_found,
        "there is no {what}; `nearmiss boards list`, `banned` and `csv` show the ids"
    );
    transaction.commit()?;
    Ok(writeln!(io::stderr(), "{verb} {what}")?)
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
    let mut out = BufWriter::new(io::stdout().lock());
    let mut is_empty = true;
    for (entry, mode) in modes {
        let rules = BoardKey::new(entry.id, mode.id, mode.revision);
        let standings = Board::at(rules, period, calendar::now()).read(db)?;
        if standings.players() > 0 {
            is_empty = false;
            print_board(&mut out, entry, mode, &standings, top)?;
        }
    }
    if is_empty {
        writeln!(io::stderr(), "These boards have no runs yet")?;
    }
    Ok(out.flush()?)
}

fn print_board(
    out: &mut impl Write,
    entry: &Entry,
    mode: &Mode,
    standings: &Standings,
    top: u32,
) -> Result<()> {
    let players = standings.players();
    let unit = if mode.unit == Unit::Points { "points" } else { "seconds" };
    writeln!(out, "{} {}, players: {players}, scores in {unit}", entry.id, mode.id)?;
    // The name goes last, where its width and direction can disturb nothing.
    writeln!(out, "{:>6} {:>12} {:>8}  {:32}  name", "rank", "score", "run", "player")?;
    for Row { rank, run } in standings.rows(0, top.into())? {
        let score = mode.unit.format(run.score);
        let number = run.namesake.map(|number| format!(" ({number})")).unwrap_or_default();
        writeln!(out, "{rank:>6} {score:>12} {:>8}  {}  {}{number}", run.id, run.player, run.name)?;
    }
    writeln!(out)?;
    Ok(())
}

fn back_up(db: &Connection, file: &Path) -> Result<()> {
    ensure!(!file.exists(), "it exists already");
    store::back_up(db, file)?;
    Ok(writeln!(io::stderr(), "Backed up to {}", file.display())?)
}

fn restore(file: &Path, folder: &Path) -> Result<()> {
    let now = OffsetDateTime::now_utc();
    let (hour, minute, second, milli) = now.to_hms_milli();
    let aside =
        folder.join(format!("replaced-{}-{hour:02}{minute:02}{second:02}{milli:03}", now.date()));
    let has_replaced = store::restore(file, folder, &aside)
        .with_context(|| format!("cannot restore {} to {}", file.display(), folder.display()))?;
    writeln!(io::stderr(), "Restored {}", file.display())?;
    if has_replaced {
        writeln!(io::stderr(), "What it replaced is in {}", aside.display())?;
    }
    Ok(())
}

fn list_banned(db: &Connection) -> Result<()> {
    let players = store::banned_players(db)?;
    if players.is_empty() {
        writeln!(io::stderr(), "Nobody is banned")?;
    }
    for (id, name) in players {
        writeln!(io::stdout(), "{id}  {name}")?;
    }
    Ok(())
}
