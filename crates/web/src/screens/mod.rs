//! The screens, each in a folder with its state, its actions and its markup, and what they share:
//! the [`Page`] that holds one of them, the [`Shell`] of services, and the router.

#[macro_use]
mod parts;

mod boards;
mod changes;
mod editor;
mod extras;
mod files;
mod lasting;
mod menu;
mod message;
mod navigation;
mod page;
mod play;
mod players;
mod progress;
mod router;
mod screen;
mod sending;
mod settings;
mod sharing;
mod shell;
#[cfg(feature = "bench")]
mod sprites;
mod together;
mod watch;
mod workshop;

pub use files::open_file;
pub use page::{Job, Page};
pub use router::{follow_requests, load_first};

use screen::{Opened, Screen};
use shell::Shell;
