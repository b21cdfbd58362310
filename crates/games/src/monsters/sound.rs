//! The tune and the effects.

use super::rules::{Event, monster::Kind};
use nearmiss_stage::sound::{
    HARMONIC_MINOR, Pitch::*, Sound, Theme, Tune, Wave::*, common, instruments::*, sound, tone,
    track,
};

static WRAP: Sound =
    sound(&[tone(Sine, 330.0, 0.16, 0.14).to(1320.0), tone(Hiss, 4000.0, 0.14, 0.04).attack(0.05)]);
static OMEN: Sound = sound(&[
    tone(Triangle, 294.0, 0.5, 0.13).attack(0.15).vibrato(0.03),
    tone(Triangle, 415.0, 0.5, 0.1).attack(0.15).vibrato(0.03).after(0.1),
]);
static GROWL: Sound = sound(&[tone(Saw, 120.0, 0.35, 0.2).to(70.0).dull(700.0).vibrato(0.12)]);
static SQUEAK: Sound = sound(&[
    tone(Triangle, 1900.0, 0.06, 0.1).to(2600.0),
    tone(Triangle, 2100.0, 0.08, 0.1).to(2900.0).after(0.08),
]);
static SNORT: Sound = sound(&[
    tone(Rumble, 700.0, 0.14, 0.16).to(1400.0),
    tone(Saw, 90.0, 0.3, 0.16).to(150.0).dull(900.0).after(0.14),
]);
static SQUELCH: Sound = sound(&[
    tone(Sine, 520.0, 0.12, 0.2).to(140.0),
    tone(Sine, 180.0, 0.16, 0.18).to(620.0).after(0.1),
]);
static THUMP: Sound = sound(&[tone(Sine, 150.0, 0.07, 0.07).to(80.0)]);
static STAMPEDE: Sound =
    sound(&[tone(Rumble, 250.0, 0.55, 0.22).to(800.0).attack(0.06).sustain(0.3)]);
static CRASH: Sound =
    sound(&[tone(Rumble, 1500.0, 0.3, 0.2).to(150.0), tone(Sine, 110.0, 0.25, 0.26).to(45.0)]);
static CHIME: Sound =
    sound(&[tone(Sine, 1175.0, 0.35, 0.06), tone(Sine, 1760.0, 0.4, 0.05).after(0.07)]);
static BLAST: Sound = sound(&[
    tone(Saw, 1175.0, 0.35, 0.12).to(147.0).dull(3500.0),
    tone(Sine, 147.0, 0.45, 0.26).to(49.0),
    tone(Hiss, 2500.0, 0.4, 0.1),
    tone(Sine, 1760.0, 0.6, 0.08).after(0.08),
]);
static POP: Sound = sound(&[tone(Square, 700.0, 0.1, 0.1).to(160.0).dull(2000.0).after(0.04)]);
static CHITTER: Sound = sound(&[
    tone(Saw, 147.0, 0.7, 0.09).to(294.0).dull(1200.0).attack(0.3).vibrato(0.2),
    tone(Triangle, 1400.0, 0.5, 0.06).to(2100.0).attack(0.2).vibrato(0.3).after(0.3),
]);
static BOING: Sound = sound(&[tone(Sine, 196.0, 0.22, 0.2).to(587.0).vibrato(0.1)]);
/// One step of a blast's run through a crowd. Each is a note higher than the last.
pub static ZAP: Sound =
    sound(&[tone(Square, 587.33, 0.08, 0.06).dull(3000.0), tone(Hiss, 3500.0, 0.05, 0.05)]);
static FIZZLE: Sound = sound(&[tone(Sine, 900.0, 0.14, 0.05).to(450.0)]);
/// Armour hits the floor.
static CLATTER: Sound = sound(&[
    tone(Rumble, 2200.0, 0.4, 0.22).to(140.0),
    tone(Sine, 150.0, 0.5, 0.26).to(40.0),
    tone(Square, 587.0, 0.2, 0.09).dull(2500.0).after(0.15),
    tone(Square, 440.0, 0.2, 0.09).dull(2500.0).after(0.32),
    tone(Square, 294.0, 0.6, 0.1).to(277.0).dull(2000.0).after(0.5),
]);

pub static ALL: [&Sound; 17] = [
    &WRAP, &OMEN, &GROWL, &SQUEAK, &SNORT, &SQUELCH, &THUMP, &STAMPEDE, &CRASH, &CHIME, &BLAST,
    &POP, &FIZZLE, &CLATTER, &CHITTER, &BOING, &ZAP,
];

/// The sound of an event, unless it is one whose pitch depends on the moment.
pub fn of(event: Event) -> Option<&'static Sound> {
    Some(match event {
        Event::Wrapped { .. } => &WRAP,
        Event::Marked { kind: Kind::Imp, .. } => &CHITTER,
        Event::Marked { .. } => &OMEN,
        Event::Spawned { kind, .. } => cry(kind)?,
        Event::Bounced { .. } => &THUMP,
        Event::TakingAim => &common::WARNING,
        Event::Charging => &STAMPEDE,
        Event::Crashed { .. } => &CRASH,
        Event::WaveBegan(_) => &common::ADVANCE,
        Event::GateOpened { .. } | Event::ShieldMended => &CHIME,
        Event::Bumped { .. } => &BOING,
        Event::GateFired { .. } => &BLAST,
        Event::Swept { .. } => &common::FANFARE,
        Event::Trampled { .. } => &ZAP,
        Event::Destroyed { kind: Kind::Splitter, .. } => &SQUELCH,
        Event::Destroyed { .. } => &POP,
        Event::KingWounded { .. } => &CRASH,
        Event::GuardsCalled(_) => &GROWL,
        Event::Caught(_) => &CLATTER,
        Event::Leapt { .. }
        | Event::GemTaken { .. }
        | Event::LootTaken { .. }
        | Event::NearMiss(_) => return None,
    })
}

fn cry(kind: Kind) -> Option<&'static Sound> {
    Some(match kind {
        Kind::Bouncer | Kind::King => &GROWL,
        Kind::Chaser => &SQUEAK,
        Kind::Charger => &SNORT,
        Kind::Splitter | Kind::Splinter => &SQUELCH,
        Kind::Ghost => &FIZZLE,
        // They were heard as they were marked.
        Kind::Imp => return None,
    })
}

/// A tiptoe in D minor: a creeping phrase twice, a bolder one, a scurry, a lament and a chase.
pub static TUNE: Tune = Tune {
    beats_a_minute: 112.0,
    key: -7,
    scale: HARMONIC_MINOR,
    chords: "1145 1651 4161 4255 | 6644 1155 1416 2551",
    tracks: &[
        track(&KICK, Drum, 0.0, "1... .... 1..1 ...."),
        track(&BASS, Chord, 0.0, "8... 5... 8... 5.7. | 8... 5... 8.5. 3.5."),
        track(
            &FLUTE,
            Melody,
            0.0,
            "8.9. a.8. c--- b.a. | 9.a. 8.7. 8--- .... | b.c. d.b. f--- d.b. | c-dc b.9. 7--- 5... |
             8.9. a.8. c--- f.c. | d--- a.8. d-c- b-a- | 9.c. 7.9. 5-7- 9-7- | 8--- .... 5.6. 7.8. |
             d--- --b- f--- d-b- | c--- --a- 8--- a-c- | d-f- h--- f-d- a-d- | c--- ---- .... a.c. |
             d.d. b.b. f-d- b--- | b.b. 9.9. d-b- 9--- | c.e. g.e. c.b. a.9. | 7--- 5--- .... 5.7. |
             a--- ---- d--- ---- | f--- --d- a--- ---- | b--- ---- 8--- b--- | d--- --c- b--- ---- |
             c--- ---- a--- 8--- | a--- --9- 8--- ---- | 7--- ---- 9--- c--- | e--- ---- ---- .... |
             8a8a c... 8a8a c... | bdbd f... bdbd f... | f.e. f.c. a.9. a.8. | d.c. d.a. 8.7. 8.6. |
             9.b. d.b. 9.b. d.g. | e-.c 9-.c e-.c 9... | c.b. a.9. 8.7. 6.7. | 8--- ---- .... ....",
        ),
        track(&HAT, Drum, 0.12, "..1. ..1. ..1. .11."),
        track(&SNARE, Drum, 0.3, ".... 1... .... 1..."),
        track(&PLUCK, Chord, 0.45, "..a. ..c. ..a. .cf."),
        track(&PAD, Chord, 0.65, "a--- ---- c--- ----"),
        track(&BELL, Chord, 0.8, "8... .... .... 5..."),
        track(&TOM, Drum, 0.95, ".... ..1. .... .... | .... ..1. ..1. 1.11"),
    ],
};

/// The king's: a heavy march.
pub const THEME: Theme = Theme {
    chords: "1165 1145",
    melody: track(
        &LEAD,
        Melody,
        0.0,
        "1--- 1--- 3--2 1--- | 5--- 5--- 6--5 3--- | 6--- 6--- 8--7 6--- | 5-7- 9-7- 5--- .... |
         8--- 8--- a--9 8--- | c--- c--- d--c a--- | b--- d--- b--9 8-6- | 7.7. 7.9. 7--- 5---",
    ),
};
