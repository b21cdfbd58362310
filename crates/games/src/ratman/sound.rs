//! The tune and the effects.

use nearmiss_stage::sound::{
    MAJOR, Pitch, Sound, Theme, Tune, Wave::*, instruments::*, sound, tone, track,
};

pub static NIBBLE: Sound =
    sound(&[tone(Triangle, 440.0, 0.06, 0.14).to(587.0), tone(Hiss, 3500.0, 0.025, 0.05)]);
/// It climbs the scale with the chain, and with each kitten of a meal.
pub static CHIME: Sound =
    sound(&[tone(Square, 587.0, 0.11, 0.08).to(880.0).dull(3200.0), tone(Sine, 294.0, 0.1, 0.1)]);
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

pub static SNAP: Sound =
    sound(&[tone(Hiss, 3600.0, 0.06, 0.16), tone(Square, 700.0, 0.05, 0.06).to(200.0)]);
pub static THUD: Sound =
    sound(&[tone(Rumble, 1400.0, 0.5, 0.3).to(150.0), tone(Sine, 110.0, 0.4, 0.3).to(40.0)]);

pub static ALL: &[&Sound] = &[
    &NIBBLE,
    &CHIME,
    &PORTAL,
    &MEOW,
    &GROWL,
    &PURR,
    &CATNIP,
    &CHOMP,
    &SNACK_BELL,
    &SNACK_GONE,
    &CAUGHT,
    &SNAP,
    &THUD,
];

static PIZZICATO: Sound =
    sound(&[tone(Triangle, 220.0, 0.22, 0.13), tone(Square, 220.0, 0.13, 0.06).dull(2200.0)]);

static WOODBLOCK: Sound = sound(&[tone(Sine, 1180.0, 0.04, 0.08), tone(Hiss, 3000.0, 0.015, 0.04)]);

/// A kitchen polka in B flat: an oom-pah bass under a cheeky tune, its answer, a sly middle that
/// goes minor, and a scamper for the door.
pub static TUNE: Tune = Tune {
    beats_a_minute: 118.0,
    key: 1,
    scale: MAJOR,
    chords: "1155 5511 1144 1551 | 6633 4425 4411 2551",
    tracks: &[
        track(&BASS, Pitch::Chord, 0.0, "1... 5... 1... 5... | 1... 5... 1.2. 3.5."),
        track(&WOODBLOCK, Pitch::Drum, 0.0, "..1. ..1. ..1. ..11"),
        track(
            &PIZZICATO,
            Pitch::Melody,
            0.0,
            "c.cd c.a. 8.a. c... | f.e. f.c. a... .... | b.bc b.9. 7.9. b... | e.d. e.b. 9... .... |
             9ab. 9ab. c.e. g... | g.e. c.b. 9.7. 5... | 8.a. c.f. e.d. c.a. | 8... 5... 8... .... |
             c.cd c.a. 8.a. c... | h.g. h.f. c... .... | d.de d.b. 8.b. d... | i.h. i.f. d... .... |
             c.f. h.f. c.f. h... | g.e. c.e. g.e. c... | 9abc d.c. b.9. 7.9. | 8... f... 8... .... |
             6... ..8. a... ..9. | 8.9. 8.7. 6... .... | 7... ..a. c... ..b. | a.b. a.9. 7... .... |
             8... ..b. d... ..c. | b.c. d.e. f... .... | g.f. d.b. 9.b. d... | c... c... c.cc c... |
             fdbd fdbd f.i. f... | d.b. 8.b. d... .... | caca 8a8a c.f. c... | a.8. 5.8. a... .... |
             9bdb 9bdb g... d... | e.g. e.c. b.9. 7... | 5679 bceg e.c. e.g. | f... c... f... ....",
        ),
        track(&KICK, Pitch::Drum, 0.15, "1... ...."),
        track(&PLUCK, Pitch::Chord, 0.3, "..a. ..c. ..a. ..c."),
        track(&SNARE, Pitch::Drum, 0.5, ".... 1... .... 1.1. | .... 1... ..1. 1111"),
        track(&FLUTE, Pitch::Chord, 0.7, "5--- ---- 8--- ---- | 3--- ---- 5--- ...."),
        track(&BELL, Pitch::Chord, 0.9, "1... ..3. 5... ...."),
    ],
};

/// Old Tom's: the polka gone minor, on tiptoe, with a pounce at the end of each line.
pub const THEME: Theme = Theme {
    chords: "6633 2233",
    melody: track(
        &LEAD,
        Pitch::Melody,
        0.0,
        "6... 8... a... 8.6. | 6.8. a.d. d--- .... | 3... 5... 7... 5.3. | 3.5. 7.a. a--- .... |
         9... b... d... b.9. | 9.b. d.g. g-f- d-b- | a.a. c.c. e.e. h.h. | h--- e-c- a-7- 3---",
    ),
};
