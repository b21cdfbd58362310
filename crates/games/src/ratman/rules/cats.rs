//! The cats: when they set out, how fast they go and which way they turn.

use super::{
    Event, Ratman,
    board::Board,
    maze::{
        CELL,
        ways::{Dir, Ways},
    },
    modes::{Level, Rules},
    walker::Walker,
};
use nearmiss_sim::{IVec2, Pass, Random, Tick, ivec2, ticks};

/// A wandering cat is this many times likelier to go straight on than any one other way.
pub const STRAIGHT_ON_WEIGHT: u32 = 6;
pub const PATROL_LASTS: Tick = ticks(7.0);
pub const HUNT_LASTS: Tick = ticks(20.0);
/// When the rat has eaten no cheese for this long, the cats hunt without rest and outrun it.
pub const PATIENCE: Tick = ticks(20.0);
/// A cat that has run home rests this long, and longer while the rat is close.
const RESTS: Tick = ticks(2.0);
const WAKING_ROOM: f32 = 3.0 * CELL;

/// A tipsy cat draws one of this many lots for each way, and takes the lowest.
const TIPSY_LOTS: u32 = 1000;

// In cells.
const CUTS_AHEAD_BY: i32 = 4;
const FLANKS_AROUND: i32 = 2;
const LOSES_NERVE_WITHIN: i32 = 6;
const PORTALS_SLOW_WITHIN: i32 = 3;

// In percent of a cat's usual pace.
const USUAL_PACE: u32 = 100;
const PORTAL_PACE: u32 = 55;
const TIPSY_PACE: u32 = 60;
const FLEEING_PACE: u32 = 220;
const IMPATIENT_PACE: u32 = 125;

/// How cats choose their way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wits {
    Wander,
    Hunt,
}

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
const CAST: [(Role, IVec2); 4] = [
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    /// Harmless, for this many more ticks.
    Resting(Tick),
    Prowling,
    /// Eaten, harmless, and on the way home.
    Fleeing,
}

#[derive(Clone, Copy)]
pub struct Cat {
    pub walker: Walker,
    pub doing: Doing,
    /// Whether catnip has made it edible.
    pub tipsy: bool,
    pub pass: Pass,
    /// The cheese that the rat must eat before this cat can give another near miss.
    pub cheese_owed: u32,
    /// Whether it has been eaten in this life of the rat's.
    is_wary: bool,
}

/// Every cat on its starting cell.
pub fn line_up(board: &Board, rules: &Rules, level: &Level) -> Vec<Cat> {
    let mut penned = 0;
    let place = |&cell| {
        let spot = board.maze.spot(cell);
        penned += u32::from(board.is_in_pen(spot));
        let wait =
            if board.is_in_pen(spot) { penned * level.release_every } else { rules.head_start };
        Cat {
            walker: Walker::new(&board.maze, spot),
            doing: if wait > 0 { Doing::Resting(wait) } else { Doing::Prowling },
            tipsy: false,
            pass: Pass::Far,
            cheese_owed: 0,
            is_wary: false,
        }
    };
    board.maze.cats().iter().map(place).collect()
}

impl Ratman {
    pub fn mood(&self) -> Mood {
        match self.round_time % (PATROL_LASTS + HUNT_LASTS) {
            _ if self.rules.wits == Wits::Wander => Mood::Patrolling,
            _ if self.since_cheese >= PATIENCE => Mood::Impatient,
            ..PATROL_LASTS => Mood::Patrolling,
            _ => Mood::Hunting,
        }
    }

    /// The units a tick that `cat` goes when it is at `spot`.
    pub fn cat_pace(&self, cat: &Cat, spot: usize) -> u32 {
        let percent = match cat.doing {
            _ if self.rules.wits == Wits::Wander => USUAL_PACE,
            Doing::Fleeing => FLEEING_PACE,
            _ if cat.tipsy => TIPSY_PACE,
            _ if self.mood() == Mood::Impatient => IMPATIENT_PACE,
            _ if self.board.to_portal.at(spot) < PORTALS_SLOW_WITHIN => PORTAL_PACE,
            _ => USUAL_PACE,
        };
        self.level().cat_pace * percent / USUAL_PACE
    }

    pub(super) fn move_cat(&mut self, index: usize, events: &mut Vec<Event>) {
        let mut cat = self.cats[index];
        if let Doing::Resting(left) = cat.doing {
            let is_crowded = cat.is_wary
                && !self.board.is_in_pen(cat.walker.spot)
                && self.board.distance(cat.walker.at, self.rat.walker.at) < WAKING_ROOM;
            cat.doing = Doing::Resting(if is_crowded { RESTS } else { left - 1 });
            if cat.doing == Doing::Resting(0) {
                cat.doing = Doing::Prowling;
                events.push(Event::CatWoke { cat: index });
            }
        } else {
            let (pace, target) = (self.cat_pace(&cat, cat.walker.spot), self.target(index));
            let Self { board, rules, whims, scent, rat, .. } = self;
            let (doing, tipsy) = (cat.doing, cat.tipsy);
            cat.walker.walk(&board.maze, pace, &mut |spot, heading| match (doing, rules.wits) {
                (Doing::Fleeing, _) => board.with_doors.toward(spot, &board.to_home[index]),
                _ if board.is_in_pen(spot) => board.with_doors.toward(spot, &board.to_the_open),
                (_, Wits::Wander) => wander(&board.floor, spot, heading, whims),
                (_, Wits::Hunt) => {
                    let choices = board.floor.exits(spot).filter(|exit| exit.0 != heading.back());
                    if target.is_none() && !tipsy && choices.count() > 1 {
                        let rat = rat.walker.ahead(&board.maze);
                        board.floor.measure(&|spot| spot == rat, scent);
                    }
                    board.floor.cheapest(spot, &mut |dir, next| match target {
                        // A hunter turns back only at a dead end.
                        _ if dir == heading.back() => i32::MAX,
                        _ if tipsy => whims.below(TIPSY_LOTS) as i32,
                        Some(target) => board.maze.cell(next).distance_squared(target),
                        None => scent.at(next),
                    })
                }
            });
            let is_home = cat.walker.progress == 0 && board.to_home[index].at(cat.walker.spot) == 0;
            if doing == Doing::Fleeing && is_home {
                (cat.doing, cat.is_wary) = (Doing::Resting(RESTS), true);
            }
        }
        self.cats[index] = cat;
    }

    /// The cell that a hunter makes for as the crow flies, or `None` to follow the rat's scent.
    pub fn target(&self, index: usize) -> Option<IVec2> {
        let cell = |walker: &Walker| self.board.maze.cell(walker.spot);
        let (rat, facing) = (cell(&self.rat.walker), self.rat.walker.heading.step());
        let (role, corner) = CAST[index];
        let corner = corner * (self.board.maze.size() - 1);
        let is_close =
            cell(&self.cats[index].walker).distance_squared(rat) < LOSES_NERVE_WITHIN.pow(2);
        match role {
            _ if self.mood() == Mood::Patrolling => Some(corner),
            Role::Follower => None,
            Role::Interceptor => Some(rat + facing * CUTS_AHEAD_BY),
            Role::Flanker => Some((rat + facing * FLANKS_AROUND) * 2 - cell(&self.cats[0].walker)),
            Role::Coward => Some(if is_close { corner } else { rat }),
        }
    }
}

pub fn wander(floor: &Ways, spot: usize, heading: Dir, whims: &mut Random) -> Option<Dir> {
    let weight = |dir| if dir == heading { STRAIGHT_ON_WEIGHT } else { 1 };
    let lot = whims.below(floor.exits(spot).map(|(dir, _)| weight(dir)).sum());
    let mut passed = 0;
    floor.exits(spot).map(|(dir, _)| dir).find(|&dir| {
        passed += weight(dir);
        lot < passed
    })
}
