//! What Deluxe's journey adds: two sectors to an act, two perks of the game's own, rocks that become
//! crystals in fever, and a finale round the black hole.
//!
//! `Rules::itinerary` switches this on. [`nearmiss_sim::Journey`] keeps the order of the acts.

use super::{
    Asteroids, FIELD,
    rock::{Kind, Rock},
    sector_spawner::{CALM, SECTOR},
    sectors::Sector,
};
use nearmiss_sim::{Chapter, Clocks, Input, Itinerary, Perk, Tick, Vec2, seconds, ticks, vec2};

/// Crystals fly to a rocket that is within this many px. They do so in fever too.
pub const MAGNET: Perk = Perk::Own(0);
const MAGNET_REACH: f32 = 150.0;
/// The rocket is this many times as fast.
pub const AFTERBURNER: Perk = Perk::Own(1);
const AFTERBURNER_SPEED: f32 = 1.25;

/// The game's own two feats, which missions ask for.
pub const CRYSTALS_TAKEN: usize = 0;
const ROCKS_SMASHED_IN_FEVER: usize = 1;

const SECTORS_AN_ACT: u32 = 2;
/// The finale is as long.
pub const ACT_LASTS: Tick = SECTORS_AN_ACT * (SECTOR + CALM);

/// In fever a rock becomes a crystal for each this many px of its radius. They are thrown this far,
/// and this many radians apart.
const PX_A_CRYSTAL: f32 = 14.0;
const THROWN: f32 = 70.0;
const THROWN_APART: f32 = 0.5;

/// The black hole slides along the bottom edge, from out of sight to out of sight, in the finale.
const HOLE_RADIUS: f32 = 96.0;
const HOLE_FROM: Vec2 = vec2(FIELD.x + 150.0, FIELD.y);
const HOLE_VELOCITY: Vec2 = vec2(-(FIELD.x + 300.0) / seconds(ACT_LASTS), 0.0);

pub static ITINERARY: Itinerary = Itinerary {
    act_lasts: Some(ACT_LASTS),
    clocks: Some(Clocks {
        limits: [ticks(46.0), ticks(46.0), ticks(46.0), ticks(46.0), ticks(180.0)],
        points_a_second: [100; 4],
    }),
    multiplier_lasts: 4.0,
    fever_needs: 8,
    offers_at: [vec2(400.0, 160.0), vec2(400.0, 440.0)],
    offer_reach: 50.0,
    prize: 20_000,
    ..Itinerary::USUAL
};

impl Asteroids {
    /// The number of the sector in which this act begins.
    pub(super) fn first_sector(&self) -> u32 {
        1 + SECTORS_AN_ACT * u32::from(self.tally.act())
    }

    /// Moves the journey on by a tick, and keeps the sectors in step with it.
    pub(super) fn step_journey(&mut self) {
        let new_chapter = self.tally.step(self.rocket);
        let Some(sectors) = &mut self.sectors else { return };
        if new_chapter.is_some() && !self.tally.is_resting() {
            sectors.begin_next();
        }
        let Some(journey) = &self.tally.journey else { return };
        if journey.chapter != Chapter::Finale {
            return;
        }
        if sectors.clock == 0 {
            let hole = sectors.new_rock(Kind::Hole, HOLE_FROM, HOLE_VELOCITY, HOLE_RADIUS);
            // It comes first in the list, where debris looks for it.
            self.rocks.insert(0, hole);
        }
        self.tally.count_toward_end(journey.clock + 1, ACT_LASTS);
    }

    /// What this sector sends, or what a twist puts in its place.
    pub fn traffic(&self) -> Sector {
        let Some(sectors) = &self.sectors else { return &[] };
        let shift = self.tally.acts_shifted() * SECTORS_AN_ACT as i32;
        sectors.plan.sector(sectors.number.saturating_add_signed(shift))
    }

    /// As `Rules::travel`, with the perks that have been taken.
    pub fn travel(&self, from: Vec2, input: Input, pull: Vec2, seconds: f32) -> Vec2 {
        let haste = self.tally.factor(AFTERBURNER, AFTERBURNER_SPEED);
        self.rules.travel(from, input, pull / haste, seconds * haste)
    }

    /// Crystals that are nearer than this fly to the rocket.
    pub(super) fn magnet_reach(&self) -> f32 {
        if self.tally.has(MAGNET) || self.tally.is_in_fever() { MAGNET_REACH } else { 0.0 }
    }

    /// Call for each rock that is smashed.
    pub(super) fn reward_smash(&mut self, rock: &Rock) {
        if !self.tally.is_in_fever() || rock.kind == Kind::Backing {
            return;
        }
        self.tally.count_feat(ROCKS_SMASHED_IN_FEVER);
        let count = (rock.radius / PX_A_CRYSTAL).ceil();
        for index in 0..count as u8 {
            let angle = (f32::from(index) - (count - 1.0) / 2.0) * THROWN_APART;
            self.crystals.add(rock.at + Vec2::from_angle(angle) * THROWN, rock.velocity);
        }
    }
}
