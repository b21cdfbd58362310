//! Keeps hands that are still playing from pressing whatever follows the game.

use crate::devices::Press;
use nearmiss_save::Command;

/// A result shows this long after the end of its run.
pub(crate) const RESULT_SECONDS: f32 = 0.5;

/// Its times are in seconds since play ended.
pub struct Guard {
    opens_from: f32,
    /// Between the two, it opens once the hands have rested for `rest`.
    opens_by: f32,
    rest: f32,
    since_end: f32,
    rested: f32,
    is_open: bool,
}

impl Guard {
    /// Someone who hammers a key wants to play again, so this one opens soon in any case.
    pub fn after_run() -> Self {
        Self::new(RESULT_SECONDS, 1.5, 1.0 / 3.0)
    }

    /// One player's press would start the next round for all, so this one waits for every hand.
    pub fn after_round(winner_shows: f32) -> Self {
        Self::new(winner_shows, f32::INFINITY, 0.8)
    }

    fn new(opens_from: f32, opens_by: f32, rest: f32) -> Self {
        Self { opens_from, opens_by, rest, since_end: 0.0, rested: 0.0, is_open: false }
    }

    /// `is_busy` says whether a hand is on a control.
    pub fn advance(&mut self, seconds: f32, is_busy: bool) {
        self.since_end += seconds;
        self.rested = if is_busy { 0.0 } else { self.rested + seconds };
        let has_rested = self.since_end >= self.opens_from && self.rested >= self.rest;
        if has_rested || self.since_end >= self.opens_by {
            self.is_open = true;
        }
    }

    /// A tap may come and go between two frames.
    pub fn note_touch(&mut self) {
        self.rested = 0.0;
    }

    /// Returns whether the press is to do nothing. Mute still works, and so do the browser's keys.
    pub fn stops(&mut self, press: &Press) -> bool {
        let is_ours = press.command.is_some()
            || press.arrow().is_some()
            || ["Enter", "Escape", "Space"].contains(&&*press.code);
        let stops = !self.is_open && is_ours && press.command != Some(Command::Mute);
        if stops {
            self.note_touch();
        }
        stops
    }

    pub fn since_end(&self) -> f32 {
        self.since_end
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }
}
