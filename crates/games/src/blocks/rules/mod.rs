//! The rules. Lengths are in px, speeds in px/s, and y points down.
//!
//! A square falls, or rises while action is held, as [`gate`]s slide toward it. In Classic they
//! come as random [`pairs`]; in Deluxe a [`course`] plays them in [`patterns`], through
//! three [`acts`] and a finale.

pub mod acts;
pub mod course;
pub mod gate;
pub mod modes;
mod pairs;
pub mod patterns;
mod sight;

use acts::{BARS_BURST, FEATHER, NEAR_MISSES_A_SHIELD, RINGMASTER, RINGS_TAKEN, RINGS_TO_WIN};
use course::Course;
use gate::Gate;
use modes::Rules;
use nearmiss_sim::{
    DT, Game, Input, Journey, Leg, NearMiss, Random, Setup, Status, Tally, Thing, Tick, Vec2,
    geometry::{Rect, SLACK},
    step_and_retain, vec2,
};
use patterns::Style;

pub const FIELD: Vec2 = vec2(480.0, 450.0);
const NEAR_MISS_POINTS: u32 = 25;
const PATTERN_POINTS: u32 = 100;
const RING_POINTS: u32 = 75;
const BURST_POINTS: u32 = 50;
const RING_REACH: f32 = 24.0;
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
    Ring {
        at: Vec2,
        points: u32,
    },
    ShieldEarned,
    /// The square has gone through this bar. Only in fever does that score.
    Burst {
        bar: Rect,
        points: u32,
    },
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
    pub rules: Rules,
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
    /// Near misses toward the next shield.
    pub charge: u32,
    /// The rings that have been taken in the finale.
    pub jams: u32,
    /// The time that practice has skipped, since the course hardens with time.
    skipped: Tick,
}

impl Blocks {
    pub fn new(rules: &Rules, setup: &Setup) -> Self {
        const ROOM_FOR_GATES: usize = 16;
        let (seed, tally) = (setup.seed, Tally::new(rules.itinerary, setup));
        let skipped = Tick::from(setup.checkpoint) * (acts::ACT + Journey::CHOICE);
        let (mut gates, mut random) =
            (Vec::with_capacity(ROOM_FOR_GATES), Random::new(seed, COURSE_STREAM));
        let spawner = if let Some(route) = rules.route {
            Spawner::Patterns(Course::new(
                route,
                rules,
                (skipped, tally.journey.as_ref()),
                random,
                &mut gates,
            ))
        } else {
            pairs::step(rules, 0, &mut gates, &mut random);
            Spawner::Pairs(random)
        };
        Self {
            rules: *rules,
            flight: Flight { y: rules.start.y, speed: 0.0 },
            lifting: false,
            look: Random::new(seed, LOOK_STREAM).unit(),
            gates,
            spawner,
            scroll: 0.0,
            distance: 0.0,
            alive: true,
            tally,
            charge: 0,
            jams: 0,
            skipped,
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

    /// The same, times how hard.
    pub fn pull(&self, ahead: f32) -> f32 {
        self.down(ahead) * self.tally.factor(FEATHER.0, FEATHER.1)
    }

    pub fn reach(&self) -> Option<f32> {
        self.rules.near_miss_gap.map(|gap| self.tally.reach(gap))
    }

    /// How near the square's centre must come to a ring's to take it.
    pub fn ring_reach(&self) -> f32 {
        RING_REACH * self.tally.factor(RINGMASTER.0, RINGMASTER.1)
    }

    pub fn square(&self) -> Rect {
        // Lesson: size
        let side = self.tally.body(self.rules.size);
        Rect::around(self.player(), vec2(side, side))
    }

    fn slide_gates(&mut self, now: Tick, events: &mut Vec<Event>) {
        // Lesson: scroll
        self.scroll = self.rules.scroll_at(now);
        let slide = self.scroll * DT;
        self.distance += slide;

        step_and_retain(&mut self.gates, |gate| gate.slide(slide, events));
        match &mut self.spawner {
            Spawner::Pairs(random) => pairs::step(&self.rules, now, &mut self.gates, random),
            Spawner::Patterns(course) => {
                self.tally.journey.iter().for_each(|journey| course.follow(journey));
                course.step(now, self.scroll, &mut self.gates, events);
            }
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
            if !self.tally.is_mighty() && !self.tally.is_resting() {
                self.tally.streak.end();
            }
            events.push(Event::Bounced { speed });
        } else {
            let (obstacle, y) =
                if y > half { (Obstacle::Floor, FIELD.y) } else { (Obstacle::Ceiling, 0.0) };
            self.alive = false;
            events.push(Event::Hit { obstacle, at: vec2(self.rules.start.x, y) });
        }
    }

    fn meet_gates(&mut self, events: &mut Vec<Event>) {
        let square = self.square();
        let bar_reach = square.half.x + self.reach().unwrap_or(0.0);
        let ring_reach = self.ring_reach();
        for index in 0..self.gates.len() {
            // Most gates are too far to the side for their heights to be worth working out.
            let gate = &self.gates[index];
            let beside = gate.distance_beside(square.centre.x) - SLACK;
            if beside <= bar_reach || gate.passes.iter().any(|pass| pass.is_close()) {
                for (number, bar) in gate.standing() {
                    self.meet_bar((index, number), bar, events);
                }
            }
            if beside <= ring_reach {
                self.meet_ring(index, ring_reach, events);
            }
            let gate = &mut self.gates[index];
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

    fn meet_bar(&mut self, (index, number): (usize, usize), bar: Rect, events: &mut Vec<Event>) {
        let (square, reach) = (self.square(), self.reach());
        let (gate, at) = (&mut self.gates[index], bar.nearest(square.centre));
        if self.alive && bar.touches(square) {
            if !self.tally.spares() {
                self.alive = false;
                return events.push(Event::Hit { obstacle: Obstacle::Bar, at });
            }
            let is_mighty = u32::from(self.tally.is_mighty());
            gate.is_burst[number] = true;
            self.tally.note_feat(BARS_BURST, |bars| bars + is_mighty);
            events.push(Event::Burst { bar, points: self.tally.earn(BURST_POINTS * is_mighty) });
        } else if let Some(reach) = reach
            && let Some(gap) = gate.passes[number].least_gap(bar.gap(square), reach)
        {
            events.push(Event::NearMiss(self.tally.graded_near_miss(
                at,
                NEAR_MISS_POINTS,
                gap / reach,
            )));
            self.charge_shield(events);
        }
    }

    /// Overtime gives no more shields.
    fn charge_shield(&mut self, events: &mut Vec<Event>) {
        let Some(journey) =
            self.tally.journey.as_mut().filter(|it| it.shields == 0 && !it.is_cleared())
        else {
            return;
        };
        self.charge = (self.charge + 1) % NEAR_MISSES_A_SHIELD;
        if self.charge == 0 {
            journey.shields = 1;
            events.push(Event::ShieldEarned);
        }
    }

    fn meet_ring(&mut self, index: usize, reach: f32, events: &mut Vec<Event>) {
        let is_near = |at: &Vec2| at.distance(self.player()) <= reach;
        let Some(at) = self.gates[index].ring_at(0.0).filter(is_near) else { return };
        self.gates[index].ring = None;
        self.tally.note_feat(RINGS_TAKEN, |rings| rings + 1);
        events.push(Event::Ring { at, points: self.tally.earn(RING_POINTS) });
        if self.tally.has(RINGMASTER.0) {
            self.tally.streak.renew();
        }
        if self.tally.leg() == Some(Leg::Finale) {
            self.jams += 1;
            self.tally.advance_to(self.jams as f32 / RINGS_TO_WIN as f32);
        }
    }
}

impl Game for Blocks {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        if self.tally.step(self.player()) == Some(Leg::Victory) {
            let bars = self.gates.drain(..).flat_map(|gate| gate.standing());
            events.extend(bars.map(|(_, bar)| Event::Burst { bar, points: 0 }));
        }
        let (down, pull) = (self.down(0.0), self.pull(0.0));
        self.tally.add(self.rules.survival_points(now) - self.rules.survival_points(now - 1));
        self.lifting = input.action;
        self.flight = self.rules.fly(self.flight, self.lifting, pull);
        self.slide_gates(now + self.skipped, events);
        if self.down(0.0) != down {
            events.push(Event::Flipped);
        }
        self.meet_edges(events);
        self.meet_gates(events);
    }

    fn status(&self) -> Status {
        let status = Status::one_life(self.tally.score, self.alive);
        self.course()
            .map_or(status, |course| self.tally.status(Status { stage: course.number, ..status }))
    }

    fn field(&self) -> Vec2 {
        FIELD
    }

    fn player(&self) -> Vec2 {
        vec2(self.rules.start.x, self.flight.y)
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        self.gates.iter().flat_map(Gate::standing).for_each(|(_, bar)| visit(bar.centre));
    }

    fn things(&self, see: &mut dyn FnMut(Thing)) {
        sight::things(self, see);
    }
}
