//! The finale: three passes round the black hole, each closer than the last, sling the rocket out.
//! `Finale::Slingshot` switches this on.
//!
//! What the hole throws depends only on the time, so it is the same however the passes go.

use super::{
    Asteroids, Event, FIELD, OVERTIME_CRYSTALS_STREAM, OVERTIME_STREAM,
    rock::{Kind, Rock},
};
use nearmiss_sim::{Chapter, DT, Random, Tick, Vec2, ticks, vec2};
use std::f32::consts::TAU;

pub const CENTRE: Vec2 = vec2(430.0, 300.0);
pub const HOLE_RADIUS: f32 = 62.0;
const ARRIVES_FROM: Vec2 = vec2(FIELD.x + 220.0, CENTRE.y);
const ARRIVAL_VELOCITY: Vec2 = vec2(-220.0, 0.0);
/// How hard it pulls debris, in px/s².
const GRAVITY: f32 = 55.0;

/// The radius of each pass's ring. Taking all the beacons of a ring makes the pass.
pub const RINGS: [f32; 3] = [215.0, 170.0, 128.0];
pub const BEACONS: usize = 14;
pub const BEACON_REACH: f32 = 34.0;
const FIRST_RING_AFTER: Tick = ticks(3.5);
pub const NEXT_RING_AFTER: Tick = ticks(2.5);
const BEACON_POINTS: u32 = 100;
const PASS_POINTS: u32 = 1000;

/// A flare is shards that fly out from inside the hole's rim, along paths that it shows first.
const FLARE_EVERY: Tick = ticks(5.0);
pub const FLARE_WARNING: Tick = ticks(1.2);
const FLARE_SHARDS: [u32; 5] = [4, 6, 7, 8, 9];
pub const SHARD_SPEED: f32 = 150.0;
pub const SHARD_RADIUS: f32 = 10.0;

const SLING_SPEED: f32 = 900.0;
const SLUNG_TO: f32 = FIELD.x - 90.0;
const SLING_LASTS: Tick = ticks(0.9);
/// When a clock has run out, the hole's radius grows by this many px/s. In overtime it first comes
/// back, behind the rocket.
const SWELLING: f32 = 70.0;
const RETURNS_AT: Vec2 = vec2(-120.0, CENTRE.y);

#[derive(Clone, Copy, Default)]
pub struct Slingshot {
    pub clock: Tick,
    pub passes: usize,
    /// The ticks until this pass's ring is there.
    pub opens_in: Tick,
    pub taken: [bool; BEACONS],
}

impl Slingshot {
    /// No debris comes yet, so that there is time to read what to do.
    pub fn is_arriving(&self) -> bool {
        self.clock < FIRST_RING_AFTER
    }

    pub fn ring(&self) -> Option<f32> {
        if self.opens_in > 0 { None } else { RINGS.get(self.passes).copied() }
    }

    /// The beacons that are still to be taken, each with its index.
    pub fn beacons(self) -> impl Iterator<Item = (usize, Vec2)> {
        (0..BEACONS).filter(move |&index| !self.taken[index]).filter_map(move |index| {
            let way = Vec2::from_angle(TAU * index as f32 / BEACONS as f32);
            Some((index, CENTRE + way * self.ring()?))
        })
    }

    /// How many beacons have been taken, of all the rings.
    pub fn charge(&self) -> usize {
        self.passes * BEACONS + self.taken.iter().filter(|&&is_taken| is_taken).count()
    }

    pub fn flare_in(&self) -> Tick {
        FLARE_EVERY - 1 - self.clock % FLARE_EVERY
    }

    /// The directions of the next flare's shards.
    pub fn flare_paths(&self) -> impl Iterator<Item = Vec2> + use<> {
        let flare = (self.clock / FLARE_EVERY) as usize;
        let count = FLARE_SHARDS[flare.min(FLARE_SHARDS.len() - 1)];
        (0..count).map(move |at| Vec2::from_angle(flare as f32 + TAU * at as f32 / count as f32))
    }
}

impl Asteroids {
    pub(super) fn step_slingshot(&mut self, events: &mut Vec<Event>) {
        let Some(journey) = &self.tally.journey else { return };
        match journey.chapter {
            Chapter::Finale => self.circle_hole(events),
            Chapter::Victory if journey.clock == 0 => self.leave_hole(events),
            Chapter::Victory if journey.clock < SLING_LASTS => {
                self.rocket.x += (SLUNG_TO - self.rocket.x).clamp(0.0, SLING_SPEED * DT);
            }
            Chapter::Overtime if journey.overdue() == 1 => self.add_hole(RETURNS_AT, Vec2::ZERO),
            _ => {}
        }
        // No shield lasts inside the hole, so this ends every run.
        if self.tally.is_overdue()
            && let Some(hole @ Rock { kind: Kind::Hole, .. }) = self.rocks.first_mut()
        {
            hole.radius += SWELLING * DT;
        }
    }

    fn circle_hole(&mut self, events: &mut Vec<Event>) {
        let Some(mut slingshot) = self.slingshot else {
            self.add_hole(ARRIVES_FROM, ARRIVAL_VELOCITY);
            self.slingshot = Some(Slingshot { opens_in: FIRST_RING_AFTER, ..Slingshot::default() });
            return;
        };
        slingshot.clock += 1;
        slingshot.opens_in = slingshot.opens_in.saturating_sub(1);
        self.move_hole_and_debris();
        self.flare(&slingshot, events);
        self.take_beacons(&mut slingshot, events);
        self.tally.count_toward_end(slingshot.charge() as u32, (RINGS.len() * BEACONS) as u32);
        self.slingshot = Some(slingshot);
    }

    fn move_hole_and_debris(&mut self) {
        let Some((hole, others)) = self.rocks.split_first_mut() else { return };
        if hole.at.x <= CENTRE.x {
            hole.at = CENTRE;
            hole.velocity = Vec2::ZERO;
        }
        let hole = *hole;
        for rock in others {
            // Off the field it flies straight, so that it cannot come back unannounced.
            if rock.kind == Kind::Debris && rock.at == rock.at.clamp(Vec2::ZERO, FIELD) {
                rock.velocity += (hole.at - rock.at).normalize_or_zero() * GRAVITY * DT;
            }
        }
        self.rocks.retain(|rock| {
            let outward = rock.at - hole.at;
            let is_swallowed = rock.kind == Kind::Debris && outward.length() < hole.radius;
            let has_left = outward.length() > FIELD.x && outward.dot(rock.velocity) > 0.0;
            !is_swallowed && !has_left
        });
    }

    fn flare(&mut self, slingshot: &Slingshot, events: &mut Vec<Event>) {
        let Some(sectors) = &mut self.sectors else { return };
        if slingshot.flare_in() == FLARE_WARNING {
            events.push(Event::Cracking);
        } else if slingshot.flare_in() == 0 {
            events.push(Event::Split { at: CENTRE });
            for way in slingshot.flare_paths() {
                let at = CENTRE + way * (HOLE_RADIUS - SHARD_RADIUS);
                let shard = sectors.new_rock(Kind::Shard, at, way * SHARD_SPEED, SHARD_RADIUS);
                self.rocks.push(shard);
            }
        }
    }

    fn take_beacons(&mut self, slingshot: &mut Slingshot, events: &mut Vec<Event>) {
        for (index, at) in slingshot.beacons() {
            if at.distance(self.rocket) <= BEACON_REACH {
                slingshot.taken[index] = true;
                let points = self.earn_for_goal(BEACON_POINTS);
                events.push(Event::Beacon { at, points });
            }
        }
        if slingshot.taken == [true; BEACONS] {
            slingshot.passes += 1;
            slingshot.taken = [false; BEACONS];
            slingshot.opens_in = NEXT_RING_AFTER;
            let points = self.earn_for_goal(PASS_POINTS);
            events.push(Event::Passed { points });
        }
    }

    fn leave_hole(&mut self, events: &mut Vec<Event>) {
        self.slingshot = None;
        self.rocks.clear();
        self.crystals.flying.clear();
        // Fresh streams make overtime the same however long the finale took.
        self.crystals.random = Random::new(self.seed, OVERTIME_CRYSTALS_STREAM);
        if let Some(sectors) = &mut self.sectors {
            sectors.random = Random::new(self.seed, OVERTIME_STREAM);
        }
        events.push(Event::SlungOut);
    }

    fn add_hole(&mut self, at: Vec2, velocity: Vec2) {
        let Some(sectors) = &mut self.sectors else { return };
        // It comes first in the list, where the rest of the game looks for it.
        self.rocks.insert(0, sectors.new_rock(Kind::Hole, at, velocity, HOLE_RADIUS));
    }
}
