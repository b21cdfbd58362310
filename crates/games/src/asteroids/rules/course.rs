//! Deluxe's rocks: the route's sectors, one after another, with a calm between them.
//! Nothing here depends on the rocket, so everyone on one seed meets the same course.

use super::{
    COURSE_STREAM, Event, FIELD,
    acts::{HOLE_FROM, HOLE_RADIUS, HOLE_VELOCITY, LEG, SECTORS_A_LEG},
    rewards::Rewards,
    rock::{Kind, Numbering, Rock},
    sectors::{BELT, Crystals, MOST_TRAFFIC, Route, Sector, Traffic},
};
use nearmiss_sim::{
    DT, Journey, Leg, Pass, Random, Tick,
    geometry::{SIDES, ramp, wave, wrap},
    seconds, ticks, vec2,
};
use std::ops::Range;

pub const SECTOR: Tick = ticks(20.0);
pub const CALM: Tick = ticks(3.0);
/// Slow traffic stops early, so as to be gone this many seconds into the next sector.
const OVERSTAY: f32 = 2.0;
/// A rock is freed this far past the left edge, where its tail and its pull have gone too.
const FREED_BEYOND: f32 = 170.0;
/// Each launch is a golden section of the field below the last, so no height is left alone.
const LANE_STEP: f32 = 0.618 * FIELD.y;
const LANE_JITTER: Range<f32> = -30.0..30.0;
/// A splitter bursts after flying this far into the field.
const SPLIT_AFTER: Range<f32> = 260.0..520.0;

/// Half a corridor's clear width narrows from the first to the second over `MOUTH_SECONDS`.
const CORRIDOR_HALF_WIDTH: (f32, f32) = (270.0, 78.0);
const MOUTH_SECONDS: f32 = 4.0;
/// The middle of a corridor is a sum of waves: the height in px and the turns a second of each.
const WINDING: [(f32, f32); 2] = [(125.0, 0.085), (32.0, 0.21)];
/// The rocks behind a corridor's sides lie like bricks, too close together to fly among.
const BACKING_RADIUS: f32 = 42.0;
const BACKING_ROWS_APART: f32 = 62.0;

#[derive(Clone)]
pub struct Course {
    pub route: &'static Route,
    /// From 1.
    pub sector: u32,
    /// The ticks since this sector began.
    pub clock: Tick,
    /// For each of the sector's traffic: the share of the wait for its next launch that is left.
    waits: [f32; MOST_TRAFFIC],
    /// For each of the sector's traffic: the height of its last launch.
    lanes: [f32; MOST_TRAFFIC],
    /// Where in its winding this sector's corridor starts, in turns.
    phase: f32,
    /// How many slices of corridor there have been.
    slices: u32,
    random: Random,
    numbering: Numbering,
}

impl Course {
    pub fn new(
        route: &'static Route,
        seed: u64,
        rocks: &mut Vec<Rock>,
        rewards: &mut Rewards,
    ) -> Self {
        let mut random = Random::new(seed, COURSE_STREAM);
        let mut numbering = Numbering::default();
        let sector = 1 + SECTORS_A_LEG * u32::from(rewards.tally.place());
        for (index, &(at, radius)) in route.opening.iter().enumerate() {
            let velocity = vec2(-random.between(BELT.speed), 0.0);
            let rock = Rock::new(Kind::Stone, at, velocity, radius, &mut random);
            // Every other one has a crystal above it.
            let crystals = Crystals { chance: (index % 2) as f32, count: 1 };
            rewards.scatter_crystals(&rock, crystals, -1.0);
            rocks.push(numbering.give(rock));
        }
        let (waits, lanes) = ([0.0; MOST_TRAFFIC], [0.0; MOST_TRAFFIC]);
        Self { route, sector, clock: 0, waits, lanes, phase: 0.0, slices: 0, random, numbering }
    }

    pub fn step(&mut self, rocks: &mut Vec<Rock>, rewards: &mut Rewards, events: &mut Vec<Event>) {
        rocks.retain(|rock| {
            rock.at.x > -FREED_BEYOND && (rock.kind != Kind::Debris || rock.at.y < FIELD.y + 60.0)
        });
        let journey = rewards.tally.journey;
        if rewards.tally.is_resting() {
            return;
        }
        if self.clock >= SECTOR + CALM || journey.is_some_and(|it| it.clock == 0) {
            (self.sector, self.clock) = (self.sector + 1, 0);
        }
        if let Some(Journey { leg: Leg::Finale, clock, .. }) = journey {
            rewards.tally.advance_to((clock + 1) as f32 / LEG as f32);
            if self.clock == 0 && self.sector % SECTORS_A_LEG == 1 {
                let hole =
                    Rock::new(Kind::Hole, HOLE_FROM, HOLE_VELOCITY, HOLE_RADIUS, &mut self.random);
                rocks.insert(0, self.numbering.give(hole));
            }
        }
        if self.clock == 0 {
            (self.waits, self.phase) = ([0.0; MOST_TRAFFIC], self.random.unit());
            self.lanes.fill_with(|| self.random.between(0.0..FIELD.y));
            events.push(Event::Sector(self.sector));
        }
        self.clock += 1;
        if self.clock == SECTOR {
            events.push(Event::Cleared { points: rewards.clear_sector() });
        }
        let crowding = 1.0 + self.route.crowd_step * (self.sector - 1).pow(2) as f32;
        for (slot, &(traffic, rate)) in self.traffic(journey.as_ref()).iter().enumerate() {
            self.waits[slot] -=
                rate * DT * if traffic.crowds { crowding } else { self.speed_factor() };
            if self.waits[slot] > 0.0 || !self.has_time_for(traffic) {
                continue;
            }
            self.waits[slot] += 1.0;
            events.push(Event::Launched(traffic.kind));
            if traffic.kind == Kind::Wall {
                self.launch_corridor(traffic, rocks, rewards);
            } else {
                let lane = self.lanes[slot] + LANE_STEP + self.random.between(LANE_JITTER);
                self.lanes[slot] = wrap(lane, FIELD.y);
                let rock = self.rock(traffic, self.lanes[slot]);
                let toward_middle = (FIELD.y / 2.0 - rock.at.y).signum();
                rewards.scatter_crystals(&rock, traffic.crystals, toward_middle);
                rocks.push(self.numbering.give(rock));
            }
        }
    }

    /// This sector's, or that which a twist puts in its place.
    pub fn traffic(&self, journey: Option<&Journey>) -> Sector {
        let shift = journey.map_or(0, |it| i32::from(it.hazards_of()) - i32::from(it.place()));
        self.route.sector(self.sector.saturating_add_signed(shift * SECTORS_A_LEG as i32))
    }

    /// How many times faster than in the first sector everything flies.
    fn speed_factor(&self) -> f32 {
        (1.0 + self.route.speed_step * (self.sector - 1) as f32).min(self.route.top_speed_factor)
    }

    fn has_time_for(&self, traffic: &Traffic) -> bool {
        let crossing = traffic.warning + FIELD.x / (traffic.speed.start * self.speed_factor());
        self.clock < SECTOR && seconds(self.clock) + crossing < seconds(SECTOR + CALM) + OVERSTAY
    }

    /// A rock that enters the field after its warning, and crosses the middle at height `lane`.
    fn rock(&mut self, traffic: &Traffic, lane: f32) -> Rock {
        let speed = self.random.between(traffic.speed.clone()) * self.speed_factor();
        let slant = traffic.slant * self.random.between(-1.0..1.0);
        let radius = *self.random.pick(traffic.radii);
        let x = FIELD.x + radius + speed * traffic.warning;
        let at = vec2(x, lane - slant * (x - FIELD.x / 2.0));
        let mut rock =
            Rock::new(traffic.kind, at, vec2(-1.0, slant) * speed, radius, &mut self.random);
        if traffic.kind == Kind::Splitter {
            rock.fuse = ticks(traffic.warning + self.random.between(SPLIT_AFTER) / speed);
        }
        rock
    }

    /// One slice of a corridor: a rock on each side, and more behind them out to the edges.
    fn launch_corridor(&mut self, traffic: &Traffic, rocks: &mut Vec<Rock>, rewards: &mut Rewards) {
        self.slices += 1;
        let time = seconds(self.clock);
        let mut middle = FIELD.y / 2.0;
        for (height, turns) in WINDING {
            middle += height * wave(self.phase + turns * time * self.speed_factor());
        }
        let half_width = ramp(CORRIDOR_HALF_WIDTH.0, CORRIDOR_HALF_WIDTH.1, time / MOUTH_SECONDS);
        for side in SIDES {
            let mut rock = self.rock(traffic, middle);
            rock.at.y += side * (half_width + rock.radius);
            rewards.scatter_crystals(&rock, traffic.crystals, -side);
            rocks.push(self.numbering.give(rock));
            // Only the rocks that face the corridor score.
            (rock.kind, rock.radius, rock.pass) = (Kind::Backing, BACKING_RADIUS, Pass::Spent);
            rock.at.y += side * BACKING_ROWS_APART * (1 + self.slices % 2) as f32;
            while (rock.at.y - FIELD.y / 2.0) * side < FIELD.y / 2.0 + rock.radius {
                rocks.push(self.numbering.give(Rock { look: self.random.unit(), ..rock }));
                rock.at.y += side * BACKING_ROWS_APART * 2.0;
            }
        }
    }
}
