//! Tunes, written as one line of text a track.
//!
//! A pattern has one character a sixteenth note; spaces and `|` are only for the reader. `1` to
//! `7` are the notes of the scale, `8`, `9` and `a` to `z` go on upward, `-` holds the note
//! before, and `.` rests. Drums use `1` for a hit. A pattern repeats until the tune ends.

use super::{
    Sound,
    instruments::{BELL, PLUCK},
    interval,
};

pub const MAJOR: [u8; 7] = [0, 2, 4, 5, 7, 9, 11];
pub const MINOR: [u8; 7] = [0, 2, 3, 5, 7, 8, 10];
pub const HARMONIC_MINOR: [u8; 7] = [0, 2, 3, 5, 7, 8, 11];

const STEPS_A_BAR: usize = 16;

#[derive(Debug)]
pub struct Tune {
    pub beats_a_minute: f32,
    /// The key note, in semitones above A.
    pub key: i8,
    pub scale: [u8; 7],
    /// The root of each bar's chord, as a note of the scale. The tune has this many bars.
    pub chords: &'static str,
    pub tracks: &'static [Track],
}

/// Stands in for a tune that has not been downloaded.
pub static NO_TUNE: Tune =
    Tune { beats_a_minute: 60.0, key: 0, scale: [0; 7], chords: "1", tracks: &[] };

#[derive(Debug)]
pub struct Track {
    pub instrument: &'static Sound,
    pub pitch: Pitch,
    /// The pressure, from 0 to 1, at which this track joins.
    pub joins_at: f32,
    pub pattern: &'static str,
}

pub const fn track(
    instrument: &'static Sound,
    pitch: Pitch,
    joins_at: f32,
    pattern: &'static str,
) -> Track {
    Track { instrument, pitch, joins_at, pattern }
}

/// What `1` means in a track's pattern.
#[derive(Clone, Copy, Debug)]
pub enum Pitch {
    /// The instrument as it is.
    Drum,
    /// The key note.
    Melody,
    /// The root of the bar's chord, so `1`, `3` and `5` always fit.
    Chord,
}

/// A finale's music, in its tune's key and over its rhythm.
#[derive(Debug)]
pub struct Theme {
    pub chords: &'static str,
    pub melody: Track,
}

/// How a tune is played at one moment of a run.
#[derive(Clone, Copy, Debug, Default)]
pub enum Variation {
    #[default]
    Plain,
    /// From its middle, with the melody plucked and echoed.
    Plucked,
    /// With a second voice a third above the melody.
    InThirds,
    /// With chords that ripple upward in place of the melody.
    Fever,
    Finale(&'static Theme),
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub instrument: &'static Sound,
    pub semitones: i8,
    /// How many steps it is held after its first.
    pub held: u8,
}

fn marks(pattern: &str) -> impl Iterator<Item = char> {
    pattern.chars().filter(|&mark| !mark.is_whitespace() && mark != '|')
}

fn degree(mark: char) -> Option<usize> {
    mark.to_digit(36)?.checked_sub(1).map(|degree| degree as usize)
}

impl Track {
    pub fn steps(&self) -> usize {
        marks(self.pattern).count()
    }
}

impl Tune {
    pub fn step_seconds(&self) -> f32 {
        60.0 / self.beats_a_minute / 4.0
    }

    /// How many steps pass before the tune repeats.
    pub fn steps(&self) -> usize {
        marks(self.chords).count() * STEPS_A_BAR
    }

    /// The notes that start at `step`, counted from the first time through.
    pub fn notes(&self, step: usize, pressure: f32, variation: Variation) -> Vec<Note> {
        static RIPPLE: Track = track(&PLUCK, Pitch::Chord, 0.0, "8acf acfh cfhj fhjm");
        /// In steps.
        const ECHO: usize = 3;
        // In notes of the scale.
        const OCTAVE: usize = 7;
        const THIRD: usize = 2;
        let chords = match variation {
            Variation::Finale(theme) => theme.chords,
            _ => self.chords,
        };
        let step = match variation {
            Variation::Plucked => step + self.steps() / 2,
            _ => step,
        };
        let bar = step / STEPS_A_BAR % marks(chords).count();
        let chord = marks(chords).nth(bar).and_then(degree).unwrap_or(0);
        let mut notes = Vec::new();
        let mut play = |track: &Track, instrument, step: usize, up: usize| {
            let mut rest = marks(track.pattern).skip(step % track.steps());
            let Some(degree) = rest.next().and_then(degree) else { return };
            let semitones = match track.pitch {
                Pitch::Drum => 0,
                Pitch::Melody => self.semitones(degree + up),
                // High roots drop an octave, so that the bass stays low.
                Pitch::Chord if chord > 3 => self.semitones(degree + chord) - 12,
                Pitch::Chord => self.semitones(degree + chord),
            };
            let held = rest.take_while(|&mark| mark == '-').count() as u8;
            notes.push(Note { instrument, semitones, held });
        };
        for track in self.tracks.iter().filter(|track| track.joins_at <= pressure) {
            match (track.pitch, variation) {
                (Pitch::Melody, Variation::Plucked) => {
                    play(track, &PLUCK, step, OCTAVE);
                    play(track, &BELL, step - ECHO, 0);
                }
                (Pitch::Melody, Variation::InThirds) => {
                    play(track, track.instrument, step, 0);
                    play(track, &PLUCK, step, OCTAVE + THIRD);
                }
                (Pitch::Melody, Variation::Fever | Variation::Finale(_)) => {}
                _ => play(track, track.instrument, step, 0),
            }
        }
        match variation {
            Variation::Fever => play(&RIPPLE, RIPPLE.instrument, step, 0),
            Variation::Finale(Theme { melody, .. }) => play(melody, melody.instrument, step, 0),
            _ => {}
        }
        notes
    }

    pub fn render_note(&self, note: Note, rate: f32) -> Vec<f32> {
        let held = f32::from(note.held) * self.step_seconds();
        note.instrument.render_note(rate, interval(note.semitones.into()), held)
    }

    /// An effect in this tune's key, raised by `steps` notes of its scale.
    pub fn render_effect(&self, effect: &Sound, steps: i8, rate: f32) -> Vec<f32> {
        effect.render_retuned(rate, &|hz| self.in_key(hz, steps))
    }

    /// The pitch that is `steps` notes of the scale above the one nearest to `hz`.
    pub fn in_key(&self, hz: f32, steps: i8) -> f32 {
        const A: f32 = 440.0;
        let semitones = |degree: i32| {
            let note = i32::from(self.scale[degree.rem_euclid(7) as usize]);
            (i32::from(self.key) + note + 12 * degree.div_euclid(7)) as f32
        };
        let wanted = 12.0 * libm::log2f(hz / A);
        let guess = ((wanted - f32::from(self.key)) * 7.0 / 12.0) as i32;
        let off = |degree: &i32| ((semitones(*degree) - wanted).abs() * 100.0) as u32;
        let nearest = (guess - 2..=guess + 2).min_by_key(off).unwrap_or(guess);
        A * interval(semitones(nearest + i32::from(steps)))
    }

    /// The whole tune once, with the last notes' tails over the start, as a repeat sounds.
    pub fn render(&self, rate: f32, pressure: f32, variation: Variation) -> Vec<f32> {
        let start = |step: usize| (step as f32 * self.step_seconds() * rate) as usize;
        let mut mix = vec![0.0; start(self.steps())];
        let length = mix.len();
        for step in 0..self.steps() {
            for note in self.notes(step, pressure, variation) {
                for (index, sample) in (start(step)..).zip(self.render_note(note, rate)) {
                    mix[index % length] += sample;
                }
            }
        }
        mix
    }

    fn semitones(&self, degree: usize) -> i8 {
        self.key + (self.scale[degree % 7] + 12 * (degree / 7) as u8) as i8
    }
}

#[cfg(test)]
mod tests {
    use super::{super::instruments::BASS, *};

    static TUNE: Tune = Tune {
        beats_a_minute: 120.0,
        key: 2,
        scale: MAJOR,
        chords: "1 5",
        tracks: &[
            track(&BASS, Pitch::Melody, 0.0, "1-- | a"),
            track(&BASS, Pitch::Chord, 0.5, "3."),
        ],
    };

    #[test]
    fn patterns_give_pitches_and_lengths_and_tracks_join_with_pressure() {
        let notes = |step, pressure| -> Vec<_> {
            TUNE.notes(step, pressure, Variation::Plain)
                .iter()
                .map(|note| (note.semitones, note.held))
                .collect()
        };
        assert_eq!(
            [notes(0, 0.4), notes(1, 0.4), notes(3, 0.4)],
            [vec![(2, 2)], vec![], vec![(18, 0)]]
        );
        assert_eq!([notes(2, 0.5), notes(18, 0.5)], [[(6, 0)], [(1, 0)]]);
    }
}
