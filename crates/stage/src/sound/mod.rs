//! Sound from named parameters: effects, instruments and tunes. There are no audio files.

pub mod common;
pub mod instruments;
mod synth;
mod tune;

pub use synth::{Sound, Tone, Wave, sound, tone};
pub use tune::{DORIAN, HARMONIC_MINOR, MAJOR, MINOR, MIXOLYDIAN, Note, Pitch, Track, Tune, track};

/// The ratio of two pitches this many semitones apart.
pub fn interval(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}
