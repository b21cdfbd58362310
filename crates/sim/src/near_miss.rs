//! The near miss, which every Deluxe mode shares: passing close to a hazard scores once and
//! raises a multiplier that runs out unless another follows.

use crate::{Tick, Vec2, ticks};

/// One hazard's part in a near miss. Each hazard carries its own.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pass {
    #[default]
    Far,
    Close {
        least_gap: f32,
    },
    Spent,
}

impl Pass {
    /// How far the gap must open again, in px, before the hazard counts as passed.
    const PARTING: f32 = 1.0;

    /// Takes this tick's clear `gap` to the player. Returns true once: when the hazard has come
    /// within `reach` and begins to draw away.
    pub fn completes(&mut self, gap: f32, reach: f32) -> bool {
        self.least_gap(gap, reach).is_some()
    }

    /// The same, with the least gap that there was.
    pub fn least_gap(&mut self, gap: f32, reach: f32) -> Option<f32> {
        match *self {
            Self::Close { least_gap } if gap > least_gap + Self::PARTING => {
                *self = Self::Spent;
                return Some(least_gap);
            }
            Self::Close { least_gap } => *self = Self::Close { least_gap: least_gap.min(gap) },
            Self::Far if gap <= reach => *self = Self::Close { least_gap: gap },
            Self::Far | Self::Spent => {}
        }
        None
    }

    /// Whether its near miss is still to be had.
    pub fn can_score(self) -> bool {
        match self {
            Self::Far => true,
            Self::Close { least_gap } => least_gap > 0.0,
            Self::Spent => false,
        }
    }

    /// Whether a near miss is under way. If not, a gap beyond the reach changes nothing.
    pub fn is_close(self) -> bool {
        matches!(self, Self::Close { .. })
    }
}

/// What a game reports when a near miss scores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NearMiss {
    pub at: Vec2,
    pub points: u32,
    pub multiplier: u32,
    pub is_perfect: bool,
}

/// The multiplier and its history in one run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streak {
    multiplier: u32,
    left: Tick,
    lasts: Tick,
    best: u32,
    near_misses: u32,
    /// The least gap of any near miss that could have hurt, as a share of the reach.
    pub closest: f32,
}

impl Default for Streak {
    fn default() -> Self {
        Self { multiplier: 1, left: 0, lasts: Self::LASTS, best: 1, near_misses: 0, closest: 1.0 }
    }
}

impl Streak {
    pub const MAX_MULTIPLIER: u32 = 8;
    pub const LASTS: Tick = ticks(4.0);

    /// Call once a tick.
    pub fn step(&mut self) {
        self.left = self.left.saturating_sub(1);
        if self.left == 0 {
            self.multiplier = 1;
        }
    }

    pub(crate) fn add_near_miss(&mut self, steps: u32, lasts: Tick) {
        self.lasts = lasts;
        self.raise(steps);
        self.near_misses += 1;
    }

    pub fn raise(&mut self, steps: u32) {
        self.multiplier = (self.multiplier + steps).min(Self::MAX_MULTIPLIER);
        self.best = self.best.max(self.multiplier);
        self.renew();
    }

    /// Gives the multiplier its whole time again.
    pub fn renew(&mut self) {
        self.left = self.lasts;
    }

    /// Drops the multiplier, as a hit does.
    pub fn end(&mut self) {
        self.multiplier = 1;
        self.left = 0;
    }

    pub fn multiplier(&self) -> u32 {
        self.multiplier
    }

    pub fn best_multiplier(&self) -> u32 {
        self.best
    }

    pub fn near_misses(&self) -> u32 {
        self.near_misses
    }

    /// How long the multiplier lasts without another near miss.
    pub fn left(&self) -> Tick {
        self.left
    }

    /// The share of the multiplier's time that is left, from 0 to 1.
    pub fn meter(&self) -> f32 {
        self.left as f32 / self.lasts as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Tally;

    fn scores(gaps: &[f32]) -> Vec<usize> {
        let mut pass = Pass::default();
        (0..gaps.len()).filter(|&tick| pass.completes(gaps[tick], 10.0)).collect()
    }

    #[test]
    fn a_pass_scores_once_as_the_hazard_draws_away() {
        assert_eq!(scores(&[30.0, 9.0, 4.0, 6.0, 20.0, 3.0, 20.0]), [3]);
    }

    #[test]
    fn a_wide_pass_and_a_collision_course_score_nothing() {
        assert!(scores(&[30.0, 11.0, 30.0]).is_empty());
        assert!(scores(&[30.0, 9.0, 4.0, 0.0]).is_empty());
    }

    #[test]
    fn the_multiplier_stops_at_eight_and_runs_out() {
        let mut tally = Tally::default();
        let points: Vec<_> = (0..9).map(|_| tally.near_miss(Vec2::ZERO, 10).points).collect();
        assert_eq!(points, [20, 30, 40, 50, 60, 70, 80, 80, 80]);
        assert_eq!((tally.earn(5), tally.score), (40, 550));
        let mut streak = tally.streak;
        for _ in 1..Streak::LASTS {
            streak.step();
        }
        assert_eq!(streak.multiplier(), 8);
        streak.step();
        assert_eq!(
            (streak.multiplier(), streak.best_multiplier(), streak.near_misses()),
            (1, 8, 9)
        );
    }

    #[test]
    fn a_score_stops_at_the_top() {
        let mut tally = Tally { score: u32::MAX - 1, ..Tally::default() };
        tally.earn(10);
        assert_eq!(tally.score, u32::MAX);
    }
}
