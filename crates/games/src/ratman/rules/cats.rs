//! The cats: when they set out, how fast they go and how they wander.

use super::{
    Event, Ratman,
    hunting::{Hunter, Mood},
    map::MazeMap,
    maze::{
        CELL,
        ways::{Dir, Ways},
    },
    modes::{Level, Rules},
    walker::Walker,
};
use nearmiss_sim::{Pass, Random, Tick, Vec2, ticks};

/// A cat that has run home rests this long, and longer while the rat is close.
const RESTS_FOR: Tick = ticks(2.0);
const WAKING_DISTANCE: f32 = 3.0 * CELL;
/// The first cat hurries while it is further than this from a rat whose chain has this many steps.
const FOLLOWER: usize = 0;
const FALLEN_BEHIND: f32 = 70.0;
const TEMPTING_STEPS: u32 = 3;
/// In cells.
const PORTALS_SLOW_WITHIN: i32 = 3;

// In percent of a cat's usual pace.
const USUAL_PACE: u32 = 100;
const EDIBLE_PACE: u32 = 60;
const FLEEING_PACE: u32 = 220;
const SECOND_WIND_PACE: u32 = 108;
const CATCHING_UP_PACE: u32 = 135;
const IMPATIENT_PACE: u32 = 125;

/// How cats choose their way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CatBehaviour {
    Wander,
    Hunt,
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
    /// Whether it is the follower, and hurries to get back on the rat's heels.
    is_catching_up: bool,
    pub pass: Pass,
    /// The cheese that the rat must eat before this cat can give another near miss.
    pub cheese_owed: u32,
    /// Whether it has been eaten in this life of the rat's.
    was_eaten: bool,
}

/// Every cat on its starting cell. Those in a pen leave it one by one.
pub fn line_up(map: &MazeMap, rules: &Rules, level: &Level) -> Vec<Cat> {
    // Lesson: most_cats
    let starts = map.maze.cats();
    let count = starts.len().min(rules.most_cats as usize);

    let mut next_release = rules.first_release.unwrap_or(level.release_every);
    let mut cats = Vec::new();
    for &cell in &starts[..count] {
        let spot = map.maze.spot(cell);
        let mut wait = rules.head_start;
        if map.is_in_pen(spot) {
            wait = next_release;
            next_release += level.release_every;
        }
        cats.push(Cat {
            walker: Walker::new(&map.maze, spot),
            activity: if wait > 0 { Activity::Resting(wait) } else { Activity::Walking },
            edible: false,
            has_second_wind: false,
            is_catching_up: false,
            pass: Pass::Far,
            cheese_owed: 0,
            was_eaten: false,
        });
    }
    cats
}

impl Ratman {
    /// The units a tick that `cat` goes when it is at `spot`.
    pub fn cat_pace(&self, cat: &Cat, spot: usize) -> u32 {
        // Lesson: cat_speed
        let usual = self.level().cat_pace;
        let steps_a_tick = usual * self.rules.cat_speed / 100;

        let pace = self.with_herbalists_cost(self.chain.quicken(steps_a_tick));
        pace * self.percent_of_pace(cat, spot) / USUAL_PACE
    }

    fn percent_of_pace(&self, cat: &Cat, spot: usize) -> u32 {
        if cat.activity == Activity::Fleeing {
            FLEEING_PACE
        } else if cat.edible {
            EDIBLE_PACE
        } else if self.mood() == Mood::Impatient {
            IMPATIENT_PACE
        } else if self.map.to_portal.at(spot) < PORTALS_SLOW_WITHIN {
            self.rules.portal_pace
        } else if cat.is_catching_up {
            CATCHING_UP_PACE
        } else if cat.has_second_wind {
            SECOND_WIND_PACE
        } else {
            USUAL_PACE
        }
    }

    pub(super) fn move_cat(&mut self, index: usize, events: &mut Vec<Event>) {
        if index == FOLLOWER && self.rules.follower_catches_up {
            let distance = self.map.distance(self.cats[index].walker.at, self.rat.walker.at);
            let is_tempted = self.chain.step() >= TEMPTING_STEPS;
            self.cats[index].is_catching_up = is_tempted && distance > FALLEN_BEHIND;
        }
        let pace = self.cat_pace(&self.cats[index], self.cats[index].walker.spot);
        let cat = &mut self.cats[index];
        if let Activity::Resting(left) = cat.activity {
            self.rest_cat(index, left, events);
        } else if cat.walker.stays_between_centres(pace) {
            // On most ticks there is no way to choose.
            cat.walker.progress += pace;
            cat.walker.place(&self.map.maze, Vec2::ZERO);
        } else {
            self.walk_cat(index, pace);
        }
    }

    /// `left` is how long it was still to rest.
    fn rest_cat(&mut self, index: usize, left: Tick, events: &mut Vec<Event>) {
        let cat = &mut self.cats[index];
        let is_crowded = cat.was_eaten
            && !self.map.is_in_pen(cat.walker.spot)
            && self.map.distance(cat.walker.at, self.rat.walker.at) < WAKING_DISTANCE;
        if is_crowded {
            cat.activity = Activity::Resting(RESTS_FOR);
        } else if left > 1 {
            cat.activity = Activity::Resting(left - 1);
        } else {
            cat.activity = Activity::Walking;
            events.push(Event::CatWoke { cat: index });
        }
    }

    /// Goes `pace` on, and chooses a way at any centre.
    fn walk_cat(&mut self, index: usize, pace: u32) {
        let aim = self.aim(index);
        let mut hunter = Hunter { aim, rat: &self.rat.walker, to_rat: &mut self.to_rat };
        let map = &self.map;
        let cat = &mut self.cats[index];
        let is_fleeing = cat.activity == Activity::Fleeing;
        cat.walker.walk(&map.maze, pace, |spot, heading| {
            if is_fleeing {
                map.with_doors.toward(spot, &map.to_home[index])
            } else if map.is_in_pen(spot) {
                map.with_doors.toward(spot, &map.to_the_open)
            } else if self.rules.cat_behaviour == CatBehaviour::Wander {
                wander(&self.rules, &map.floor, spot, heading, &mut self.cat_random)
            } else {
                hunter.choose(map, spot, heading, &mut self.cat_random)
            }
        });
        let is_home = cat.walker.progress == 0 && map.to_home[index].at(cat.walker.spot) == 0;
        if is_fleeing && is_home {
            cat.activity = Activity::Resting(RESTS_FOR);
            cat.was_eaten = true;
        }
    }
}

/// How many of the lots that a wandering cat draws from say to go this `way`.
fn lots_for(way: Dir, heading: Dir, rules: &Rules) -> u32 {
    // Lesson: straight_on
    let is_straight = way == heading;
    if is_straight { rules.straight_on } else { 1 }
}

/// Draws one lot from among those of all the open ways.
pub fn wander(
    rules: &Rules,
    floor: &Ways,
    spot: usize,
    heading: Dir,
    random: &mut Random,
) -> Option<Dir> {
    let all_lots = floor.exits(spot).map(|(way, _)| lots_for(way, heading, rules)).sum();
    let mut lot = random.below(all_lots);
    for (way, _) in floor.exits(spot) {
        let lots = lots_for(way, heading, rules);
        if lot < lots {
            return Some(way);
        }
        lot -= lots;
    }
    None
}
