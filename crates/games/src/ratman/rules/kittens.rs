//! Litters that sleep beside the cheese. Passing one is a near miss, and its kittens then follow in
//! the rat's tracks until catnip lures them into its mouth. A longer line pays far more, but a catch
//! loses it. `Rules::kittens` switches this on.

use super::{
    Event, Ratman,
    maze::{Tile, centre, ways::Dir},
};
use nearmiss_sim::{Random, Vec2};

/// A maze has a litter for this much cheese, no two of them within this many cells.
const CHEESE_A_LITTER: u32 = 14;
const MOST_LITTERS: u32 = 60;
const APART: u32 = 4;
/// Each maze's litters have a stream of their own, from this on.
const LITTER_STREAMS: u32 = 2000;
const KITTENS_A_LITTER: usize = 5;
const LONGEST_LINE: usize = 32;
/// The line keeps this many footprints behind the rat, and its kittens this many apart.
const LINE_GAP: usize = 28;
const SPACING: usize = 14;
const FOOTPRINTS: usize = 512;
const WAKING_POINTS: u32 = 50;
/// The first kitten of a meal pays this, the second twice this, and so on.
const KITTEN_POINTS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Litter {
    /// The basket is on a wall, and the rat wakes it from the spot beside that.
    pub at: Vec2,
    pub beside: usize,
    pub is_asleep: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Kitten {
    /// It stands on the footprint that is this many before the rat's latest.
    pub behind: usize,
    pub is_lured: bool,
    /// It tells one from another, for bots.
    pub number: u32,
}

#[derive(Clone)]
pub struct Line {
    pub kittens: Vec<Kitten>,
    /// A ring of the rat's places, one for each tick in which it moved.
    footprints: Vec<Vec2>,
    latest: usize,
    woken: u32,
    /// How many have been eaten in this meal.
    eaten: u32,
}

impl Line {
    pub fn new() -> Self {
        let kittens = Vec::with_capacity(LONGEST_LINE);
        let footprints = vec![Vec2::ZERO; FOOTPRINTS];
        Self { kittens, footprints, latest: 0, woken: 0, eaten: 0 }
    }

    /// Catnip draws the whole line in. Kittens that wake after it begin the next line.
    pub fn lure(&mut self) {
        for kitten in &mut self.kittens {
            kitten.is_lured = true;
        }
    }

    pub fn footprint(&self, behind: usize) -> Vec2 {
        self.footprints[(self.latest + FOOTPRINTS - behind) % FOOTPRINTS]
    }
}

impl Ratman {
    pub(super) fn set_litters(&mut self) {
        const TRIES: usize = 5000;
        let maze = &self.map.maze;
        let count = (self.map.cheese_at_first / CHEESE_A_LITTER).min(MOST_LITTERS) as usize;
        let mut random = Random::new(self.seed, LITTER_STREAMS + self.level_index as u32);
        for _ in 0..TRIES {
            let beside = random.below(maze.tiles().len() as u32) as usize;
            let cell = maze.cell(beside) + random.pick(&Dir::ALL).step();
            let suits = maze.tiles()[beside] == Tile::Cheese
                && maze.tile(cell) == Some(Tile::Wall)
                && !maze.is_on_border(cell);
            let is_apart =
                |other: &Litter| maze.cell(other.beside).manhattan_distance(cell) > APART;
            if suits && self.litters.len() < count && self.litters.iter().all(is_apart) {
                self.litters.push(Litter { at: centre(cell), beside, is_asleep: true });
            }
        }
    }

    /// Call when the rat reaches a spot.
    pub(super) fn wake_litter(&mut self, spot: usize, events: &mut Vec<Event>) {
        let mut sleeping = self.litters.iter_mut().filter(|litter| litter.is_asleep);
        let Some(litter) = sleeping.find(|litter| litter.beside == spot) else { return };
        litter.is_asleep = false;
        events.push(Event::NearMiss(self.tally.near_miss(litter.at, WAKING_POINTS)));
        events.push(Event::LitterWoke { at: litter.at });
        for _ in 0..KITTENS_A_LITTER.min(LONGEST_LINE - self.line.kittens.len()) {
            self.line.woken += 1;
            self.line.kittens.push(Kitten { number: self.line.woken, ..Kitten::default() });
        }
    }

    pub(super) fn move_line(&mut self, events: &mut Vec<Event>) {
        let rat = self.rat.walker.at;
        let has_moved = rat != self.rat.walker.was;
        let line = &mut self.line;
        if has_moved {
            line.latest = (line.latest + 1) % FOOTPRINTS;
            line.footprints[line.latest] = rat;
        }
        for (index, kitten) in line.kittens.iter_mut().enumerate() {
            let place = LINE_GAP + index * SPACING;
            if kitten.is_lured || kitten.behind > place {
                kitten.behind = kitten.behind.saturating_sub(1);
            } else if has_moved && kitten.behind < place {
                // One that has just woken waits on its footprint for the end of the line.
                kitten.behind += 1;
            }
        }
        self.eat_kitten(events);
    }

    fn eat_kitten(&mut self, events: &mut Vec<Event>) {
        let first = self.line.kittens.first().filter(|kitten| kitten.is_lured);
        if first.is_some_and(|kitten| kitten.behind == 0) {
            self.line.kittens.remove(0);
            self.line.eaten += 1;
            self.renew_chain();
            let points = self.tally.earn(KITTEN_POINTS * self.line.eaten);
            events.push(Event::KittenEaten { count: self.line.eaten, points });
        } else if first.is_none() {
            self.line.eaten = 0;
        }
    }
}
