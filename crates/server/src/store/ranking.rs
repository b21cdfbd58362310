//! The order of one board. SQLite cannot count the rows before a given one without visiting them
//! all, so rows are also counted in blocks. A rank or a page then costs one pass over the blocks,
//! a few hundred for a million players, and one pass within a block.

use super::{execute, first_row};
use rusqlite::{Connection, Result, Row};

const LARGEST_BLOCK: i64 = if cfg!(test) { 4 } else { 4096 };
/// Where a board's first block starts.
const TOP: i64 = i64::MIN;
const RUN_BITS: u32 = 31;
pub const RUN_MASK: i64 = (1 << RUN_BITS) - 1;

/// A run's sort key, which is not its rank: the score, negated, above the run's id. So the best has
/// the least place, and of two equal scores the earlier.
pub fn place(score: u32, run: i64) -> i64 {
    run - (i64::from(score) << RUN_BITS)
}

pub fn run_at(place: i64) -> i64 {
    place & RUN_MASK
}

/// One board's rows in the tables `standings` and `blocks`.
pub struct Ranking<'a> {
    pub db: &'a Connection,
    pub board: i64,
}

/// A count of the standings from the place `first` up to the next block's.
#[derive(Clone, Copy)]
pub struct Block {
    first: i64,
    size: i64,
}

impl Block {
    fn from_row(row: &Row) -> Result<Self> {
        let (first, size) = row.try_into()?;
        Ok(Self { first, size })
    }
}

pub fn players_in(blocks: &[Block]) -> i64 {
    blocks.iter().map(|block| block.size).sum()
}

impl Ranking<'_> {
    pub fn add_first_block(&self) -> Result<()> {
        execute(self.db, "INSERT INTO blocks VALUES (?, ?, 0)", (self.board, TOP))?;
        Ok(())
    }

    pub fn place_of(&self, player: i64) -> Result<Option<i64>> {
        let sql = "SELECT place FROM standings WHERE player = ? AND board = ?";
        Ok(first_row(self.db, sql, (player, self.board))?.map(|(place,)| place))
    }

    /// Moves a player up to `place`, unless they stand higher already.
    pub fn move_up(&self, player: i64, place: i64) -> Result<()> {
        match self.place_of(player)? {
            Some(held) if held <= place => return Ok(()),
            Some(held) => self.remove(held)?,
            None => {}
        }
        execute(self.db, "INSERT INTO standings VALUES (?, ?, ?)", (self.board, place, player))?;
        let block = self.resize_block(place, 1)?;
        if block.size > LARGEST_BLOCK {
            self.split(block)?;
        }
        Ok(())
    }

    fn split(&self, block: Block) -> Result<()> {
        let kept = block.size / 2;
        let moved = block.size - kept;
        let middle = self.places_from(block.first, kept, 1)?[0];
        self.resize_block(block.first, -moved)?;
        execute(self.db, "INSERT INTO blocks VALUES (?, ?, ?)", (self.board, middle, moved))?;
        Ok(())
    }

    pub fn remove(&self, place: i64) -> Result<()> {
        let sql = "DELETE FROM standings WHERE board = ? AND place = ?";
        execute(self.db, sql, (self.board, place))?;
        let block = self.resize_block(place, -1)?;
        if block.size == 0 && block.first != TOP {
            let sql = "DELETE FROM blocks WHERE board = ? AND first = ?";
            execute(self.db, sql, (self.board, block.first))?;
        }
        Ok(())
    }

    /// From the top.
    pub fn blocks(&self) -> Result<Vec<Block>> {
        let sql = "SELECT first, size FROM blocks WHERE board = ? ORDER BY first";
        let mut query = self.db.prepare_cached(sql)?;
        query.query_map([self.board], Block::from_row)?.collect()
    }

    pub fn players_above(&self, blocks: &[Block], place: i64) -> Result<i64> {
        let own = blocks.partition_point(|block| block.first <= place) - 1;
        let sql = "SELECT count(*) FROM standings WHERE board = ? AND place >= ? AND place < ?";
        let (in_own_block,): (i64,) =
            first_row(self.db, sql, (self.board, blocks[own].first, place))?.unwrap_or_default();
        Ok(players_in(&blocks[..own]) + in_own_block)
    }

    /// Up to `count` places, after the best `skip`.
    pub fn places(&self, blocks: &[Block], mut skip: i64, count: i64) -> Result<Vec<i64>> {
        for block in blocks {
            if skip < block.size {
                return self.places_from(block.first, skip, count);
            }
            skip -= block.size;
        }
        Ok(Vec::new())
    }

    fn places_from(&self, start: i64, skip: i64, count: i64) -> Result<Vec<i64>> {
        let sql = "SELECT place FROM standings WHERE board = ? AND place >= ? ORDER BY place LIMIT ? OFFSET ?";
        let mut query = self.db.prepare_cached(sql)?;
        query.query_map((self.board, start, count, skip), |row| row.get(0))?.collect()
    }

    /// Resizes the block that holds `place`, and returns it as it then is.
    fn resize_block(&self, place: i64, by: i64) -> Result<Block> {
        let sql = "UPDATE blocks SET size = size + ?3 WHERE board = ?1
            AND first = (SELECT max(first) FROM blocks WHERE board = ?1 AND first <= ?2)
            RETURNING first, size";
        self.db.prepare_cached(sql)?.query_row((self.board, place, by), Block::from_row)
    }
}
