//! The sounds that mean the same in every game and on every screen. Each game plays them in the
//! key of its tune.

use super::{Sound, Wave::*, sound, tone};

/// Played a note higher for each near miss in a row.
pub static NEAR_MISS: Sound = sound(&[
    tone(Triangle, 660.0, 0.22, 0.26),
    tone(Sine, 1320.0, 0.16, 0.12).after(0.03),
    tone(Hiss, 3000.0, 0.12, 0.08).attack(0.03),
]);
/// The multiplier has run out.
pub static STREAK_LOST: Sound = sound(&[
    tone(Triangle, 660.0, 0.12, 0.16),
    tone(Triangle, 523.0, 0.12, 0.15).after(0.08),
    tone(Triangle, 392.0, 0.35, 0.15).to(262.0).after(0.16),
]);
/// Something dangerous is about to arrive.
pub static WARNING: Sound = sound(&[
    tone(Square, 740.0, 0.08, 0.12).sustain(0.7).dull(2500.0),
    tone(Square, 740.0, 0.08, 0.12).sustain(0.7).dull(2500.0).after(0.13),
]);
pub static PICKUP: Sound =
    sound(&[tone(Triangle, 988.0, 0.08, 0.22), tone(Triangle, 1480.0, 0.2, 0.22).after(0.06)]);
/// A new sector, stage or level.
pub static ADVANCE: Sound = sound(&[
    tone(Triangle, 523.0, 0.18, 0.22),
    tone(Triangle, 784.0, 0.18, 0.22).after(0.1),
    tone(Triangle, 1047.0, 0.45, 0.22).after(0.2),
]);
/// A win, a new best or an achievement.
pub static FANFARE: Sound = sound(&[
    tone(Square, 523.0, 0.14, 0.13).dull(3000.0),
    tone(Square, 659.0, 0.14, 0.13).dull(3000.0).after(0.1),
    tone(Square, 784.0, 0.14, 0.13).dull(3000.0).after(0.2),
    tone(Square, 1047.0, 0.7, 0.13).dull(3000.0).after(0.3).vibrato(0.008),
    tone(Triangle, 659.0, 0.7, 0.16).after(0.3),
]);
/// A button, and each beat of the count after a pause.
pub static TICK: Sound = sound(&[tone(Triangle, 880.0, 0.07, 0.2).to(990.0)]);

/// Rings out above a perfect near miss's note.
pub static PERFECT: Sound =
    sound(&[tone(Sine, 1980.0, 0.35, 0.1).after(0.05), tone(Sine, 2640.0, 0.3, 0.05).after(0.1)]);
pub static FEVER: Sound = sound(&[
    tone(Saw, 262.0, 0.5, 0.12).to(1047.0).attack(0.1).dull(3200.0),
    tone(Triangle, 1047.0, 0.6, 0.18).after(0.35).vibrato(0.01),
    tone(Hiss, 5000.0, 0.5, 0.07).attack(0.3),
]);
/// A shield, or something that the player bursts through.
pub static SHATTER: Sound = sound(&[
    tone(Hiss, 4200.0, 0.25, 0.16),
    tone(Triangle, 1320.0, 0.3, 0.14).to(330.0),
    tone(Rumble, 900.0, 0.25, 0.18),
]);
pub static FINALE: Sound = sound(&[
    tone(Saw, 110.0, 0.5, 0.18).dull(900.0).sustain(0.7),
    tone(Saw, 110.0, 0.5, 0.18).dull(1200.0).sustain(0.7).after(0.5),
    tone(Saw, 165.0, 1.1, 0.18).dull(1600.0).sustain(0.7).after(1.0).vibrato(0.01),
]);
/// The finale is beaten.
pub static VICTORY: Sound = sound(&[
    tone(Square, 392.0, 0.13, 0.12).dull(3000.0),
    tone(Square, 392.0, 0.13, 0.12).dull(3000.0).after(0.14),
    tone(Square, 392.0, 0.13, 0.12).dull(3000.0).after(0.28),
    tone(Square, 523.0, 0.5, 0.12).dull(3000.0).after(0.42).sustain(0.6),
    tone(Square, 659.0, 0.25, 0.12).dull(3000.0).after(0.95),
    tone(Square, 784.0, 0.25, 0.12).dull(3000.0).after(1.2),
    tone(Square, 1047.0, 1.3, 0.12).dull(3000.0).after(1.45).sustain(0.5).vibrato(0.008),
    tone(Triangle, 523.0, 1.3, 0.18).after(1.45).sustain(0.5),
]);

pub static ALL: [&Sound; 12] = [
    &NEAR_MISS,
    &STREAK_LOST,
    &WARNING,
    &PICKUP,
    &ADVANCE,
    &FANFARE,
    &TICK,
    &PERFECT,
    &FEVER,
    &SHATTER,
    &FINALE,
    &VICTORY,
];
