//! A player's save, over any key-value store. It knows no browser.
//!
//! Every run is an item of its own that is written once, and bests, totals and streaks are worked
//! out from the runs. So two tabs never write the same key, and importing is a union.

mod history;
mod items;
mod mazes;
mod player;
mod record;
mod save;
mod settings;

pub use history::{History, Totals};
pub use items::{EXPORT, Item, Items, Store, WriteError};
pub use player::{Player, Ticket, Waiting};
pub use record::{Board, Record, daily_seed};
pub use save::{Imported, Save, Suspended};
pub use settings::{Bindings, Command, Settings};
