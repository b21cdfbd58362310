//! The order of one board. SQLite cannot count the rows before a given one without visiting them
//! all, so rows are also counted in blocks. A rank or a page then costs one pass over the blocks,
//! a few hundred for a million players, and one pass within a block.

use super::{execute, first};
use rusqlite::{Connection, Result};

const LARGEST_BLOCK: i64 = if cfg!(test) { 4 } else { 4096 };
/// Where a board's first block starts.
const TOP: i64 = i64::MIN;
const RUN_BITS: u32 = 31;
pub const RUN_MASK: i64 = (1 << RUN_BITS) - 1;

pub fn place(score: u32, run: i64) -> i64 {
    run - (i64::from(score) << RUN_BITS)
}

pub fn run_at(place: i64) -> i64 {
    place & RUN_MASK
}

pub struct Ladder<'a> {
    pub db: &'a Connection,
    pub board: i64,
}

/// Each block's first place and size, from the top.
pub struct Blocks(Vec<(i64, i64)>);

impl Blocks {
    pub fn total(&self) -> i64 {
        self.0.iter().map(|block| block.1).sum()
    }
}

impl Ladder<'_> {
    pub fn start(&self) -> Result<()> {
        execute(self.db, "INSERT INTO blocks VALUES (?, ?, 0)", (self.board, TOP)).map(drop)
    }

    pub fn place_of(&self, player: i64) -> Result<Option<i64>> {
        let sql = "SELECT place FROM standings WHERE player = ? AND board = ?";
        Ok(first(self.db, sql, (player, self.board))?.map(|(place,)| place))
    }

    /// Moves a player up to `place`, unless they stand higher already.
    pub fn offer(&self, player: i64, place: i64) -> Result<()> {
        match self.place_of(player)? {
            Some(held) if held <= place => return Ok(()),
            Some(held) => self.vacate(held)?,
            None => {}
        }
        execute(self.db, "INSERT INTO standings VALUES (?, ?, ?)", (self.board, place, player))?;
        let (start, size) = self.resize_block(place, 1)?;
        if size > LARGEST_BLOCK {
            let middle = self.places_from(start, size / 2, 1)?[0];
            let moved = size - size / 2;
            self.resize_block(start, -moved)?;
            execute(self.db, "INSERT INTO blocks VALUES (?, ?, ?)", (self.board, middle, moved))?;
        }
        Ok(())
    }

    pub fn vacate(&self, place: i64) -> Result<()> {
        execute(
            self.db,
            "DELETE FROM standings WHERE board = ? AND place = ?",
            (self.board, place),
        )?;
        let (start, size) = self.resize_block(place, -1)?;
        if size == 0 && start != TOP {
            execute(
                self.db,
                "DELETE FROM blocks WHERE board = ? AND first = ?",
                (self.board, start),
            )?;
        }
        Ok(())
    }

    pub fn blocks(&self) -> Result<Blocks> {
        let sql = "SELECT first, size FROM blocks WHERE board = ? ORDER BY first";
        let mut query = self.db.prepare_cached(sql)?;
        query.query_map([self.board], |row| row.try_into())?.collect::<Result<_>>().map(Blocks)
    }

    /// How many players stand above `place`.
    pub fn above(&self, Blocks(blocks): &Blocks, place: i64) -> Result<i64> {
        let own = blocks.partition_point(|block| block.0 <= place) - 1;
        let sql = "SELECT count(*) FROM standings WHERE board = ? AND place >= ? AND place < ?";
        let (within,): (i64,) =
            first(self.db, sql, (self.board, blocks[own].0, place))?.unwrap_or_default();
        Ok(blocks[..own].iter().map(|block| block.1).sum::<i64>() + within)
    }

    /// Up to `count` places, after the best `skip`.
    pub fn places(&self, Blocks(blocks): &Blocks, mut skip: i64, count: i64) -> Result<Vec<i64>> {
        for &(start, size) in blocks {
            if skip < size {
                return self.places_from(start, skip, count);
            }
            skip -= size;
        }
        Ok(Vec::new())
    }

    fn places_from(&self, start: i64, skip: i64, count: i64) -> Result<Vec<i64>> {
        let sql = "SELECT place FROM standings WHERE board = ? AND place >= ? ORDER BY place LIMIT ? OFFSET ?";
        let mut query = self.db.prepare_cached(sql)?;
        query.query_map((self.board, start, count, skip), |row| row.get(0))?.collect()
    }

    /// Returns the first place and the new size of the block that holds `place`.
    fn resize_block(&self, place: i64, by: i64) -> Result<(i64, i64)> {
        let sql = "UPDATE blocks SET size = size + ?3 WHERE board = ?1
            AND first = (SELECT max(first) FROM blocks WHERE board = ?1 AND first <= ?2)
            RETURNING first, size";
        self.db.prepare_cached(sql)?.query_row((self.board, place, by), |row| row.try_into())
    }
}
