//! Cheese that is eaten without a break pays more and more, and everyone runs faster.
//! `Rules::chain` switches this on.

use super::{Event, Ratman};
use nearmiss_sim::{Perk, Tick, ticks};

/// A piece pays this, and as much again for each step of the chain.
const CHEESE_POINTS: u32 = 10;
pub const PIECES_A_STEP: u32 = 8;
pub const TOP_STEP: u32 = 9;
/// Each step adds this percentage to the pace of the rat and the cats.
const PACE_A_STEP: u32 = 2;
/// The chain breaks after this many seconds with nothing eaten.
const BREAKS_AFTER: f32 = 2.0;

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
        CHEESE_POINTS * (1 + self.step())
    }

    pub fn quicken(&self, pace: u32) -> u32 {
        pace * (100 + PACE_A_STEP * self.step()) / 100
    }
}

impl Ratman {
    /// Scores a piece of cheese, and adds it to the chain.
    pub(super) fn score_cheese(&mut self, events: &mut Vec<Event>) {
        let points = self.tally.earn(self.chain.worth());
        self.tally.count_goal_points(points);
        self.renew_chain();
        if self.rules.chain && self.chain.step() < TOP_STEP {
            self.chain.pieces += 1;
            if self.chain.pieces.is_multiple_of(PIECES_A_STEP) {
                events.push(Event::ChainGrew);
            }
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
