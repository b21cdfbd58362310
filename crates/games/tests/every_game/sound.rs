//! Every tune and effect, rendered and measured.

use crate::support::broken;
use nearmiss_games::{CATALOGUE, every_game, find, pilot::Skill};
use nearmiss_sim::{DT, Setup, seconds, ticks};
use nearmiss_stage::{
    Cue,
    sound::{
        LIMITER_RANGE, Tune,
        Variation::{self, Plain},
        common,
    },
};

const RATE: f32 = 44_100.0;

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// A loop clicks when the step across its seam is larger than those just inside it.
fn is_seamless(samples: &[f32]) -> bool {
    let largest_step =
        |part: &[f32]| part.windows(2).fold(0.0, |most, w| (w[1] - w[0]).abs().max(most));
    let nearby = largest_step(&samples[..200]).max(largest_step(&samples[samples.len() - 200..]));
    (samples[0] - samples[samples.len() - 1]).abs() <= 1.5 * nearby + 0.001
}

#[test]
fn effects_are_audible_do_not_clip_and_start_and_end_in_silence() {
    for entry in every_game() {
        for sound in entry.sounds.iter().chain(&common::ALL) {
            let samples = sound.render(RATE);
            let ends = peak(&[samples[0], samples[samples.len() - 1]]);
            for (holds, rule) in [
                (
                    (0.02..0.9).contains(&peak(&samples)),
                    "Its tones' volumes must add up to between 0.02 and 0.9.",
                ),
                (
                    ends < 0.001 && is_seamless(&sound.render_loop(RATE)),
                    "It must start and end in silence, or it clicks.",
                ),
            ] {
                assert!(holds, "{} {sound:?}", broken(entry, "an effect", rule, "sound.rs"));
            }
        }
    }
}

#[test]
fn tunes_are_long_audible_unclipped_and_seamless_and_grow_with_pressure() {
    for entry in every_game() {
        let (tune, failure) = (entry.tune, |rule| broken(entry, "the tune", rule, "sound.rs"));
        assert!(tune.steps() >= 16 * 16, "{}", failure("`chords` must have at least 16 bars."));
        for track in tune.tracks {
            let uneven = failure(
                "A pattern must fit a whole number of times into the tune, at 16 characters a bar.",
            );
            assert!(tune.steps().is_multiple_of(track.steps()), "{uneven} {}", track.pattern);
        }
        let (calm, tense) = (tune.render(RATE, 0.0, Plain), tune.render(RATE, 1.0, Plain));
        for (holds, rule) in [
            (
                calm.chunks_exact(RATE as usize).all(|second| loudness(second) > 0.005),
                "The tracks that join at 0.0 must leave no second silent.",
            ),
            (loudness(&tense) > loudness(&calm), "Some track must join later than 0.0."),
            (peak(&tense) < 0.9, "All the tracks together are too loud."),
            (is_seamless(&tense), "It must not click as it repeats."),
        ] {
            assert!(holds, "{}", failure(rule));
        }
    }
}

#[test]
fn each_tune_has_its_own_key_and_tempo() {
    for (index, entry) in every_game().enumerate() {
        for other in every_game().take(index) {
            let same = (entry.tune.key, entry.tune.beats_a_minute)
                == (other.tune.key, other.tune.beats_a_minute);
            let rule =
                format!("It has the `key` and `beats_a_minute` of {}. Change one.", other.id);
            assert!(!same, "{}", broken(entry, "the tune", &rule, "sound.rs"));
        }
    }
}

#[test]
fn each_of_the_five_has_a_minute_of_tune_in_a_key_of_its_own() {
    let five = ["asteroids", "shooter", "monsters", "blocks", "ratman"].map(|id| find(id).unwrap());
    for (index, entry) in five.iter().enumerate() {
        let tune = entry.tune;
        assert!(tune.steps() as f32 * tune.step_seconds() >= 60.0, "{}", entry.id);
        assert!(tune.tracks.iter().any(|track| track.steps() == tune.steps()), "{}", entry.id);
        let key = |tune: &Tune| (tune.key.rem_euclid(12), tune.scale);
        assert!(five[..index].iter().all(|other| key(other.tune) != key(tune)), "{}", entry.id);
    }
}

#[test]
fn each_act_and_finale_has_its_own_music_in_the_same_key() {
    for entry in CATALOGUE.iter().filter(|it| it.lead_mode().checkpoints.len() == 3) {
        let at = |checkpoint| {
            let run = entry.start(entry.lead_mode(), &Setup { checkpoint, ..Setup::default() });
            (entry.scene)(&run.unwrap()).variation()
        };
        let mut heard = Vec::new();
        for variation in [at(0), at(1), at(2), at(3), Variation::Fever] {
            if let Variation::Finale(theme) = variation {
                assert_eq!(theme.melody.steps(), 8 * 16, "{}", entry.id);
            }
            let notes = (0..128).flat_map(|step| entry.tune.notes(step, 1.0, variation));
            let pitches: Vec<_> = notes.map(|note| note.semitones).filter(|&it| it != 0).collect();
            let hz = |semitones: &i8| 440.0 * libm::exp2f(f32::from(*semitones) / 12.0);
            assert!(pitches.iter().all(|it| is_in_key(entry.tune, hz(it), 1.0)), "{}", entry.id);
            assert!(!heard.contains(&pitches), "{}: {variation:?}", entry.id);
            assert!(peak(&entry.tune.render(8000.0, 1.0, variation)) < 1.0, "{}", entry.id);
            heard.push(pitches);
        }
    }
}

/// Whether a pitch is within `cents` of a note of the tune's scale.
fn is_in_key(tune: &Tune, hz: f32, cents: f32) -> bool {
    let semitones = 12.0 * libm::log2f(hz / 440.0) - f32::from(tune.key);
    let note = (semitones.round() as i32).rem_euclid(12) as u8;
    (semitones - semitones.round()).abs() * 100.0 <= cents && tune.scale.contains(&note)
}

#[test]
fn every_pitched_effect_is_in_its_tunes_key() {
    for entry in every_game() {
        for sound in entry.sounds.iter().chain(&common::ALL) {
            for steps in -3..=9 {
                let pitches = sound.pitches(&|hz| entry.tune.in_key(hz, steps));
                assert!(pitches.iter().all(|&hz| is_in_key(entry.tune, hz, 1.0)), "{sound:?}");
            }
        }
    }
}

#[test]
fn the_near_miss_is_heard_to_climb_the_scale() {
    for entry in every_game() {
        // The strongest of all the semitones from 440 Hz up.
        let heard = |steps| {
            let samples = entry.tune.render_effect(&common::NEAR_MISS, steps, RATE);
            let strength = |semitones: u8| {
                let turn =
                    std::f32::consts::TAU * 440.0 * libm::exp2f(f32::from(semitones) / 12.0) / RATE;
                let sum = |wave: fn(f32) -> f32| -> f32 {
                    samples
                        .iter()
                        .enumerate()
                        .map(|(at, sample)| sample * wave(turn * at as f32))
                        .sum()
                };
                libm::hypotf(sum(libm::sinf), sum(libm::cosf)) as u32
            };
            440.0 * libm::exp2f(f32::from((0..30).max_by_key(|&it| strength(it)).unwrap()) / 12.0)
        };
        let notes: Vec<f32> = (0..8).map(heard).collect();
        assert!(notes.iter().all(|&hz| is_in_key(entry.tune, hz, 1.0)), "{}: {notes:?}", entry.id);
        assert!(
            notes.is_sorted_by(|low, high| low < high) && (notes[7] / notes[0] - 2.0).abs() < 0.01
        );
    }
}

/// With every cue played, where the page would cap its voices.
#[test]
fn the_mix_of_a_real_run_stays_within_the_limiters_range_and_follows_the_multiplier() {
    const LOW_RATE: f32 = 16_000.0;
    for entry in CATALOGUE {
        let mut run = entry.start_seeded(entry.lead_mode(), 1);
        let failure = |rule| broken(entry, "the mix", rule, "sound.rs");
        let layered = failure(
            "At least two tracks must wait for the multiplier, and all must play at ×8. The number before a pattern sets when it joins.",
        );
        let mut mix = entry.tune.render(LOW_RATE, 1.0, Plain).repeat(2);
        let (mut scene, mut pilot) =
            ((entry.scene)(&run), (entry.pilot)(Skill::Ace.play_style(), 1));
        while !run.is_over() && run.tick() < ticks(55.0) {
            run.step(pilot.input(&run));
            scene.react(&run);
            scene.advance(&run, DT, 1.0);
            let tracks = entry.tune.tracks.iter().filter(|it| it.joins_at <= scene.pressure(&run));
            match run.status().streak.map(|streak| streak.multiplier()) {
                Some(1) => assert!(tracks.count() + 2 <= entry.tune.tracks.len(), "{layered}"),
                Some(8) => assert_eq!(tracks.count(), entry.tune.tracks.len(), "{layered}"),
                _ => {}
            }
            for cue in scene.take_cues() {
                let Cue::Sound(sound, steps, _) = cue else { continue };
                let start = (seconds(run.tick()) * LOW_RATE) as usize;
                let effect = entry.tune.render_effect(sound, steps, LOW_RATE);
                mix[start..].iter_mut().zip(effect).for_each(|(sum, sample)| *sum += sample);
            }
        }
        let too_loud = failure("Too many effects play at once. Make them quieter, or rarer.");
        assert!(peak(&mix) < LIMITER_RANGE / 2.0, "{too_loud} It peaks at {}.", peak(&mix));
    }
}
