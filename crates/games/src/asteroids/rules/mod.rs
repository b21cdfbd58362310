//! The rules. Lengths are in px, speeds in px/s, and y points down.
//!
//! A rocket dodges rocks that fly in from the right. In Classic a [`recycler`] supplies them; in
//! Deluxe a [`course`] of [`sectors`] does, and [`skim`] rewards flying close.

pub mod course;
pub mod modes;
mod recycler;
pub mod rock;
pub mod sectors;
pub mod skim;

use course::Course;
use modes::Rules;
use nearmiss_sim::{DT, Game, Input, NearMiss, Random, Status, TICKS_PER_SECOND, Tick, Vec2, vec2};
use rock::{Kind, Rock};
use skim::Skim;

pub const FIELD: Vec2 = vec2(800.0, 600.0);
const START: Vec2 = vec2(150.0, 300.0);
/// The rocket's centre stays this far inside the field.
pub const BORDER: Vec2 = vec2(32.0, 32.0);
const COURSE_STREAM: u32 = 0;
const DROPS_STREAM: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A sector begins; the first is number 1.
    Sector(u32),
    /// A sector is over and the calm begins.
    Cleared {
        points: u32,
    },
    /// A hazard is on its way in.
    Launched(Kind),
    /// A splitter shows where its shards will fly.
    Cracking,
    Split {
        at: Vec2,
    },
    NearMiss(NearMiss),
    Crystal {
        at: Vec2,
        points: u32,
    },
    ShieldCharged,
    ShieldBroke,
    /// The shield, or the grace after it, destroyed this rock.
    Smashed(Rock),
    Hit(Rock),
}

#[derive(Clone)]
pub enum Supply {
    Recycled(Random),
    Sectors(Course, Skim),
}

#[derive(Clone)]
pub struct Asteroids {
    pub rules: &'static Rules,
    pub rocket: Vec2,
    pub rocket_was: Vec2,
    /// The controls as the rocket last read them: x is thrust, and y is steering.
    pub controls: Vec2,
    pub rocks: Vec<Rock>,
    pub supply: Supply,
    pub alive: bool,
    age: Tick,
}

impl Asteroids {
    pub fn new(rules: &'static Rules, seed: u64) -> Self {
        const ROOM_FOR_ROCKS: usize = 256;
        let mut rocks = Vec::with_capacity(ROOM_FOR_ROCKS);
        let supply = if let Some(route) = rules.route {
            let mut skim = Skim::new(seed);
            Supply::Sectors(Course::new(route, seed, &mut rocks, &mut skim), skim)
        } else {
            let mut random = Random::new(seed, COURSE_STREAM);
            recycler::step(0, &mut rocks, &mut random);
            Supply::Recycled(random)
        };
        let (rocket, controls) = (START, Vec2::ZERO);
        Self { rules, rocket, rocket_was: rocket, controls, rocks, supply, alive: true, age: 0 }
    }

    /// The course and the scoring, in a mode that has sectors.
    pub fn voyage(&self) -> Option<(&Course, &Skim)> {
        match &self.supply {
            Supply::Sectors(course, skim) => Some((course, skim)),
            Supply::Recycled(_) => None,
        }
    }
}

impl Game for Asteroids {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        (self.age, self.controls, self.rocket_was) = (now, self.rules.controls(input), self.rocket);
        let pull = rock::pull(&self.rocks, self.rocket);
        self.rocket = self.rules.travel(self.rocket, input, pull, DT);
        rock::fly(&mut self.rocks, events);

        let (rocket, radius) = (self.rocket, self.rules.rocket_radius);
        match &mut self.supply {
            Supply::Recycled(random) => recycler::step(now, &mut self.rocks, random),
            Supply::Sectors(course, skim) => {
                skim.step(now, rocket, radius, &mut self.rocks, events);
                course.step(&mut self.rocks, skim, events);
            }
        }
        if let Some(rock) = self.rocks.iter().find(|rock| rock.gap(rocket, radius) <= 0.0) {
            self.alive = false;
            events.push(Event::Hit(*rock));
        }
    }

    fn status(&self) -> Status {
        let Some((course, skim)) = self.voyage() else {
            return Status::one_life(self.age / TICKS_PER_SECOND, self.alive);
        };
        let (streak, stage) = (Some(skim.tally.streak), course.sector);
        Status { streak, stage, ..Status::one_life(skim.tally.score, self.alive) }
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn player(&self) -> Vec2 {
        self.rocket
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        self.rocks.iter().for_each(|rock| visit(rock.at));
    }
}
