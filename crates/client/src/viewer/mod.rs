//! Watching a replay: checking it, playing it at any speed, and seeking.

mod playback;
mod seek_index;

pub use playback::{Command, Playback, SPEEDS};
pub use seek_index::{Mark, SeekIndex};
