//! Finding the closest call of a run, a tick at a time.

use nearmiss_sim::{Run, Tick, Vec2, ticks};
use nearmiss_stage::Scene;

/// A near miss is counted as the hazard draws away, within this long of its nearest.
const COUNTED_WITHIN: Tick = ticks(0.3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CloseCall {
    pub tick: Tick,
    /// The clear distance that there was, in px.
    pub gap: f32,
    /// Where the player was.
    pub at: Vec2,
    /// Whether a hit would have hurt.
    is_real: bool,
}

impl CloseCall {
    /// Any real one beats one that was made in safety.
    fn beats(self, other: Self) -> bool {
        if self.is_real == other.is_real { self.gap < other.gap } else { self.is_real }
    }
}

#[derive(Default)]
pub(crate) struct Search {
    pub closest: Option<CloseCall>,
    /// The nearest that any hazard has lately been.
    recent: Option<CloseCall>,
    near_misses: u32,
}

impl Search {
    /// Call after every tick.
    pub fn look(&mut self, run: &Run, scene: &Scene) {
        let Some(streak) = run.status().streak else { return };
        let tick = run.tick();
        self.recent.take_if(|recent| recent.tick + COUNTED_WITHIN < tick);
        if let Some(danger) = scene.danger(run)
            && danger.gap > 0.0
            && self.recent.is_none_or(|recent| danger.gap < recent.gap)
        {
            let is_real = run.status().journey.is_none_or(|journey| !journey.is_safe());
            self.recent = Some(CloseCall { tick, gap: danger.gap, at: run.player(), is_real });
        }
        if streak.near_misses() > self.near_misses
            && let Some(call) = self.recent
            && self.closest.is_none_or(|closest| call.beats(closest))
        {
            self.closest = Some(call);
        }
        self.near_misses = streak.near_misses();
    }
}
