//! A maze as a graph: where one can step from each spot, and how far things are. A spot is a
//! cell's index in reading order.

use super::{Maze, Tile};
use nearmiss_sim::{IVec2, ivec2};
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dir {
    Up,
    Left,
    Down,
    Right,
}

impl Dir {
    /// In the order that settles ties.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    pub fn step(self) -> IVec2 {
        match self {
            Self::Up => ivec2(0, -1),
            Self::Left => ivec2(-1, 0),
            Self::Down => ivec2(0, 1),
            Self::Right => ivec2(1, 0),
        }
    }

    pub fn back(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Down => Self::Up,
            Self::Right => Self::Left,
        }
    }

    pub fn crosses(self, other: Self) -> bool {
        self != other && self != other.back()
    }
}

/// What a walker may pass.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Floor,
    FloorAndDoors,
    FloorWithoutPortals,
}

const NOWHERE: u16 = u16::MAX;

#[derive(Clone)]
pub struct Ways(Vec<[u16; 4]>);

/// The steps from each spot to the nearest of some sources.
#[derive(Clone, Default)]
pub struct Distances {
    steps: Vec<u16>,
    queue: VecDeque<usize>,
}

impl Maze {
    /// The next cell that way, around the edge if need be.
    #[inline]
    pub(crate) fn beside(&self, cell: IVec2, dir: Dir) -> IVec2 {
        let next = cell + dir.step();
        // Division is slow, and only a step over the edge needs it.
        if self.contains(next) { next } else { (next + self.size) % self.size }
    }

    /// Whether a step that way leaves the field.
    pub(crate) fn leads_out(&self, cell: IVec2, dir: Dir) -> bool {
        !self.contains(cell + dir.step())
    }

    pub(crate) fn ways(&self, access: Access) -> Ways {
        let passable = |spot: usize| match self.tiles[spot] {
            Tile::Door => access == Access::FloorAndDoors,
            tile => tile.is_open(),
        };
        let mut links = vec![[NOWHERE; 4]; self.tiles.len()];
        for (spot, cell) in self.cells().enumerate() {
            for dir in Dir::ALL {
                let next = self.spot(self.beside(cell, dir));
                let barred = access == Access::FloorWithoutPortals && self.leads_out(cell, dir);
                if passable(next) && !barred {
                    links[spot][dir as usize] = next as u16;
                }
            }
        }
        Ways(links)
    }

    /// The distances from the rat's start. Without a rat they reach nothing.
    pub(crate) fn rats_range(&self) -> Distances {
        self.ways(Access::Floor).distances(|spot| self.rat == Some(self.cell(spot)))
    }

    /// The portals that the rat can use: each mouth, and the way out of it.
    pub(crate) fn portals(&self) -> Vec<(IVec2, Dir)> {
        self.portals_within(&self.rats_range())
    }

    /// The same, for a caller that already has the rat's `range`.
    pub(crate) fn portals_within(&self, range: &Distances) -> Vec<(IVec2, Dir)> {
        let mut mouths = Vec::new();
        let usable = |cell| {
            let spot = self.spot(cell);
            range.reaches(spot) || (self.rat.is_none() && self.tiles[spot].is_open())
        };
        for cell in self.cells().filter(|&cell| usable(cell)) {
            for dir in Dir::ALL {
                if self.leads_out(cell, dir) && usable(self.beside(cell, dir)) {
                    mouths.push((cell, dir));
                }
            }
        }
        mouths
    }
}

impl Ways {
    pub fn next(&self, spot: usize, dir: Dir) -> Option<usize> {
        let next = self.0[spot][dir as usize];
        (next != NOWHERE).then_some(next.into())
    }

    /// Each open direction, and where it leads.
    pub fn exits(&self, spot: usize) -> impl Iterator<Item = (Dir, usize)> {
        Dir::ALL.into_iter().filter_map(move |dir| Some((dir, self.next(spot, dir)?)))
    }

    /// The exit whose next spot costs least. Ties go to the earlier of [`Dir::ALL`].
    pub fn cheapest(&self, spot: usize, mut cost: impl FnMut(Dir, usize) -> i32) -> Option<Dir> {
        self.exits(spot).min_by_key(|&(dir, next)| cost(dir, next)).map(|(dir, _)| dir)
    }

    /// The first step toward the nearest source of `distances`; `None` on a source.
    pub fn toward(&self, spot: usize, distances: &Distances) -> Option<Dir> {
        if distances.at(spot) == 0 {
            return None;
        }
        self.cheapest(spot, |_, next| distances.at(next))
    }

    pub fn distances(&self, is_source: impl Fn(usize) -> bool) -> Distances {
        let mut distances = Distances::default();
        self.measure(is_source, &mut distances);
        distances
    }

    /// A breadth-first search that reuses the memory of `distances`.
    pub fn measure(&self, is_source: impl Fn(usize) -> bool, distances: &mut Distances) {
        distances.reset(self.0.len());
        for spot in 0..self.0.len() {
            if is_source(spot) {
                distances.reach(spot, 0);
            }
        }
        self.search(&[], distances);
    }

    /// The same from one source, but only as far as the nearest of `goals`. Every spot that is as
    /// near as that goal is measured, so ties are kept. Those further away may be left unreached.
    pub fn measure_until(&self, source: usize, goals: &[Option<usize>], distances: &mut Distances) {
        distances.reset(self.0.len());
        distances.reach(source, 0);
        self.search(goals, distances);
    }

    fn search(&self, goals: &[Option<usize>], distances: &mut Distances) {
        while let Some(spot) = distances.queue.pop_front() {
            if goals.contains(&Some(spot)) {
                return;
            }
            let steps = distances.steps[spot] + 1;
            for next in self.0[spot] {
                if next != NOWHERE && !distances.reaches(next.into()) {
                    distances.reach(next.into(), steps);
                }
            }
        }
    }
}

impl Distances {
    fn reset(&mut self, spots: usize) {
        self.steps.clear();
        self.steps.resize(spots, NOWHERE);
        self.queue.clear();
    }

    fn reach(&mut self, spot: usize, steps: u16) {
        self.steps[spot] = steps;
        self.queue.push_back(spot);
    }

    /// Very large where no way leads.
    pub fn at(&self, spot: usize) -> i32 {
        self.steps[spot].into()
    }

    pub fn reaches(&self, spot: usize) -> bool {
        self.steps[spot] != NOWHERE
    }
}
