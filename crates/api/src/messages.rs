//! Every message between the page and the server (see docs/http.md). The comments on their fields
//! are the OpenAPI description.

use crate::{
    Secret,
    calendar::{Date, Period},
};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Submission {
    pub secret: Secret,
    /// Up to 20 characters. It becomes the player's name on every board.
    pub name: String,
    /// If true, a player who has a name here keeps it, since they may have changed it elsewhere.
    #[serde(default)]
    pub keep_name: bool,
    /// The replay file in URL-safe base64 without padding, or its link.
    pub replay: String,
    /// The number that gave the run's seed. A daily challenge has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nonce: Option<u64>,
    /// The secret that the seed came from, where that is another of the player's own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed_secret: Option<Secret>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Receipt {
    /// The run's id.
    pub run: i64,
    /// The run's short link, relative to the site.
    pub link: String,
    /// As the server's simulation found it.
    pub score: u32,
    /// The player's public id.
    pub player: String,
    /// Their name on the boards.
    pub name: Option<String>,
    /// The board that `rank` is on: `all`, or `day` for a daily challenge.
    pub period: Period,
    /// The rank of the player's best run.
    pub rank: i64,
    pub players: i64,
    /// Whether this run is that best.
    pub best: bool,
    /// Whether the rules have a newer revision, so that the page should be updated.
    pub outdated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Run {
    pub run: i64,
    pub game: String,
    pub mode: String,
    pub revision: u16,
    pub name: String,
    pub score: u32,
    /// The replay, as it follows `#/watch/` in a link.
    pub replay: String,
}

/// Which page of a board is wanted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct PageQuery {
    /// `all` by default.
    #[cfg_attr(feature = "openapi", param(inline))]
    pub period: Option<Period>,
    /// The day, or a day of the week, as `2027-01-31`. Today in UTC by default.
    #[cfg_attr(feature = "openapi", param(value_type = Option<String>, format = Date))]
    pub date: Option<Date>,
    /// How many weeks or days before that.
    pub ago: Option<u16>,
    /// The rules revision; the newest by default.
    pub revision: Option<u16>,
    #[cfg_attr(feature = "openapi", param(value_type = Option<u32>, minimum = 1))]
    pub page: Option<NonZeroU32>,
    /// Rows a page: 20 by default, and never more than 100.
    #[cfg_attr(feature = "openapi", param(value_type = Option<u32>, minimum = 1))]
    pub limit: Option<NonZeroU32>,
    /// A public id, for that player's rank and neighbours.
    pub player: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Page {
    pub game: String,
    pub mode: String,
    pub revision: u16,
    pub period: Period,
    /// How many players the whole board has.
    pub players: i64,
    pub page: i64,
    pub pages: i64,
    /// Best first. Of two equal scores the earlier stands higher.
    pub entries: Vec<Entry>,
    /// The rank of `player`, if they are on this board.
    pub rank: Option<i64>,
    /// That player's row, with two on each side.
    pub neighbours: Vec<Entry>,
    /// The server's clock, in seconds since 1970.
    pub now: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Entry {
    pub rank: i64,
    pub name: String,
    /// From 2, for a player whose name looks like an earlier one's. Pages show it after the name.
    pub namesake: Option<u32>,
    pub score: u32,
    /// The run's length, at 120 ticks a second.
    pub ticks: u32,
    /// The run's id. Its short link is `/r/ID`.
    pub run: i64,
    /// The player's public id.
    pub player: String,
    /// In seconds since 1970.
    pub submitted: i64,
    /// Whether the replay is withheld, because its day's challenge is still open.
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Renaming {
    pub secret: Secret,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Renamed {
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Merging {
    /// Of the player who stays.
    pub secret: Secret,
    /// Of the player whose runs become theirs.
    pub other_secret: Secret,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Merged {
    /// How many runs have moved.
    pub moved: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Deletion {
    pub secret: Secret,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Deleted {
    /// How many runs there were.
    pub deleted: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Health {
    pub status: String,
    pub version: String,
}

/// The body of every error.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Problem {
    /// A code for programs, such as `bad_name`.
    pub error: String,
    /// The cause in English.
    pub cause: String,
    /// The cause in Simplified Chinese.
    pub cause_zh: String,
    /// Whether the same request may succeed later.
    pub retry: bool,
    /// With `early` and `closed`: the server's clock, in seconds since 1970.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub now: Option<i64>,
}

impl Problem {
    /// The codes that the page acts on.
    pub const STALE: &str = "stale";
    pub const NOT_FOUND: &str = "not_found";
    pub const EARLY: &str = "early";
    pub const TAKEN: &str = "taken";
    pub const BANNED: &str = "banned";

    /// Whether this is the server's last word on a submitted run, and not a fault on the way.
    pub fn refuses_run(&self) -> bool {
        let codes = "bad_name bad_replay bad_secret banned closed copy foreign_seed removed \
            too_large unfinished unranked wrong_twist";
        !self.retry && codes.split(' ').any(|code| code == self.error)
    }
}
