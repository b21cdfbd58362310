//! Mazes: the model that the game plays and the editor draws, and every form that one travels in
//! (see docs/mazes.md).
//!
//! ```
//! use nearmiss_games::ratman::maze::{Brush, Maze, Tile};
//! use nearmiss_sim::ivec2;
//!
//! let mut maze = Maze::blank(ivec2(9, 7));
//! maze.paint(ivec2(1, 1), Brush::Rat);
//! assert!(!maze.problems().is_empty());
//! maze.paint(ivec2(5, 3), Brush::Tile(Tile::Cheese));
//! assert!(maze.problems().is_empty());
//! assert_eq!(Maze::parse(maze.to_text().as_bytes()), Ok(maze));
//! ```

mod built_in;
mod check;
mod generate;
mod grid;
mod layouts;
mod legend;
mod packed;
mod text;
pub(crate) mod ways;

pub use built_in::{BUILT_IN, BuiltIn};
pub use check::{Flaw, Problem};
pub use grid::{Grid, MAX_FILE_BYTES};
pub use legend::{Legend, MEANINGS};
pub use packed::{FORMAT, LINK_PREFIX};
pub use text::{Cause, Place, Reading, TextError};

use nearmiss_sim::{IVec2, Vec2, ivec2};

/// The side of a cell in px.
pub const CELL: f32 = 20.0;
pub const MIN_SIDE: i32 = 7;
pub const MAX_SIDE: i32 = 64;
pub const CLASSIC_SIZE: IVec2 = ivec2(28, 31);
pub const MAX_CATS: usize = 4;
/// Longer names are clipped, so that links stay short.
pub const MAX_NAME_BYTES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Wall,
    Floor,
    Cheese,
    Catnip,
    /// A cat flap. Whatever lies behind it, out of the rat's reach, is a pen.
    Door,
}

impl Tile {
    /// In the order of the packed form.
    pub const ALL: [Self; 5] = [Self::Wall, Self::Floor, Self::Cheese, Self::Catnip, Self::Door];

    /// Whether the rat may walk here.
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Wall | Self::Door)
    }

    pub fn is_food(self) -> bool {
        matches!(self, Self::Cheese | Self::Catnip)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Tile(Tile),
    Rat,
    Cat,
}

/// A maze, or a draft of one: it may be played once it has no [`Maze::problems`].
/// Cells are (column, row) from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    name: String,
    size: IVec2,
    tiles: Vec<Tile>,
    rat: Option<IVec2>,
    /// In reading order, which decides who is who.
    cats: Vec<IVec2>,
}

/// The middle of a cell on the field.
pub fn centre(cell: IVec2) -> Vec2 {
    (cell.as_vec2() + 0.5) * CELL
}

impl Maze {
    /// One tile all over. A size past the limits is brought within them.
    pub fn filled(size: IVec2, tile: Tile) -> Self {
        let size = size.clamp(IVec2::splat(MIN_SIDE), IVec2::splat(MAX_SIDE));
        let tiles = vec![tile; (size.x * size.y) as usize];
        Self { name: String::new(), size, tiles, rat: None, cats: Vec::new() }
    }

    /// An empty room.
    pub fn blank(size: IVec2) -> Self {
        let mut maze = Self::filled(size, Tile::Wall);
        for cell in maze.cells() {
            if !maze.is_on_border(cell) {
                maze.paint(cell, Brush::Tile(Tile::Floor));
            }
        }
        maze
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Keeps one trimmed line of at most [`MAX_NAME_BYTES`].
    pub fn set_name(&mut self, name: &str) {
        let line: String = name.chars().filter(|&c| !c.is_control() && c != grid::BOM).collect();
        let line = line.trim_start();
        self.name = line[..line.floor_char_boundary(MAX_NAME_BYTES)].trim_end().into();
    }

    /// Columns and rows.
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The size in px.
    pub fn field(&self) -> Vec2 {
        self.size.as_vec2() * CELL
    }

    pub fn rat(&self) -> Option<IVec2> {
        self.rat
    }

    pub fn cats(&self) -> &[IVec2] {
        &self.cats
    }

    /// Every tile in reading order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// `None` outside the maze.
    pub fn tile(&self, cell: IVec2) -> Option<Tile> {
        self.contains(cell).then(|| self.tiles[self.spot(cell)])
    }

    fn contains(&self, cell: IVec2) -> bool {
        (0..self.size.x).contains(&cell.x) && (0..self.size.y).contains(&cell.y)
    }

    /// Whoever stands on a cell, or else its tile.
    pub fn brush_at(&self, cell: IVec2) -> Option<Brush> {
        let tile = self.tile(cell)?;
        if self.rat == Some(cell) {
            Some(Brush::Rat)
        } else if self.cats.contains(&cell) {
            Some(Brush::Cat)
        } else {
            Some(Brush::Tile(tile))
        }
    }

    pub fn count(&self, tile: Tile) -> usize {
        self.tiles.iter().filter(|&&other| other == tile).count()
    }

    /// Every cell in reading order.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.x * size.y).map(move |index| ivec2(index % size.x, index / size.x))
    }

    pub fn is_on_border(&self, cell: IVec2) -> bool {
        cell.min(self.size - 1 - cell).min_element() == 0
    }

    /// The cell's twin across the upright centre line.
    pub fn mirrored(&self, cell: IVec2) -> IVec2 {
        ivec2(self.size.x - 1 - cell.x, cell.y)
    }

    /// A tile replaces whoever stood on it. The rat moves here, and a cat is added; both stand on
    /// bare floor. Returns false, and changes nothing, outside the maze and for a fifth cat.
    pub fn paint(&mut self, cell: IVec2, brush: Brush) -> bool {
        let has_cat = self.cats.contains(&cell);
        let too_many = brush == Brush::Cat && !has_cat && self.cats.len() == MAX_CATS;
        if too_many || self.tile(cell).is_none() {
            return false;
        }
        let spot = self.spot(cell);
        self.tiles[spot] = Tile::Floor;
        match brush {
            Brush::Tile(tile) => {
                self.tiles[spot] = tile;
                if self.rat == Some(cell) {
                    self.rat = None;
                }
                self.cats.retain(|&cat| cat != cell);
            }
            Brush::Rat => self.rat = Some(cell),
            Brush::Cat if has_cat => {}
            Brush::Cat => {
                let place = self.cats.partition_point(|cat| (cat.y, cat.x) < (cell.y, cell.x));
                self.cats.insert(place, cell);
            }
        }
        true
    }

    /// Puts cheese on all the free floor that the rat can reach; with no rat, on all free floor.
    pub fn fill_with_cheese(&mut self) {
        let range = self.rats_range();
        for (spot, cell) in self.cells().enumerate() {
            let taken = self.rat == Some(cell) || self.cats.contains(&cell);
            let reached = self.rat.is_none() || range.reaches(spot);
            if self.tiles[spot] == Tile::Floor && reached && !taken {
                self.tiles[spot] = Tile::Cheese;
            }
        }
    }

    /// This drawing at the top left of an empty room of another size. The right and bottom
    /// borders move with their edges, so that the maze stays closed and portals stay paired.
    pub fn resized(&self, size: IVec2) -> Self {
        let mut maze = Self { name: self.name.clone(), ..Self::blank(size) };
        // The old column or row that a new one shows.
        let source = |at: i32, new_side: i32, old_side: i32| {
            const OUTSIDE: i32 = -1;
            if at == new_side - 1 {
                old_side - 1
            } else if at < old_side - 1 {
                at
            } else {
                OUTSIDE
            }
        };
        for cell in maze.cells() {
            let from = ivec2(
                source(cell.x, maze.size.x, self.size.x),
                source(cell.y, maze.size.y, self.size.y),
            );
            let Some(tile) = self.tile(from) else { continue };
            maze.paint(cell, Brush::Tile(tile));
            if self.rat == Some(from) {
                maze.paint(cell, Brush::Rat);
            }
            if self.cats.contains(&from) {
                maze.paint(cell, Brush::Cat);
            }
        }
        maze
    }

    /// A cell's index in [`Maze::tiles`].
    pub(crate) fn spot(&self, cell: IVec2) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }

    pub(crate) fn cell(&self, spot: usize) -> IVec2 {
        ivec2(spot as i32 % self.size.x, spot as i32 / self.size.x)
    }
}
