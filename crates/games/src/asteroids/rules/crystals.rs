//! Crystals, which lie beside some rocks to tempt the rocket into a near miss.

use super::{Asteroids, Event, journey::CRYSTALS_TAKEN, rock::Rock, sectors::CrystalChance};
use nearmiss_sim::{DT, Random, Vec2, step_and_retain, vec2};

const CRYSTAL_POINTS: u32 = 40;
/// A crystal lies this far off its rock's surface: a rocket centred on it makes a near miss.
const CRYSTAL_HEIGHT: f32 = 26.0;
const CRYSTAL_SPACING: f32 = 34.0;
/// A crystal is collected when the rocket's centre comes this near.
pub const CRYSTAL_REACH: f32 = 26.0;
const MAGNET_SPEED: f32 = 420.0;

#[derive(Clone, Copy)]
pub struct Crystal {
    /// Tells it from the others, for bots.
    pub number: u32,
    pub at: Vec2,
    pub velocity: Vec2,
    /// The number of the trail that it is part of.
    pub trail: Option<u32>,
}

#[derive(Clone)]
pub struct Crystals {
    pub flying: Vec<Crystal>,
    pub collected: u32,
    /// How many trails have been laid, which the rocket last took from, and how many it took.
    pub trails: u32,
    pub following: Option<u32>,
    pub taken_of_trail: u32,
    made: u32,
    pub(super) random: Random,
}

impl Crystals {
    pub fn new(random: Random) -> Self {
        const ROOM_FOR_CRYSTALS: usize = 128;
        Self {
            flying: Vec::with_capacity(ROOM_FOR_CRYSTALS),
            collected: 0,
            trails: 0,
            following: None,
            taken_of_trail: 0,
            made: 0,
            random,
        }
    }

    pub fn add(&mut self, at: Vec2, velocity: Vec2) {
        self.made += 1;
        self.flying.push(Crystal { number: self.made, at, velocity, trail: None });
    }

    pub fn add_to_trail(&mut self, at: Vec2, velocity: Vec2) {
        self.made += 1;
        self.flying.push(Crystal { number: self.made, at, velocity, trail: Some(self.trails) });
    }

    /// May lay an arc of crystals above `rock` (`side` -1) or below it (1).
    pub fn scatter(&mut self, rock: &Rock, odds: CrystalChance, side: f32) {
        if !self.random.chance(odds.chance) {
            return;
        }
        let orbit = rock.radius + CRYSTAL_HEIGHT;
        for index in 0..odds.count {
            let along = (f32::from(index) - f32::from(odds.count - 1) / 2.0) * CRYSTAL_SPACING;
            let at = rock.at + Vec2::from_angle(along / orbit).rotate(vec2(0.0, side * orbit));
            self.add(at, rock.velocity);
        }
    }
}

impl Asteroids {
    pub(super) fn move_crystals(&mut self, events: &mut Vec<Event>) {
        let magnet_reach = self.magnet_reach();
        // Taken out for a moment, so that collecting one can change the rest of the game.
        let mut flying = std::mem::take(&mut self.crystals.flying);
        step_and_retain(&mut flying, |crystal| {
            if crystal.at.distance(self.rocket) < magnet_reach {
                crystal.velocity = (self.rocket - crystal.at).normalize_or_zero() * MAGNET_SPEED;
            }
            crystal.at += crystal.velocity * DT;
            if crystal.at.distance(self.rocket) <= CRYSTAL_REACH {
                self.collect(crystal, events);
                return false;
            }
            crystal.at.x > -CRYSTAL_REACH
        });
        self.crystals.flying = flying;
    }

    fn collect(&mut self, crystal: &Crystal, events: &mut Vec<Event>) {
        self.crystals.collected += 1;
        self.tally.count_feat(CRYSTALS_TAKEN);
        let points = self.earn_for_goal(CRYSTAL_POINTS);
        events.push(Event::Crystal { at: crystal.at, points });
        self.follow_trail(crystal, events);
    }
}
