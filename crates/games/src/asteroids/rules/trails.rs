//! Lines of crystals that graze hazards, so that following one makes near misses. A plan switches
//! this on, with traffic of geodes and with `SectorPlan::lines_corridors`.

use super::{
    Asteroids, Event,
    crystals::{Crystal, Crystals},
    rock::{Kind, Rock},
    sector_spawner::SectorSpawner,
};
use nearmiss_sim::{Vec2, geometry::wave, vec2};

pub const TRAIL_LENGTH: u32 = 9;
const WHOLE_TRAIL_POINTS: u32 = 500;
/// A trail passes this far from a rock's surface, where a rocket makes a near miss.
const CLEARANCE: f32 = 26.0;
/// A slalom's crystals are this far apart, and swing this far to each side.
const SPACING: f32 = 42.0;
const SWING: f32 = 26.0;
const SLALOM_ROOM: f32 = 90.0;
const GEODE_RADIUS: f32 = 20.0;
/// A corridor has this many slices without crystals between one trail and the next.
const SLICES_BETWEEN: u32 = 3;

impl SectorSpawner {
    /// A stone that would cross the latest slalom at this `lane` goes beside it instead.
    pub(super) fn clear_of_slalom(&self, lane: f32) -> f32 {
        let Some(slalom) = self.slalom_lane else { return lane };
        let offset = lane - slalom;
        if offset.abs() < SLALOM_ROOM { slalom + SLALOM_ROOM * offset.signum() } else { lane }
    }

    /// One wave of crystals from `start`, with a geode inside each of its two bends.
    pub(super) fn lay_slalom(
        &mut self,
        start: Vec2,
        velocity: Vec2,
        rocks: &mut Vec<Rock>,
        crystals: &mut Crystals,
    ) {
        let side = self.random.sign();
        self.slalom_lane = Some(start.y);
        crystals.trails += 1;
        for index in 0..TRAIL_LENGTH {
            let swing = side * wave(index as f32 / (TRAIL_LENGTH - 1) as f32);
            let at = start + vec2(index as f32 * SPACING, swing * SWING);
            crystals.add_to_trail(at, velocity);
            let is_bend = swing.abs() > 0.99;
            if is_bend {
                let inside = at - vec2(0.0, swing * (GEODE_RADIUS + CLEARANCE));
                rocks.push(self.new_rock(Kind::Geode, inside, velocity, GEODE_RADIUS));
            }
        }
    }
}

/// Trails follow a corridor's upper `side` (-1) and its lower (1) in turn.
pub fn line_corridor(wall: &Rock, side: f32, slice: u32, crystals: &mut Crystals) {
    let period = TRAIL_LENGTH + SLICES_BETWEEN;
    let lined_side = if (slice / period).is_multiple_of(2) { -1.0 } else { 1.0 };
    if side != lined_side || slice % period >= TRAIL_LENGTH {
        return;
    }
    if slice.is_multiple_of(period) {
        crystals.trails += 1;
    }
    crystals.add_to_trail(wall.at - vec2(0.0, side * (wall.radius + CLEARANCE)), wall.velocity);
}

impl Asteroids {
    /// Call for each crystal that is taken.
    pub(super) fn follow_trail(&mut self, crystal: &Crystal, events: &mut Vec<Event>) {
        if crystal.trail.is_none() {
            return;
        }
        if crystal.trail != self.crystals.following {
            self.crystals.following = crystal.trail;
            self.crystals.taken_of_trail = 0;
        }
        self.crystals.taken_of_trail += 1;
        if self.crystals.taken_of_trail == TRAIL_LENGTH {
            let points = self.earn_for_goal(WHOLE_TRAIL_POINTS);
            events.push(Event::WholeTrail { points });
        }
    }
}
