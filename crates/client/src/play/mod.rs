//! The life of a run: ready, playing, paused and over.
//!
//! A [`Session`] takes presses, fingers and frames. It says what the page should show through
//! [`Session::panel`] and [`Session::picture`], and what the page should do once through
//! [`Session::take_events`].

mod ghost;
mod holding;
mod keeping;
mod output;
mod plan;
mod presses;
mod restarting;
mod restoring;
mod results;
mod run_info;
mod session;
mod summary;
mod unranked;

pub use keeping::{contest_of_kept, kept_runs, recording_of};
pub use output::{Event, Panel, Pause};
pub use plan::RunPlan;
pub use results::LeftResults;
pub use session::Session;
pub use summary::{Summary, Verdict};
pub use unranked::Unranked;

pub(crate) use restoring::{Restorer, restore};
use run_info::RunInfo;
