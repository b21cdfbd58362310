//! What the page decides, with no browser.
//!
//! The page turns the browser's events into calls on these types, and draws what they then say.
//! Time and chance come from a [`Machine`], storage from a `Store` and answers from a
//! [`boards::Network`], so two tabs, midnight and a dead server are plain tests.

pub mod boards;
mod camera;
pub mod career;
pub mod clock;
mod close_call;
mod demo;
pub mod devices;
pub mod duel;
pub mod editor;
pub mod excerpt;
pub mod files;
pub mod gif;
mod guard;
mod layout;
mod pace;
mod picture;
pub mod play;
mod players;
pub mod route;
mod runner;
mod secrets;
pub mod share;
mod tab;
pub mod together;
mod twins;
pub mod viewer;
pub mod workshop;

pub use camera::{Camera, Follow};
pub use close_call::CloseCall;
pub use demo::Demo;
pub use guard::Guard;
pub use layout::Layout;
pub use pace::Pace;
pub use picture::{Phase, RunView, score_bar};
pub use players::BadName;
pub use runner::{AFTERMATH_SECONDS, InputSource, Runner};
pub use secrets::ArcadeQuestion;
pub use tab::{Machine, Tab};
