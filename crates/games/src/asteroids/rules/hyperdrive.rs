//! Fever as a hyperdrive: a large, fast rocket in a storm of ice, where each burst sets off its
//! neighbours. `Rules::has_hyperdrive` switches this on.
//!
//! The ice is harmless and has a random stream of its own, so the course goes on as it would have.

use super::{
    Asteroids, Event, FIELD,
    journey::ROCKS_SMASHED_IN_FEVER,
    rock::{Kind, Numbering, Rock},
};
use nearmiss_sim::{DT, Random, Tick, Vec2, geometry::wave, ticks, vec2};
use std::f32::consts::TAU;

/// The rocket is this many times as large, and as fast.
pub const SIZE: f32 = 2.0;
pub const HASTE: f32 = 1.5;
const BURST_POINTS: u32 = 5;

/// The storm begins with this many clusters on the field.
const FIRST_CLUSTERS: u8 = 5;
const ICE_RADIUS: f32 = 15.0;
const ICE_VELOCITY: Vec2 = vec2(-640.0, 0.0);
const CLUSTER_EVERY: Tick = ticks(0.15);
const CLUSTER_SIZE: u8 = 9;

/// A blast bursts whatever is within this many px of its rock, after this long.
const CHAIN_REACH: f32 = 36.0;
const CHAIN_DELAY: Tick = ticks(0.075);
pub const BLAST_LASTS: Tick = ticks(0.6);
/// The end of the hyperdrive bursts everything this near, so that the rocket lands in the clear.
pub const LANDING_REACH: f32 = 230.0;

/// What is left of a rock that has burst.
#[derive(Clone, Copy)]
pub struct Blast {
    pub rock: Rock,
    pub age: Tick,
    /// Its place in its chain, from 0.
    pub link: u8,
}

#[derive(Clone)]
pub struct Hyperdrive {
    pub is_on: bool,
    pub ice: Vec<Rock>,
    pub blasts: Vec<Blast>,
    random: Random,
    numbering: Numbering,
}

impl Hyperdrive {
    pub fn new(random: Random) -> Self {
        const ROOM: usize = 160;
        let ice = Vec::with_capacity(ROOM);
        let blasts = Vec::with_capacity(ROOM);
        Self { is_on: false, ice, blasts, random, numbering: Numbering::default() }
    }

    /// A ring, an arrowhead or a snake, close enough together to burst as one chain.
    fn send_cluster(&mut self, x: f32) {
        let front = vec2(x, self.random.between(70.0..FIELD.y - 70.0));
        let shape = self.random.below(3);
        for index in 0..CLUSTER_SIZE {
            let turns = f32::from(index) / f32::from(CLUSTER_SIZE);
            let from_middle = f32::from(index) - f32::from(CLUSTER_SIZE / 2);
            let offset = match shape {
                0 => (Vec2::X + Vec2::from_angle(turns * TAU)) * 58.0,
                1 => vec2(from_middle.abs(), from_middle) * 28.0,
                _ => vec2(turns * 320.0, wave(turns) * 40.0),
            };
            let at = front + offset;
            let ice = Rock::new(Kind::Ice, at, ICE_VELOCITY, ICE_RADIUS, &mut self.random);
            self.ice.push(self.numbering.give(ice));
        }
    }
}

impl Asteroids {
    /// `factor` while the hyperdrive is on, and otherwise 1.
    pub fn in_hyperdrive(&self, factor: f32) -> f32 {
        if self.hyperdrive.is_on { factor } else { 1.0 }
    }

    pub(super) fn step_hyperdrive(&mut self, now: Tick, events: &mut Vec<Event>) {
        let was_on = self.hyperdrive.is_on;
        self.hyperdrive.is_on = self.rules.has_hyperdrive && self.tally.is_in_fever();
        self.spread_blasts(events);
        if self.hyperdrive.is_on && !was_on {
            for index in 0..FIRST_CLUSTERS {
                self.hyperdrive.send_cluster(FIELD.x - 100.0 * f32::from(index + 1));
            }
        }
        if self.hyperdrive.is_on {
            if now.is_multiple_of(CLUSTER_EVERY) {
                self.hyperdrive.send_cluster(FIELD.x + 2.0 * ICE_RADIUS);
            }
            self.hyperdrive.ice.retain_mut(|ice| {
                ice.at += ice.velocity * DT;
                ice.at.x > -2.0 * ICE_RADIUS
            });
            self.burst_within(self.rocket, self.radius(), 0, events);
        } else if was_on {
            self.burst_within(self.rocket, LANDING_REACH, 0, events);
            self.hyperdrive.ice.clear();
            events.push(Event::Landed);
        }
    }

    fn spread_blasts(&mut self, events: &mut Vec<Event>) {
        // By index, since the list grows on the way.
        for index in 0..self.hyperdrive.blasts.len() {
            let blast = &mut self.hyperdrive.blasts[index];
            blast.rock.at += blast.rock.velocity * DT;
            blast.age += 1;
            // It slows down once it has done its work, so that the chain stays in sight.
            if blast.age == CHAIN_DELAY {
                blast.rock.velocity *= 0.4;
            }
            let Blast { rock, age, link } = *blast;
            if age == CHAIN_DELAY && self.hyperdrive.is_on {
                let reach = rock.radius + CHAIN_REACH;
                self.burst_within(rock.at, reach, link.saturating_add(1), events);
            }
        }
        self.hyperdrive.blasts.retain(|blast| blast.age < BLAST_LASTS);
    }

    /// What has yet to enter the field is spared, or a chain would eat the course ahead.
    fn burst_within(&mut self, centre: Vec2, reach: f32, link: u8, events: &mut Vec<Event>) {
        let is_caught = |rock: &Rock| {
            let within = reach + rock.radius;
            let is_near = rock.at.distance_squared(centre) <= within * within;
            is_near && rock.at.x - rock.radius < FIELD.x && rock.kind != Kind::Hole
        };
        while let Some(index) = self.rocks.iter().position(is_caught) {
            let rock = self.rocks.remove(index);
            self.burst(&rock, link, events);
        }
        while let Some(index) = self.hyperdrive.ice.iter().position(is_caught) {
            let ice = self.hyperdrive.ice.swap_remove(index);
            self.burst(&ice, link, events);
        }
    }

    pub(super) fn burst(&mut self, rock: &Rock, link: u8, events: &mut Vec<Event>) {
        self.hyperdrive.blasts.push(Blast { rock: *rock, age: 0, link });
        self.tally.count_feat(ROCKS_SMASHED_IN_FEVER);
        let points = self.earn(BURST_POINTS);
        events.push(Event::Burst { rock: *rock, link, points });
    }
}
