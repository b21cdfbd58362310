//! Sends [`sectors`](super::sectors) one after another, with a calm between them. `Rules::sectors`
//! switches this on.
//!
//! Nothing here depends on the rocket, so everyone on one seed meets the same course.

use super::{
    Asteroids, Event, FIELD,
    crystals::Crystals,
    rock::{Kind, Numbering, Rock},
    sectors::{CrystalChance, MOST_TRAFFIC, Sector, SectorPlan, Traffic},
    trails,
};
use nearmiss_sim::{
    DT, Pass, Random, Tick, Vec2,
    geometry::{SIDES, ramp, wave, wrap},
    seconds, ticks, vec2,
};
use std::ops::Range;

pub const SECTOR: Tick = ticks(20.0);
pub const CALM: Tick = ticks(3.0);
const SECTOR_POINTS: u32 = 200;
/// Slow traffic stops early, so as to be gone this many seconds into the next sector.
const OVERSTAY: f32 = 2.0;
/// A rock is freed this far past the left edge, where its tail and its pull have gone too.
const FREED_BEYOND: f32 = 170.0;
/// Debris is freed this far below the field.
const FREED_BELOW: f32 = 60.0;
/// Each launch is a golden section of the field below the last, so no height is left alone.
const LANE_STEP: f32 = 0.618 * FIELD.y;
const LANE_JITTER: Range<f32> = -30.0..30.0;
/// A splitter bursts after flying this far into the field.
const SPLIT_AFTER: Range<f32> = 260.0..520.0;

/// Half a corridor's clear width is this at its mouth, and narrows over `MOUTH_SECONDS`.
const MOUTH_HALF_WIDTH: f32 = 270.0;
const MOUTH_SECONDS: f32 = 4.0;
/// The middle of a corridor is a sum of waves: the height in px and the turns a second of each.
const WINDING: [(f32, f32); 2] = [(125.0, 0.085), (32.0, 0.21)];
/// The rocks behind a corridor's sides lie like bricks, too close together to fly among.
const BACKING_RADIUS: f32 = 42.0;
const BACKING_ROWS_APART: f32 = 62.0;

#[derive(Clone)]
pub struct SectorSpawner {
    pub plan: &'static SectorPlan,
    /// Which sector this is, from 1.
    pub number: u32,
    /// The ticks since it began.
    pub clock: Tick,
    /// For each of its kinds of traffic: the share of the wait for the next launch that is left.
    waits: [f32; MOST_TRAFFIC],
    /// For each of its kinds of traffic: the height of the last launch.
    lanes: [f32; MOST_TRAFFIC],
    /// Where in its winding this sector's corridor starts, in turns.
    phase: f32,
    /// The height of this sector's latest slalom.
    pub(super) slalom_lane: Option<f32>,
    /// How many slices of corridor there have been.
    slices: u32,
    pub(super) random: Random,
    numbering: Numbering,
}

impl Asteroids {
    pub(super) fn step_sectors(&mut self, events: &mut Vec<Event>) {
        let Some(sectors) = &mut self.sectors else { return };
        self.rocks.retain(|rock| !has_left(rock));
        if self.tally.is_resting() {
            return;
        }
        // The sector round the black hole lasts until the rocket is slung out.
        if self.slingshot.is_none() || sectors.clock == 0 {
            sectors.keep_time(events);
        }
        if sectors.clock == SECTOR {
            let points = self.earn(SECTOR_POINTS);
            events.push(Event::Cleared { points });
        }
        if self.slingshot.is_some_and(|it| it.is_arriving()) {
            return;
        }
        let traffic = self.traffic();
        if let Some(sectors) = &mut self.sectors {
            sectors.launch(traffic, &mut self.rocks, &mut self.crystals, events);
        }
    }
}

fn has_left(rock: &Rock) -> bool {
    rock.at.x <= -FREED_BEYOND || (rock.kind == Kind::Debris && rock.at.y >= FIELD.y + FREED_BELOW)
}

impl SectorSpawner {
    pub fn new(plan: &'static SectorPlan, number: u32, random: Random) -> Self {
        Self {
            plan,
            number,
            clock: 0,
            waits: [0.0; MOST_TRAFFIC],
            lanes: [0.0; MOST_TRAFFIC],
            phase: 0.0,
            slalom_lane: None,
            slices: 0,
            random,
            numbering: Numbering::default(),
        }
    }

    /// Puts stones on the field, so that nobody waits for the game to begin.
    pub fn lay_opening(&mut self, rocks: &mut Vec<Rock>, crystals: &mut Crystals) {
        for (index, &(at, radius)) in self.plan.opening.iter().enumerate() {
            let speed = self.random.between(self.plan.opening_speed.clone());
            let rock = self.new_rock(Kind::Stone, at, vec2(-speed, 0.0), radius);
            // Every other one has a crystal above it.
            let chance = if index.is_multiple_of(2) { 0.0 } else { 1.0 };
            crystals.scatter(&rock, CrystalChance { chance, count: 1 }, -1.0);
            rocks.push(rock);
        }
        if let Some(start) = self.plan.opening_slalom {
            self.lay_slalom(start, vec2(-self.plan.opening_speed.start, 0.0), rocks, crystals);
        }
    }

    pub fn new_rock(&mut self, kind: Kind, at: Vec2, velocity: Vec2, radius: f32) -> Rock {
        self.numbering.give(Rock::new(kind, at, velocity, radius, &mut self.random))
    }

    pub fn begin_next(&mut self) {
        self.number += 1;
        self.slalom_lane = None;
        self.clock = 0;
    }

    fn keep_time(&mut self, events: &mut Vec<Event>) {
        if self.clock >= SECTOR + CALM {
            self.begin_next();
        }
        if self.clock == 0 {
            self.waits = [0.0; MOST_TRAFFIC];
            self.phase = self.random.unit();
            self.lanes.fill_with(|| self.random.between(0.0..FIELD.y));
            events.push(Event::Sector(self.number));
        }
        self.clock += 1;
    }

    /// Launches each kind of traffic whose wait is over.
    fn launch(
        &mut self,
        sector: Sector,
        rocks: &mut Vec<Rock>,
        crystals: &mut Crystals,
        events: &mut Vec<Event>,
    ) {
        for (slot, &(traffic, launches_a_second)) in sector.iter().enumerate() {
            // Traffic that does not crowd keeps its spacing as it flies faster.
            let haste = if traffic.crowds { self.crowding() } else { self.speed_factor() };
            self.waits[slot] -= launches_a_second * DT * haste;
            if self.waits[slot] > 0.0 || !self.has_time_for(traffic) {
                continue;
            }
            self.waits[slot] += 1.0;
            events.push(Event::Launched(traffic.kind));
            if traffic.kind == Kind::Wall {
                self.launch_corridor(traffic, rocks, crystals);
                continue;
            }
            let lane = self.lanes[slot] + LANE_STEP + self.random.between(LANE_JITTER);
            self.lanes[slot] = wrap(lane, FIELD.y);
            let mut lane = self.lanes[slot].clamp(traffic.margin, FIELD.y - traffic.margin);
            if traffic.kind == Kind::Stone {
                lane = self.clear_of_slalom(lane);
            }
            let rock = self.rock_in_lane(traffic, lane);
            if traffic.kind == Kind::Geode {
                self.lay_slalom(rock.at, rock.velocity, rocks, crystals);
                continue;
            }
            let toward_middle = (FIELD.y / 2.0 - rock.at.y).signum();
            crystals.scatter(&rock, traffic.crystals, toward_middle);
            rocks.push(rock);
        }
    }

    /// How many times denser than in the first sector the traffic is.
    fn crowding(&self) -> f32 {
        1.0 + self.plan.crowd_step * (self.number - 1).pow(2) as f32
    }

    /// How many times faster than in the first sector everything flies.
    fn speed_factor(&self) -> f32 {
        (1.0 + self.plan.speed_step * (self.number - 1) as f32).min(self.plan.top_speed_factor)
    }

    fn has_time_for(&self, traffic: &Traffic) -> bool {
        let crossing = traffic.warning + FIELD.x / (traffic.speed.start * self.speed_factor());
        self.clock < SECTOR && seconds(self.clock) + crossing < seconds(SECTOR + CALM) + OVERSTAY
    }

    /// A rock that enters the field after its warning, and crosses the middle at height `lane`.
    fn rock_in_lane(&mut self, traffic: &Traffic, lane: f32) -> Rock {
        let speed = self.random.between(traffic.speed.clone()) * self.speed_factor();
        let slant = traffic.slant * self.random.between(-1.0..1.0);
        let radius = *self.random.pick(traffic.radii);
        let x = FIELD.x + radius + speed * traffic.warning;
        let at = vec2(x, lane - slant * (x - FIELD.x / 2.0));
        let mut rock = self.new_rock(traffic.kind, at, vec2(-1.0, slant) * speed, radius);
        if traffic.kind == Kind::Splitter {
            rock.fuse = ticks(traffic.warning + self.random.between(SPLIT_AFTER) / speed);
        }
        rock
    }

    /// One slice of a corridor: a rock on each side, and more behind them out to the edges.
    fn launch_corridor(
        &mut self,
        traffic: &Traffic,
        rocks: &mut Vec<Rock>,
        crystals: &mut Crystals,
    ) {
        self.slices += 1;
        let time = seconds(self.clock);
        let mut middle = FIELD.y / 2.0;
        for (height, turns) in WINDING {
            middle += height * wave(self.phase + turns * time * self.speed_factor());
        }
        let half_width =
            ramp(MOUTH_HALF_WIDTH, self.plan.corridor_half_width, time / MOUTH_SECONDS);
        for side in SIDES {
            let mut wall = self.rock_in_lane(traffic, middle);
            wall.at.y += side * (half_width + wall.radius);
            if self.plan.lines_corridors {
                trails::line_corridor(&wall, side, self.slices, crystals);
            } else {
                crystals.scatter(&wall, traffic.crystals, -side);
            }
            rocks.push(wall);
            self.fill_behind(&wall, side, rocks);
        }
    }

    fn fill_behind(&mut self, wall: &Rock, side: f32, rocks: &mut Vec<Rock>) {
        // Every other slice begins a row further out.
        let first_row = (1 + self.slices % 2) as f32;
        let mut at = wall.at + vec2(0.0, side * BACKING_ROWS_APART * first_row);
        while (at.y - FIELD.y / 2.0) * side < FIELD.y / 2.0 + BACKING_RADIUS {
            let mut backing = self.new_rock(Kind::Backing, at, wall.velocity, BACKING_RADIUS);
            // Only the rocks that face the corridor score.
            backing.pass = Pass::Spent;
            rocks.push(backing);
            at.y += side * BACKING_ROWS_APART * 2.0;
        }
    }
}
