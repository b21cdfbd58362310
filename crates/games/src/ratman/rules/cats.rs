//! The cats: when they set out, how fast they go and which way they turn.

use super::{
    Event, Ratman,
    map::MazeMap,
    maze::{
        CELL,
        ways::{Dir, Ways},
    },
    modes::{Level, Rules},
    walker::Walker,
};
use nearmiss_sim::{IVec2, Pass, Random, Tick, Vec2, ivec2, ticks};

pub const HUNT_LASTS: Tick = ticks(20.0);
/// When the rat has eaten no cheese for this long, the cats hunt without rest and outrun it.
pub const IMPATIENT_AFTER: Tick = ticks(20.0);
/// A cat that has run home rests this long, and longer while the rat is close.
const RESTS_FOR: Tick = ticks(2.0);
const WAKING_DISTANCE: f32 = 3.0 * CELL;

/// An edible cat gives each way a random cost below this, and takes the cheapest.
const RANDOM_COSTS: u32 = 1000;

// In cells.
const CUTS_AHEAD_BY: i32 = 4;
const FLANKS_AROUND: i32 = 2;
const RETREATS_WITHIN: i32 = 6;
const PORTALS_SLOW_WITHIN: i32 = 3;

// In percent of a cat's usual pace.
const USUAL_PACE: u32 = 100;
const EDIBLE_PACE: u32 = 60;
const FLEEING_PACE: u32 = 220;
const SECOND_WIND_PACE: u32 = 108;
const IMPATIENT_PACE: u32 = 125;

/// How cats choose their way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CatBehaviour {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// Harmless, for this many more ticks.
    Resting(Tick),
    Walking,
    /// Eaten, harmless, and on the way home.
    Fleeing,
}

#[derive(Clone, Copy)]
pub struct Cat {
    pub walker: Walker,
    pub activity: Activity,
    /// Whether catnip has made it edible.
    pub edible: bool,
    pub has_second_wind: bool,
    pub pass: Pass,
    /// The cheese that the rat must eat before this cat can give another near miss.
    pub cheese_owed: u32,
    /// Whether it has been eaten in this life of the rat's.
    was_eaten: bool,
}

/// Every cat on its starting cell.
pub fn line_up(map: &MazeMap, rules: &Rules, level: &Level) -> Vec<Cat> {
    let mut penned = 0;
    let place = |&cell| {
        let spot = map.maze.spot(cell);
        penned += u32::from(map.is_in_pen(spot));
        let first = rules.first_release.unwrap_or(level.release_every);
        let wait = if map.is_in_pen(spot) {
            first + (penned - 1) * level.release_every
        } else {
            rules.head_start
        };
        Cat {
            walker: Walker::new(&map.maze, spot),
            activity: if wait > 0 { Activity::Resting(wait) } else { Activity::Walking },
            edible: false,
            has_second_wind: false,
            pass: Pass::Far,
            cheese_owed: 0,
            was_eaten: false,
        }
    };
    // Lesson: most_cats
    let starts = map.maze.cats();
    let count = starts.len().min(rules.most_cats as usize);

    starts[..count].iter().map(place).collect()
}

impl Ratman {
    pub fn mood(&self) -> Mood {
        match self.round_time % (self.rules.patrol_lasts + HUNT_LASTS) {
            _ if self.rules.cat_behaviour == CatBehaviour::Wander => Mood::Patrolling,
            _ if self.since_cheese >= IMPATIENT_AFTER => Mood::Impatient,
            time if time < self.rules.patrol_lasts => Mood::Patrolling,
            _ => Mood::Hunting,
        }
    }

    /// The units a tick that `cat` goes when it is at `spot`.
    pub fn cat_pace(&self, cat: &Cat, spot: usize) -> u32 {
        let percent = match cat.activity {
            Activity::Fleeing => FLEEING_PACE,
            _ if cat.edible => EDIBLE_PACE,
            _ if self.mood() == Mood::Impatient => IMPATIENT_PACE,
            _ if self.map.to_portal.at(spot) < PORTALS_SLOW_WITHIN => self.rules.portal_pace,
            _ if cat.has_second_wind => SECOND_WIND_PACE,
            _ => USUAL_PACE,
        };
        // Lesson: cat_speed
        let usual = self.level().cat_pace;
        let steps_a_tick = usual * self.rules.cat_speed / 100;

        steps_a_tick * percent / USUAL_PACE
    }

    pub(super) fn move_cat(&mut self, index: usize, events: &mut Vec<Event>) {
        let pace = self.cat_pace(&self.cats[index], self.cats[index].walker.spot);
        let cat = &mut self.cats[index];
        if let Activity::Resting(left) = cat.activity {
            let is_crowded = cat.was_eaten
                && !self.map.is_in_pen(cat.walker.spot)
                && self.map.distance(cat.walker.at, self.rat.walker.at) < WAKING_DISTANCE;
            cat.activity = Activity::Resting(if is_crowded { RESTS_FOR } else { left - 1 });
            if cat.activity == Activity::Resting(0) {
                cat.activity = Activity::Walking;
                events.push(Event::CatWoke { cat: index });
            }
        } else if cat.walker.stays_between_centres(pace) {
            // On most ticks there is no way to choose, and so no need for a target.
            cat.walker.progress += pace;
            cat.walker.place(&self.map.maze, Vec2::ZERO);
        } else {
            let target = self.target(index);
            let is_mighty = self.tally.is_mighty();
            let Self { map, rules, cats, cat_random, to_rat, rat, .. } = self;
            let cat = &mut cats[index];
            let (activity, edible) = (cat.activity, cat.edible);
            cat.walker.walk(&map.maze, pace, |spot, heading| {
                match (activity, rules.cat_behaviour) {
                    (Activity::Fleeing, _) => map.with_doors.toward(spot, &map.to_home[index]),
                    _ if map.is_in_pen(spot) => map.with_doors.toward(spot, &map.to_the_open),
                    (_, CatBehaviour::Wander) => {
                        wander(rules, &map.floor, spot, heading, cat_random)
                    }
                    (_, CatBehaviour::Hunt) => {
                        let mut choices = Dir::ALL.map(|dir| map.floor.next(spot, dir));
                        choices[heading.back() as usize] = None;
                        if target.is_none() && !edible && choices.iter().flatten().count() > 1 {
                            map.floor.measure_until(rat.walker.ahead(&map.maze), &choices, to_rat);
                        }
                        map.floor.cheapest(spot, |dir, next| match target {
                            // A hunter turns back only at a dead end.
                            _ if dir == heading.back() => i32::MAX,
                            _ if edible && is_mighty => -map
                                .maze
                                .cell(next)
                                .distance_squared(map.maze.cell(rat.walker.spot)),
                            _ if edible => cat_random.below(RANDOM_COSTS) as i32,
                            Some(target) => map.maze.cell(next).distance_squared(target),
                            None => to_rat.at(next),
                        })
                    }
                }
            });
            let is_home = cat.walker.progress == 0 && map.to_home[index].at(cat.walker.spot) == 0;
            if activity == Activity::Fleeing && is_home {
                (cat.activity, cat.was_eaten) = (Activity::Resting(RESTS_FOR), true);
            }
        }
    }

    /// The cell that a hunter makes for as the crow flies, or `None` for the shortest way
    /// to the rat.
    pub fn target(&self, index: usize) -> Option<IVec2> {
        let cell = |walker: &Walker| self.map.maze.cell(walker.spot);
        let (rat, facing) = (cell(&self.rat.walker), self.rat.walker.heading.step());
        let (role, corner) = ROLES[index];
        let corner = corner * (self.map.maze.size() - 1);
        let is_close =
            cell(&self.cats[index].walker).distance_squared(rat) < RETREATS_WITHIN.pow(2);
        match role {
            // It brings the first near miss, while nothing can hurt yet.
            Role::Follower
                if self.tally.journey.is_some() && self.now < self.rules.patrol_lasts =>
            {
                None
            }
            _ if self.mood() == Mood::Patrolling => Some(corner),
            Role::Follower => None,
            Role::Interceptor => Some(rat + facing * CUTS_AHEAD_BY),
            Role::Flanker => Some((rat + facing * FLANKS_AROUND) * 2 - cell(&self.cats[0].walker)),
            Role::Coward => Some(if is_close { corner } else { rat }),
        }
    }
}

/// How many of the lots that a wandering cat draws from say to go this `way`.
fn lots_for(way: Dir, heading: Dir, rules: &Rules) -> u32 {
    // Lesson: straight_on
    let is_straight = way == heading;
    if is_straight { rules.straight_on } else { 1 }
}

pub fn wander(
    rules: &Rules,
    floor: &Ways,
    spot: usize,
    heading: Dir,
    cat_random: &mut Random,
) -> Option<Dir> {
    let weight = |way| lots_for(way, heading, rules);
    let lot = cat_random.below(floor.exits(spot).map(|(dir, _)| weight(dir)).sum());
    let mut passed = 0;
    floor.exits(spot).map(|(dir, _)| dir).find(|&dir| {
        passed += weight(dir);
        lot < passed
    })
}
