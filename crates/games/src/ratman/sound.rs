//! The tune and the effects.

use nearmiss_stage::sound::{
    HARMONIC_MINOR, Pitch, Sound, Tune, Wave::*, instruments::*, sound, tone, track,
};

pub static NIBBLE: Sound =
    sound(&[tone(Triangle, 440.0, 0.06, 0.14).to(587.0), tone(Hiss, 3500.0, 0.025, 0.05)]);
pub static PORTAL: Sound = sound(&[
    tone(Sine, 260.0, 0.25, 0.2).to(1300.0).attack(0.03),
    tone(Hiss, 2500.0, 0.2, 0.05).attack(0.08),
]);
pub static MEOW: Sound = sound(&[
    tone(Saw, 520.0, 0.14, 0.1).to(820.0).attack(0.04).sustain(0.9).dull(2200.0),
    tone(Saw, 820.0, 0.3, 0.1).to(470.0).after(0.12).dull(1600.0).vibrato(0.02),
]);
pub static GROWL: Sound = sound(&[
    tone(Saw, 147.0, 0.5, 0.16).to(220.0).attack(0.1).dull(900.0).vibrato(0.06),
    tone(Hiss, 4000.0, 0.35, 0.09).attack(0.05).after(0.15),
]);
pub static PURR: Sound =
    sound(&[tone(Triangle, 330.0, 0.45, 0.15).to(196.0).attack(0.06).vibrato(0.05)]);
pub static CATNIP: Sound = sound(&[
    tone(Triangle, 294.0, 0.5, 0.22).to(1175.0).vibrato(0.07),
    tone(Sine, 1175.0, 0.4, 0.14).after(0.25).vibrato(0.03),
]);
pub static CHOMP: Sound = sound(&[
    tone(Rumble, 1500.0, 0.1, 0.22),
    tone(Square, 330.0, 0.22, 0.13).to(1320.0).after(0.04).dull(3000.0),
]);
pub static SNACK_BELL: Sound =
    sound(&[tone(Sine, 1760.0, 0.25, 0.14), tone(Sine, 1397.0, 0.4, 0.14).after(0.14)]);
pub static SNACK_GONE: Sound = sound(&[tone(Sine, 700.0, 0.22, 0.12).to(350.0)]);
pub static CAUGHT: Sound = sound(&[
    tone(Hiss, 2200.0, 0.16, 0.22),
    tone(Sine, 150.0, 0.3, 0.3).to(50.0),
    tone(Triangle, 2100.0, 0.6, 0.18).to(330.0).after(0.08).vibrato(0.05),
]);

pub static ALL: &[&Sound] =
    &[&NIBBLE, &PORTAL, &MEOW, &GROWL, &PURR, &CATNIP, &CHOMP, &SNACK_BELL, &SNACK_GONE, &CAUGHT];

static PIZZICATO: Sound =
    sound(&[tone(Triangle, 220.0, 0.22, 0.13), tone(Square, 220.0, 0.13, 0.06).dull(2200.0)]);

/// A tiptoe in D minor.
pub static TUNE: Tune = Tune {
    beats_a_minute: 104.0,
    key: 5,
    scale: HARMONIC_MINOR,
    chords: "1145 1651 4141 6255",
    tracks: &[
        track(&KICK, Pitch::Drum, 0.0, "1... .... 1..1 ...."),
        track(&BASS, Pitch::Chord, 0.0, "1... 5... 8... 5..3 | 1... 3... 5..5 3.2."),
        track(
            &PIZZICATO,
            Pitch::Melody,
            0.0,
            "5..7 8... 9..a 8... | c..b a..9 8... 5... | 6..8 b... d..c b... | c-.b 9..7 5--- .... |
             5..7 8... 9..a c... | d..c a..8 6... 8... | 7..9 c..b a..9 7... | 8-.. 5... 8--- .... |
             b-.b d..b 8... b... | a-.a c..a 8... 5... | b-.b d..f d... b... | c-.d c..a 8--- ..9. |
             a..8 d... a..8 6... | 9..b d... b..9 6... | 7.9. c.e. g--- e... | c... b..a 9... 7...",
        ),
        track(&HAT, Pitch::Drum, 0.2, "1..1 1... 1..1 1..1"),
        track(&SNARE, Pitch::Drum, 0.45, ".... 1... .... 1... | .... 1... .... 1..1"),
        track(&PAD, Pitch::Chord, 0.6, "5--- ---- 3--- ---- | 1--- --3- 5--- ...."),
        track(&BELL, Pitch::Chord, 0.85, "..1. ..3. ..5. ..3."),
    ],
};
