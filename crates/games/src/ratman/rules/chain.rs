//! Cheese that is eaten without a break pays more and more, and everyone runs faster.
//! `Rules::chain` switches this on.

use super::{Event, Ratman};
use nearmiss_sim::{Perk, Tick, ticks};

/// What a piece pays at each step of the chain.
const WORTH: [u32; 10] = [10, 20, 40, 60, 80, 100, 150, 250, 450, 750];
pub const TOP_STEP: u32 = WORTH.len() as u32 - 1;
/// Cheese makes only this many steps. Each of the others is a near miss with a cat.
pub const CHEESE_STEPS: u32 = 5;
const PIECES_A_STEP: u32 = 10;
/// Each step adds this percentage to the pace of the rat and the cats.
const PACE_A_STEP: u32 = 2;
/// The chain breaks after this many seconds with nothing eaten.
const BREAKS_AFTER: f32 = 2.5;

#[derive(Clone, Copy, Default)]
pub struct Chain {
    pub pieces: u32,
    pub dares: u32,
    /// Until it breaks, and how long that was at the last bite.
    pub left: Tick,
    pub lasts: Tick,
}

impl Chain {
    pub fn step(&self) -> u32 {
        self.pieces / PIECES_A_STEP + self.dares
    }

    /// What a piece pays now, before the multiplier.
    pub fn worth(&self) -> u32 {
        WORTH[self.step() as usize]
    }

    pub fn quicken(&self, pace: u32) -> u32 {
        pace * (100 + PACE_A_STEP * self.step()) / 100
    }
}

impl Ratman {
    /// Scores a piece of cheese, and adds it to the chain.
    pub(super) fn score_cheese(&mut self, worth: u32, events: &mut Vec<Event>) {
        let points = self.tally.earn(worth);
        self.tally.count_goal_points(points);
        self.haul += points;
        self.renew_chain();
        if self.rules.chain && self.chain.pieces < CHEESE_STEPS * PIECES_A_STEP {
            self.chain.pieces += 1;
            if self.chain.pieces.is_multiple_of(PIECES_A_STEP) {
                events.push(Event::ChainGrew);
            }
        }
    }

    /// Call for a near miss with a cat. It gives the chain no more time: only eating does.
    pub(super) fn reward_daring(&mut self, events: &mut Vec<Event>) {
        if self.rules.chain && self.chain.left > 0 && self.chain.dares < TOP_STEP - CHEESE_STEPS {
            self.chain.dares += 1;
            events.push(Event::ChainGrew);
        }
    }

    /// Call when a maze is cleared. Only a rat that gets out in time is paid for what it carries.
    pub(super) fn reward_haul(&mut self) -> u32 {
        let points = self.tally.add(self.haul * self.rules.haul_percent / 100);
        self.tally.count_goal_points(points);
        points
    }

    /// The perks that change how long the multiplier lasts do the same to the chain.
    pub(super) fn renew_chain(&mut self) {
        let factor = self.tally.factor(Perk::Patience, 1.5) * self.tally.cost(Perk::Daredevil, 0.8);
        self.chain.lasts = ticks(BREAKS_AFTER * factor);
        self.chain.left = self.chain.lasts;
    }

    pub(super) fn wear_chain(&mut self, events: &mut Vec<Event>) {
        self.chain.left = self.chain.left.saturating_sub(1);
        if self.chain.left == 0 {
            if self.chain.step() > 0 {
                events.push(Event::ChainBroke);
            }
            self.chain = Chain::default();
        }
    }
}
