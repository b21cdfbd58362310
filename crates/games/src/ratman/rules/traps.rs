//! Hazards that stay in one cell, and are deadly for a moment in each cycle. The journey sets them.

use super::{
    Catcher, Event, Ratman,
    maze::{
        centre,
        ways::{Dir, Distances},
    },
};
use nearmiss_sim::{Random, Tick, ticks};

const CYCLE: Tick = ticks(3.6);
pub const WARNING: Tick = ticks(0.8);
pub const DEADLY: Tick = ticks(0.45);
/// The rat's centre must keep this many px from a deadly one's.
pub const REACH: f32 = 10.0;
/// Being this near as one finishes springing is a near miss.
const NEAR_MISS_DISTANCE: f32 = 70.0;
const NEAR_MISS_POINTS: u32 = 100;
/// None is within this many steps of where the rat starts.
const CLEAR_OF_START: i32 = 7;
/// A flame runs along this many cells, each this long after the last.
const FLAME_CELLS: u32 = 4;
const FLAME_LAG: Tick = ticks(0.1);
/// No two rows of traps are within this many cells of each other.
const APART: u32 = 4;
/// Each batch of traps has a stream of its own, from this on.
const TRAP_STREAMS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Snap,
    Flame,
}

/// How many snap traps and rows of flame are set at a time in each act, and from the finale on.
const COUNTS: [(u32, u32); 4] = [(0, 0), (4, 0), (1, 2), (4, 2)];

#[derive(Clone, Copy, Debug)]
pub struct Trap {
    pub kind: Kind,
    pub spot: usize,
    /// It gives only one near miss.
    pub is_spent: bool,
    phase: Tick,
}

impl Trap {
    /// The ticks from `now` until it has next sprung and is done.
    pub fn left(&self, now: Tick) -> Tick {
        CYCLE - (now + self.phase) % CYCLE
    }

    pub fn is_deadly(&self, now: Tick) -> bool {
        self.left(now) <= DEADLY
    }
}

impl Ratman {
    /// One that springs just short of the rat is a near miss.
    pub(super) fn spring_traps(&mut self, events: &mut Vec<Event>) {
        let touching = self.tally.player_size(REACH);
        let reach = self.tally.reach(NEAR_MISS_DISTANCE);
        for index in 0..self.traps.len() {
            let trap = &mut self.traps[index];
            if !trap.is_deadly(self.now) {
                continue;
            }
            let at = centre(self.map.maze.cell(trap.spot));
            let distance = at.distance(self.rat.walker.at);
            if distance < touching {
                trap.is_spent = true;
                self.catch(Catcher::Trap(index), events);
            } else if trap.left(self.now) == 1 && distance < reach && !trap.is_spent {
                trap.is_spent = true;
                let share = (distance - touching) / (reach - touching);
                let near_miss = self.tally.graded_near_miss(at, NEAR_MISS_POINTS, share);
                events.push(Event::NearMiss(near_miss));
            }
        }
    }

    /// Sets a level's first `batch` (0) or its second (1). None springs before its warning.
    pub(super) fn set_traps(&mut self, act: u8, batch: u32) {
        let mut random = Random::new(self.seed, TRAP_STREAMS + 2 * self.level_index as u32 + batch);
        let from_start = self.map.floor.distances(|spot| spot == self.map.rat_start);
        let (snaps, flames) = COUNTS[usize::from(act)];
        for number in 0..flames + snaps {
            let kind = if number < flames { Kind::Flame } else { Kind::Snap };
            let cells = if kind == Kind::Flame { FLAME_CELLS } else { 1 };
            let row = self.find_row(cells as usize, &from_start, &mut random);
            let latest = CYCLE - DEADLY - WARNING - cells * FLAME_LAG;
            let phase = CYCLE - self.now % CYCLE + random.below(latest);
            for (index, spot) in (0..).zip(row) {
                // A row gives one near miss, not one for each cell.
                let is_spent = index > 0;
                self.traps.push(Trap { kind, spot, is_spent, phase: phase + index * FLAME_LAG });
            }
        }
    }

    /// This many spots in a line that suit a trap, or none if there seems to be no such place.
    fn find_row(&self, cells: usize, from_start: &Distances, random: &mut Random) -> Vec<usize> {
        const TRIES: usize = 2000;
        for _ in 0..TRIES {
            let first = random.below(self.map.maze.tiles().len() as u32) as usize;
            let along = *random.pick(&Dir::ALL);
            let line = std::iter::successors(Some(first), |&spot| self.map.floor.next(spot, along));
            let row: Vec<_> = line.take(cells).collect();
            if row.len() == cells
                && row.iter().all(|&spot| self.suits_trap(spot, along, from_start))
            {
                return row;
            }
        }
        Vec::new()
    }

    /// Traps lie in straight corridors, where the rat can turn back and wait.
    fn suits_trap(&self, spot: usize, along: Dir, from_start: &Distances) -> bool {
        let maze = &self.map.maze;
        let is_straight = self.map.floor.exits(spot).all(|(exit, _)| !exit.crosses(along));
        let is_clear_of_start = from_start.reaches(spot) && from_start.at(spot) > CLEAR_OF_START;
        let is_apart = |it: &Trap| maze.cell(it.spot).manhattan_distance(maze.cell(spot)) > APART;
        let is_in_sight = self.map.to_portal.at(spot) >= self.rules.traps_clear_of_portals;
        is_straight && is_clear_of_start && is_in_sight && self.traps.iter().all(is_apart)
    }
}
