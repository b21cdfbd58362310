//! The rules. Lengths are in px, speeds in px/s, and y points down.
//!
//! A hero runs round an [`arena`] and through its walls, while more and more [`monster`]s bounce
//! about it. One touch ends the run. In Classic that is all, and the score is the time.
//!
//! Deluxe switches on the [`hunt`] in its [`modes`]: [`waves`] of monsters that follow the hero,
//! most of them a [`horde`], [`gates`] to destroy them with, and [`gems`]. It has a [`journey`] of
//! three acts, and then the [`king`].

pub mod arena;
mod chain;
mod events;
pub mod fire;
pub mod gates;
pub mod gems;
pub mod hoard;
pub mod horde;
pub mod hunt;
pub mod journey;
pub mod king;
pub mod loot;
pub mod modes;
pub mod monster;
pub mod retired;
mod sight;
pub mod waves;

pub use events::{Catch, Cause, Event};

use arena::{Arena, FIELD, through_walls};
use hunt::Hunt;
use modes::{Hits, Rules};
use monster::{Activity, Kind, Monster};
use nearmiss_sim::{Game, Input, Random, Setup, Status, TICKS_PER_SECOND, Thing, Tick, Vec2, vec2};

const START: Vec2 = vec2(272.0, 256.0);
/// More than an hour of the usual numbers brings.
const MOST_MONSTERS: usize = 4000;
/// Each use of chance has its own stream of the seed, so that one cannot disturb another.
const BOUNCER_STREAM: u32 = 0;
const COURSE_STREAM: u32 = 1;
const DROPS_STREAM: u32 = 2;
const LOOT_STREAM: u32 = 3;
/// And one more for each wave.
const CHAPTER_STREAMS: u32 = 10;

#[derive(Clone)]
pub struct Monsters {
    /// The mode's own, before any perk.
    pub rules: Rules,
    pub arena: Arena,
    pub hunt: Option<Hunt>,
    /// For the bouncers.
    random: Random,
    survived: Tick,
}

impl Game for Monsters {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        self.survived = now;
        self.step_journey(events);
        self.arena.move_hero(input, events);
        // Lesson: bouncer_every
        if now.is_multiple_of(self.rules.bouncer_every) {
            self.send_bouncer(events);
        }

        // Gates fire first, so that reaching one at the last moment is a rescue.
        if let Some(hunt) = &mut self.hunt {
            hunt.step(now, &mut self.arena, events);
        }
        self.arena.move_monsters(now, events);
        self.arena.spawn_marked(events);
        if let Some(hunt) = &mut self.hunt {
            hunt.meet_monsters(&mut self.arena, events);
        }
        if let Some(catch) = self.arena.catch {
            events.push(Event::Caught(catch));
        }
    }

    fn status(&self) -> Status {
        let milliseconds = self.survived * 1000 / TICKS_PER_SECOND;
        let status = Status::one_life(milliseconds, self.arena.catch.is_none());
        match &self.hunt {
            Some(hunt) => hunt.tally.status(Status { stage: hunt.wave, ..status }),
            None => status,
        }
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn player(&self) -> Vec2 {
        self.arena.hero
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        for monster in &self.arena.monsters {
            visit(monster.at);
        }
        for end in self.open_gates().flat_map(|gate| gate.ends()) {
            visit(end);
        }
    }

    fn things(&self, see: &mut dyn FnMut(Thing)) {
        sight::things(self, see);
    }
}

impl Monsters {
    pub fn new(rules: &Rules, setup: &Setup) -> Self {
        let mut arena = Arena::new(rules, START);
        let hunt = rules.hunt.map(|hunt| Hunt::new(hunt, setup, &mut arena));
        let random = Random::new(setup.seed, BOUNCER_STREAM);
        let mut game = Self { rules: *rules, arena, hunt, random, survived: 0 };
        let mut events = Vec::new();
        // Lesson: first_bouncers
        for _ in 0..rules.first_bouncers {
            game.add_bouncer(&mut events);
        }

        game.arena.spawn_marked(&mut events);
        game
    }

    fn send_bouncer(&mut self, events: &mut Vec<Event>) {
        let is_full = self.arena.monsters.len() + self.arena.marks.len() >= MOST_MONSTERS;
        if !is_full && !self.is_resting() {
            self.add_bouncer(events);
        }
    }

    fn add_bouncer(&mut self, events: &mut Vec<Event>) {
        let random = &mut self.random;
        let rules = &self.rules;
        // Lesson: bouncer_speed
        let across = random.sign() * rules.bouncer_speed;
        let down = random.sign() * rules.bouncer_speed;
        let diagonal = vec2(across, down);

        // Lesson: bouncer_slant
        let widest = rules.bouncer_slant.to_radians();
        let angle = widest * random.between(-1.0..1.0);
        let velocity = Vec2::from_angle(angle).rotate(diagonal);

        let sleeps = rules.bouncer_sleeps;
        let room = if sleeps > 0 { hoard::HOARD_RADIUS } else { 0.0 };
        let Some(at) = self.arena.clear_spot(random, room, |_| true) else { return };
        let mut bouncer = Monster::new(Kind::Bouncer, at, velocity);
        if sleeps > 0
            && let Some(hunt) = &mut self.hunt
        {
            bouncer.begin(Activity::Asleep { lasts: sleeps, then: velocity }, Vec2::ZERO);
            hunt.lay_hoard(at, &mut self.arena);
        }
        self.arena.mark(bouncer, None, events);
    }
}

impl Rules {
    /// Where the hero is after holding `input` for `seconds`. The pilot plans with this too.
    pub fn travel(&self, from: Vec2, input: Input, seconds: f32) -> Vec2 {
        let direction = (self.steer)(input);
        // Lesson: speed
        let velocity = direction * self.speed;
        let to = from + velocity * seconds;

        through_walls(to)
    }

    /// How near the hero's centre may come to this monster's.
    pub fn reach(&self, monster: &Monster) -> f32 {
        self.hero_radius + self.radius_of(monster)
    }

    fn radius_of(&self, monster: &Monster) -> f32 {
        match self.hits {
            Hits::Boxes { monster_radius } => monster_radius,
            Hits::Circles => monster.kind.radius(),
        }
    }

    /// The clear distance between the hero and a monster.
    pub fn gap(&self, hero: Vec2, monster: &Monster) -> f32 {
        // Lesson: hero_radius
        let distance = self.distance(hero, monster.at);
        let both_halves = self.hero_radius + self.radius_of(monster);
        distance - both_halves
    }

    /// As this mode's hit shapes measure it.
    fn distance(&self, from: Vec2, to: Vec2) -> f32 {
        let offset = (to - from).abs();
        if self.hits == Hits::Circles { offset.length() } else { offset.max_element() }
    }
}
