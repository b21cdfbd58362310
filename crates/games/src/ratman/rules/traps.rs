//! Hazards that stay in one cell, and are deadly for a moment in each cycle.

use super::{
    Catcher, Event, Ratman,
    map::MazeMap,
    maze::{centre, ways::Dir},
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
        let (touching, reach) = (self.tally.body(REACH), self.tally.reach(NEAR_MISS_DISTANCE));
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
                events.push(Event::NearMiss(self.tally.graded_near_miss(
                    at,
                    NEAR_MISS_POINTS,
                    share,
                )));
            }
        }
    }
}

/// Adds to `traps`. They lie in straight corridors, where the rat can turn back and wait, and none
/// springs before it has given its warning.
pub fn set(traps: &mut Vec<Trap>, act: u8, map: &MazeMap, now: Tick, random: &mut Random) {
    const TRIES: usize = 2000;
    const APART: i32 = 4;
    let (snaps, flames) = COUNTS[usize::from(act)];
    let from_start = map.floor.distances(|spot| spot == map.rat_start);
    let kinds =
        (0..flames).map(|_| (Kind::Flame, FLAME_CELLS)).chain((0..snaps).map(|_| (Kind::Snap, 1)));
    for (kind, cells) in kinds {
        let suits = |&spot: &usize, dir: Dir| {
            let is_apart = |other: &Trap| {
                map.maze.cell(other.spot).manhattan_distance(map.maze.cell(spot)) > APART as u32
            };
            map.floor.exits(spot).map(|exit| exit.0).all(|exit| !exit.crosses(dir))
                && from_start.reaches(spot)
                && from_start.at(spot) > CLEAR_OF_START
                && traps.iter().all(is_apart)
        };
        let row = (0..TRIES).find_map(|_| {
            let (first, dir) =
                (random.below(map.maze.tiles().len() as u32) as usize, *random.pick(&Dir::ALL));
            let spots = std::iter::successors(Some(first), |&spot| map.floor.next(spot, dir));
            let row: Vec<_> =
                spots.take(cells as usize).take_while(|spot| suits(spot, dir)).collect();
            (row.len() == cells as usize).then_some(row)
        });
        let phase =
            CYCLE - now % CYCLE + random.below(CYCLE - DEADLY - WARNING - cells * FLAME_LAG);
        let trap = |(index, spot)| Trap {
            kind,
            spot,
            is_spent: index > 0,
            phase: phase + index * FLAME_LAG,
        };
        traps.extend((0..).zip(row.unwrap_or_default()).map(trap));
    }
}
