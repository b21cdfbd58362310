//! Reading a board.

use super::Answer;
use crate::{
    Shared,
    calendar::{self, Period},
    error::{Problem, Refusal},
    store::{Board, Row, Rules},
};
use axum::{
    Json,
    extract::{
        Path, Query,
        rejection::{PathRejection, QueryRejection},
    },
};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;
use utoipa::{IntoParams, ToSchema};

const USUAL_PAGE: u32 = 20;
const LARGEST_PAGE: u32 = 100;
/// On each side of the player.
const NEIGHBOURS: i64 = 2;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Choice {
    /// `all` by default.
    #[param(inline)]
    period: Option<Period>,
    /// How many weeks or days before this one.
    ago: Option<u16>,
    /// The rules revision; the newest by default.
    revision: Option<u16>,
    #[param(value_type = Option<u32>, minimum = 1)]
    page: Option<NonZeroU32>,
    /// Rows a page: 20 by default, and never more than 100.
    #[param(value_type = Option<u32>, minimum = 1)]
    limit: Option<NonZeroU32>,
    /// A public id, for that player's rank and neighbours.
    player: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Page {
    game: String,
    mode: String,
    revision: u16,
    period: Period,
    /// How many players the whole board has.
    players: i64,
    page: i64,
    pages: i64,
    /// Best first. Of two equal scores the earlier stands higher.
    entries: Vec<Entry>,
    /// The rank of `player`, if they are on this board.
    rank: Option<i64>,
    /// That player's row, with two on each side.
    neighbours: Vec<Entry>,
}

#[derive(Serialize, ToSchema)]
pub struct Entry {
    rank: i64,
    name: String,
    score: u32,
    /// The run's length, at 120 ticks a second.
    ticks: u32,
    /// The run's id. Its short link is `/r/ID`.
    run: i64,
    /// The player's public id.
    player: String,
    /// In seconds since 1970.
    submitted: i64,
    /// Whether the replay is withheld, because its day's challenge is still open.
    hidden: bool,
}

/// One page of a board, with one row for each player.
#[utoipa::path(get, path = "/api/boards/{game}/{mode}", tag = "boards",
    params(("game" = String, Path, example = "asteroids"), ("mode" = String, Path, example = "deluxe"), Choice),
    responses(
        (status = 200, description = "The page; past the last one it is empty", body = Page),
        (status = "default", description = "Refused", body = Problem),
    ),
)]
pub async fn board(
    server: Shared,
    path: Result<Path<(String, String)>, PathRejection>,
    choice: Result<Query<Choice>, QueryRejection>,
) -> Answer<Page> {
    let (Path((game, mode)), Query(choice), now) = (path?, choice?, calendar::now());
    let newest =
        nearmiss_games::find(&game).and_then(|entry| entry.mode(&mode)).ok_or(Refusal::NotFound)?;
    let rules = Rules { game, mode, revision: choice.revision.unwrap_or(newest.revision) };
    rules.find().ok_or(Refusal::Stale)?;
    let mut board = Board::at(rules, choice.period.unwrap_or_default(), now);
    if board.period != Period::All {
        board.number -= i64::from(choice.ago.unwrap_or(0));
    }
    let page = i64::from(choice.page.map_or(1, u32::from));
    let limit = i64::from(choice.limit.map_or(USUAL_PAGE, u32::from).min(LARGEST_PAGE));

    let read = move |db: &_| {
        let standings = board.read(db)?;
        let entries = |skip, count| {
            standings
                .rows(skip, count)
                .map(|rows| rows.into_iter().map(|row| entry(row, now)).collect())
        };
        let rank = choice
            .player
            .map(|player| standings.rank_of(&player))
            .transpose()?
            .flatten()
            .map(|(rank, _)| rank);
        let around = |rank: i64| {
            let skip = (rank - 1 - NEIGHBOURS).max(0);
            entries(skip, rank + NEIGHBOURS - skip)
        };
        let Rules { game, mode, revision } = board.rules;
        Ok(Page {
            game,
            mode,
            revision,
            period: board.period,
            players: standings.players(),
            page,
            pages: ((standings.players() + limit - 1) / limit).max(1),
            entries: entries((page - 1) * limit, limit)?,
            rank,
            neighbours: rank.map(around).transpose()?.unwrap_or_default(),
        })
    };
    server.database.read(read).await.map(Json)
}

fn entry(Row { rank, run }: Row, now: i64) -> Entry {
    Entry {
        rank,
        hidden: run.is_hidden(now),
        name: run.name,
        score: run.score,
        ticks: run.ticks,
        run: run.id,
        player: run.player,
        submitted: run.submitted,
    }
}
