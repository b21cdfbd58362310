//! What is played in a room.

use super::Milliseconds;
use nearmiss_sim::{Setup, replay::Header};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Course {
    pub game: String,
    pub mode: String,
    pub revision: u16,
    /// A packed maze or changed numbers; empty for the game as it comes.
    pub level: Vec<u8>,
}

impl Course {
    pub fn header(&self, seed: u64) -> Header {
        let Self { game, mode, revision, level } = self.clone();
        let setup = Setup { level, ..Setup::seeded(seed) };
        Header { game, mode, revision, setup, ..Header::default() }
    }
}

/// What the host has picked.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Several are a match of one round each.
    pub courses: Vec<Course>,
    pub minutes: u8,
}

impl Plan {
    pub fn legs(&self) -> Option<u16> {
        (self.courses.len() > 1).then_some(self.courses.len() as u16)
    }

    pub fn course(&self, leg: u16) -> Option<&Course> {
        self.courses.get(usize::from(leg - 1)).or(self.courses.first())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    /// These count from 1: in the room, the room's matches, and in the match.
    pub number: u16,
    pub match_number: u16,
    pub leg: u16,
    /// How many rounds the match has, if that is fixed.
    pub legs: Option<u16>,
    pub course: Course,
    pub seed: u64,
    /// By the server's calendar, since 1970. It is only a date: play follows the round's own clock.
    pub start: Milliseconds,
    pub length: Milliseconds,
    /// Whether its results stand.
    pub is_over: bool,
}

impl Round {
    pub fn is_last_leg(&self) -> bool {
        self.legs == Some(self.leg)
    }

    /// The leg that follows it under `plan`, unless that begins a new match.
    pub fn next_leg(&self, plan: &Plan) -> Option<u16> {
        let goes_on = self.legs == plan.legs() && !self.is_last_leg();
        goes_on.then_some(self.leg + 1)
    }
}
