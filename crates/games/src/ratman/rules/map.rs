//! One level's maze, with the routes through it worked out in advance.

use super::maze::{
    Brush, Maze, Tile,
    ways::{Access, Distances, Ways},
};
use nearmiss_sim::{
    IVec2, Vec2,
    geometry::{SLACK, shortest},
    vec2,
};

#[derive(Clone)]
pub struct MazeMap {
    /// The maze as it now is: what has been eaten is floor.
    pub maze: Maze,
    pub cheese_at_first: u32,
    pub cheese_left: u32,
    pub rat_start: usize,
    pub floor: Ways,
    pub with_doors: Ways,
    /// To the floor that the rat can reach: 0 there, and more inside a pen.
    pub to_the_open: Distances,
    pub to_portal: Distances,
    /// For each cat, to where it runs when it has been eaten.
    pub to_home: Vec<Distances>,
}

impl MazeMap {
    /// `maze` must have no problems.
    pub fn new(mut maze: Maze, with_catnip: bool) -> Self {
        for cell in maze.cells() {
            if !with_catnip && maze.tile(cell) == Some(Tile::Catnip) {
                maze.paint(cell, Brush::Tile(Tile::Floor));
            }
        }
        let floor = maze.ways(Access::Floor);
        let with_doors = maze.ways(Access::FloorAndDoors);
        let rat_start = maze.spot(maze.rat().expect("a playable maze has a rat"));
        let range = floor.distances(|spot| spot == rat_start);
        let portals = maze.portals_within(&range);
        let cheese = maze.count(Tile::Cheese) as u32;
        let mut map = Self {
            cheese_at_first: cheese,
            cheese_left: cheese,
            rat_start,
            to_the_open: with_doors.distances(|spot| range.reaches(spot)),
            to_portal: floor.distances(|spot| portals.iter().any(|p| maze.spot(p.0) == spot)),
            to_home: Vec::new(),
            floor,
            with_doors,
            maze,
        };
        // A cat that starts outside a pen still goes home to one, if there is one.
        let starts = || map.maze.cats().iter().map(|&cell| map.maze.spot(cell));
        let pen = starts().find(|&spot| map.is_in_pen(spot));
        let to_home = starts().map(|start| {
            let home = if map.is_in_pen(start) { start } else { pen.unwrap_or(start) };
            map.with_doors.distances(|spot| spot == home)
        });
        map.to_home = to_home.collect();
        map
    }

    /// Turns these cells into floor.
    pub fn dig(&mut self, cells: impl IntoIterator<Item = IVec2>) {
        let mut maze = self.maze.clone();
        for cell in cells {
            maze.paint(cell, Brush::Tile(Tile::Floor));
        }
        *self = Self { cheese_at_first: self.cheese_at_first, ..Self::new(maze, true) };
    }

    /// Whether no more than this percentage of the cheese is left.
    pub fn has_at_most(&self, percent: u32) -> bool {
        self.cheese_left * 100 <= self.cheese_at_first * percent
    }

    /// Of the cheese, from 0 to 1.
    pub fn share_eaten(&self) -> f32 {
        1.0 - self.cheese_left as f32 / self.cheese_at_first.max(1) as f32
    }

    pub fn is_in_pen(&self, spot: usize) -> bool {
        self.to_the_open.at(spot) > 0 && self.to_the_open.reaches(spot)
    }

    /// The distance between two points in px, across a portal too.
    pub fn distance(&self, a: Vec2, b: Vec2) -> f32 {
        self.offset(b, a).length()
    }

    pub fn offset(&self, from: Vec2, to: Vec2) -> Vec2 {
        let direct = to - from;
        let field = self.maze.field();
        vec2(shortest(direct.x, field.x), shortest(direct.y, field.y))
    }

    /// A quick test for two points on the field. If true, their distance is more than `reach`.
    pub fn are_far_apart(&self, a: Vec2, b: Vec2, reach: f32) -> bool {
        let direct = (a - b).abs();
        let through_portal = self.maze.field() - direct;
        direct.min(through_portal).max_element() > reach + SLACK
    }

    /// Takes the food from a spot, and returns what was there.
    pub fn eat(&mut self, spot: usize) -> Tile {
        let tile = self.maze.tiles()[spot];
        if tile.is_food() {
            self.maze.paint(self.maze.cell(spot), Brush::Tile(Tile::Floor));
        }
        if tile == Tile::Cheese {
            self.cheese_left -= 1;
        }
        tile
    }
}
