//! The rules. Lengths are in px, speeds in px/s, and y points down.
//!
//! A rocket dodges [`rock`]s that fly in from the right, and scores for staying alive. One touch ends
//! the run. In Classic that is all, and a [`recycler`] supplies the rocks.
//!
//! Deluxe switches on more in its [`modes`]: [`sectors`] of different rocks, [`crystals`] in
//! [`trails`], [`near_misses`], a [`shield`], a [`bonus_zone`], a [`hyperdrive`], and a [`journey`] of
//! three acts that ends in a [`slingshot`].

mod bonus_zone;
pub mod crystals;
mod events;
pub mod hyperdrive;
pub mod journey;
pub mod modes;
mod near_misses;
mod recycler;
pub mod retired;
pub mod rock;
pub mod sector_spawner;
pub mod sectors;
pub mod shield;
mod sight;
pub mod slingshot;
pub mod trails;

pub use events::Event;

use crystals::Crystals;
use hyperdrive::Hyperdrive;
use modes::Rules;
use nearmiss_sim::{
    DT, Game, Gear, Input, Pass, Random, Setup, Status, Tally, Thing, Tick, Vec2,
    geometry::{SLACK, ramp},
    step_and_retain, vec2,
};
use recycler::Recycler;
use rock::Rock;
use sector_spawner::SectorSpawner;
use shield::Shield;
use slingshot::Slingshot;

pub const FIELD: Vec2 = vec2(800.0, 600.0);
const START: Vec2 = vec2(150.0, 300.0);
/// The rocket's centre stays this far inside the field.
pub const BORDER: Vec2 = vec2(32.0, 32.0);
/// Each use of chance has its own stream of the seed, so that one cannot disturb another.
const COURSE_STREAM: u32 = 0;
const CRYSTALS_STREAM: u32 = 1;
const ICE_STREAM: u32 = 2;
const OVERTIME_STREAM: u32 = 3;
const OVERTIME_CRYSTALS_STREAM: u32 = 4;

#[derive(Clone)]
pub struct Asteroids {
    pub rules: Rules,
    seed: u64,
    pub rocket: Vec2,
    pub rocket_was: Vec2,
    /// The controls as the rocket last read them: x is thrust, and y is steering.
    pub controls: Vec2,
    pub alive: bool,
    pub rocks: Vec<Rock>,
    /// A mode has one of these two, to send the rocks.
    recycler: Option<Recycler>,
    pub sectors: Option<SectorSpawner>,
    pub crystals: Crystals,
    pub shield: Shield,
    pub hyperdrive: Hyperdrive,
    /// While the rocket circles the black hole.
    pub slingshot: Option<Slingshot>,
    /// The score, the multiplier and the journey.
    pub tally: Tally,
}

impl Game for Asteroids {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        self.fly_rocket(input);
        self.bend_debris_in_crossing();
        rock::fly(&mut self.rocks, events);
        if let Some(recycler) = &mut self.recycler {
            recycler.step(&self.rules, now, &mut self.rocks);
        }
        // A perk that makes the rocket smaller counts from the tick after it is taken.
        let radius = self.radius();
        self.step_journey(events);
        self.shield.step();
        self.score_survival(now);
        self.meet_rocks(radius, events);
        self.step_hyperdrive(now, events);
        self.move_crystals(events);
        self.step_sectors(events);
    }

    fn status(&self) -> Status {
        let status = Status::one_life(self.tally.score, self.alive);
        match &self.sectors {
            Some(sectors) => self.tally.status(Status { stage: sectors.number, ..status }),
            None => status,
        }
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn player(&self) -> Vec2 {
        self.rocket
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        for rock in &self.rocks {
            visit(rock.at);
        }
    }

    fn things(&self, see: &mut dyn FnMut(Thing)) {
        sight::things(self, see);
    }

    fn gear(&self) -> Gear {
        Gear { shields: self.has_shield().into(), bombs: 0 }
    }
}

impl Asteroids {
    pub fn new(rules: &Rules, setup: &Setup) -> Self {
        const ROOM_FOR_ROCKS: usize = 256;
        let mut game = Self {
            rules: *rules,
            seed: setup.seed,
            rocket: START,
            rocket_was: START,
            controls: Vec2::ZERO,
            alive: true,
            rocks: Vec::with_capacity(ROOM_FOR_ROCKS),
            recycler: None,
            sectors: None,
            crystals: Crystals::new(Random::new(setup.seed, CRYSTALS_STREAM)),
            shield: Shield::new(rules),
            hyperdrive: Hyperdrive::new(Random::new(setup.seed, ICE_STREAM)),
            slingshot: None,
            tally: Tally::new(rules.itinerary, setup),
        };
        let random = Random::new(setup.seed, COURSE_STREAM);
        if let Some(plan) = rules.sectors {
            let mut sectors = SectorSpawner::new(plan, game.first_sector(), random);
            sectors.lay_opening(&mut game.rocks, &mut game.crystals);
            game.sectors = Some(sectors);
        } else {
            let mut recycler = Recycler::new(random);
            recycler.step(rules, 0, &mut game.rocks);
            game.recycler = Some(recycler);
        }
        game
    }

    /// The rocket's, with the perks that have been taken.
    pub fn radius(&self) -> f32 {
        self.tally.player_size(self.rules.rocket_radius) * self.growth()
    }

    fn fly_rocket(&mut self, input: Input) {
        self.controls = self.rules.controls(input);
        self.rocket_was = self.rocket;
        let pull = rock::pull(&self.rocks, self.rocket, self.rules.hole_reach);
        self.rocket = self.travel(self.rocket, input, pull, DT);
    }

    fn score_survival(&mut self, now: Tick) {
        if now.is_multiple_of(self.rules.point_every) && !self.tally.is_resting() {
            self.earn(1);
        }
    }

    fn meet_rocks(&mut self, radius: f32, events: &mut Vec<Event>) {
        let far = radius + self.near_miss_reach().unwrap_or(0.0) + SLACK;
        // Taken out for a moment, so that meeting a rock can change the rest of the game.
        let mut rocks = std::mem::take(&mut self.rocks);
        step_and_retain(&mut rocks, |rock| {
            // Most rocks are too far to the side to need a square root.
            let beside = (rock.at.x - self.rocket.x).abs() - rock.radius;
            if beside > far && !rock.pass.is_close() {
                return true;
            }
            self.meet_rock(rock, radius, events)
        });
        self.rocks = rocks;
    }

    /// Returns whether the rock is still there.
    fn meet_rock(&mut self, rock: &mut Rock, rocket_radius: f32, events: &mut Vec<Event>) -> bool {
        // Lesson: rocket_radius
        let distance = rock.at.distance(self.rocket);
        let gap = distance - rock.radius - rocket_radius;
        let is_hit = gap <= 0.0;

        if !is_hit {
            self.score_near_miss(rock, gap, rocket_radius, events);
            return true;
        }
        rock.pass = Pass::Spent;
        if self.survives_hit(events) {
            let is_smashed = self.smash(rock, events);
            return !is_smashed;
        }
        if self.alive {
            self.alive = false;
            events.push(Event::Hit(*rock));
        }
        true
    }
}

impl Rules {
    fn controls(&self, input: Input) -> Vec2 {
        if self.analogue { input.axes() } else { input.eight_way().as_vec2() }
    }

    /// Where the rocket is after holding `input` for `seconds` while wells `pull` it.
    pub fn travel(&self, from: Vec2, input: Input, pull: Vec2, seconds: f32) -> Vec2 {
        let controls = self.controls(input);
        // Lesson: speed, drift
        let forward = ramp(-self.drift, self.speed, controls.x);
        let velocity = vec2(forward, controls.y * self.speed);
        let to = from + (velocity + pull) * seconds;

        to.clamp(BORDER, FIELD - BORDER)
    }
}
