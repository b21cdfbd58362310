//! Helpers for the games' own tests.

mod achievements;

pub use achievements::{Goal, prove_achievements};

use crate::{Entry, Mode, replays};
use nearmiss_sim::{
    ACTS, Button, Game, Input, Outcome, Run, Setup, Tally, Tick, Twist, Vec2, replay::Replay,
    ticks, vec2,
};
use serde::Deserialize;

/// How many of these events match a pattern.
macro_rules! count {
    ($events:expr, $pattern:pat) => {
        $events.iter().filter(|event| matches!(event, $pattern)).count() as u32
    };
}
pub(crate) use count;

/// A game on the bench: tests may reach into `game`, play it and read its events.
pub struct Bench<G: Game> {
    pub game: G,
    pub now: Tick,
}

impl<G: Game> Bench<G> {
    pub fn new(game: G) -> Self {
        Self { game, now: 0 }
    }

    /// The game as this mode starts it.
    pub fn start(mode: &Mode, setup: &Setup) -> Self {
        let run = Run::new((mode.world)(setup).unwrap());
        Self::new(run.game::<G>().clone())
    }

    /// Plays one tick, unless the game has ended, and returns its events.
    pub fn step(&mut self, input: Input) -> Vec<G::Event> {
        let mut events = Vec::new();
        if self.game.status().outcome == Outcome::Unfinished {
            self.now += 1;
            self.game.step(self.now, input, &mut events);
        }
        events
    }

    /// Holds `buttons` for `seconds`, and returns every event.
    pub fn hold(&mut self, buttons: &[Button], seconds: f32) -> Vec<G::Event> {
        let mut events = Vec::new();
        for _ in 0..ticks(seconds) {
            events.extend(self.step(Input::holding(buttons)));
        }
        events
    }
}

/// Every revision of a game's Deluxe. A test that loops over these tests a new one too.
pub fn deluxe_revisions(entry: &Entry) -> impl Iterator<Item = &'static Mode> + use<> {
    let revisions = entry.modes.iter().filter(|mode| mode.id == "deluxe");
    // This shows only if the test fails.
    revisions.inspect(|mode| println!("Deluxe, revision {}", mode.revision))
}

/// Those of them that have acts and a finale.
pub fn journey_revisions(entry: &Entry) -> impl Iterator<Item = &'static Mode> + use<'_> {
    deluxe_revisions(entry).filter(|mode| entry.start_seeded(mode, 0).status().journey.is_some())
}

/// The one of `values` that is for this revision, from 1. A new revision must be given its own.
pub fn by_revision<T, const N: usize>(mode: &Mode, values: [T; N]) -> T {
    let index = usize::from(mode.revision) - 1;
    values.into_iter().nth(index).expect("the test has no value for this revision")
}

/// Asserts a promise, which only the released revisions that it is `broken_in` may fail. They can
/// never be mended, so they must still fail it.
#[track_caller]
pub fn assert_promise(mode: &Mode, broken_in: &[u16], faults: &[String]) {
    if broken_in.contains(&mode.revision) {
        assert!(!faults.is_empty(), "the test no longer finds this revision's fault");
    } else {
        assert!(faults.is_empty(), "{faults:#?}");
    }
}

/// Each place where a run of this mode can begin, with each twist that it can have.
pub fn every_start(entry: &Entry, mode: &Mode) -> Vec<Setup> {
    let mut setups = Vec::new();
    for checkpoint in 0..=mode.checkpoints.len() as u8 {
        for twist in Twist::ALL {
            setups.push(Setup { checkpoint, twist, ..Setup::seeded(setups.len() as u64) });
        }
    }
    setups.retain(|setup| entry.start(mode, setup).is_ok());
    setups
}

pub fn start_fever(tally: &mut Tally) {
    while !tally.is_in_fever() {
        tally.near_miss(Vec2::ZERO, 0);
    }
}

/// Ends the safe opening and takes away any shield, so that the next hit counts.
pub fn make_vulnerable(tally: &mut Tally) {
    if let Some(journey) = &mut tally.journey {
        journey.safe_for = 0;
        journey.shields = 0;
    }
}

/// The setup of practice at the finale.
pub fn finale(seed: u64) -> Setup {
    Setup { checkpoint: ACTS, ..Setup::seeded(seed) }
}

/// The counts that missions read, as the ace's golden run of Deluxe ends. It must have cleared.
pub fn own_feats(run: &Run) -> [u32; 2] {
    assert!(run.status().is_cleared());
    run.status().journey.unwrap().feats.own
}

/// Plays the ace's golden run of a mode, and returns its end and every event on the way.
/// tests/every_game draws each tick of that run, so whatever happens in it is known to draw.
pub fn aces_golden_run<G: Game>(entry: &Entry, mode: &Mode) -> (Run, Vec<G::Event>) {
    let folder = env!("CARGO_MANIFEST_DIR");
    let path = format!("{folder}/tests/golden/{}-{}-{}-ace.nmr", entry.id, mode.id, mode.revision);
    let replay = Replay::from_bytes(&std::fs::read(path).unwrap()).unwrap();
    let mut run = replays::start(&replay.header).unwrap();
    let mut events = Vec::new();
    while let Some(input) = replay.tape.after(run.tick()) {
        run.step(input);
        events.extend_from_slice(run.events::<G>());
    }
    (run, events)
}

#[derive(Deserialize)]
struct Reference {
    cases: Vec<Case>,
}

#[derive(Deserialize)]
struct Case {
    name: String,
    inputs: Vec<(f32, Vec<String>)>,
    samples: Vec<(f32, f32, f32)>,
}

/// Checks the player's paths that were recorded from the original game, to within 3 px.
/// `clear` removes the hazards before each tick, and `distance` measures around any wrap.
pub fn follow_reference_paths<G: Game>(
    id: &str,
    start: &G,
    clear: impl Fn(&mut G),
    distance: impl Fn(Vec2, Vec2) -> f32,
) {
    let path = format!("{}/tests/reference/{id}.json", env!("CARGO_MANIFEST_DIR"));
    let reference: Reference = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    for case in reference.cases {
        let mut bench = Bench::new(start.clone());
        for (seconds, x, y) in case.samples {
            for tick in bench.now..ticks(seconds) {
                let (_, held) = case.inputs.iter().rfind(|(from, _)| ticks(*from) <= tick).unwrap();
                clear(&mut bench.game);
                let is_held = |button: Button| held.iter().any(|name| name == button.name());
                bench.step(Input::from_held(is_held));
            }
            let off = distance(bench.game.player(), vec2(x, y));
            assert!(off <= 3.0, "{}: {off} px off at {seconds} s", case.name);
        }
    }
}
