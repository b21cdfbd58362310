//! The tune and the effects.

use nearmiss_stage::sound::{
    MAJOR, Pitch::*, Sound, Tune, Wave::*, instruments::*, sound, tone, track,
};

pub static CLINK: Sound = sound(&[tone(Triangle, 1400.0, 0.05, 0.05).to(900.0)]);
pub static CRASH: Sound =
    sound(&[tone(Rumble, 1800.0, 0.6, 0.3).to(120.0), tone(Sine, 160.0, 0.5, 0.3).to(40.0)]);

pub static TUNE: Tune = Tune {
    beats_a_minute: 120.0,
    key: -2,
    scale: MAJOR,
    chords: "1645 1645 4536 2451",
    tracks: &[
        track(&KICK, Drum, 0.0, "1... .... 1..1 ...."),
        track(&BASS, Chord, 0.0, "1-.1 ..5- 1-.1 ..8."),
        track(
            &FLUTE,
            Melody,
            0.0,
            "5-.5 8-5- 3--- 5-.. | 6-.6 8-6- 3--- .... | 4-.4 6-8- b-a- 8-6- | 9--- 7--- 5--- ....
             5-.5 8-5- a--- 8-.. | a-.a 8-6- 8--- .... | b-a- 8-6- 4-6- 8-.. | 9--- ---- ..5- 7-9-
             b--- 8--- d--- b-.. | c--- 9--- 7--- 9-.. | a--- 7--- c--- a-7- | 8--- 6--- a--- ....
             9-.9 b-9- 6--- 9-.. | 8-.8 b-8- 6--- 8-.. | 7-9- c--- b-9- 7-.. | 8--- ---- ---- ....",
        ),
        track(&HAT, Drum, 0.1, "..1."),
        track(&SNARE, Drum, 0.3, ".... 1..."),
        track(&BELL, Chord, 0.5, "..1. ..5. ..3. ...."),
    ],
};
