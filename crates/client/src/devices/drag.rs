//! Keeps the player under a dragging finger, with as few changes of input as that takes. Every
//! change costs a few bits of the run's link. Lengths are in field px, and time is in ticks.

use nearmiss_sim::{Input, Vec2};

/// While the finger moves, the input stays as it is until the player would be this far off.
const SLACK: f32 = 3.0;
/// The input is then chosen to make that up over this long.
const HORIZON: f32 = 14.0;
/// Changes that fall on a beat of this length cost fewer bits. Setting off and turning back do not
/// wait for it.
const BEAT: u32 = 6;
/// How quickly the finger's speed is believed.
const SMOOTHING: f32 = 0.2;
/// A finger that has not moved for this long is at rest, and is met exactly.
const RESTS_AFTER: u8 = 5;

#[derive(Default)]
pub struct Drag {
    /// The most that the player moves in a tick, and what it has lately been with focus held.
    full_step: f32,
    step: f32,
    is_on_rail: bool,
    /// How far the finger has gone that the player has not yet.
    owed: Vec2,
    /// How far it has gone since the latest tick.
    arrived: Vec2,
    speed: Vec2,
    still_for: u8,
    /// The way that it asked to go in the latest tick, and for how long it has.
    asked: Vec2,
    asked_for: u32,
}

impl Drag {
    /// A player on a rail goes only sideways, by a whole `step` or not at all.
    pub fn new(step: f32, is_on_rail: bool) -> Self {
        Self { full_step: step, step, is_on_rail, still_for: RESTS_AFTER, ..Self::default() }
    }

    pub fn moved(&mut self, by: Vec2) {
        let by = if self.is_on_rail { by.with_y(0.0) } else { by };
        self.owed += by;
        self.arrived += by;
    }

    pub fn stop(&mut self) {
        *self = Self::new(self.full_step, self.is_on_rail);
    }

    /// The stick for the next tick.
    pub fn take_stick(&mut self) -> Vec2 {
        let arrived = std::mem::take(&mut self.arrived);
        let was_resting = self.still_for >= RESTS_AFTER;
        self.still_for = if arrived == Vec2::ZERO { self.still_for.saturating_add(1) } else { 0 };
        let most = Vec2::splat(4.0 * self.full_step);
        self.speed = self.speed.lerp(arrived.clamp(-most, most), SMOOTHING);
        let wanted = if was_resting {
            self.straight_there()
        } else if self.is_on_rail {
            self.in_hops()
        } else {
            self.keeping_pace()
        };
        let asked = Input::NONE.with_stick(wanted / wanted.abs().max_element().max(1.0)).axes();
        self.asked_for = if asked == self.asked { self.asked_for.saturating_add(1) } else { 1 };
        self.asked = asked;
        asked
    }

    fn straight_there(&self) -> Vec2 {
        // A whole step would jitter around a smaller debt.
        let steps = self.owed / self.full_step;
        Vec2::select(steps.abs().cmpgt(Vec2::splat(0.6)), steps, Vec2::ZERO)
    }

    /// It sets off when it is behind, and goes on until it is a little ahead.
    fn in_hops(&self) -> Vec2 {
        let owed = self.owed.x;
        let way = self.asked.x;
        let lead = if self.speed.x * way > 0.0 { SLACK } else { 0.0 };
        if way != 0.0 && owed * way > -lead {
            self.asked
        } else if owed.abs() > SLACK + self.full_step {
            Vec2::X * owed.signum()
        } else {
            Vec2::ZERO
        }
    }

    /// Matches the finger's speed. The tests below are masks, with an answer for each axis.
    fn keeping_pace(&self) -> Vec2 {
        let closing = self.asked * self.step - self.speed;
        let is_astray = (self.owed * self.asked).cmple(Vec2::ZERO)
            & self.owed.abs().cmpgt(Vec2::splat(2.5 * SLACK));
        if !self.asked_for.is_multiple_of(BEAT) && !is_astray.any() {
            return self.asked;
        }
        if self.owed.abs().max_element() > 4.0 * SLACK {
            return self.straight_there();
        }
        let is_settled = (self.owed - closing * BEAT as f32).abs().cmplt(Vec2::splat(SLACK))
            | (closing * self.owed).cmpgt(self.owed * self.owed / (2.0 * HORIZON));
        let pull = self.owed / HORIZON + self.owed.signum() * self.step / 6.0;
        Vec2::select(is_settled, self.asked, (self.speed + pull) / self.step)
    }

    /// Settles the debt after a tick that moved the player by `moved`. Movement that the drag did
    /// not ask for is another device's, and is none of its business.
    pub fn settle(&mut self, moved: Vec2) {
        let is_asked = self.asked.cmpne(Vec2::ZERO);
        let most = Vec2::splat(self.full_step);
        // What a wall, a death or the mode refuses is dropped, so that turning back answers at once.
        let is_refused = is_asked & (moved * self.asked).cmple(Vec2::ZERO);
        // A jump, as to the start after a lost life, pays the debt and no more.
        let paid = moved.clamp(self.owed.min(-most), self.owed.max(most));
        self.owed = Vec2::select(
            is_refused,
            Vec2::ZERO,
            self.owed - Vec2::select(is_asked, paid, Vec2::ZERO),
        );
        if is_asked.any() && !is_refused.any() {
            self.step =
                (paid.length() / self.asked.length()).clamp(self.full_step / 4.0, self.full_step);
        }
    }
}
