//! New mazes: symmetric, connected and without dead ends. It starts from a lattice of corridors
//! and walls up stretches at random, taking back any that would break those promises.

use super::{
    Brush, Maze, Tile,
    ways::{Access, Dir},
};
use nearmiss_sim::{IVec2, Random, ivec2};

/// The least distance between two corridors, in cells.
const SPACING: i32 = 3;
/// The share of stretches that it tries to wall up.
const WALLED_SHARE: f32 = 0.55;

impl Maze {
    /// A playable maze of any size. Replays of Deluxe depend on what it makes.
    pub fn generate(size: IVec2, random: &mut Random) -> Self {
        let mut maze = Self::filled(size, Tile::Wall);
        let middle = (maze.size.x - 1) / 2;
        // Only the left half is planned: every stroke is mirrored.
        let columns = spread(1, (maze.size.x - 3) / 2);
        let rows = spread(1, maze.size.y - 2);
        let top = rows[0];
        let bottom = rows[rows.len() - 1];

        let mut stretches = Vec::new();
        for (i, &x) in columns.iter().enumerate() {
            for (j, &y) in rows.iter().enumerate() {
                let across = columns.get(i + 1).copied().unwrap_or(maze.size.x - 1 - x);
                stretches.push((ivec2(x, y), ivec2(across, y)));
                if let Some(&down) = rows.get(j + 1) {
                    stretches.push((ivec2(x, y), ivec2(x, down)));
                }
            }
        }
        for &(from, to) in &stretches {
            maze.paint_mirrored(from, to, Tile::Cheese);
        }

        let mut rat = ivec2(middle, bottom);
        if let [.., left, _] = &columns[..]
            && *left > 1
            && rows.len() >= 5
        {
            let first = rows.len() / 2 - 2 + random.below(2) as usize;
            maze.build_pen(ivec2(*left, rows[first]), ivec2(middle, rows[first + 2]));
            rat.y = rows[(first + 4).min(rows.len() - 1)];
        } else {
            for cell in [ivec2(1 + SPACING / 2, top), maze.mirrored(ivec2(1 + SPACING / 2, top))] {
                maze.paint(cell, Brush::Cat);
            }
        }
        maze.paint_mirrored(rat, rat, Tile::Floor);
        maze.paint(rat, Brush::Rat);
        for y in [top + SPACING - 1, bottom - SPACING + 1] {
            maze.paint_mirrored(ivec2(1, y), ivec2(1, y), Tile::Catnip);
        }
        if let [_, inner @ .., _] = &rows[..]
            && !inner.is_empty()
        {
            let mouth = ivec2(0, *random.pick(inner));
            maze.paint_mirrored(mouth, mouth, Tile::Floor);
        }

        for _ in 0..(stretches.len() as f32 * WALLED_SHARE) as u32 {
            let (from, to) = stretches.swap_remove(random.below(stretches.len() as u32) as usize);
            maze.try_to_wall_up(from, to);
        }
        maze
    }

    /// Paints the box between two corners, and its twin.
    fn paint_mirrored(&mut self, from: IVec2, to: IVec2, tile: Tile) {
        for y in from.y..=to.y {
            for x in from.x..=to.x {
                self.paint(ivec2(x, y), Brush::Tile(tile));
                self.paint(self.mirrored(ivec2(x, y)), Brush::Tile(tile));
            }
        }
    }

    /// Builds a pen, and a bare corridor round it, whose left half lies between these corners.
    fn build_pen(&mut self, from: IVec2, to: IVec2) {
        let door = ivec2(to.x, from.y + 1);
        self.paint_mirrored(from, to, Tile::Floor);
        self.paint_mirrored(from + 1, to - IVec2::Y, Tile::Wall);
        self.paint_mirrored(door + ivec2(-2, 1), door + ivec2(0, 2), Tile::Floor);
        self.paint_mirrored(door, door, Tile::Door);
        let corner = door + ivec2(-2, 2);
        for cell in [door - IVec2::Y, door + IVec2::Y, corner, self.mirrored(corner)] {
            self.paint(cell, Brush::Cat);
        }
    }

    /// Walls up the stretch between two junctions, if it holds only cheese and can be spared.
    fn try_to_wall_up(&mut self, from: IVec2, to: IVec2) {
        let step = (to - from).signum();
        let mut trial = self.clone();
        trial.paint_mirrored(from + step, to - step, Tile::Wall);
        let floor = trial.ways(Access::FloorAndDoors);
        let range = trial.rats_range();
        let is_valid = |(spot, cell): (usize, IVec2)| match (self.tiles[spot], trial.tiles[spot]) {
            (was, Tile::Wall) => matches!(was, Tile::Wall | Tile::Cheese),
            (_, tile) => {
                let exits = Dir::ALL.iter().filter(|&&dir| floor.next(spot, dir).is_some());
                let must_be_reached = tile.is_food() || self.cats.first() == Some(&cell);
                exits.count() >= 2 && (range.reaches(spot) || !must_be_reached)
            }
        };
        if self.cells().enumerate().all(is_valid) {
            *self = trial;
        }
    }
}

/// As many evenly spaced lines from `first` to `last` as [`SPACING`] allows.
fn spread(first: i32, last: i32) -> Vec<i32> {
    let gaps = (last - first) / SPACING;
    (0..=gaps).map(|index| first + index * (last - first) / gaps.max(1)).collect()
}
