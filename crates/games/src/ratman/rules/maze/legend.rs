//! What the symbols of a file mean.

use super::{Brush, Grid, Tile, layouts::SPACE};

const WALL: Brush = Brush::Tile(Tile::Wall);
const FLOOR: Brush = Brush::Tile(Tile::Floor);
const CHEESE: Brush = Brush::Tile(Tile::Cheese);
const CATNIP: Brush = Brush::Tile(Tile::Catnip);
const DOOR: Brush = Brush::Tile(Tile::Door);

/// As `--legend` names them.
pub const MEANINGS: [(&str, Brush); 7] = [
    ("wall", WALL),
    ("floor", FLOOR),
    ("cheese", CHEESE),
    ("catnip", CATNIP),
    ("door", DOOR),
    ("rat", Brush::Rat),
    ("cat", Brush::Cat),
];

/// Floor that an editor will not strip from a line.
pub(super) const KEPT_FLOOR: &str = "_";
pub(super) const OURS: [(&str, Brush); 8] = [
    ("#", WALL),
    (SPACE, FLOOR),
    (".", CHEESE),
    ("o", CATNIP),
    ("-", DOOR),
    ("R", Brush::Rat),
    ("C", Brush::Cat),
    (KEPT_FLOOR, FLOOR),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Notation {
    Ours,
    /// The `.lay` files of Berkeley's AI course.
    Berkeley,
    JPacman,
    /// The original game's digits.
    Original,
}

impl Notation {
    pub(super) fn of(grid: &Grid) -> Self {
        let symbols = grid.symbols();
        let cells = |wanted: &[&str]| -> usize {
            let is_wanted = |symbol: &str| wanted.iter().any(|it| it.eq_ignore_ascii_case(symbol));
            symbols.iter().filter(|(symbol, _)| is_wanted(symbol)).map(|(_, count)| count).sum()
        };
        // Other games' digits may reach 7 too, but are not packed and full of them.
        let is_original = cells(&["0", "1", "2", "3", "4", "5", "6", "7"]) == grid.cells.len()
            && grid.cells[1].1.column == grid.cells[0].1.column + 1
            && cells(&["7"]) > 0
            && cells(&["6", "7"]) * 5 >= grid.cells.len();
        if is_original {
            Self::Original
        } else if cells(&["%"]) > cells(&["#"]) {
            Self::Berkeley
        } else if cells(&["#"]) > 0 && cells(&["P", "G"]) > 0 && cells(&["R", "C"]) == 0 {
            Self::JPacman
        } else {
            Self::Ours
        }
    }

    fn meaning(self, symbol: &str) -> Option<Brush> {
        match (self, symbol) {
            (Self::Original, "6") => Some(FLOOR),
            (Self::Original, "7") => Some(CHEESE),
            (Self::Original, _) | (Self::Berkeley, "%") => Some(WALL),
            (Self::Berkeley | Self::JPacman, "P" | "p") => Some(Brush::Rat),
            (Self::Berkeley | Self::JPacman, "G" | "g") => Some(Brush::Cat),
            (Self::Berkeley, "1" | "2" | "3" | "4") => Some(Brush::Cat),
            _ => OURS.iter().find(|(ours, _)| ours.eq_ignore_ascii_case(symbol)).map(|it| it.1),
        }
    }
}

/// The meanings that a player has given. Other symbols keep those of the file's notation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(pub Vec<(String, Brush)>);

impl Legend {
    pub fn set(&mut self, symbol: &str, brush: Brush) {
        self.0.retain(|(named, _)| named != symbol);
        self.0.push((symbol.into(), brush));
    }

    /// Each of the grid's symbols, with its meaning if it has one.
    pub fn apply<'a>(&self, grid: &'a Grid) -> Vec<(&'a str, Option<Brush>)> {
        let notation = Notation::of(grid);
        let symbols = grid.symbols();
        // Letter case matters only where the file has both.
        let names = |named: &str, symbol: &str| {
            named == symbol
                || (named.eq_ignore_ascii_case(symbol) && symbols.iter().all(|it| it.0 != named))
        };
        let meaning = |symbol| {
            let given = self.0.iter().find(|(named, _)| names(named, symbol));
            given.map(|it| it.1).or(notation.meaning(symbol))
        };
        symbols.iter().map(|&(symbol, _)| (symbol, meaning(symbol))).collect()
    }
}
