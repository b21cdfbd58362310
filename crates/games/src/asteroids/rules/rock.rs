//! The hazards. All are circles, and all but debris fly straight. Splitters also burst, and wells and
//! the black hole also pull.

use super::Event;
use nearmiss_sim::{DT, Pass, Random, Tick, Vec2, ticks, vec2};

/// A splitter shows its shards' paths for this long before it bursts.
pub const CRACK_WARNING: Tick = ticks(0.8);
const SHARD_RADIUS: f32 = 10.0;
/// What the burst adds to the velocity of each shard.
const SHARD_KICKS: [Vec2; 3] = [vec2(-30.0, -95.0), vec2(-80.0, 0.0), vec2(-30.0, 95.0)];
/// A well's pull fades from this speed at its centre to nothing at its reach. It is less than the
/// rocket's own speed, so there is always a way out.
pub const WELL_PULL: f32 = 170.0;
pub const WELL_REACH: f32 = 170.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Stone,
    Splitter,
    Shard,
    /// Part of a corridor's side.
    Wall,
    /// What fills the field behind a corridor's sides.
    Backing,
    Comet,
    Giant,
    Well,
    /// It falls toward the hole.
    Debris,
    /// Nothing smashes it.
    Hole,
    /// A stone that a trail of crystals bends round.
    Geode,
    /// What the hyperdrive brings. It is never among the hazards.
    Ice,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rock {
    /// Tells it from the others, for bots.
    pub number: u32,
    pub kind: Kind,
    pub at: Vec2,
    pub velocity: Vec2,
    pub radius: f32,
    /// From 0 to 1; tells one rock's shape and spin from another's.
    pub look: f32,
    /// The ticks until a splitter bursts; 0 for every other kind.
    pub fuse: Tick,
    pub pass: Pass,
}

impl Rock {
    pub fn new(kind: Kind, at: Vec2, velocity: Vec2, radius: f32, random: &mut Random) -> Self {
        let look = random.unit();
        Self { number: 0, kind, at, velocity, radius, look, fuse: 0, pass: Pass::Far }
    }

    /// The clear distance to a circle; 0 or less when they touch.
    pub fn gap(&self, centre: Vec2, radius: f32) -> f32 {
        self.at.distance(centre) - self.radius - radius
    }

    pub fn pulls(&self) -> bool {
        matches!(self.kind, Kind::Well | Kind::Hole)
    }

    pub fn is_cracking(&self) -> bool {
        (1..=CRACK_WARNING).contains(&self.fuse)
    }

    /// What a splitter becomes. The shards start inside it, so none can appear on the rocket.
    pub fn shards(&self) -> [Self; 3] {
        let shard = Self { kind: Kind::Shard, radius: SHARD_RADIUS, fuse: 0, ..*self };
        let mut shards = [shard; 3];
        for (index, shard) in shards.iter_mut().enumerate() {
            shard.velocity += SHARD_KICKS[index];
            shard.number += 1 + index as u32;
        }
        shards
    }
}

/// Gives each new rock its number.
#[derive(Clone, Default)]
pub struct Numbering(u32);

impl Numbering {
    pub fn give(&mut self, rock: Rock) -> Rock {
        // The numbers between are for its shards.
        self.0 += 1 + SHARD_KICKS.len() as u32;
        Rock { number: self.0, ..rock }
    }
}

/// Moves every rock on by one tick.
pub fn fly(rocks: &mut Vec<Rock>, events: &mut Vec<Event>) {
    for index in 0..rocks.len() {
        let rock = &mut rocks[index];
        rock.at += rock.velocity * DT;
        if rock.fuse == 0 {
            continue;
        }
        rock.fuse -= 1;
        if rock.fuse == CRACK_WARNING {
            events.push(Event::Cracking);
        } else if rock.fuse == 0 {
            events.push(Event::Split { at: rock.at });
            let [upper, middle, lower] = rock.shards();
            *rock = middle;
            rocks.extend_from_slice(&[upper, lower]);
        }
    }
}

/// The velocity that the wells among `rocks` add to a rocket at `at`.
pub fn pull(rocks: &[Rock], at: Vec2, hole_reach: f32) -> Vec2 {
    let mut pull = Vec2::ZERO;
    for well in rocks.iter().filter(|rock| rock.pulls()) {
        let reach = if well.kind == Kind::Hole { hole_reach } else { WELL_REACH };
        let closeness = (1.0 - well.at.distance(at) / reach).max(0.0);
        pull += (well.at - at).normalize_or_zero() * WELL_PULL * closeness;
    }
    pull.clamp_length_max(WELL_PULL)
}
