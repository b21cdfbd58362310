//! Keeps hands that are still playing from dismissing the result.

/// The result shows this long after the end.
const SHOWS_AFTER: f32 = 0.5;
/// It takes presses once the hands have rested this long, or in any case this long after the end.
const REST: f32 = 1.0 / 3.0;
const OPENS_BY: f32 = 1.5;

#[derive(Default)]
pub struct Guard {
    since_end: f32,
    rested: f32,
    is_open: bool,
}

impl Guard {
    /// `is_busy` says whether a hand is on a control.
    pub fn advance(&mut self, seconds: f32, is_busy: bool) {
        self.since_end += seconds;
        self.rested = if is_busy { 0.0 } else { self.rested + seconds };
        self.is_open |= self.shows_result() && (self.rested >= REST || self.since_end >= OPENS_BY);
    }

    /// A tap may come and go between two frames.
    pub fn note_press(&mut self) {
        self.rested = 0.0;
    }

    pub fn since_end(&self) -> f32 {
        self.since_end
    }

    pub fn shows_result(&self) -> bool {
        self.since_end >= SHOWS_AFTER
    }

    pub fn counted(&self) -> f32 {
        let left = ((crate::AFTERMATH_SECONDS - self.since_end)
            / (crate::AFTERMATH_SECONDS - SHOWS_AFTER))
            .clamp(0.0, 1.0);
        1.0 - left * left
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }
}
