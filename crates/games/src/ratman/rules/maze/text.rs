//! The text format, and reading a file's grid as a maze.

use super::{
    Brush, BuiltIn, Flaw, Grid, Legend, Maze, Tile,
    layouts::SPACE,
    legend::{KEPT_FLOOR, Notation, OURS},
};
use nearmiss_sim::{IVec2, ivec2};

/// A character in a file. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    FileTooLarge,
    NotUtf8,
    Tab,
    /// It may be a row of floor, or nothing.
    EmptyLine,
    FullWidth(char),
    /// Every symbol that has no meaning.
    Unknown(Vec<String>),
    /// A row of numbers that is shorter than the longest.
    ShortRow,
    TooWide,
    TooTall,
    TooSmall(IVec2),
    SecondMaze,
    SecondRat,
    FifthCat,
    /// The text is read, but its maze cannot be played.
    Flawed(Flaw),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    pub cause: Cause,
    /// `None` when the file as a whole is at fault.
    pub place: Option<Place>,
}

impl Cause {
    pub(super) fn anywhere(self) -> TextError {
        TextError { cause: self, place: None }
    }

    /// Whether a [`Legend`] could mend it.
    pub fn wants_legend(&self) -> bool {
        matches!(self, Self::Unknown(_) | Self::FullWidth(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// It may be a draft.
    pub maze: Maze,
    /// Another game's maze may have more ghosts than we have cats.
    pub cats_left_out: usize,
}

impl Grid {
    pub fn maze(&self, legend: &Legend) -> Result<Reading, TextError> {
        let meanings = legend.apply(self);
        let notation = Notation::of(self);
        let is_ours = notation == Notation::Ours && legend.0.is_empty();
        let mut maze = Maze::filled(self.size, Tile::Floor);
        let mut cats_left_out = 0;
        for (cell, (symbol, place)) in maze.cells().zip(&self.cells) {
            let error = |cause| TextError { cause, place: Some(*place) };
            let Some(brush) = meanings.iter().find(|it| it.0 == symbol).and_then(|it| it.1) else {
                return Err(error(unknown(symbol, &meanings)));
            };
            if brush == Brush::Rat && maze.rat.is_some() {
                return Err(error(Cause::SecondRat));
            }
            let is_painted = maze.paint(cell, brush);
            if !is_painted {
                if is_ours {
                    return Err(error(Cause::FifthCat));
                }
                cats_left_out += 1;
            }
        }
        maze.set_name(&self.title);
        if notation == Notation::Original && maze.rat.is_none() && maze.cats.is_empty() {
            add_classics_rat_and_cats(&mut maze);
        }
        Ok(Reading { maze, cats_left_out })
    }

    /// Every cell that keeps this grid's `maze` from being played.
    pub fn problems(&self, maze: &Maze) -> Vec<TextError> {
        let mut errors = Vec::new();
        for problem in maze.problems() {
            let error = |place| TextError { cause: Cause::Flawed(problem.flaw), place };
            if problem.cells.is_empty() {
                errors.push(error(None));
            }
            errors.extend(
                problem.cells.iter().map(|&cell| error(Some(self.cells[maze.spot(cell)].1))),
            );
        }
        errors
    }
}

fn unknown(symbol: &str, meanings: &[(&str, Option<Brush>)]) -> Cause {
    match symbol.chars().next() {
        Some(wide @ ('\u{3000}' | '。' | '\u{ff01}'..='\u{ff5e}')) => Cause::FullWidth(wide),
        _ => Cause::Unknown(
            meanings.iter().filter(|it| it.1.is_none()).map(|it| it.0.into()).collect(),
        ),
    }
}

impl Maze {
    /// Reads a text file in a notation that needs no legend. The maze may be a draft.
    pub fn parse(bytes: &[u8]) -> Result<Self, TextError> {
        Ok(Grid::read(bytes)?.maze(&Legend::default())?.maze)
    }

    /// The text that [`Maze::parse`] reads back. A cell has room for one character, so a cat
    /// that stands on the rat is left out.
    pub fn to_text(&self) -> String {
        let mut rows = String::new();
        for y in 0..self.size.y {
            let symbol = |x| {
                let brush = self.brush_at(ivec2(x, y));
                OURS.iter().find(|known| Some(known.1) == brush).map_or(SPACE, |known| known.0)
            };
            let is_bare = (0..self.size.x).all(|x| symbol(x) == SPACE);
            for x in 0..self.size.x {
                // The corners set the maze's size, and a row of spaces looks like an empty line.
                let is_corner =
                    (x == 0 || x == self.size.x - 1) && (y == 0 || y == self.size.y - 1);
                let is_needed = is_corner || (x == 0 && is_bare);
                rows += if is_needed && symbol(x) == SPACE { KEPT_FLOOR } else { symbol(x) };
            }
            rows.push('\n');
        }
        let plain =
            if self.name.is_empty() { rows.clone() } else { format!("{}\n{rows}", self.name) };
        let is_read_back = |grid: Grid| grid.title == self.name && grid.size == self.size;
        if Grid::read(plain.as_bytes()).is_ok_and(is_read_back) {
            return plain;
        }
        format!("\"{}\"\n{rows}", self.name)
    }
}

/// Reads rows of our own symbols, with none of the leeway that a player's file gets. So the
/// built-in mazes, which replays depend on, stay the same whatever that leeway becomes.
pub(super) fn read_plain(rows: &str) -> Maze {
    let width = rows.lines().map(str::len).max().unwrap_or(0);
    let mut maze = Maze::filled(ivec2(width as i32, rows.lines().count() as i32), Tile::Floor);
    for (y, row) in (0..).zip(rows.lines()) {
        for (x, symbol) in (0..).zip(row.bytes()) {
            let known = OURS.iter().find(|known| known.0.as_bytes() == [symbol]);
            maze.paint(ivec2(x, y), known.expect("a built-in maze has our symbols").1);
        }
    }
    maze
}

/// Digits have no rat, cats or door, so these go where Classic has them, if there is room.
fn add_classics_rat_and_cats(maze: &mut Maze) {
    const PEN_AND_WALLS: [IVec2; 2] = [ivec2(11, 12), ivec2(16, 15)];
    let classic = BuiltIn::Classic.maze();
    let is_open = |maze: &Maze, cell| maze.tile(cell).is_some_and(Tile::is_open);
    let has_the_pen = classic.cells().all(|cell| {
        let is_near = cell.clamp(PEN_AND_WALLS[0], PEN_AND_WALLS[1]) == cell;
        let tile =
            classic.tile(cell).map(|tile| if tile == Tile::Door { Tile::Floor } else { tile });
        !is_near || maze.tile(cell) == tile
    });
    for (cell, &tile) in classic.cells().zip(&classic.tiles) {
        if !is_open(maze, cell) {
            continue;
        }
        if classic.rat == Some(cell) {
            maze.paint(cell, Brush::Rat);
        } else if classic.cats.contains(&cell) {
            maze.paint(cell, Brush::Cat);
        } else if tile == Tile::Door && has_the_pen {
            maze.paint(cell, Brush::Tile(Tile::Door));
        }
    }
}
