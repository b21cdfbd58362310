//! The tune and the effects.

use nearmiss_stage::sound::{
    MINOR, Pitch::*, Sound, Theme, Tune, Wave::*, instruments::*, sound, tone, track,
};

pub static SHOT: Sound = sound(&[tone(Square, 1100.0, 0.1, 0.09).to(300.0).dull(3500.0)]);
/// Automatic fire never stops, so it is barely there.
pub static PATTER: Sound = sound(&[tone(Triangle, 900.0, 0.04, 0.04).to(450.0)]);
pub static STRIKE: Sound = sound(&[tone(Hiss, 2500.0, 0.035, 0.06), tone(Sine, 330.0, 0.04, 0.05)]);
pub static KILL: Sound =
    sound(&[tone(Rumble, 2600.0, 0.25, 0.18).to(250.0), tone(Sine, 210.0, 0.16, 0.18).to(60.0)]);
pub static CLOSE_KILL: Sound =
    sound(&[tone(Sine, 1319.0, 0.08, 0.12), tone(Sine, 1976.0, 0.2, 0.12).after(0.05)]);
pub static BIG_KILL: Sound = sound(&[
    tone(Rumble, 2000.0, 0.9, 0.26).to(90.0),
    tone(Sine, 130.0, 0.7, 0.26).to(35.0),
    tone(Rumble, 1400.0, 0.4, 0.14).to(150.0).after(0.16),
]);
pub static WIND_UP: Sound =
    sound(&[tone(Sine, 420.0, 0.4, 0.06).to(840.0).attack(0.2).sustain(0.5)]);
pub static VOLLEY: Sound = sound(&[tone(Square, 420.0, 0.08, 0.05).to(210.0).dull(1500.0)]);
pub static CANNON: Sound =
    sound(&[tone(Sine, 200.0, 0.2, 0.16).to(70.0), tone(Rumble, 900.0, 0.12, 0.08)]);
pub static COIN: Sound = sound(&[tone(Sine, 1976.0, 0.07, 0.08).to(2349.0)]);
pub static STAR: Sound = sound(&[tone(Triangle, 659.3, 0.14, 0.1)]);
pub static POP: Sound =
    sound(&[tone(Hiss, 1800.0, 0.05, 0.1), tone(Sine, 520.0, 0.07, 0.1).to(1040.0)]);
pub static POWER_UP: Sound = sound(&[
    tone(Saw, 330.0, 0.25, 0.12).to(1319.0).sustain(0.6).dull(3000.0),
    tone(Triangle, 1319.0, 0.3, 0.2).after(0.2),
]);
pub static ALARM: Sound = sound(&[tone(Saw, 1760.0, 0.15, 0.2).to(1200.0).sustain(0.8)]);
pub static BOMB: Sound = sound(&[
    tone(Sine, 110.0, 1.1, 0.3).to(30.0),
    tone(Rumble, 300.0, 1.0, 0.2).to(5000.0),
    tone(Saw, 165.0, 0.7, 0.1).to(1319.0).dull(2000.0),
]);
pub static CRASH: Sound = sound(&[
    tone(Rumble, 3000.0, 0.8, 0.26).to(100.0),
    tone(Saw, 660.0, 0.7, 0.14).to(55.0).dull(1800.0),
    tone(Sine, 140.0, 0.5, 0.24).to(36.0),
]);
pub static SIREN: Sound = sound(&[
    tone(Saw, 247.0, 0.7, 0.15).to(370.0).attack(0.1).sustain(0.7).dull(1600.0),
    tone(Saw, 247.0, 0.7, 0.15).to(370.0).attack(0.1).sustain(0.7).dull(1600.0).after(0.8),
    tone(Sine, 62.0, 1.6, 0.18).attack(0.3),
]);

pub static ALL: [&Sound; 17] = [
    &SHOT,
    &PATTER,
    &STRIKE,
    &KILL,
    &CLOSE_KILL,
    &BIG_KILL,
    &WIND_UP,
    &VOLLEY,
    &CANNON,
    &COIN,
    &STAR,
    &POP,
    &POWER_UP,
    &ALARM,
    &BOMB,
    &CRASH,
    &SIREN,
];

/// A gallop in E minor: a call and its answer, a climb to the high tonic, a glide, a dogfight
/// and a bugle home.
pub static TUNE: Tune = Tune {
    beats_a_minute: 144.0,
    key: -5,
    scale: MINOR,
    chords: "1167 1145 6735 6771 | 3377 4411 | 1616 4455 | 6767 4571",
    tracks: &[
        track(&KICK, Drum, 0.0, "1... ..1. 1... .... | 1... ..1. 1.1. ...."),
        track(&BASS, Chord, 0.0, "1.11 1.11 1.11 8.5."),
        track(
            &LEAD,
            Melody,
            0.0,
            "5--8 --9- a--- 9-8- | 9-8- 5--- ---- .... | 6--8 --a- b--- a-8- | 9--- --7- 9--- .... |
             5--8 --9- a--- 9-8- | c-b- a--- ---- 8-a- | b--a --8- 6--- 8-b- | c--- --9- 7--- 5-7- |
             a--- --8- d--- c-a- | b--- --9- e--- d-b- | c--a --c- e--- c-a- | 9--- ---- c--- .... |
             d--c --a- 8--- a-d- | e--d --b- 9--- b-d- | e-e- .e-. d-c- d-e- | f--- ---- ---- .... |
             a--- ---- c--- e--- | c--- ---- a--- .... | 9--- ---- b--- e--- | b--- ---- 9--- .... |
             8--- ---- b--- d--- | f--- ---- d--- b--- | c--- --a- 8--- --a- | c--- ---- ---- .... |
             8.88 a.8. c.8. a.8. | 6.66 8.6. a.6. 8.a. | c.cc a.c. f.c. a.c. | d.dd a.d. f-d- a... |
             b-b- .b-. d-b- 8-b- | d-d- .d-. f-d- b-d- | e-c- 9-c- e-c- 9-c- | e--- g--- e--- .... |
             a--a d--- a--a d--- | b--b e--- b--b e--- | f--- d--- a--- d-f- | g--- e--- b--- e-g- |
             f--d --b- d--- f--- | e--c --9- c--- e--- | g-e- b-9- 7-9- b-9- | 8--- ---- ---- ....",
        ),
        track(&SNARE, Drum, 0.1, ".... 1... .... 1... | .... 1... .... 1.11"),
        track(&HAT, Drum, 0.25, "..1. ..11"),
        track(&PLUCK, Chord, 0.45, "8ac8 ac8a c8ac fca8"),
        track(&PAD, Chord, 0.7, "c--- ---- a--- ----"),
        track(&TOM, Drum, 0.95, "1..1 ..1. .... .... | 1..1 ..1. ..1. 1111"),
    ],
};

/// The Phoenix's: wingbeats that climb, twice over.
pub const THEME: Theme = Theme {
    chords: "1677 1645",
    melody: track(
        &LEAD,
        Melody,
        0.0,
        "8ac8 ac8a f--- e-c- | 68a6 8a68 d--- c-a- | 79b7 9b79 e--- d-b- | e.e. g.e. b-e- g--- |
         acfa cfac h--- g-f- | adfa dfad h--- f-d- | bdfb dfbd i--- h-f- | g--- j--- g.g. e.c.",
    ),
};
