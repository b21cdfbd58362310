//! Sound from named parameters: effects, instruments and tunes. There are no audio files.
//!
//! A tune is one line of text a track. Tracks join as the multiplier and the view's `pressure` rise.
//! Every pitched effect is moved to the nearest note of the tune's scale, so none can be out of key.

pub mod common;
pub mod instruments;
mod synth;
mod tune;

pub use synth::{Sound, Tone, Wave, sound, tone};
pub use tune::{
    HARMONIC_MINOR, MAJOR, MINOR, NO_TUNE, Note, Pitch, Theme, Track, Tune, Variation, track,
};

/// The ratio of two pitches this many semitones apart.
pub fn interval(semitones: f32) -> f32 {
    libm::exp2f(semitones / 12.0)
}

/// How many times full scale a mix may reach before the limiter holds it flat.
pub const LIMITER_RANGE: f32 = 4.0;

/// The output for each of an even spread of inputs over ±[`LIMITER_RANGE`]. Quiet sound passes
/// unchanged, and louder sound bends ever more, so that the mix never clips.
pub fn limiter_curve() -> Vec<f32> {
    const KNEE: f32 = 0.6;
    const STEPS: i16 = 256;
    let output = |step: i16| {
        let input = f32::from(step) / f32::from(STEPS) * LIMITER_RANGE;
        let excess = (input.abs() - KNEE).max(0.0);
        (input.abs().min(KNEE) + excess / (1.0 + excess / (1.0 - KNEE))).copysign(input)
    };
    (-STEPS..=STEPS).map(output).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_limiter_passes_quiet_sound_and_never_reaches_full_scale() {
        let curve = super::limiter_curve();
        assert!(curve.is_sorted() && curve.iter().all(|sample| sample.abs() < 1.0));
        assert_eq!([curve[256], curve[256 + 32]], [0.0, 0.5]);
    }
}
