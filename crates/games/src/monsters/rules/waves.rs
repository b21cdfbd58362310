//! Waves of hunters. Each ends in a rest, in which only bouncers come.

use super::{
    Event,
    arena::Arena,
    hunt::Hunt,
    monster::Kind::{self, *},
};
use nearmiss_sim::{Tick, ticks};

pub const WAVE_LENGTH: Tick = ticks(14.0);
/// After the table, this many of its last waves repeat, with one more monster a pack each time.
const REPEATED: usize = 3;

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

/// Three for each act, one that repeats while the king lives, and three for overtime.
pub static WAVES: [Wave; 13] = [
    &[pack(1.5, 2, Chaser), pack(10.0, 1, Chaser)],
    &[pack(2.0, 2, Chaser), pack(9.0, 2, Chaser)],
    &[pack(1.0, 1, Charger), pack(9.0, 2, Chaser)],
    &[pack(0.5, 5, Chaser), pack(4.0, 1, Charger), pack(8.0, 5, Chaser)],
    &[pack(1.0, 1, Splitter), pack(4.0, 3, Chaser), pack(7.0, 2, Splitter)],
    &[pack(1.0, 6, Chaser), pack(4.0, 1, Splitter), pack(7.0, 6, Chaser)],
    &[pack(0.5, 2, Charger), pack(3.0, 8, Chaser), pack(6.0, 2, Splitter), pack(9.0, 2, Charger)],
    &[pack(1.0, 4, Ghost), pack(5.0, 6, Chaser), pack(8.0, 4, Ghost)],
    &[pack(1.0, 8, Chaser), pack(3.0, 4, Ghost), pack(5.0, 2, Charger), pack(7.0, 1, Splitter)],
    &[pack(3.0, 5, Chaser), pack(8.0, 3, Ghost), pack(11.0, 3, Chaser)],
    &[pack(1.0, 6, Chaser), pack(4.0, 1, Splitter), pack(8.0, 3, Ghost)],
    &[pack(1.0, 2, Charger), pack(4.0, 7, Chaser), pack(8.0, 1, Splitter)],
    &[pack(1.0, 7, Chaser), pack(3.0, 2, Splitter), pack(5.0, 2, Ghost), pack(8.0, 7, Chaser)],
];

impl Hunt {
    pub(super) fn send_packs(&mut self, arena: &mut Arena, events: &mut Vec<Event>) {
        let into_wave = self.clock % WAVE_LENGTH;
        if into_wave == 0 && self.may_begin_wave() {
            self.wave += 1;
            events.push(Event::WaveBegan(self.wave));
        }
        let row = self.wave_to_send() as usize - 1;
        let repeats = row.saturating_sub(self.waves.len() - REPEATED) / REPEATED;
        for pack in self.waves[row - repeats * REPEATED] {
            if pack.starts == into_wave {
                arena.mark_pack(pack.kind, pack.count + repeats, None, &mut self.course, events);
            }
        }
    }
}
