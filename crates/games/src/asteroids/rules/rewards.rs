//! Deluxe's rewards for flying close: near misses, crystals, the bonus zone and the shield.

use super::{
    DROPS_STREAM, Event, FIELD,
    acts::{CRYSTALS_TAKEN, MAGNET, ROCKS_SMASHED},
    rock::{Kind, Rock},
    sectors::Crystals,
};
use nearmiss_sim::{
    DT, Pass, Random, Tally, Tick, Vec2, geometry::SLACK, step_and_retain, ticks, vec2,
};

pub const NEAR_MISS_GAP: f32 = 18.0;
/// Right of this line all points count `BONUS_FACTOR` times.
pub const BONUS_LINE: f32 = FIELD.x * 2.0 / 3.0;
const BONUS_FACTOR: u32 = 2;
pub const NEAR_MISSES_A_SHIELD: u32 = 12;
/// After the shield breaks, the rocket smashes whatever it touches for this long.
pub const GRACE: Tick = ticks(1.0);

const NEAR_MISS_POINTS: u32 = 25;
const CRYSTAL_POINTS: u32 = 40;
const SECTOR_POINTS: u32 = 200;
/// Staying alive earns this, this often.
const SURVIVAL_POINTS: u32 = 1;
const SURVIVAL_EVERY: Tick = ticks(0.1);

/// A crystal lies this far off its rock's surface: a rocket centred on it makes a near miss.
const CRYSTAL_HEIGHT: f32 = 26.0;
const CRYSTAL_SPACING: f32 = 34.0;
/// A crystal is collected when the rocket's centre comes this near.
pub const CRYSTAL_REACH: f32 = 26.0;
const MAGNET_SPEED: f32 = 420.0;
/// In fever a rock becomes a crystal for each this many px of its radius, thrown this far.
const PX_A_CRYSTAL: f32 = 14.0;
const THROWN: f32 = 70.0;

#[derive(Clone, Copy)]
pub struct Crystal {
    /// Tells it from the others, for bots.
    pub number: u32,
    pub at: Vec2,
    pub velocity: Vec2,
}

#[derive(Clone)]
pub struct Rewards {
    pub tally: Tally,
    pub crystals: Vec<Crystal>,
    pub collected: u32,
    /// Near misses toward the shield, which is up at [`NEAR_MISSES_A_SHIELD`].
    pub charge: u32,
    /// The ticks of [`GRACE`] that are left.
    pub grace: Tick,
    pub in_bonus_zone: bool,
    /// The rock that nothing has spared the rocket from.
    pub hit: Option<Rock>,
    crystals_made: u32,
    drops: Random,
}

impl Rewards {
    pub fn new(tally: Tally, seed: u64) -> Self {
        const ROOM_FOR_CRYSTALS: usize = 64;
        Self {
            tally,
            crystals: Vec::with_capacity(ROOM_FOR_CRYSTALS),
            collected: 0,
            charge: 0,
            grace: 0,
            in_bonus_zone: false,
            hit: None,
            crystals_made: 0,
            drops: Random::new(seed, DROPS_STREAM),
        }
    }

    pub fn has_shield(&self) -> bool {
        self.charge == NEAR_MISSES_A_SHIELD
    }

    /// By `chance`, lays an arc of `count` crystals above `rock` (`side` -1) or below it (1).
    pub fn scatter_crystals(
        &mut self,
        rock: &Rock,
        Crystals { chance, count }: Crystals,
        side: f32,
    ) {
        if !self.drops.chance(chance) {
            return;
        }
        let orbit = rock.radius + CRYSTAL_HEIGHT;
        for index in 0..count {
            let along = (f32::from(index) - f32::from(count - 1) / 2.0) * CRYSTAL_SPACING;
            let at = rock.at + Vec2::from_angle(along / orbit).rotate(vec2(0.0, side * orbit));
            self.add_crystal(at, rock.velocity);
        }
    }

    pub fn add_crystal(&mut self, at: Vec2, velocity: Vec2) {
        self.crystals_made += 1;
        self.crystals.push(Crystal { number: self.crystals_made, at, velocity });
    }

    pub fn clear_sector(&mut self) -> u32 {
        self.earn(SECTOR_POINTS)
    }

    /// Scores this tick for a `rocket` of this `radius`, and removes the rocks that it smashes.
    pub fn step(
        &mut self,
        now: Tick,
        rocket: Vec2,
        radius: f32,
        rocks: &mut Vec<Rock>,
        events: &mut Vec<Event>,
    ) {
        self.grace = self.grace.saturating_sub(1);
        self.in_bonus_zone = rocket.x >= BONUS_LINE;
        let reach = self.tally.reach(NEAR_MISS_GAP);
        if now.is_multiple_of(SURVIVAL_EVERY) && !self.tally.is_resting() {
            self.earn(SURVIVAL_POINTS);
        }
        let far = radius + reach + SLACK;
        step_and_retain(rocks, |rock| {
            // Most rocks are too far to the side to need a square root.
            let beside = (rock.at.x - rocket.x).abs() - rock.radius;
            if beside > far && !rock.pass.is_close() {
                return true;
            }
            let gap = rock.gap(rocket, radius);
            if gap <= 0.0 {
                let is_spared = self.is_spared(events);
                rock.pass = Pass::Spent;
                self.hit = self.hit.or((!is_spared).then_some(*rock));
                return !is_spared || !self.smash(rock, events);
            }
            if let Some(gap) = rock.pass.least_gap(gap, reach).filter(|_| self.grace == 0) {
                let at = rocket + (rock.at - rocket).normalize_or_zero() * radius;
                self.near_miss(at, gap / reach, events);
            }
            true
        });
        self.collect(rocket, events);
    }

    fn is_spared(&mut self, events: &mut Vec<Event>) -> bool {
        if self.has_shield() && !self.tally.is_safe() {
            (self.charge, self.grace) = (0, GRACE);
            self.tally.streak.end();
            self.tally.note_scrape();
            events.push(Event::ShieldBroke);
        }
        self.grace > 0 || self.tally.spares()
    }

    /// Returns whether the rock is gone.
    fn smash(&mut self, rock: &Rock, events: &mut Vec<Event>) -> bool {
        if rock.kind == Kind::Hole {
            return false;
        }
        events.push(Event::Smashed(*rock));
        if self.tally.is_mighty() && rock.kind != Kind::Backing {
            self.tally.note_feat(ROCKS_SMASHED, |rocks| rocks + 1);
            let count = (rock.radius / PX_A_CRYSTAL).ceil();
            for index in 0..count as u8 {
                let way = Vec2::from_angle((f32::from(index) - (count - 1.0) / 2.0) * 0.5);
                self.add_crystal(rock.at + way * THROWN, rock.velocity);
            }
        }
        true
    }

    fn near_miss(&mut self, at: Vec2, share: f32, events: &mut Vec<Event>) {
        let near_miss =
            self.tally.graded_near_miss(at, NEAR_MISS_POINTS * self.zone_factor(), share);
        events.push(Event::NearMiss(near_miss));
        if !self.has_shield() {
            self.charge += 1;
            events.extend(self.has_shield().then_some(Event::ShieldCharged));
        }
    }

    fn collect(&mut self, rocket: Vec2, events: &mut Vec<Event>) {
        let mut crystals = std::mem::take(&mut self.crystals);
        let is_magnetic = self.tally.has(MAGNET.0) || self.tally.is_mighty();
        step_and_retain(&mut crystals, |Crystal { at, velocity, .. }| {
            if is_magnetic && at.distance(rocket) < MAGNET.1 {
                *velocity = (rocket - *at).normalize_or_zero() * MAGNET_SPEED;
            }
            *at += *velocity * DT;
            let taken = at.distance(rocket) <= CRYSTAL_REACH;
            if taken {
                self.collected += 1;
                self.tally.note_feat(CRYSTALS_TAKEN, |_| self.collected);
                events.push(Event::Crystal { at: *at, points: self.earn(CRYSTAL_POINTS) });
            }
            !taken && at.x > -CRYSTAL_REACH
        });
        self.crystals = crystals;
    }

    fn zone_factor(&self) -> u32 {
        if self.in_bonus_zone { BONUS_FACTOR } else { 1 }
    }

    /// Adds `points` at the present multiplier and zone, and returns what they came to.
    fn earn(&mut self, points: u32) -> u32 {
        self.tally.earn(points * self.zone_factor())
    }
}
