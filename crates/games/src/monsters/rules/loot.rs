//! Loot: coins, which burst from the floor in fever and scatter. They are harmless, and
//! have a stream of chance to themselves, so a fever changes nothing of the course.

use super::{
    Event,
    arena::{inside_walls, through_walls},
    hunt::Hunt,
};
use nearmiss_sim::{DT, Tick, Vec2, ticks};
use std::f32::consts::TAU;

pub const MOST_LOOT: usize = 72;
const RING_EVERY: Tick = ticks(0.25);
const IN_A_RING: usize = 12;
/// A ring bursts this far from the hero, so that some of it is always within a step.
const FROM_HERO: f32 = 130.0;
const SPEED: f32 = 105.0;

#[derive(Clone)]
pub struct Loot {
    /// Tells it from the others, for bots.
    pub number: u32,
    pub at: Vec2,
    pub velocity: Vec2,
}

impl Hunt {
    pub(super) fn step_loot(&mut self, now: Tick, hero: Vec2) {
        if !self.tally.is_in_fever() {
            self.loot.clear();
            return;
        }
        if now.is_multiple_of(RING_EVERY) && self.loot.len() + IN_A_RING <= MOST_LOOT {
            let centre = through_walls(hero + self.luck.direction() * FROM_HERO);
            for member in 0..IN_A_RING {
                let out = Vec2::from_angle(TAU * member as f32 / IN_A_RING as f32);
                self.loot_made += 1;
                let at = centre + out * 20.0;
                self.loot.push(Loot { number: self.loot_made, at, velocity: out * SPEED });
            }
        }
        for loot in &mut self.loot {
            let free = loot.at + loot.velocity * DT;
            loot.at = inside_walls(free);
            // It bounces along each axis on which a wall has stopped it.
            loot.velocity = Vec2::select(loot.at.cmpeq(free), loot.velocity, -loot.velocity);
        }
    }

    pub(super) fn take_loot(&mut self, events: &mut Vec<Event>, within: &dyn Fn(Vec2) -> bool) {
        for loot in self.loot.extract_if(.., |loot| within(loot.at)) {
            let points = self.tally.earn(self.rules.loot_points.unwrap_or(0));
            events.push(Event::LootTaken { at: loot.at, points });
        }
    }
}
