//! Keeps the player under a dragging finger, with as few changes of input as that takes. Every
//! change costs a few bits of the run's link. Lengths are in field px, and time is in ticks.

use nearmiss_sim::{Input, Vec2};

/// While the finger moves, the input stays as it is until the player is this far ahead or behind.
const SLACK: f32 = 3.0;
/// The input is then chosen to make that up over this long.
const HORIZON: f32 = 14.0;
/// How quickly the finger's speed is believed.
const SMOOTHING: f32 = 0.3;
/// A finger that has not moved for this long is at rest, and is met exactly.
const RESTS_AFTER: u8 = 5;

#[derive(Default)]
pub struct Drag {
    /// The most that the player moves in a tick, and what it has lately been with focus held.
    full_step: f32,
    step: f32,
    /// How far the finger has gone that the player has not yet.
    owed: Vec2,
    /// How far it has gone since the latest tick.
    arrived: Vec2,
    speed: Vec2,
    still_for: u8,
    /// The way that it asked to go in the latest tick.
    asked: Vec2,
}

impl Drag {
    pub fn new(step: f32) -> Self {
        Self { full_step: step, step, still_for: RESTS_AFTER, ..Self::default() }
    }

    pub fn moved(&mut self, by: Vec2) {
        (self.owed, self.arrived) = (self.owed + by, self.arrived + by);
    }

    pub fn stop(&mut self) {
        *self = Self::new(self.full_step);
    }

    /// The stick for the next tick.
    pub fn take_stick(&mut self) -> Vec2 {
        let (arrived, was_resting) =
            (std::mem::take(&mut self.arrived), self.still_for >= RESTS_AFTER);
        self.still_for = if arrived == Vec2::ZERO { self.still_for.saturating_add(1) } else { 0 };
        let most = Vec2::splat(4.0 * self.full_step);
        self.speed = self.speed.lerp(arrived.clamp(-most, most), SMOOTHING / 2.0);
        let is_far = self.owed.abs().max_element() > 4.0 * SLACK;
        let wanted = if was_resting || is_far {
            // Classic moves a whole step or none, and would jitter around a smaller debt.
            let steps = self.owed / self.full_step;
            Vec2::select(steps.abs().cmpgt(Vec2::splat(0.6)), steps, Vec2::ZERO)
        } else {
            let closing = self.asked * self.step - self.speed;
            let is_settled = self.owed.abs().cmplt(Vec2::splat(SLACK))
                | (closing * self.owed).cmpgt(self.owed * self.owed / (2.0 * HORIZON));
            let pull = self.owed / HORIZON + self.owed.signum() * self.step / 6.0;
            Vec2::select(is_settled, self.asked, (self.speed + pull) / self.step)
        };
        self.asked = Input::NONE.with_stick(wanted / wanted.abs().max_element().max(1.0)).axes();
        self.asked
    }

    /// Settles the debt after a tick that moved the player by `moved`. Movement that the drag did
    /// not ask for is another device's, and is none of its business.
    pub fn settle(&mut self, moved: Vec2) {
        let (asked, most) = (self.asked.cmpne(Vec2::ZERO), Vec2::splat(self.full_step));
        // What a wall, a death or the mode refuses is dropped, so that turning back answers at once.
        let refused = asked & (moved * self.asked).cmple(Vec2::ZERO);
        // A jump, as to the start after a lost life, pays the debt and no more.
        let paid = moved.clamp(self.owed.min(-most), self.owed.max(most));
        self.owed =
            Vec2::select(refused, Vec2::ZERO, self.owed - Vec2::select(asked, paid, Vec2::ZERO));
        if asked.any() && !refused.any() {
            self.step =
                (paid.length() / self.asked.length()).clamp(self.full_step / 4.0, self.full_step);
        }
    }
}
