//! The deterministic core. A run is a game, a seed and the inputs; this crate turns those into
//! the same bits on every machine. It knows nothing of drawing, sound or any particular game.

mod game;
pub mod geometry;
mod input;
pub mod link;
mod near_miss;
mod random;
pub mod replay;
mod run;
pub mod sealed;
mod tape;
mod tape_coding;
mod tape_version_1;
mod time;

pub use game::{Game, Outcome, Setup, SetupError, Status};
pub use glam::{IVec2, Vec2, ivec2, vec2};
pub use input::{Button, Input};
pub use near_miss::{NearMiss, Pass, Streak, Tally};
pub use random::Random;
pub use run::{Bookmark, Run, World};
pub use tape::Tape;
pub use time::{DT, MAX_TICKS, TICKS_PER_SECOND, Tick, seconds, ticks};
