//! Fever's ribbon of balloons, for the swollen square to plough through. They are harmless, and
//! leave the course alone. `Rules::has_balloons` switches this on.

use super::{Blocks, Event, FIELD};
use nearmiss_sim::{DT, Tick, Vec2, geometry::wave, seconds, step_and_retain, ticks, vec2};

pub const SPEED: f32 = 440.0;
pub const RADIUS: f32 = 14.0;
pub const ROWS: usize = 4;
const POINTS: u32 = 4;
const COLUMN_EVERY: Tick = 9;
/// The ribbon goes this far up and down, once in this many seconds.
const SWING: f32 = 105.0;
const SWING_SECONDS: f32 = 2.8;
/// None is sent in the last of a fever, so that there is time to get back to the gaps.
const LAST_CALL: Tick = ticks(1.4);

#[derive(Clone, Copy)]
pub struct Column {
    pub sent_at: Tick,
    pub middle: Vec2,
    pub is_popped: [bool; ROWS],
}

impl Column {
    /// The row and the place of each balloon that is left.
    pub fn balloons(self) -> impl Iterator<Item = (usize, Vec2)> {
        let top = self.middle - Vec2::Y * RADIUS * (ROWS - 1) as f32;
        let rows = (0..ROWS).filter(move |&row| !self.is_popped[row]);
        rows.map(move |row| (row, top + Vec2::Y * 2.0 * RADIUS * row as f32))
    }
}

impl Blocks {
    pub(super) fn step_balloons(&mut self, now: Tick, events: &mut Vec<Event>) {
        self.send_balloons(now);
        let touching = self.square().grown(Vec2::splat(RADIUS));
        step_and_retain(&mut self.balloons, |column| {
            column.middle.x -= SPEED * DT;
            for (row, at) in column.balloons().filter(|&(_, at)| touching.contains(at)) {
                column.is_popped[row] = true;
                let points = self.tally.earn(POINTS);
                events.push(Event::Popped { at, row, points });
            }
            column.middle.x > -RADIUS
        });
    }

    fn send_balloons(&mut self, now: Tick) {
        let Some(journey) = &self.tally.journey else { return };
        if journey.fever.left <= LAST_CALL || !now.is_multiple_of(COLUMN_EVERY) {
            return;
        }
        // In a choice it runs level, so as not to lead the square into a perk.
        let swing = if journey.is_resting() { 0.0 } else { SWING };
        let y = self.rules.start.y + swing * wave(seconds(now) / SWING_SECONDS);
        let middle = vec2(FIELD.x + 2.0 * RADIUS, y);
        self.balloons.push(Column { sent_at: now, middle, is_popped: [false; ROWS] });
    }
}
