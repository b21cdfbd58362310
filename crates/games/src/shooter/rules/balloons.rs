//! Fever's balloons: two ribbons of harmless targets, which burst at a shot or a touch.
//! `Rules::fever_balloons` switches this on.

use super::{
    Event, FIELD, Sky,
    enemy::{Enemy, Kind},
};
use nearmiss_sim::{
    Tick, Vec2,
    geometry::{SIDES, wave},
    seconds, ticks, vec2,
};

const EVERY: Tick = ticks(0.1);
const SPEED: f32 = 290.0;
/// How far a ribbon swings to each side, and the seconds that one swing there and back takes.
const SWING: f32 = 170.0;
const SWING_SECONDS: f32 = 2.2;

impl Sky {
    /// They take nothing from the seed, so fever cannot disturb the course.
    pub(super) fn send_balloons(&mut self, now: Tick) {
        let is_due = self.rules.fever_balloons && now.is_multiple_of(EVERY);
        if !is_due || !self.tally.has_fever_to_spare() || self.tally.is_resting() {
            return;
        }
        let aside = SWING * wave(seconds(now) / SWING_SECONDS);
        for side in SIDES {
            let mut balloon = Enemy::new(Kind::Balloon, FIELD.x / 2.0 + side * aside);
            balloon.velocity = vec2(0.0, SPEED);
            balloon.side = side;
            self.send_in(balloon);
        }
    }

    pub(super) fn pop_balloon(&mut self, at: Vec2, events: &mut Vec<Event>) {
        let points = self.tally.earn(Kind::Balloon.spec().points);
        events.push(Event::Popped { at, points });
    }
}
