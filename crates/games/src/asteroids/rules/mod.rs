//! The rules. Lengths are in px, speeds in px/s, and y points down.
//!
//! A rocket dodges rocks that fly in from the right. In Classic a [`recycler`] supplies them; in
//! Deluxe a [`course`] of [`sectors`] does, through three [`acts`] and a finale, and there are
//! [`rewards`] for flying close.

pub mod acts;
pub mod course;
pub mod modes;
mod recycler;
pub mod rewards;
pub mod rock;
pub mod sectors;
mod sight;

use course::Course;
use modes::Rules;
use nearmiss_sim::{
    DT, Game, Gear, Input, NearMiss, Random, Setup, Status, TICKS_PER_SECOND, Tally, Thing, Tick,
    Vec2, vec2,
};
use rewards::Rewards;
use rock::{Kind, Numbering, Rock};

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

/// Where the rocks come from.
#[derive(Clone)]
pub enum Spawner {
    Recycled(Random, Numbering),
    Sectors(Course, Box<Rewards>),
}

#[derive(Clone)]
pub struct Asteroids {
    pub rules: Rules,
    pub rocket: Vec2,
    pub rocket_was: Vec2,
    /// The controls as the rocket last read them: x is thrust, and y is steering.
    pub controls: Vec2,
    pub rocks: Vec<Rock>,
    pub spawner: Spawner,
    pub alive: bool,
    age: Tick,
}

impl Asteroids {
    pub fn new(rules: &Rules, setup: &Setup) -> Self {
        const ROOM_FOR_ROCKS: usize = 256;
        let (mut rocks, seed) = (Vec::with_capacity(ROOM_FOR_ROCKS), setup.seed);
        let spawner = if let Some(route) = rules.route {
            let mut rewards = Rewards::new(Tally::new(rules.itinerary, setup), seed);
            Spawner::Sectors(Course::new(route, seed, &mut rocks, &mut rewards), rewards.into())
        } else {
            let mut random = Random::new(seed, COURSE_STREAM);
            let mut numbering = Numbering::default();
            recycler::step(rules, 0, &mut rocks, &mut random, &mut numbering);
            Spawner::Recycled(random, numbering)
        };
        let (rocket, controls) = (START, Vec2::ZERO);
        Self {
            rules: *rules,
            rocket,
            rocket_was: rocket,
            controls,
            rocks,
            spawner,
            alive: true,
            age: 0,
        }
    }

    pub fn radius(&self) -> f32 {
        let radius = self.rules.rocket_radius;
        self.rewards().map_or(radius, |rewards| rewards.tally.body(radius))
    }

    /// Where the rocket is after holding `input` for `seconds` while wells `pull` it.
    pub fn travel(&self, from: Vec2, input: Input, pull: Vec2, seconds: f32) -> Vec2 {
        let (perk, factor) = acts::AFTERBURNER;
        let haste = self.rewards().map_or(1.0, |rewards| rewards.tally.factor(perk, factor));
        self.rules.travel(from, input, pull / haste, seconds * haste)
    }

    /// See `Journey::place`.
    pub fn place(&self) -> u8 {
        self.rewards().map_or(0, |rewards| rewards.tally.place())
    }

    /// `None` in a mode without sectors.
    pub fn course(&self) -> Option<&Course> {
        match &self.spawner {
            Spawner::Sectors(course, _) => Some(course),
            Spawner::Recycled(..) => None,
        }
    }

    /// `None` in a mode that scores only the time.
    pub fn rewards(&self) -> Option<&Rewards> {
        match &self.spawner {
            Spawner::Sectors(_, rewards) => Some(rewards),
            Spawner::Recycled(..) => None,
        }
    }
}

impl Game for Asteroids {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        (self.age, self.controls, self.rocket_was) = (now, self.rules.controls(input), self.rocket);
        let pull = rock::pull(&self.rocks, self.rocket);
        self.rocket = self.travel(self.rocket, input, pull, DT);
        rock::fly(&mut self.rocks, events);

        let (rocket, radius) = (self.rocket, self.radius());
        let hit = match &mut self.spawner {
            Spawner::Recycled(random, numbering) => {
                recycler::step(&self.rules, now, &mut self.rocks, random, numbering);
                self.rocks.iter().copied().find(|rock| recycler::hits(&self.rules, rock, rocket))
            }
            Spawner::Sectors(course, rewards) => {
                rewards.tally.step(rocket);
                rewards.step(now, rocket, radius, &mut self.rocks, events);
                course.step(&mut self.rocks, rewards, events);
                rewards.hit.take()
            }
        };
        if let Some(rock) = hit {
            self.alive = false;
            events.push(Event::Hit(rock));
        }
    }

    fn status(&self) -> Status {
        let Some((course, rewards)) = self.course().zip(self.rewards()) else {
            return Status::one_life(self.age / TICKS_PER_SECOND, self.alive);
        };
        rewards.tally.status(Status { stage: course.sector, ..Status::one_life(0, self.alive) })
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

    fn things(&self, see: &mut dyn FnMut(Thing)) {
        sight::things(self, see);
    }

    fn gear(&self) -> Gear {
        let has_shield = self.rewards().is_some_and(Rewards::has_shield);
        Gear { shields: has_shield.into(), bombs: 0 }
    }
}
