//! What the page and the server must agree on: their messages, which boards there are, which runs
//! count, who a player is, and when boards turn over.

mod boards;
pub mod calendar;
mod counts;
pub mod messages;
mod players;
pub mod rooms;

pub use boards::{BOARDS_META, BoardKey, daily_seed};
pub use counts::{Counts, Seeding};
pub use players::{LONGEST_NAME, Secret, name, player_id, ranked_seed, sha256};
