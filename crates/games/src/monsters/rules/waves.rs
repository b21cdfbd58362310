//! Deluxe's waves. Each ends in a rest, in which only bouncers come.

use super::monster::Kind::{self, *};
use nearmiss_sim::{Tick, ticks};

pub const WAVE_LENGTH: Tick = ticks(14.0);
/// After the table, this many of its last waves repeat, with one more monster a pack each time.
pub const REPEATED: usize = 3;

pub type Wave = &'static [Pack];

pub struct Pack {
    pub starts: Tick,
    pub count: usize,
    pub kind: Kind,
}

/// `count` monsters, marked together this many seconds into the wave.
pub const fn pack(starts: f32, count: usize, kind: Kind) -> Pack {
    Pack { starts: ticks(starts), count, kind }
}

/// Revision 1's.
pub static WAVES_1: [Wave; 8] = [
    &[pack(4.0, 2, Chaser), pack(9.0, 2, Chaser)],
    &[pack(2.0, 3, Chaser), pack(5.5, 3, Chaser), pack(9.0, 4, Chaser)],
    &[pack(1.0, 1, Charger), pack(7.0, 1, Charger)],
    &[pack(1.0, 5, Chaser), pack(4.0, 1, Charger), pack(8.0, 5, Chaser)],
    &[pack(1.0, 1, Splitter), pack(7.0, 2, Splitter)],
    &[pack(1.0, 6, Chaser), pack(4.0, 1, Splitter), pack(8.0, 6, Chaser)],
    &[pack(1.0, 2, Charger), pack(4.0, 7, Chaser), pack(8.0, 1, Splitter)],
    &[pack(1.0, 7, Chaser), pack(3.0, 2, Splitter), pack(5.0, 1, Charger), pack(8.0, 7, Chaser)],
];
