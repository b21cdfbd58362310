//! The tune and the effects.

use nearmiss_stage::sound::{
    MINOR, Pitch::*, Sound, Theme, Tune, Wave::*, instruments::*, sound, tone, track,
};

pub static THRUST: Sound = sound(&[
    tone(Rumble, 420.0, 0.8, 0.13).sustain(1.0),
    tone(Hiss, 2500.0, 0.8, 0.012).sustain(1.0),
]);
pub static BOOM: Sound =
    sound(&[tone(Rumble, 1500.0, 1.3, 0.34).to(60.0), tone(Sine, 120.0, 1.0, 0.36).to(28.0)]);
pub static WARP: Sound = sound(&[
    tone(Rumble, 300.0, 0.7, 0.14).to(3000.0).attack(0.3).sustain(0.4),
    tone(Triangle, 147.0, 0.7, 0.16).to(587.0).attack(0.2).sustain(0.3),
]);
/// An alarm, and a second later the comet itself.
pub static COMET: Sound = sound(&[
    tone(Square, 880.0, 0.12, 0.07).to(1175.0).sustain(0.6).dull(2500.0),
    tone(Rumble, 3200.0, 0.7, 0.12).to(400.0).attack(0.08).after(1.0),
]);
pub static GIANT: Sound = sound(&[tone(Saw, 73.0, 0.9, 0.2).to(62.0).attack(0.15).dull(700.0)]);
pub static WELL: Sound = sound(&[tone(Sine, 440.0, 0.9, 0.12).to(110.0).attack(0.2).vibrato(0.06)]);
pub static CRACK: Sound = sound(&[
    tone(Hiss, 2200.0, 0.04, 0.12),
    tone(Hiss, 3000.0, 0.04, 0.12).after(0.09),
    tone(Saw, 180.0, 0.6, 0.05).to(420.0).attack(0.3).sustain(0.6).dull(1400.0).after(0.15),
]);
pub static SPLIT: Sound = sound(&[
    tone(Rumble, 2400.0, 0.25, 0.17).to(300.0),
    tone(Triangle, 220.0, 0.14, 0.16).to(80.0),
]);
pub static SHIELD_UP: Sound = sound(&[
    tone(Triangle, 294.0, 0.3, 0.2).to(1175.0).sustain(0.6),
    tone(Sine, 1175.0, 0.6, 0.16).after(0.28).vibrato(0.01),
    tone(Sine, 1760.0, 0.6, 0.1).after(0.34),
]);
pub static SHIELD_DOWN: Sound =
    sound(&[tone(Hiss, 4000.0, 0.4, 0.2), tone(Square, 1175.0, 0.45, 0.14).to(147.0).dull(3000.0)]);
pub static HYPERDRIVE: Sound = sound(&[
    tone(Rumble, 1100.0, 0.8, 0.12).sustain(1.0),
    tone(Hiss, 5000.0, 0.8, 0.02).sustain(1.0),
]);
/// One link of a chain. Each is played a note higher than the last.
pub static POP: Sound =
    sound(&[tone(Triangle, 587.0, 0.09, 0.07).to(294.0), tone(Hiss, 3500.0, 0.05, 0.04)]);
pub static CHIME: Sound = sound(&[tone(Sine, 587.0, 0.18, 0.13), tone(Sine, 1175.0, 0.1, 0.05)]);
/// The black hole, hurt.
pub static GROAN: Sound = sound(&[
    tone(Saw, 147.0, 1.1, 0.2).to(49.0).dull(900.0).vibrato(0.04),
    tone(Rumble, 1800.0, 0.9, 0.2).to(90.0),
]);

/// In D minor: a long-breathed call over a driving bass, an answer that climbs, a
/// drift through open space, and a sprint home.
pub static TUNE: Tune = Tune {
    beats_a_minute: 124.0,
    key: -7,
    scale: MINOR,
    chords: "1637 1647 6731 6457 | 4411 6637 4657 6457",
    tracks: &[
        track(&KICK, Drum, 0.0, "1..."),
        track(&BASS, Chord, 0.0, "8.88 ..8. 8.88 ..c."),
        track(&PAD, Chord, 0.0, "c--- ---- a--- ----"),
        track(&HAT, Drum, 0.15, "..1. ..1. ..1. ..11"),
        track(
            &LEAD,
            Melody,
            0.12,
            "8--- --c- ---- b-a- | a--- --8- ---- .... | 7-8- a--- c--- a--- | 9--- ---- 7--- ....
             8--- --c- ---- e-f- | f--- --d- ---- c-a- | b--- --d- --b- a-8- | 9--- ---- ---- ....
             d--- d-c- d-f- ---- | e--- e-d- e-g- ---- | h--- --g- --e- c--- | f--- ---- ---- c-e-
             f--- --d- --a- d--- | d--- --b- --8- b--- | c--- --9- --c- e--- | e--- ---- 9--- 7---
             b--- ---- ---- d--- | f--- ---- d--- b--- | c--- ---- ---- a--- | 8--- ---- ---- ....
             a--- ---- ---- d--- | f--- ---- h--- f--- | e--- ---- c--- a--- | b--- ---- 9--- ....
             8.8. b.d. f-d- b-d- | a.a. d.f. h-f- d-f- | g--- e-c- e--- g--- | g-e- b-9- b--- ....
             h--- --f- --d- a--- | f--- --d- --b- 8--- | 9-c- e-g- e-c- 9-c- | b--- 9--- 7--- ....",
        ),
        track(&SNARE, Drum, 0.3, ".... 1... .... 1... | .... 1... .... 1.11"),
        track(&PLUCK, Chord, 0.5, "8cfc 8cfc 8cfh fcac"),
        track(&BELL, Chord, 0.8, "1... ..5. .... 3... | .... .... .... ...."),
    ],
};

/// The black hole's: long notes that sink, and a climb out.
pub const THEME: Theme = Theme {
    chords: "1166 4455",
    melody: track(
        &LEAD,
        Melody,
        0.0,
        "f--- ---- e--- c--- | a--- ---- 8-9- a-c- | d--- ---- c--- a--- | 8--- ---- 6-7- 8-a- |
         b-8- b-d- f--- d-b- | 8-b- d-f- i--- f-d- | 9c9c egeg 9c9c egeg | g--- e--- c-e- g-j-",
    ),
};
