//! The tune and the effects.

use nearmiss_stage::sound::{MAJOR, Pitch, Sound, Track, Tune, Wave, instruments, sound, tone};

pub static CRASH: Sound = sound(&[
    tone(Wave::Rumble, 1800.0, 0.6, 0.3).to(120.0),
    tone(Wave::Sine, 160.0, 0.5, 0.3).to(40.0),
]);

pub static TUNE: Tune = Tune {
    beats_a_minute: 120.0,
    key: 3,
    scale: MAJOR,
    chords: "1645 1645 4536 2451",
    tracks: &[
        Track {
            instrument: &instruments::KICK,
            pitch: Pitch::Drum,
            joins_at: 0.0,
            pattern: "1...",
        },
        Track {
            instrument: &instruments::BASS,
            pitch: Pitch::Chord,
            joins_at: 0.0,
            pattern: "1-.1 ..5- 1-.1 ..8.",
        },
        Track {
            instrument: &instruments::FLUTE,
            pitch: Pitch::Chord,
            joins_at: 0.2,
            pattern: "5--- 3-5- 8--- .... | 8-5- 3-1- 3--- ....",
        },
    ],
};
