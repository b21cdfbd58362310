//! Every tune and effect, rendered and measured.

use nearmiss_games::every_game;
use nearmiss_stage::sound::common;

const RATE: f32 = 44_100.0;

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// A loop clicks when the step across its seam is larger than those just inside it.
fn assert_seamless(samples: &[f32]) {
    let largest_step =
        |part: &[f32]| part.windows(2).fold(0.0, |most, w| (w[1] - w[0]).abs().max(most));
    let nearby = largest_step(&samples[..200]).max(largest_step(&samples[samples.len() - 200..]));
    assert!((samples[0] - samples[samples.len() - 1]).abs() <= 1.5 * nearby + 0.001);
}

#[test]
fn effects_are_audible_do_not_clip_and_start_and_end_in_silence() {
    for sound in every_game().flat_map(|entry| entry.sounds).chain(&common::ALL) {
        let samples = sound.render(RATE);
        assert!((0.02..0.9).contains(&peak(&samples)), "peak {}: {sound:?}", peak(&samples));
        assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001, "{sound:?}");
        assert_seamless(&sound.render_loop(RATE));
    }
}

#[test]
fn tunes_are_long_audible_unclipped_and_seamless_and_grow_with_pressure() {
    for entry in every_game() {
        let tune = entry.tune;
        assert!(tune.steps() >= 16 * 16, "{} is under 16 bars", entry.id);
        for track in tune.tracks {
            assert!(tune.steps().is_multiple_of(track.steps()), "{}: {}", entry.id, track.pattern);
        }
        let (calm, tense) = (tune.render(RATE, 0.0), tune.render(RATE, 1.0));
        assert!(calm.chunks(RATE as usize).all(|second| loudness(second) > 0.005), "{}", entry.id);
        assert!(loudness(&tense) > loudness(&calm), "{}", entry.id);
        assert!(peak(&tense) < 0.9, "{} peaks at {}", entry.id, peak(&tense));
        assert_seamless(&tense);
    }
}

#[test]
fn each_tune_has_its_own_key_and_tempo() {
    for (index, entry) in every_game().enumerate() {
        for other in every_game().take(index) {
            let same = (entry.tune.key, entry.tune.beats_a_minute)
                == (other.tune.key, other.tune.beats_a_minute);
            assert!(!same, "{} and {}", entry.id, other.id);
        }
    }
}
