//! Turns frames of any length into ticks of one length.

use nearmiss_sim::DT;

/// A frame longer than this is a stall: the game pauses.
pub const STALL_SECONDS: f32 = 0.5;
/// A slow frame plays no more than this, so that a hiccup never carries a player into a hazard.
pub const LONGEST_FRAME: f32 = 0.1;

pub struct Clock {
    /// Time that has passed and not been played, in ticks.
    owed: f32,
}

impl Default for Clock {
    /// Starts a tick ahead, so that the press that starts a run shows in the very next frame.
    fn default() -> Self {
        Self { owed: 1.0 }
    }
}

impl Clock {
    /// How many ticks to play now that `seconds` have passed.
    pub fn ticks(&mut self, seconds: f32) -> u32 {
        self.owed += seconds / DT;
        let whole = self.owed.floor();
        self.owed -= whole;
        whole as u32
    }

    /// How far this frame is from the tick before to the latest, from 0 to 1.
    pub fn toward_next(&self) -> f32 {
        self.owed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_the_same_at_any_refresh_rate() {
        for hertz in [30, 60, 75, 144, 240] {
            let mut clock = Clock::default();
            let ticks: u32 = (0..60 * hertz).map(|_| clock.ticks(1.0 / hertz as f32)).sum();
            assert!((7200..=7201).contains(&ticks), "{ticks} ticks at {hertz} Hz");
        }
    }
}
