//! Simulated time. Rules count ticks and never read a clock.

/// A count of ticks: a length of time, or a moment since the start of the run.
pub type Tick = u32;

pub const TICKS_PER_SECOND: Tick = 120;
/// The length of one tick in seconds.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// Every run ends at 60 minutes.
pub const MAX_TICKS: Tick = 60 * 60 * TICKS_PER_SECOND;

/// The whole number of ticks nearest to `seconds`.
pub const fn ticks(seconds: f32) -> Tick {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as Tick
}

pub const fn seconds(ticks: Tick) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}
