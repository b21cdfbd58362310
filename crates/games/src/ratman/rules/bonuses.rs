//! What Deluxe adds to the chase: near misses, catnip and snacks.

use super::{
    Event, Ratman,
    acts::{CATS_EATEN, HERBALIST},
    cats::{Activity, Mood},
    maze::{
        MAX_CATS,
        ways::{Access, Distances, Ways},
    },
    walker::{Walker, pace},
};
use nearmiss_sim::{Pass, Tick, ticks};

/// Centres this close are a near miss. It is under two cells, so it never counts through a wall,
/// except for a daredevil.
pub const NEAR_MISS_DISTANCE: f32 = 38.0;
/// The same cat counts again only after this much cheese, so a maze holds only so many.
pub const CHEESE_BETWEEN_NEAR_MISSES: u32 = 4;

const CATNIP_POINTS: u32 = 50;
pub const CATNIP_WARNING: Tick = ticks(1.5);
/// For the first cat on one catnip. Each further cat doubles it.
const CAT_POINTS: u32 = 200;

const SNACK_PACE: u32 = pace(0.3);
pub const SNACK_REACH: f32 = 16.0;

#[derive(Clone)]
pub struct Snack {
    pub walker: Walker,
    across: Ways,
    to_exit: Distances,
}

impl Ratman {
    pub fn catch_distance(&self) -> f32 {
        self.tally.body(self.rules.catch_distance)
    }

    pub fn near_miss_distance(&self) -> f32 {
        self.rules.catch_distance + self.tally.reach(NEAR_MISS_DISTANCE - self.rules.catch_distance)
    }

    /// Whether slipping past this cat would score now.
    pub fn would_score(&self, index: usize) -> bool {
        let cat = &self.cats[index];
        let counts = self.mood() != Mood::Patrolling || self.rules.patrols_score;
        self.rules.near_misses
            && cat.activity == Activity::Walking
            && counts
            && !cat.edible
            && cat.pass != Pass::Spent
    }

    pub(super) fn score_near_miss(&mut self, index: usize, distance: f32, events: &mut Vec<Event>) {
        let would_score = self.would_score(index);
        let (reach, touching) = (self.near_miss_distance(), self.catch_distance());
        let cat = &mut self.cats[index];
        if !would_score {
            if cat.pass != Pass::Spent || cat.cheese_owed == 0 && distance > reach {
                cat.pass = Pass::Far;
            }
        } else if let Some(least) = cat.pass.least_gap(distance, reach).filter(|&it| it >= touching)
        {
            cat.cheese_owed = CHEESE_BETWEEN_NEAR_MISSES;
            let share = (least - touching) / (reach - touching);
            let near_miss =
                self.tally.graded_near_miss(self.rat.walker.at, self.rules.near_miss_points, share);
            events.push(Event::NearMiss(near_miss));
        }
    }

    pub(super) fn take_catnip(&mut self, events: &mut Vec<Event>) {
        let percent = if self.tally.has(HERBALIST.0) { HERBALIST.1 } else { 100 };
        self.scare_cats(self.level().catnip_lasts * percent / 100);
        self.tally.earn(CATNIP_POINTS);
        events.push(Event::Catnip);
    }

    /// Makes the cats edible for this long.
    pub(super) fn scare_cats(&mut self, lasts: Tick) {
        (self.catnip_left, self.catnip_lasts, self.cats_eaten) = (lasts, lasts, 0);
        for cat in self.cats.iter_mut().filter(|cat| cat.activity != Activity::Fleeing) {
            cat.edible = true;
            // A cat in a doorway carries on, or it would be turned into the door.
            let is_outside = |spot| !self.map.is_in_pen(spot);
            if is_outside(cat.walker.spot) && is_outside(cat.walker.ahead(&self.map.maze)) {
                cat.walker.turn_back(&self.map.maze);
            }
        }
    }

    pub(super) fn wear_off_catnip(&mut self, events: &mut Vec<Event>) {
        self.catnip_left -= 1;
        if self.catnip_left == CATNIP_WARNING {
            events.push(Event::CatnipFading);
        } else if self.catnip_left == 0 {
            self.cats.iter_mut().for_each(|cat| cat.edible = false);
            events.push(Event::CatnipOver);
        }
    }

    pub(super) fn eat_cat(&mut self, index: usize, events: &mut Vec<Event>) {
        (self.cats[index].activity, self.cats[index].edible) = (Activity::Fleeing, false);
        let points = self.tally.earn(CAT_POINTS << self.cats_eaten);
        self.cats_eaten += 1;
        self.tally.reward_with_a_step();
        self.tally.note_feat(CATS_EATEN, |cats| cats + 1);
        self.ate_every_cat |= self.cats_eaten == MAX_CATS as u32;
        events.push(Event::CatEaten { cat: index, points });
    }

    pub(super) fn move_snack(&mut self, events: &mut Vec<Event>) {
        let map = &self.map;
        let Some(Snack { walker, across, to_exit }) = &mut self.snack else {
            let is_due = |percent| map.cheese_left * 100 <= map.cheese_at_first * percent;
            if self.rules.snacks_at.get(self.snacks_sent).is_some_and(is_due)
                && self.big_cat.is_none()
            {
                self.send_snack(events);
            }
            return;
        };
        walker.was = walker.at;
        walker.walk(&map.maze, SNACK_PACE, |spot, _| across.toward(spot, to_exit));
        let at = walker.at;
        if map.distance(at, self.rat.walker.at) < SNACK_REACH {
            let points = self.tally.earn(self.level().snack_points);
            events.push(Event::SnackEaten { at, points });
        } else if to_exit.at(walker.spot) == 0 {
            events.push(Event::SnackLeft { at });
        } else {
            return;
        }
        self.snack = None;
    }

    /// A snack crosses from one side to the other, between portals where there are some.
    fn send_snack(&mut self, events: &mut Vec<Event>) {
        let maze = &self.map.maze;
        let across = maze.ways(Access::FloorWithoutPortals);
        let range = across.distances(|spot| spot == self.map.rat_start);
        let row = self.drops.below(maze.size().y as u32) as i32;
        let furthest = |side: i32| {
            let spots = (0..maze.tiles().len()).filter(|&spot| range.reaches(spot));
            let rank = |&spot: &usize| (maze.cell(spot).x * side, -(maze.cell(spot).y - row).abs());
            spots.max_by_key(rank).expect("the rat's start is in its range")
        };
        let side = self.drops.sign() as i32;
        let (walker, exit) = (Walker::new(maze, furthest(side)), furthest(-side));
        let to_exit = across.distances(|spot| spot == exit);
        self.snack = Some(Snack { walker, across, to_exit });
        self.snacks_sent += 1;
        events.push(Event::SnackCame { at: walker.at });
    }
}
