//! The tune and the effects.

use nearmiss_stage::sound::{
    MAJOR, Pitch::*, Sound, Theme, Tune, Wave::*, instruments::*, sound, tone, track,
};

pub static JETS: Sound = sound(&[tone(Rumble, 1100.0, 0.6, 0.06).sustain(1.0)]);
pub static PUFF: Sound = sound(&[tone(Sine, 260.0, 0.07, 0.07).to(440.0)]);
pub static PASS: Sound = sound(&[tone(Sine, 988.0, 0.12, 0.11), tone(Sine, 1976.0, 0.05, 0.03)]);
pub static APPROACH: Sound =
    sound(&[tone(Rumble, 500.0, 0.5, 0.2).to(4000.0).attack(0.25).sustain(0.3)]);
pub static GRIND: Sound =
    sound(&[tone(Saw, 165.0, 0.5, 0.1).to(82.0).attack(0.05).dull(900.0).vibrato(0.05)]);
pub static FLIP: Sound = sound(&[
    tone(Triangle, 247.0, 0.35, 0.22).to(988.0).vibrato(0.04),
    tone(Hiss, 5000.0, 0.3, 0.05).attack(0.1),
]);
pub static BOUNCE: Sound = sound(&[tone(Triangle, 130.0, 0.22, 0.3).to(330.0).vibrato(0.08)]);
pub static COIN: Sound =
    sound(&[tone(Triangle, 659.0, 0.09, 0.09), tone(Sine, 1319.0, 0.14, 0.06).after(0.03)]);
pub static WHOLE_TRAIL: Sound = sound(&[
    tone(Sine, 1661.0, 0.2, 0.06).after(0.06),
    tone(Sine, 1976.0, 0.2, 0.06).after(0.12),
    tone(Sine, 2637.0, 0.3, 0.05).after(0.18),
]);
pub static POP: Sound =
    sound(&[tone(Sine, 330.0, 0.05, 0.06).to(659.0), tone(Hiss, 3500.0, 0.03, 0.03)]);
/// A part comes off the Bricklayer.
pub static WRECK: Sound = sound(&[
    tone(Rumble, 2200.0, 0.6, 0.26).to(120.0),
    tone(Sine, 110.0, 0.4, 0.26).to(40.0),
    tone(Square, 311.0, 0.3, 0.07).dull(2000.0).vibrato(0.06).after(0.08),
]);
/// A ring strikes the Bricklayer.
pub static CLANK: Sound =
    sound(&[tone(Square, 196.0, 0.14, 0.12).dull(1500.0), tone(Hiss, 2500.0, 0.12, 0.12)]);
pub static CRASH: Sound = sound(&[
    tone(Rumble, 3000.0, 0.35, 0.26).to(200.0),
    tone(Sine, 150.0, 0.3, 0.3).to(50.0),
    tone(Square, 494.0, 0.55, 0.08).to(123.0).dull(1800.0).vibrato(0.04).after(0.15),
]);

/// In E major: a skipping verse, a chorus that opens out over an octave bass, a stroll under the
/// lamps, and a last leap.
pub static TUNE: Tune = Tune {
    beats_a_minute: 126.0,
    key: -5,
    scale: MAJOR,
    chords: "1564 1564 4536 2451 | 6415 6425 4153 4551",
    tracks: &[
        track(&KICK, Drum, 0.0, "1... 1... 1... 1... | 1... 1... 1... 1.1."),
        track(&BASS, Chord, 0.0, "1.8. 1.8. 1.8. 158."),
        track(
            &FLUTE,
            Melody,
            0.0,
            "5-.8 -.a- 9-8- 5-.. | 5-.7 -.9- c--- 9-.. | a-.8 -.6- 8-9- a-.. | b-a- 8-6- 8--- ....
             5-.8 -.a- 9-8- a-c- | c-.9 -.7- 9--- 7-5- | 6-.8 -.a- d-c- a-.. | b-.a -.8- 6--- 8-9-
             b--- --a- b-d- --b- | c--- --9- c-e- --c- | c--- a-7- a-c- e-c- | d--- ---- a--- 8-a-
             b-.b -.a- 9--- 6-9- | b-.b -.c- d--- b-8- | c--- 9-c- e--- d-c- | f--- ---- ---- ....
             d--- --c- a--- .... | b--- --a- 8--- .... | a-9- 8-9- a-c- ---- | 9--- ---- .... 7-9-
             a--- --c- d--- .... | f--- --d- b--- .... | 9-a- b-c- d--- b--- | c--- ---- .... ....
             8.b. d.f- -.d. b-.. | 8.a. c.f- -.c. a-.. | 9.c. e.g- -.e. c-.. | a-c- e--- c-a- 7---
             f-.f -.d- b--- d-f- | g-.g -.e- c--- 9-c- | e-d- c-b- a-9- 7-9- | 8--- ---- ---- ....",
        ),
        track(&HAT, Drum, 0.15, "..1."),
        track(&SNARE, Drum, 0.25, ".... 1... .... 1... | .... 1..1 .... 1..."),
        track(&PAD, Chord, 0.35, "a--- --c- ---- ...."),
        track(&PLUCK, Chord, 0.55, "8.ac .a8. c.af .ca."),
        track(&HAT, Drum, 0.75, "11.1"),
        track(&BELL, Chord, 0.9, "..5. ..3. ..1. ...."),
    ],
};

/// The Bricklayer's: a piston that never rests, and a siren over it.
pub const THEME: Theme = Theme {
    chords: "6644 2233",
    melody: track(
        &LEAD,
        Melody,
        0.0,
        "6.6. a.6. d-c- a.8. | 6.6. a.6. d-e- d.c. | 4.4. 8.4. b-a- 8.6. | 4.4. 8.4. b-d- b.a. |
         9-b- d--- 9-b- d-g- | f-d- b--- d-b- 9-6- | 7-a- c--- 7-a- c-e- | e.e. c.c. a.a. 7.5.",
    ),
};
