//! Watching a replay: checking it, playing it at any speed, and seeking.

mod playback;
mod reel;

pub use playback::{Command, Playback, SPEEDS};
pub use reel::{Mark, Reel};
