//! Cats that patrol and hunt by turns, each in its own way. `CatBehaviour::Hunt` switches this on.

use super::{
    Event, Ratman,
    cats::CatBehaviour,
    map::MazeMap,
    maze::ways::{Dir, Distances},
    walker::Walker,
};
use nearmiss_sim::{IVec2, Random, Tick, ivec2, ticks};

pub const HUNT_LASTS: Tick = ticks(20.0);
/// When the rat has eaten no cheese for this long, the cats hunt without rest and outrun it.
pub const IMPATIENT_AFTER: Tick = ticks(20.0);

/// An edible cat gives each way a random cost below this, and takes the cheapest.
const RANDOM_COSTS: u32 = 1000;

// In cells.
const CUTS_AHEAD_BY: i32 = 4;
const FLANKS_AROUND: i32 = 2;
const RETREATS_WITHIN: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Takes the shortest way to the rat.
    Follower,
    /// Makes for where the rat is going.
    Interceptor,
    /// Closes in from the side opposite the follower.
    Flanker,
    /// Comes for the rat, and thinks better of it up close.
    Coward,
}

/// Each cat's role and the corner that it patrols, in the maze's reading order.
const ROLES: [(Role, IVec2); 4] = [
    (Role::Follower, ivec2(1, 0)),
    (Role::Interceptor, ivec2(0, 0)),
    (Role::Flanker, ivec2(1, 1)),
    (Role::Coward, ivec2(0, 1)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Patrolling,
    Hunting,
    Impatient,
}

/// How a hunter chooses at a junction.
#[derive(Clone, Copy)]
pub enum Aim {
    /// It takes the shortest way to the rat.
    Rat,
    /// It makes for this cell as the crow flies, or away from it.
    Toward(IVec2),
    AwayFrom(IVec2),
    Anywhere,
}

impl Ratman {
    /// The cats' patrols and hunts stand still while catnip lasts.
    pub(super) fn keep_cats_time(&mut self, events: &mut Vec<Event>) {
        self.since_cheese += 1;
        if self.catnip.left > 0 {
            self.wear_off_catnip(events);
        } else {
            self.round_time += 1;
        }
    }

    pub fn mood(&self) -> Mood {
        if self.rules.cat_behaviour == CatBehaviour::Wander {
            return Mood::Patrolling;
        }
        if self.since_cheese >= IMPATIENT_AFTER {
            return Mood::Impatient;
        }
        let into_round = self.round_time % (self.rules.patrol_lasts + HUNT_LASTS);
        if into_round < self.rules.patrol_lasts { Mood::Patrolling } else { Mood::Hunting }
    }

    pub(super) fn aim(&self, index: usize) -> Aim {
        if !self.cats[index].edible {
            self.target(index).map_or(Aim::Rat, Aim::Toward)
        } else if self.tally.is_in_fever() {
            Aim::AwayFrom(self.map.maze.cell(self.rat.walker.spot))
        } else {
            Aim::Anywhere
        }
    }

    /// The cell that a hunter makes for as the crow flies, or `None` for the shortest way
    /// to the rat.
    pub fn target(&self, index: usize) -> Option<IVec2> {
        let cell = |walker: &Walker| self.map.maze.cell(walker.spot);
        let rat = cell(&self.rat.walker);
        let facing = self.rat.walker.heading.step();
        let (role, corner) = ROLES[index];
        let corner = corner * (self.map.maze.size() - 1);
        let skips_patrol = role == Role::Follower && self.now < self.rules.follower_hunts_for;
        if self.mood() == Mood::Patrolling && !skips_patrol {
            return Some(corner);
        }
        let is_close =
            cell(&self.cats[index].walker).distance_squared(rat) < RETREATS_WITHIN.pow(2);
        match role {
            Role::Follower => None,
            Role::Interceptor => Some(rat + facing * CUTS_AHEAD_BY),
            Role::Flanker => Some((rat + facing * FLANKS_AROUND) * 2 - cell(&self.cats[0].walker)),
            Role::Coward => Some(if is_close { corner } else { rat }),
        }
    }
}

/// What a hunter needs to choose its way.
pub struct Hunter<'a> {
    pub aim: Aim,
    pub rat: &'a Walker,
    /// Filled in here, when it is needed.
    pub to_rat: &'a mut Distances,
}

impl Hunter<'_> {
    /// It turns back only at a dead end.
    pub fn choose(
        &mut self,
        map: &MazeMap,
        spot: usize,
        heading: Dir,
        random: &mut Random,
    ) -> Option<Dir> {
        let mut choices = Dir::ALL.map(|dir| map.floor.next(spot, dir));
        choices[heading.back() as usize] = None;
        if matches!(self.aim, Aim::Rat) && choices.iter().flatten().count() > 1 {
            map.floor.measure_until(self.rat.ahead(&map.maze), &choices, self.to_rat);
        }
        map.floor.cheapest(spot, |dir, next| {
            if dir == heading.back() {
                return i32::MAX;
            }
            match self.aim {
                Aim::Rat => self.to_rat.at(next),
                Aim::Toward(cell) => map.maze.cell(next).distance_squared(cell),
                Aim::AwayFrom(cell) => -map.maze.cell(next).distance_squared(cell),
                Aim::Anywhere => random.below(RANDOM_COSTS) as i32,
            }
        })
    }
}
