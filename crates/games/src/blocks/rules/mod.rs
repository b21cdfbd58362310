//! The rules. Lengths are in px, speeds in px/s, and y points down.
//!
//! A square falls, or rises while action is held, as [`gate`]s slide toward it. In Classic they
//! come as random [`pairs`]; in Deluxe a [`course`] plays them in [`patterns`].

pub mod course;
pub mod gate;
pub mod modes;
mod pairs;
pub mod patterns;

use course::Course;
use gate::Gate;
use modes::Rules;
use nearmiss_sim::{DT, Game, Input, NearMiss, Random, Status, Tally, Tick, Vec2, vec2};
use patterns::Style;

pub const FIELD: Vec2 = vec2(480.0, 450.0);
pub const NEAR_MISS_GAP: f32 = 10.0;
const NEAR_MISS_POINTS: u32 = 25;
const PATTERN_POINTS: u32 = 100;
const COURSE_STREAM: u32 = 0;
const LOOK_STREAM: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Obstacle {
    Bar,
    Ceiling,
    Floor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A pattern is about to enter the field. It is `new` while the route is still teaching.
    Pattern {
        style: Style,
        reversed: bool,
        new: bool,
    },
    /// A closing gate begins to close.
    Closing,
    Flipped,
    Passed,
    /// The last gate of a pattern is behind.
    Cleared {
        points: u32,
    },
    NearMiss(NearMiss),
    Bounced {
        speed: f32,
    },
    Hit {
        obstacle: Obstacle,
        at: Vec2,
    },
}

/// The square's height and its speed downward.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub y: f32,
    pub speed: f32,
}

/// Where the gates come from.
#[derive(Clone)]
pub enum Spawner {
    Pairs(Random),
    Patterns(Course),
}

#[derive(Clone)]
pub struct Blocks {
    pub rules: &'static Rules,
    pub flight: Flight,
    pub lifting: bool,
    /// From 0 to 1; picks the square's colour.
    pub look: f32,
    pub gates: Vec<Gate>,
    pub spawner: Spawner,
    /// How fast the gates slide, and how far they have slid.
    pub scroll: f32,
    pub distance: f32,
    pub alive: bool,
    pub tally: Tally,
}

impl Blocks {
    pub fn new(rules: &'static Rules, seed: u64) -> Self {
        const ROOM_FOR_GATES: usize = 16;
        let (mut gates, mut random) =
            (Vec::with_capacity(ROOM_FOR_GATES), Random::new(seed, COURSE_STREAM));
        let spawner = if let Some(route) = rules.route {
            Spawner::Patterns(Course::new(route, rules, random, &mut gates))
        } else {
            pairs::step(0, &mut gates, &mut random);
            Spawner::Pairs(random)
        };
        Self {
            rules,
            flight: Flight { y: rules.start.y, speed: 0.0 },
            lifting: false,
            look: Random::new(seed, LOOK_STREAM).unit(),
            gates,
            spawner,
            scroll: 0.0,
            distance: 0.0,
            alive: true,
            tally: Tally::default(),
        }
    }

    pub fn course(&self) -> Option<&Course> {
        match &self.spawner {
            Spawner::Patterns(course) => Some(course),
            Spawner::Pairs(_) => None,
        }
    }

    /// Which way gravity pulls `ahead` px in front of the square: 1 for down, -1 for up.
    pub fn down(&self, ahead: f32) -> f32 {
        let x = self.rules.start.x + ahead;
        if self.course().is_some_and(|course| course.reversed.contains(&x)) { -1.0 } else { 1.0 }
    }

    fn slide_gates(&mut self, now: Tick, events: &mut Vec<Event>) {
        self.scroll = self.rules.scroll_at(now);
        let slide = self.scroll * DT;
        self.distance += slide;
        self.gates.retain_mut(|gate| gate.slide(slide, events));
        match &mut self.spawner {
            Spawner::Pairs(random) => pairs::step(now, &mut self.gates, random),
            Spawner::Patterns(course) => course.step(now, self.scroll, &mut self.gates, events),
        }
    }

    fn meet_edges(&mut self, events: &mut Vec<Event>) {
        let (half, Flight { y, speed }) = (self.rules.size / 2.0, self.flight);
        if y > half && y < FIELD.y - half {
            return;
        }
        self.flight.y = y.clamp(half, FIELD.y - half);
        if let Some(bounce) = self.rules.bounce {
            self.flight.speed *= -bounce;
            self.tally.streak.end();
            events.push(Event::Bounced { speed });
        } else {
            let (obstacle, y) =
                if y > half { (Obstacle::Floor, FIELD.y) } else { (Obstacle::Ceiling, 0.0) };
            self.alive = false;
            events.push(Event::Hit { obstacle, at: vec2(self.rules.start.x, y) });
        }
    }

    fn meet_gates(&mut self, events: &mut Vec<Event>) {
        let square = self.rules.hit_box(self.flight.y);
        for gate in &mut self.gates {
            for (bar, pass) in gate.bars().into_iter().zip(&mut gate.passes) {
                let at = bar.nearest(square.centre);
                if self.alive && bar.touches(square) {
                    self.alive = false;
                    events.push(Event::Hit { obstacle: Obstacle::Bar, at });
                } else if self.rules.near_misses && pass.completes(bar.gap(square), NEAR_MISS_GAP) {
                    let near_miss = self.tally.near_miss(at, NEAR_MISS_POINTS);
                    events.push(Event::NearMiss(near_miss));
                }
            }
            if gate.passed || gate.right() >= square.centre.x - square.half.x {
                continue;
            }
            gate.passed = true;
            events.push(Event::Passed);
            self.tally.earn(self.rules.gate_points);
            if gate.ends_pattern {
                events.push(Event::Cleared { points: self.tally.earn(PATTERN_POINTS) });
            }
        }
    }
}

impl Game for Blocks {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        let down = self.down(0.0);
        self.tally.streak.step();
        self.tally.add(self.rules.survival_points(now) - self.rules.survival_points(now - 1));
        self.lifting = input.action;
        self.flight = self.rules.fly(self.flight, self.lifting, down);
        self.slide_gates(now, events);
        if self.down(0.0) != down {
            events.push(Event::Flipped);
        }
        self.meet_edges(events);
        self.meet_gates(events);
    }

    fn status(&self) -> Status {
        Status {
            streak: self.rules.near_misses.then_some(self.tally.streak),
            stage: self.course().map_or(0, |course| course.number),
            ..Status::one_life(self.tally.score, self.alive)
        }
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn player(&self) -> Vec2 {
        vec2(self.rules.start.x, self.flight.y)
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        self.gates.iter().flat_map(Gate::bars).for_each(|bar| visit(bar.centre));
    }
}
