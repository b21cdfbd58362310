//! A player's save, over any key-value store. It knows no browser.
//!
//! Every run is an item of its own that is written once, and bests, totals and streaks are worked
//! out from the runs. So two tabs never write the same key, and importing is a union.

mod history;
mod items;
mod kinds;
mod mazes;
mod player;
mod record;
mod save;
mod settings;
mod store;

pub use history::{History, Totals};
pub use items::Items;
pub use kinds::Item;
pub use player::{Player, Ticket, Waiting};
pub use record::{Category, Record};
pub use save::{EXPORT, Imported, Save, Suspended};
pub use settings::{Bindings, Command, Settings};
pub use store::{Memory, Store, WriteError};
