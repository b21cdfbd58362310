//! The life of a run: ready, playing, paused and over.
//!
//! A [`Session`] takes presses, fingers and frames. It says what the page should show through
//! [`Session::panel`] and [`Session::picture`], and what the page should do once through
//! [`Session::take_events`].

mod ghost;
mod guard;
mod keeping;
mod plan;
mod presses;
mod session;
mod summary;

pub use keeping::{KeptRun, kept_runs, recording_of};
pub use plan::{Attempt, Plan};
pub use session::{Event, Panel, Session};
pub use summary::Summary;
