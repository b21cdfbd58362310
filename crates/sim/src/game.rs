//! What the rules of a game must provide.

use crate::{ACTS, Chapter, Gear, Input, Journey, Number, Streak, Thing, Tick, Twist, Vec2};
use serde::{Deserialize, Serialize};

/// A game's whole state, and the rules that move it on.
///
/// Every replay holds a digest of `player`, `hazards` and part of `status`, so what these report is
/// frozen once a mode is released. Whatever else a view or a pilot needs, it reads from the game's
/// own fields, which are free to change.
pub trait Game: Clone + Send + 'static {
    /// The facts that `step` reports, for views and tests.
    type Event: Clone + Send;

    /// Plays tick number `now`, which is 1 the first time. Never called once the game has ended.
    /// It takes what differs between modes and revisions from a value, and never asks which it is.
    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Self::Event>);

    /// Its score, lives and outcome are frozen: the digest reads them.
    fn status(&self) -> Status;

    /// The size of the field in px. It stays the same for a whole run.
    fn field(&self) -> Vec2;

    /// The player's centre. Frozen: the digest reads it.
    fn player(&self) -> Vec2;

    /// Visits the centre of every hazard, including those that wait off the field. Frozen,
    /// and so is the order: the digest reads them.
    fn hazards(&self, visit: &mut dyn FnMut(Vec2));

    /// Shows the player, and then everything else that a bot may see. Without this, the player and
    /// the hazards show as dots.
    fn things(&self, see: &mut dyn FnMut(Thing)) {
        const DOT: f32 = 3.0;
        see(Thing::circle("player", self.player(), DOT).harmless());
        self.hazards(&mut |at| see(Thing::circle("hazard", at, DOT)));
    }

    /// Shows a bot the player's shields and bombs.
    fn gear(&self) -> Gear {
        Gear::default()
    }

    /// For a game on a grid that fills its field: a character for each cell, row by row.
    fn grid(&self) -> Vec<String> {
        Vec::new()
    }
}

/// Everything but the inputs that decides how a run of one mode goes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// Where a practice run begins; 0 is the start of the game.
    pub checkpoint: u8,
    /// What a player has made of the game: a packed maze, or [changed numbers](Setup::level_with).
    /// It is empty for the ordinary game.
    pub level: Vec<u8>,
    /// A replay has this at its end, where version 1 has nothing.
    #[serde(skip)]
    pub twist: Twist,
}

impl Setup {
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    NoSuchCheckpoint,
    UnplayableLevel,
    NoSuchTwist,
    /// With those that the mode has.
    NoSuchNumber(&'static [Number]),
    OutOfRange(&'static Number),
}

/// The order is frozen: the digest reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Unfinished,
    Won,
    Lost,
}

/// How a run stands.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    pub score: u32,
    pub lives: u32,
    pub outcome: Outcome,
    /// The multiplier, in modes that have near misses.
    pub streak: Option<Streak>,
    /// The sector, stage or level that the player is in, from 1; 0 where there are none.
    pub stage: u32,
    /// The furthest [`Setup::checkpoint`] that the run has come to.
    pub checkpoint: u8,
    /// In modes that have acts and a finale.
    pub journey: Option<Journey>,
}

impl Status {
    /// Whether the finale has been beaten.
    pub fn is_cleared(&self) -> bool {
        self.journey.as_ref().is_some_and(Journey::is_cleared)
    }

    /// How many fevers have begun.
    pub fn fevers(&self) -> u32 {
        self.journey.map_or(0, |journey| journey.feats.fevers)
    }

    /// From 0 for the acts, then 3 for the finale and 4 for overtime. Without a journey it is 0.
    pub fn reached(&self) -> u8 {
        match self.journey {
            Some(journey) if journey.chapter == Chapter::Overtime => ACTS + 1,
            Some(journey) => journey.act(),
            None => 0,
        }
    }

    /// The status of a game that one hit ends.
    pub fn one_life(score: u32, alive: bool) -> Self {
        let outcome = if alive { Outcome::Unfinished } else { Outcome::Lost };
        Self { score, lives: alive.into(), outcome, ..Self::default() }
    }
}
