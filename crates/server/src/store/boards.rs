//! Which boards there are, which runs stand on them, and reading one.

use super::{
    StoredRun, execute, first_row, players,
    ranking::{self, Block, Ranking},
    runs,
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
    pub run: StoredRun,
}

/// Where a player stands on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub rank: i64,
    /// The id of the run that holds the rank.
    pub best_run: i64,
}

/// One board, open for reading.
pub struct Standings<'a> {
    ranking: Ranking<'a>,
    blocks: Vec<Block>,
}

impl Board {
    /// The board of the period that holds `time`.
    pub fn at(rules: BoardKey, period: Period, time: i64) -> Self {
        Self { rules, period, number: period.number(time) }
    }

    /// The boards that a run counts for, the main one first. A daily course can be rehearsed all
    /// day, so those runs count for their own board only.
    pub fn of(run: &StoredRun) -> Vec<Self> {
        match run.day {
            Some(number) => vec![Self { rules: run.rules.clone(), period: Period::Day, number }],
            None => [Period::All, Period::Week]
                .map(|period| Self::at(run.rules.clone(), period, run.submitted))
                .into(),
        }
    }

    pub fn read<'a>(&self, db: &'a Connection) -> Result<Standings<'a>> {
        // No board has the id 0, so one that nobody has entered reads as empty.
        let ranking = Ranking { db, board: self.id(db)?.unwrap_or(0) };
        Ok(Standings { blocks: ranking.blocks()?, ranking })
    }

    fn key(&self) -> (&str, &str, u16, &str, i64) {
        (&self.rules.game, &self.rules.mode, self.rules.revision, self.period.name(), self.number)
    }

    fn id(&self, db: &Connection) -> Result<Option<i64>> {
        let sql =
            "SELECT id FROM boards WHERE (game, mode, revision, period, number) = (?, ?, ?, ?, ?)";
        Ok(first_row(db, sql, self.key())?.map(|(id,)| id))
    }

    fn find_or_create<'a>(&self, db: &'a Connection) -> Result<Ranking<'a>> {
        if let Some(board) = self.id(db)? {
            return Ok(Ranking { db, board });
        }
        execute(db, "INSERT INTO boards VALUES (NULL, ?, ?, ?, ?, ?)", self.key())?;
        let ranking = Ranking { db, board: db.last_insert_rowid() };
        ranking.add_first_block()?;
        Ok(ranking)
    }
}

impl Standings<'_> {
    pub fn players(&self) -> i64 {
        ranking::players_in(&self.blocks)
    }

    /// Up to `count` rows, after the best `skip`.
    pub fn rows(&self, skip: i64, count: i64) -> Result<Vec<Row>> {
        let places = self.ranking.places(&self.blocks, skip, count)?;
        let mut rows = Vec::new();
        for (place, rank) in places.into_iter().zip(skip + 1..) {
            let run = runs::run(self.ranking.db, ranking::run_at(place))?;
            rows.push(Row { rank, run: run.ok_or(rusqlite::Error::QueryReturnedNoRows)? });
        }
        Ok(rows)
    }

    /// `player` is a public id.
    pub fn standing_of(&self, player: &str) -> Result<Option<Standing>> {
        let Some(player) = players::find(self.ranking.db, player)? else { return Ok(None) };
        let Some(place) = self.ranking.place_of(player.id)? else { return Ok(None) };
        let rank = self.ranking.players_above(&self.blocks, place)? + 1;
        Ok(Some(Standing { rank, best_run: ranking::run_at(place) }))
    }
}

/// Puts a run on each of its boards where it is its player's best.
pub(super) fn add_to_standings(db: &Connection, player: i64, run: &StoredRun) -> Result<()> {
    let place = ranking::place(run.score, run.id);
    for board in Board::of(run) {
        board.find_or_create(db)?.move_up(player, place)?;
    }
    Ok(())
}

/// Works out a player's standings afresh, after a removal or a ban.
pub(super) fn rebuild_standings(db: &Connection, player: i64) -> Result<()> {
    let mut query = db.prepare_cached("SELECT board, place FROM standings WHERE player = ?")?;
    let held: Vec<(i64, i64)> =
        query.query_map([player], |row| row.try_into())?.collect::<Result<_>>()?;
    for (board, place) in held {
        Ranking { db, board }.remove(place)?;
    }
    let mut runs = runs::counted_for(db, player)?;
    runs.sort_by_key(|run| ranking::place(run.score, run.id));
    // Of the runs that count for the same boards, only the best can stand on any.
    let mut seen = HashSet::new();
    for run in &runs {
        let BoardKey { game, mode, revision } = &run.rules;
        let week = Period::Week.number(run.submitted);
        let is_best = seen.insert((game, mode, revision, run.day, week));
        if is_best {
            add_to_standings(db, player, run)?;
        }
    }
    Ok(())
}
