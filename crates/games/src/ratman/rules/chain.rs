//! Cheese that is eaten without a break pays more and more, and everyone runs faster.
//! `Rules::chain` switches this on.

use super::{Event, Ratman};
use nearmiss_sim::{Perk, Tick, ticks};

/// What a piece pays at each step of the chain.
const WORTH: [u32; 10] = [10, 20, 40, 60, 80, 100, 160, 250, 400, 600];
pub const TOP_STEP: u32 = WORTH.len() as u32 - 1;
/// Cheese alone leads only this far. Each near miss with a cat is a whole step, up to the top.
pub const TOP_CHEESE_STEP: u32 = 5;
pub const PIECES_A_STEP: u32 = 10;
/// Each step adds this percentage to the pace of the rat and the cats.
const PACE_A_STEP: u32 = 2;
const STEPS_SPILT: u32 = 2;
/// The chain breaks after this many seconds with nothing eaten.
const BREAKS_AFTER: f32 = 2.5;

#[derive(Clone, Copy, Default)]
pub struct Chain {
    pub pieces: u32,
    /// Until it breaks, and how long that was at the last bite.
    pub left: Tick,
    pub lasts: Tick,
}

impl Chain {
    pub fn step(&self) -> u32 {
        self.pieces / PIECES_A_STEP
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
        self.renew_chain();
        if self.chain.step() < TOP_CHEESE_STEP {
            self.lengthen_chain(1, events);
        }
    }

    /// Call when the rat trips.
    pub(super) fn spill_chain(&mut self) {
        self.chain.pieces = self.chain.pieces.saturating_sub(STEPS_SPILT * PIECES_A_STEP);
    }

    /// Call for a near miss with a cat. It gives the chain no more time: only eating does.
    pub(super) fn reward_daring(&mut self, events: &mut Vec<Event>) {
        if self.chain.left > 0 {
            self.lengthen_chain(PIECES_A_STEP, events);
        }
    }

    fn lengthen_chain(&mut self, pieces: u32, events: &mut Vec<Event>) {
        if !self.rules.chain {
            return;
        }
        let step_was = self.chain.step();
        self.chain.pieces = (self.chain.pieces + pieces).min(TOP_STEP * PIECES_A_STEP);
        if self.chain.step() > step_was {
            events.push(Event::ChainGrew);
        }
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
            self.chain.pieces = 0;
        }
    }
}
