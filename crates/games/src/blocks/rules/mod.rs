//! The rules. Lengths are in px, speeds in px/s, and y points down.
//!
//! A square falls, or rises while action is held, as [`gate`]s slide toward it. Touching a bar, the
//! floor or the ceiling ends the run. In Classic that is all, and the gates are random [`pairs`].
//!
//! Deluxe switches on more in its [`modes`]: [`patterns`] of gates, edges that [`bounce`],
//! [`near_misses`], [`coins`], [`rings`], [`balloons`] in fever, and a [`journey`] of three acts
//! that ends at the [`bricklayer`].
//!
//! A comment that begins with "Lesson" marks the lines that the workshop shows beside a slider.

pub mod balloons;
mod bounce;
pub mod bricklayer;
mod coins;
mod events;
mod feather;
pub mod gate;
pub mod journey;
pub mod modes;
mod near_misses;
mod pairs;
pub mod pattern_spawner;
pub mod patterns;
pub mod retired;
mod rings;
mod shield;
mod sight;

pub use events::{Event, Obstacle};

use gate::{Bar, Gate};
use modes::Rules;
use nearmiss_sim::{
    DT, Game, Input, Random, Setup, Status, TICKS_PER_SECOND, Tally, Thing, Tick, Vec2,
    geometry::{Rect, ramp},
    seconds, step_and_retain, vec2,
};
use pattern_spawner::PatternSpawner;

pub const FIELD: Vec2 = vec2(480.0, 450.0);
/// For passing the last gate of a pattern.
const PATTERN_POINTS: u32 = 100;
/// Each use of chance has its own stream of the seed, so that one cannot disturb another.
const COURSE_STREAM: u32 = 0;
const LOOK_STREAM: u32 = 1;

/// The square's y and its speed downward.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub y: f32,
    pub speed: f32,
}

/// Where the gates come from.
#[derive(Clone)]
pub enum Spawner {
    Pairs(Random),
    Patterns(PatternSpawner),
}

#[derive(Clone)]
pub struct Blocks {
    pub rules: Rules,
    pub flight: Flight,
    pub lifting: bool,
    /// From 0 to 1; picks the square's colour.
    pub look: f32,
    pub gates: Vec<Gate>,
    pub balloons: Vec<balloons::Column>,
    pub spawner: Spawner,
    /// How fast the gates slide, and how far they have slid.
    pub scroll: f32,
    pub distance: f32,
    pub alive: bool,
    /// The score, the multiplier and the journey.
    pub tally: Tally,
    pub counts: journey::Counts,
    /// The time that practice has skipped, since the course hardens with time.
    skipped: Tick,
}

impl Game for Blocks {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        self.step_journey(events);
        self.score_survival(now);
        self.lifting = input.action;
        self.flight = self.fly(self.flight, self.lifting, self.gravity_sign(0.0));
        let course_time = now + self.skipped;
        self.slide_gates(course_time, events);
        self.add_gates(course_time, events);
        self.meet_edges(events);
        if self.rules.hits_come_first {
            self.look_for_hits(events);
            if !self.alive {
                return;
            }
        }
        self.meet_gates(events);
        if self.rules.has_balloons {
            self.step_balloons(now, events);
        }
    }

    fn status(&self) -> Status {
        let status = Status::one_life(self.tally.score, self.alive);
        match self.pattern_spawner() {
            Some(spawner) => self.tally.status(Status { stage: spawner.patterns_begun, ..status }),
            None => status,
        }
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn player(&self) -> Vec2 {
        vec2(self.rules.start.x, self.flight.y)
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        for bar in self.gates.iter().flat_map(Gate::standing_bars) {
            visit(bar.rect.centre);
        }
    }

    fn things(&self, see: &mut dyn FnMut(Thing)) {
        sight::things(self, see);
    }
}

impl Blocks {
    pub fn new(rules: &Rules, setup: &Setup) -> Self {
        const ROOM_FOR_GATES: usize = 16;
        const ROOM_FOR_BALLOONS: usize = 20;
        let tally = Tally::new(rules.itinerary, setup);
        let skipped = journey::time_before(&tally);
        let mut gates = Vec::with_capacity(ROOM_FOR_GATES);
        let mut random = Random::new(setup.seed, COURSE_STREAM);
        let spawner = if let Some(plan) = rules.patterns {
            let mut spawner = PatternSpawner::new(plan, journey::script(plan, &tally), random);
            spawner.lay_first_gate(rules, skipped, &mut gates);
            Spawner::Patterns(spawner)
        } else {
            pairs::step(rules, 0, &mut gates, &mut random);
            Spawner::Pairs(random)
        };
        Self {
            rules: *rules,
            flight: Flight { y: rules.start.y, speed: 0.0 },
            lifting: false,
            look: Random::new(setup.seed, LOOK_STREAM).unit(),
            gates,
            balloons: Vec::with_capacity(ROOM_FOR_BALLOONS),
            spawner,
            scroll: 0.0,
            distance: 0.0,
            alive: true,
            tally,
            counts: journey::Counts::default(),
            skipped,
        }
    }

    /// The square's hit box.
    pub fn square(&self) -> Rect {
        // Lesson: size
        let side = self.tally.player_size(self.rules.size) * self.swelling();
        Rect::around(self.player(), vec2(side, side))
    }

    /// A second's points are spread over its ticks, in whole numbers.
    fn score_survival(&mut self, now: Tick) {
        let points_by = |tick| tick * self.rules.points_a_second / TICKS_PER_SECOND;
        let points = points_by(now) - points_by(now - 1);
        self.tally.add(points);
    }

    fn slide_gates(&mut self, course_time: Tick, events: &mut Vec<Event>) {
        // Lesson: scroll
        self.scroll = self.rules.scroll_at(course_time);
        let slide = self.scroll * DT;
        self.distance += slide;

        step_and_retain(&mut self.gates, |gate| {
            gate.slide(slide, events);
            !gate.has_left()
        });
    }

    fn add_gates(&mut self, course_time: Tick, events: &mut Vec<Event>) {
        match &mut self.spawner {
            Spawner::Pairs(random) => {
                pairs::step(&self.rules, course_time, &mut self.gates, random)
            }
            Spawner::Patterns(spawner) => {
                spawner.step(&self.rules, course_time, &mut self.gates, events)
            }
        }
    }

    fn meet_edges(&mut self, events: &mut Vec<Event>) {
        // A perk shrinks the hit box only against bars.
        let half = self.rules.size / 2.0;
        let (edge, edge_y) = if self.flight.y <= half {
            (Obstacle::Ceiling, 0.0)
        } else if self.flight.y >= FIELD.y - half {
            (Obstacle::Floor, FIELD.y)
        } else {
            return;
        };
        self.flight.y = self.flight.y.clamp(half, FIELD.y - half);
        match self.rules.bounce {
            Some(share) => self.bounce(share, events),
            None => self.crash(edge, vec2(self.rules.start.x, edge_y), events),
        }
    }

    fn look_for_hits(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.gates.len() {
            if self.is_near_bars(&self.gates[index]) {
                for bar in self.gates[index].standing_bars() {
                    if self.is_hit_by(bar) {
                        self.hit_bar(index, bar, events);
                    }
                }
            }
        }
    }

    fn meet_gates(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.gates.len() {
            if self.is_near_bars(&self.gates[index]) {
                for bar in self.gates[index].standing_bars() {
                    self.meet_bar(index, bar, events);
                }
            }
            self.meet_coins(index, events);
            self.meet_ring(index, events);
            self.pass_gate(index, events);
        }
    }

    /// `index` is that of the bar's gate.
    fn meet_bar(&mut self, index: usize, bar: Bar, events: &mut Vec<Event>) {
        if self.is_hit_by(bar) {
            self.hit_bar(index, bar, events);
        } else {
            self.score_near_miss(index, bar, events);
        }
    }

    fn is_hit_by(&self, bar: Bar) -> bool {
        self.alive && bar.rect.touches(self.square())
    }

    fn hit_bar(&mut self, index: usize, bar: Bar, events: &mut Vec<Event>) {
        if self.tally.absorbs_hit() {
            self.burst_bar(index, bar, events);
        } else {
            self.crash(Obstacle::Bar, bar.rect.nearest(self.player()), events);
        }
    }

    /// A gate scores once, when all of it is behind the square.
    fn pass_gate(&mut self, index: usize, events: &mut Vec<Event>) {
        let square = self.square();
        let gate = &mut self.gates[index];
        if gate.passed || gate.right() >= square.centre.x - square.half.x {
            return;
        }
        gate.passed = true;
        self.tally.earn(self.rules.gate_points);
        events.push(Event::Passed);
        if gate.ends_pattern {
            let points = self.tally.earn(PATTERN_POINTS);
            events.push(Event::Cleared { points });
        }
    }

    fn crash(&mut self, obstacle: Obstacle, at: Vec2, events: &mut Vec<Event>) {
        self.alive = false;
        events.push(Event::Hit { obstacle, at });
    }
}

impl Rules {
    /// One tick of flight in the open. `factor` is 1 for ordinary gravity, and -1 upside down.
    pub fn fly(&self, flight: Flight, lifting: bool, factor: f32) -> Flight {
        // Lesson: gravity, lift
        let push = if lifting { -self.lift } else { self.gravity };
        let speed = self.limited(flight.speed + push * factor * DT);
        let y = flight.y + speed * DT;

        Flight { y, speed }
    }

    fn limited(&self, speed: f32) -> f32 {
        speed.clamp(-self.top_speed, self.top_speed)
    }

    /// How fast the gates slide at this tick.
    pub fn scroll_at(&self, now: Tick) -> f32 {
        let (first, fastest) = self.scroll;
        ramp(first, fastest, seconds(now) / self.fastest_after)
    }

    /// The hit box of a square at this y, before any perk.
    pub fn hit_box(&self, y: f32) -> Rect {
        Rect::around(vec2(self.start.x, y), Vec2::splat(self.size))
    }
}
