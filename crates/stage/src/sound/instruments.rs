//! The band that plays every tune. Pitched instruments are tuned to an A.

use super::{Sound, Wave::*, sound, tone};

pub static KICK: Sound =
    sound(&[tone(Sine, 170.0, 0.05, 0.2).to(70.0), tone(Sine, 85.0, 0.2, 0.22).to(42.0)]);
pub static SNARE: Sound =
    sound(&[tone(Hiss, 1200.0, 0.15, 0.13), tone(Triangle, 210.0, 0.09, 0.11).to(150.0)]);
pub static HAT: Sound = sound(&[tone(Hiss, 7000.0, 0.05, 0.06)]);
pub static TOM: Sound = sound(&[tone(Sine, 190.0, 0.2, 0.17).to(95.0)]);

/// Has overtones that a phone's speaker can play.
pub static BASS: Sound = sound(&[
    tone(Saw, 110.0, 0.11, 0.11).sustain(0.5).dull(800.0),
    tone(Sine, 55.0, 0.11, 0.1).sustain(0.7),
]);
pub static PLUCK: Sound = sound(&[
    tone(Square, 220.0, 0.16, 0.05).dull(2400.0),
    tone(Triangle, 440.0, 0.16, 0.02).after(0.18),
]);
pub static LEAD: Sound = sound(&[
    tone(Square, 440.0, 0.13, 0.06).sustain(0.6).dull(2800.0).vibrato(0.006),
    tone(Saw, 442.0, 0.13, 0.035).sustain(0.6).dull(2200.0),
    tone(Triangle, 440.0, 0.13, 0.025).sustain(0.5).after(0.2),
]);
pub static FLUTE: Sound = sound(&[
    tone(Triangle, 440.0, 0.14, 0.12).attack(0.025).sustain(0.7).vibrato(0.008),
    tone(Sine, 440.0, 0.14, 0.03).attack(0.025).sustain(0.5).after(0.22),
]);
pub static BELL: Sound = sound(&[
    tone(Sine, 880.0, 0.6, 0.07),
    tone(Sine, 2640.0, 0.18, 0.02),
    tone(Sine, 440.0, 0.4, 0.04),
]);
pub static PAD: Sound = sound(&[
    tone(Saw, 219.3, 0.3, 0.035).attack(0.2).sustain(0.3).dull(1000.0),
    tone(Saw, 220.7, 0.3, 0.035).attack(0.2).sustain(0.3).dull(1000.0),
]);
