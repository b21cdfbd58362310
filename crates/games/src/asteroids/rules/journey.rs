//! What Deluxe's journey adds: two sectors to an act, two perks of the game's own, rocks that become
//! crystals in fever, and a finale round the black hole.
//!
//! `Rules::itinerary` switches this on. [`nearmiss_sim::Journey`] keeps the order of the acts.

use super::{
    Asteroids, Event, hyperdrive,
    modes::Finale,
    rock::{Kind, Rock},
    sector_spawner::{CALM, SECTOR},
    sectors::Sector,
};
use nearmiss_sim::{Clocks, Input, Itinerary, Perk, PerkEffects, Tick, Vec2, ticks, vec2};

/// Crystals fly to a rocket that is within this many px. They do so in fever too.
pub const MAGNET: Perk = Perk::Own(0);
const MAGNET_REACH: f32 = 150.0;
const MAGNET_SPEED: f32 = 0.9;
/// The rocket is this many times as fast, and as large.
pub const AFTERBURNER: Perk = Perk::Own(1);
const AFTERBURNER_SPEED: f32 = 1.25;
const AFTERBURNER_SIZE: f32 = 1.2;

/// The game's own two feats, which missions ask for.
pub const CRYSTALS_TAKEN: usize = 0;
pub const ROCKS_SMASHED_IN_FEVER: usize = 1;

const SECTORS_AN_ACT: u32 = 2;
const ACT_LASTS: Tick = SECTORS_AN_ACT * (SECTOR + CALM);

/// In fever a rock becomes a crystal for each this many px of its radius. They are thrown this far,
/// and this many radians apart.
const PX_A_CRYSTAL: f32 = 14.0;
const THROWN: f32 = 70.0;
const THROWN_APART: f32 = 0.5;

pub static ITINERARY: Itinerary = Itinerary {
    act_lasts: Some(ACT_LASTS),
    clocks: Some(Clocks {
        limits: [ACT_LASTS, ACT_LASTS, ACT_LASTS, ticks(60.0), ticks(180.0)],
        // An act ends with its clock, so only the finale has time left.
        points_a_second: [0, 0, 0, 1500],
    }),
    // Among so many small rocks, the usual Slim would be a free pick.
    perk_effects: PerkEffects { slim_size: 0.78, ..Itinerary::USUAL.perk_effects },
    first_fever_needs: 5,
    fever_needs: 18,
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
    pub(super) fn step_journey(&mut self, events: &mut Vec<Event>) {
        let new_chapter = self.tally.step(self.rocket);
        let Some(sectors) = &mut self.sectors else { return };
        if new_chapter.is_some() && !self.tally.is_resting() {
            sectors.begin_next();
        }
        match self.rules.finale {
            Some(Finale::Slingshot) => self.step_slingshot(events),
            Some(Finale::Crossing) => self.step_crossing(),
            None => {}
        }
    }

    /// What this sector sends, or what a twist puts in its place.
    pub fn traffic(&self) -> Sector {
        let Some(sectors) = &self.sectors else { return &[] };
        let shift = self.tally.acts_shifted() * SECTORS_AN_ACT as i32;
        sectors.plan.sector(sectors.number.saturating_add_signed(shift))
    }

    /// As `Rules::travel`, with the perks that have been taken.
    pub fn travel(&self, from: Vec2, input: Input, pull: Vec2, seconds: f32) -> Vec2 {
        let haste = self.tally.factor(AFTERBURNER, AFTERBURNER_SPEED)
            * self.tally.cost(MAGNET, MAGNET_SPEED)
            * self.in_hyperdrive(hyperdrive::HASTE);
        self.rules.travel(from, input, pull / haste, seconds * haste)
    }

    /// How many times its usual size this game's perks and the hyperdrive make the rocket.
    pub fn growth(&self) -> f32 {
        self.tally.cost(AFTERBURNER, AFTERBURNER_SIZE) * self.in_hyperdrive(hyperdrive::SIZE)
    }

    /// Crystals that are nearer than this fly to the rocket.
    pub(super) fn magnet_reach(&self) -> f32 {
        if self.tally.has(MAGNET) || self.tally.is_in_fever() { MAGNET_REACH } else { 0.0 }
    }

    /// Call for each rock that is smashed.
    pub(super) fn reward_smash(&mut self, rock: &Rock, events: &mut Vec<Event>) {
        if !self.tally.is_in_fever() || rock.kind == Kind::Backing {
            return;
        }
        if self.hyperdrive.is_on {
            self.burst(rock, 0, events);
        } else {
            self.tally.count_feat(ROCKS_SMASHED_IN_FEVER);
        }
        let count = (rock.radius / PX_A_CRYSTAL).ceil();
        for index in 0..count as u8 {
            let angle = (f32::from(index) - (count - 1.0) / 2.0) * THROWN_APART;
            self.crystals.add(rock.at + Vec2::from_angle(angle) * THROWN, rock.velocity);
        }
    }
}
