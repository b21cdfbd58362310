//! The text format: one character a cell, under an optional title.

use super::{Brush, BuiltIn, Flaw, MAX_SIDE, MIN_SIDE, Maze, Tile};
use nearmiss_sim::{IVec2, ivec2};

pub const MAX_FILE_BYTES: usize = 1 << 16;
pub(super) const BOM: char = '\u{feff}';
/// Floor that an editor will not strip from the end of a line.
const KEPT_FLOOR: char = '_';

const SYMBOLS: [(char, Brush); 8] = [
    ('#', Brush::Tile(Tile::Wall)),
    (' ', Brush::Tile(Tile::Floor)),
    ('.', Brush::Tile(Tile::Cheese)),
    ('o', Brush::Tile(Tile::Catnip)),
    ('-', Brush::Tile(Tile::Door)),
    ('R', Brush::Rat),
    ('C', Brush::Cat),
    (KEPT_FLOOR, Brush::Tile(Tile::Floor)),
];

/// A character in a file. Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    FileTooLarge,
    NotUtf8,
    Tab,
    FullWidth(char),
    Unknown(char),
    /// Something other than 0 to 7 among rows of digits.
    NotADigit(char),
    /// A row of digits that is shorter than the longest.
    ShortRow,
    TooWide,
    TooTall,
    TooSmall(IVec2),
    SecondRat,
    FifthCat,
    /// The text is read, but its maze cannot be played.
    Flawed(Flaw),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextError {
    pub cause: Cause,
    /// `None` when the file as a whole is at fault.
    pub place: Option<Place>,
}

impl Cause {
    /// At a line and a column that count from 0.
    fn at(self, line: usize, column: usize) -> TextError {
        TextError { cause: self, place: Some(Place { line: line + 1, column: column + 1 }) }
    }

    fn anywhere(self) -> TextError {
        TextError { cause: self, place: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    Symbols,
    /// The original game's.
    Digits,
}

impl Notation {
    fn brush(self, character: char) -> Result<Brush, Cause> {
        let symbol = SYMBOLS.iter().find(|(symbol, _)| symbol.eq_ignore_ascii_case(&character));
        match (self, character, symbol) {
            (_, '\t', _) => Err(Cause::Tab),
            (_, '\u{3000}' | '。' | '\u{ff01}'..='\u{ff5e}', _) => {
                Err(Cause::FullWidth(character))
            }
            (Self::Digits, '0'..='5', _) => Ok(Brush::Tile(Tile::Wall)),
            (Self::Digits, '6', _) => Ok(Brush::Tile(Tile::Floor)),
            (Self::Digits, '7', _) => Ok(Brush::Tile(Tile::Cheese)),
            (Self::Digits, ..) => Err(Cause::NotADigit(character)),
            (Self::Symbols, _, Some(&(_, brush))) => Ok(brush),
            (Self::Symbols, _, None) => Err(Cause::Unknown(character)),
        }
    }

    /// Whether a first line is a row rather than a title. A row with a slip or two in it still
    /// counts, so that the slip is reported instead of becoming the name.
    fn is_row(self, line: &str) -> bool {
        const SLIPS: usize = 2;
        let line = line.trim_matches('"');
        let marks = || line.chars().filter(|&c| c != ' ');
        let is_long = line.len() >= MIN_SIDE as usize;
        if self == Self::Digits {
            let others = marks().filter(|c| !c.is_ascii_digit() && !('０'..='９').contains(c));
            return is_long && others.count() <= SLIPS;
        }
        let unknown = marks().filter(|&c| matches!(self.brush(c), Err(Cause::Unknown(_)))).count();
        let tiles = marks().filter(|&c| "#._-＃．".contains(c)).count();
        let is_flawless = marks().all(|c| self.brush(c).is_ok());
        line.is_empty()
            || is_flawless && is_long && tiles > 0
            || unknown <= SLIPS && 2 * tiles > marks().count()
    }

    /// The name in a first line, if it is a title. Quotes protect one that looks like a row.
    fn title(self, line: &str) -> Option<&str> {
        if self.is_row(line) { line.strip_prefix('"')?.strip_suffix('"') } else { Some(line) }
    }
}

impl Maze {
    /// Reads a text file. The maze may be a draft.
    pub fn parse(bytes: &[u8]) -> Result<Self, TextError> {
        read(bytes).map(|(maze, _)| maze)
    }

    /// Reads a text file that is to be played, or lists every cell that keeps it from that.
    pub fn parse_playable(bytes: &[u8]) -> Result<Self, Vec<TextError>> {
        let (maze, top) = read(bytes).map_err(|error| vec![error])?;
        let mut errors = Vec::new();
        for problem in maze.problems() {
            let cause = Cause::Flawed(problem.flaw);
            if problem.cells.is_empty() {
                errors.push(cause.anywhere());
            }
            errors.extend(problem.cells.iter().map(|c| cause.at(top + c.y as usize, c.x as usize)));
        }
        if errors.is_empty() { Ok(maze) } else { Err(errors) }
    }

    /// The text that [`Maze::parse`] reads back. A cell has room for one character, so a cat
    /// that stands on the rat is left out.
    pub fn to_text(&self) -> String {
        let mut rows = String::new();
        for cell in self.cells() {
            let brush = self.brush_at(cell);
            let symbol =
                SYMBOLS.iter().find(|known| Some(known.1) == brush).map_or(' ', |known| known.0);
            let ends_row = cell.x == self.size.x - 1;
            // The top and bottom rows set the maze's size, so they keep their whole length.
            let sets_size = ends_row && (cell.y == 0 || cell.y == self.size.y - 1);
            rows.push(if symbol == ' ' && sets_size { KEPT_FLOOR } else { symbol });
            if ends_row {
                rows.push('\n');
            }
        }
        let is_row = |line| Notation::Symbols.is_row(line);
        if self.name.is_empty() && rows.lines().next().is_some_and(is_row) {
            return rows;
        }
        let quote = if is_row(&self.name) { "\"" } else { "" };
        format!("{quote}{}{quote}\n{rows}", self.name)
    }
}

/// Reads rows of our own symbols, with none of the leeway that a player's file gets. So the
/// built-in mazes, which replays depend on, stay the same whatever that leeway becomes.
pub(super) fn read_plain(rows: &str) -> Result<Maze, TextError> {
    read_rows(&rows.lines().collect::<Vec<_>>(), 0, Notation::Symbols)
}

/// The maze, and the line of its top row, from 0.
fn read(bytes: &[u8]) -> Result<(Maze, usize), TextError> {
    let text = decode(bytes)?;
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let lines: Vec<&str> =
        text.split(line_end).map(|line| line.trim_end_matches([' ', '\r'])).collect();
    let filled_from = |from| (from..lines.len()).find(|&line| !lines[line].is_empty());
    let first = filled_from(0).ok_or(Cause::Empty.anywhere())?;
    let last = lines.iter().rposition(|line| !line.is_empty()).unwrap_or(first);

    let digits = text.chars().filter(char::is_ascii_digit).count();
    let length: usize = lines[first + 1..].iter().map(|line| line.len()).sum();
    let notation = if 2 * digits > length { Notation::Digits } else { Notation::Symbols };
    let title = notation.title(lines[first]);
    let control = lines[first].chars().enumerate().find(|(_, character)| character.is_control());
    if let (Some(_), Some((column, control))) = (title, control) {
        let cause = if control == '\t' { Cause::Tab } else { Cause::Unknown(control) };
        return Err(cause.at(first, column));
    }
    let top = filled_from(first + usize::from(title.is_some())).ok_or(Cause::Empty.anywhere())?;

    let mut maze = read_rows(&lines[top..=last], top, notation)?;
    maze.set_name(title.unwrap_or_default());
    if notation == Notation::Digits {
        add_classics_rat_and_cats(&mut maze);
    }
    Ok((maze, top))
}

fn decode(bytes: &[u8]) -> Result<&str, TextError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.anywhere());
    }
    let Some(chunk) = bytes.utf8_chunks().next() else { return Ok("") };
    let text = chunk.valid().trim_start_matches(BOM);
    // UTF-16 without its mark passes for UTF-8, but is full of zeros.
    let readable = text.split('\0').next().unwrap_or_default();
    if chunk.invalid().is_empty() && readable.len() == text.len() {
        return Ok(text);
    }
    let next = |(line, column), c| if c == '\n' { (line + 1, 0) } else { (line, column + 1) };
    let (line, column) = readable.chars().fold((0, 0), next);
    Err(Cause::NotUtf8.at(line, column))
}

fn read_rows(rows: &[&str], top: usize, notation: Notation) -> Result<Maze, TextError> {
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or_default();
    let size = ivec2(width as i32, rows.len() as i32);
    let mut maze = Maze::filled(size, Tile::Floor);
    for (y, row) in rows.iter().enumerate() {
        for (x, character) in row.chars().enumerate() {
            let cell = ivec2(x as i32, y as i32);
            let cause = match notation.brush(character) {
                Err(cause) => cause,
                _ if cell.x >= MAX_SIDE => Cause::TooWide,
                _ if cell.y >= MAX_SIDE => Cause::TooTall,
                Ok(Brush::Rat) if maze.rat.is_some() => Cause::SecondRat,
                Ok(brush) if maze.paint(cell, brush) => continue,
                Ok(_) => Cause::FifthCat,
            };
            return Err(cause.at(top + y, x));
        }
    }
    match rows.iter().position(|row| row.len() < width) {
        Some(y) if notation == Notation::Digits => Err(Cause::ShortRow.at(top + y, rows[y].len())),
        _ if maze.size != size => Err(Cause::TooSmall(size).anywhere()),
        _ => Ok(maze),
    }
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
        let brush = match tile {
            _ if !is_open(maze, cell) => continue,
            _ if classic.rat == Some(cell) => Brush::Rat,
            _ if classic.cats.contains(&cell) => Brush::Cat,
            Tile::Door if has_the_pen => Brush::Tile(tile),
            _ => continue,
        };
        maze.paint(cell, brush);
    }
}
