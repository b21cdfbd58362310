//! A device's save, over any key-value store. It knows no browser.
//!
//! A finished run is written once under a key of its own, and bests, totals and streaks are worked
//! out from the runs. So two tabs never write the same key, and importing is a union.

mod export;
mod history;
mod import;
mod items;
mod kept;
mod kinds;
mod mazes;
mod merging;
mod packs;
mod picks;
mod players;
mod record;
mod replays;
mod rivals;
mod save;
mod settings;
mod space;
mod store;
mod streak;
mod submissions;
mod version_1;

pub use export::EXPORT;
pub use history::{History, Totals};
pub use import::Imported;
pub use items::Items;
pub use kept::Kept;
pub use kinds::Item;
pub use picks::Picks;
pub use players::{Credential, Player, PlayerId, Role};
pub use record::{Attempt, Category, Daily, Record};
pub use rivals::{DuelId, Received, Rival, Rivals, Round};
pub use save::Save;
pub use settings::{Bindings, Command, Settings};
pub use store::{Memory, Store, WriteError};
pub use streak::Today;
pub use submissions::{Sent, Ticket, Waiting};
