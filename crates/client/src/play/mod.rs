//! The life of a run: ready, playing, paused and over.
//!
//! A [`Session`] takes presses, fingers and frames. It says what the page should show through
//! [`Session::panel`] and [`Session::picture`], and what the page should do once through
//! [`Session::take_events`].

mod entrant;
mod ghost;
mod guard;
mod holding;
mod keeping;
mod plan;
mod presses;
mod results;
mod session;
mod summary;

pub use keeping::{kept_runs, recording_of};
pub use plan::Plan;
pub use results::LeftResults;
pub use session::{Event, Panel, Pause, Session};
pub use summary::Summary;

use entrant::Entrant;
