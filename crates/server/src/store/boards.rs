//! Which boards there are, which runs stand on them, and reading one.

use super::{
    Stored, execute, first,
    ladder::{self, Blocks, Ladder},
    players, runs,
};
use crate::calendar::Period;
use nearmiss_api::BoardKey;
use nearmiss_games::{Entry, Mode};
use rusqlite::{Connection, Result};
use std::collections::HashSet;

/// `None` for a game that this release does not have.
pub fn rules_of(key: &BoardKey) -> Option<(&'static Entry, &'static Mode)> {
    let entry = nearmiss_games::find(&key.game)?;
    Some((entry, entry.revision(&key.mode, key.revision)?))
}

#[derive(Clone, Debug)]
pub struct Board {
    pub rules: BoardKey,
    pub period: Period,
    /// Which week or day.
    pub number: i64,
}

pub struct Row {
    pub rank: i64,
    pub run: Stored,
}

/// One board, open for reading.
pub struct Standings<'a> {
    ladder: Ladder<'a>,
    blocks: Blocks,
}

impl Board {
    /// The board of the period that holds `time`.
    pub fn at(rules: BoardKey, period: Period, time: i64) -> Self {
        Self { rules, period, number: period.number(time) }
    }

    /// The boards that a run counts for, the main one first. A daily course can be rehearsed all
    /// day, so those runs count for their own board only.
    pub fn of(run: &Stored) -> Vec<Self> {
        match run.day {
            Some(number) => vec![Self { rules: run.rules.clone(), period: Period::Day, number }],
            None => [Period::All, Period::Week]
                .map(|period| Self::at(run.rules.clone(), period, run.submitted))
                .into(),
        }
    }

    pub fn read<'a>(&self, db: &'a Connection) -> Result<Standings<'a>> {
        // No board has the id 0, so one that nobody has entered reads as empty.
        let ladder = Ladder { db, board: self.id(db)?.unwrap_or(0) };
        Ok(Standings { blocks: ladder.blocks()?, ladder })
    }

    fn key(&self) -> (&str, &str, u16, &str, i64) {
        (&self.rules.game, &self.rules.mode, self.rules.revision, self.period.name(), self.number)
    }

    fn id(&self, db: &Connection) -> Result<Option<i64>> {
        let sql =
            "SELECT id FROM boards WHERE (game, mode, revision, period, number) = (?, ?, ?, ?, ?)";
        Ok(first(db, sql, self.key())?.map(|(id,)| id))
    }

    fn ladder<'a>(&self, db: &'a Connection) -> Result<Ladder<'a>> {
        if let Some(board) = self.id(db)? {
            return Ok(Ladder { db, board });
        }
        execute(db, "INSERT INTO boards VALUES (NULL, ?, ?, ?, ?, ?)", self.key())?;
        let ladder = Ladder { db, board: db.last_insert_rowid() };
        ladder.start()?;
        Ok(ladder)
    }
}

impl Standings<'_> {
    pub fn players(&self) -> i64 {
        self.blocks.total()
    }

    /// Up to `count` rows, after the best `skip`.
    pub fn rows(&self, skip: i64, count: i64) -> Result<Vec<Row>> {
        let row = |(place, rank)| {
            let run = runs::run(self.ladder.db, ladder::run_at(place))?;
            Ok(Row { rank, run: run.ok_or(rusqlite::Error::QueryReturnedNoRows)? })
        };
        self.ladder
            .places(&self.blocks, skip, count)?
            .into_iter()
            .zip(skip + 1..)
            .map(row)
            .collect()
    }

    /// The rank of the player with this public id, and the id of the run that holds it.
    pub fn rank_of(&self, player: &str) -> Result<Option<(i64, i64)>> {
        let Some(player) = players::find(self.ladder.db, player)? else { return Ok(None) };
        let Some(place) = self.ladder.place_of(player.id)? else { return Ok(None) };
        Ok(Some((self.ladder.above(&self.blocks, place)? + 1, ladder::run_at(place))))
    }
}

/// Puts a run on each of its boards where it is its player's best.
pub(super) fn post(db: &Connection, player: i64, run: &Stored) -> Result<()> {
    let place = ladder::place(run.score, run.id);
    Board::of(run).iter().try_for_each(|board| board.ladder(db)?.offer(player, place))
}

/// Works out a player's standings afresh, after a removal or a ban.
pub(super) fn repost(db: &Connection, player: i64) -> Result<()> {
    let mut held = db.prepare_cached("SELECT board, place FROM standings WHERE player = ?")?;
    let held: Vec<(i64, i64)> =
        held.query_map([player], |row| row.try_into())?.collect::<Result<_>>()?;
    held.into_iter().try_for_each(|(board, place)| Ladder { db, board }.vacate(place))?;
    let mut runs = runs::counted_for(db, player)?;
    runs.sort_by_key(|run| ladder::place(run.score, run.id));
    // Of the runs that count for the same boards, only the best can stand on any.
    let mut seen = HashSet::new();
    runs.retain(|run| {
        let BoardKey { game, mode, revision } = run.rules.clone();
        seen.insert((game, mode, revision, run.day, Period::Week.number(run.submitted)))
    });
    runs.iter().try_for_each(|run| post(db, player, run))
}
