//! The deterministic core. A run is a game, a seed and the inputs; this crate turns those into
//! the same bits on every machine. It knows nothing of drawing, sound or any particular game.
//!
//! | To | Use |
//! |---|---|
//! | Write a game's rules | [`Game`], [`Status`] |
//! | Read the controls | [`Input`], [`Button`] |
//! | Count time | [`Tick`], [`ticks`], [`DT`] |
//! | Take a chance | [`Random`] |
//! | Test for a touch | [`Vec2`], [`geometry`] |
//! | Score near misses | [`Tally`], [`Pass`] |
//! | Show a bot the field | [`Thing`], [`Gear`] |
//! | Print a value | [`log!`] |
//! | Play, record and check a run | [`Run`], [`Tape`], [`replay`] |

mod fever;
mod game;
pub mod geometry;
mod input;
mod itinerary;
mod journey;
pub mod link;
mod list;
mod near_miss;
mod numbers;
mod perks;
pub mod printing;
mod random;
pub mod replay;
mod run;
pub mod sealed;
mod tally;
mod tape;
mod tape_coding;
mod tape_version_1;
mod thing;
mod time;

pub use fever::Fever;
pub use game::{Game, Outcome, Setup, SetupError, Status};
pub use glam::{IVec2, Vec2, ivec2, vec2};
pub use input::{Button, Input};
pub use itinerary::{Clocks, Itinerary, PerkEffects};
pub use journey::{ACTS, Chapter, Feats, Journey};
pub use list::step_and_retain;
pub use near_miss::{NearMiss, Pass, Streak};
pub use numbers::{Dial, Measure, Number};
pub use perks::{Perk, Twist};
pub use random::Random;
pub use run::{Bookmark, Outfit, Run, World};
pub use tally::Tally;
pub use tape::Tape;
pub use thing::{Gear, LONGEST_STEP, Thing};
pub use time::{DT, MAX_TICKS, TICKS_PER_SECOND, Tick, seconds, ticks};
