//! Waves of hunters. Each ends in a rest, in which only bouncers come.

use super::{
    Event,
    arena::Arena,
    horde::PIT_RADIUS,
    hunt::Hunt,
    monster::Kind::{self, *},
};
use nearmiss_sim::{Tick, Vec2, ticks, vec2};

pub const WAVE_LENGTH: Tick = ticks(14.0);
/// After the table, this many of its last waves repeat, with one more monster a pack each time.
const REPEATED: usize = 3;
/// Imps begin at this speed. They gain a little in the early waves, and a lot in the late ones.
const IMP_SPEED: f32 = 56.0;
const IMP_SPEED_GROWTH: f32 = 0.95;

pub type Wave = &'static [Pack];

pub struct Pack {
    pub starts: Tick,
    pub count: usize,
    pub kind: Kind,
    pub place: Place,
}

pub enum Place {
    /// Anywhere that is clear of the hero.
    Anywhere,
    /// For imps: at this offset from the hero.
    Beside(Vec2),
    /// In a wide ring, which closes on the hero.
    Around,
}

/// `count` monsters, marked together this many seconds into the wave.
pub const fn pack(starts: f32, count: usize, kind: Kind) -> Pack {
    Pack { starts: ticks(starts), count, kind, place: Place::Anywhere }
}

pub const fn ring(starts: f32, count: usize, kind: Kind) -> Pack {
    Pack { place: Place::Around, ..pack(starts, count, kind) }
}

/// The first gate is on the hero's other side, so whoever runs from these runs through it.
const OPENING: Pack = Pack { place: Place::Beside(vec2(-185.0, 0.0)), ..pack(0.1, 12, Imp) };

/// Three for each act, one that repeats while the king lives, and three for overtime. A kind's
/// first wave has no other kind, no pack starts after 9 s, and a later act begins with 2 s of rest.
pub static WAVES: [Wave; 13] = [
    &[OPENING, pack(4.0, 16, Imp), pack(7.0, 24, Imp)],
    &[pack(0.5, 24, Imp), ring(5.0, 14, Imp), pack(6.5, 20, Imp), pack(9.0, 30, Imp)],
    &[pack(2.0, 3, Chaser), pack(5.5, 5, Chaser), pack(9.0, 6, Chaser)],
    &[pack(2.0, 30, Imp), pack(5.0, 4, Chaser), pack(9.0, 36, Imp)],
    &[pack(1.0, 1, Charger), pack(6.0, 1, Charger)],
    &[pack(2.5, 36, Imp), pack(8.0, 40, Imp)],
    &[
        pack(2.0, 40, Imp),
        pack(3.0, 3, Charger),
        ring(5.5, 26, Imp),
        ring(8.0, 10, Chaser),
        pack(9.0, 40, Imp),
    ],
    &[pack(1.0, 6, Ghost), ring(4.5, 14, Ghost), ring(9.0, 16, Ghost)],
    &[
        pack(0.5, 40, Imp),
        ring(2.0, 4, Charger),
        pack(4.0, 40, Imp),
        ring(6.0, 30, Imp),
        ring(9.0, 12, Chaser),
    ],
    &[pack(2.0, 40, Imp), ring(5.5, 12, Chaser), ring(9.0, 30, Imp)],
    &[pack(2.0, 3, Splitter), ring(5.0, 6, Splitter), pack(9.0, 4, Splitter)],
    &[pack(0.5, 40, Imp), ring(3.0, 4, Charger), ring(5.0, 30, Imp), pack(8.0, 40, Imp)],
    &[pack(0.5, 40, Imp), ring(3.0, 12, Ghost), pack(5.0, 40, Imp), pack(9.0, 40, Imp)],
];

impl Hunt {
    pub(super) fn send_packs(&mut self, arena: &mut Arena, events: &mut Vec<Event>) {
        let into_wave = self.clock % WAVE_LENGTH;
        if into_wave == 0 && self.may_begin_wave() {
            self.wave += 1;
            events.push(Event::WaveBegan(self.wave));
        }
        let row = self.wave_to_send() as usize - 1;
        arena.imp_speed = IMP_SPEED + IMP_SPEED_GROWTH * (row * row) as f32;
        let waves = self.rules.waves;
        let repeats = row.saturating_sub(waves.len() - REPEATED) / REPEATED;
        for pack in waves[row - repeats * REPEATED].iter().filter(|it| it.starts == into_wave) {
            let count = pack.count + repeats;
            match pack.place {
                Place::Around => arena.mark_ring(pack.kind, count, events),
                Place::Beside(offset) => arena.mark_stream(arena.hero + offset, count, events),
                Place::Anywhere if pack.kind == Imp => {
                    if let Some(pit) = arena.clear_spot(&mut self.course, PIT_RADIUS, |_| true) {
                        arena.mark_stream(pit, count, events);
                    }
                }
                Place::Anywhere => {
                    arena.mark_pack(pack.kind, count, None, &mut self.course, events)
                }
            }
        }
    }
}
