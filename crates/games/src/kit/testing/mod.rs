//! Helpers for the games' own tests.

mod achievements;

pub use achievements::{Goal, prove_achievements};

use crate::{Entry, replays};
use nearmiss_sim::{
    ACTS, Button, Game, Input, Outcome, Run, Setup, Tally, Tick, Vec2, replay::Replay, ticks, vec2,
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
        (0..ticks(seconds)).flat_map(|_| self.step(Input::holding(buttons))).collect()
    }
}

/// Sets off fever.
pub fn inflame(tally: &mut Tally) {
    while !tally.is_mighty() {
        tally.near_miss(Vec2::ZERO, 0);
    }
}

/// Ends the safe opening.
pub fn expose(tally: &mut Tally) {
    tally.journey.as_mut().unwrap().safe = 0;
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
pub fn aces_golden_run<G: Game>(entry: &Entry, mode: &str, revision: u16) -> (Run, Vec<G::Event>) {
    let folder = env!("CARGO_MANIFEST_DIR");
    let path = format!("{folder}/tests/golden/{}-{mode}-{revision}-ace.nmr", entry.id);
    let replay = Replay::from_bytes(&std::fs::read(path).unwrap()).unwrap();
    let (mut run, mut events) = (replays::start(&replay.header).unwrap(), Vec::new());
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
                bench
                    .step(Input::from_held(|button| held.iter().any(|name| name == button.name())));
            }
            let off = distance(bench.game.player(), vec2(x, y));
            assert!(off <= 3.0, "{}: {off} px off at {seconds} s", case.name);
        }
    }
}
