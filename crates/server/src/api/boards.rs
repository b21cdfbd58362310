//! Reading a board.

use crate::{
    Shared,
    calendar::{self, DAY, Date, Period},
    error::HttpError,
    store::{self, Board, Row},
};
use axum::{
    Json,
    extract::{
        Path, Query,
        rejection::{PathRejection, QueryRejection},
    },
    http::header,
    response::IntoResponse,
};
use nearmiss_api::{
    BoardKey,
    messages::{Entry, Page, PageQuery, Problem},
};

/// A proxy may answer a whole school from one read. A browser always asks.
const CACHING: &str = "s-maxage=1, max-age=0";
const USUAL_PAGE: u32 = 20;
const LARGEST_PAGE: u32 = 100;
/// On each side of the player.
const NEIGHBOURS: i64 = 2;

/// One page of a board, with one row for each player.
#[utoipa::path(get, path = "/api/boards/{game}/{mode}", tag = "boards",
    params(("game" = String, Path, example = "asteroids"), ("mode" = String, Path, example = "deluxe"), PageQuery),
    responses(
        (status = 200, description = "The page; past the last one it is empty", body = Page),
        (status = "default", description = "Refused", body = Problem),
    ),
)]
pub async fn board(
    server: Shared,
    path: Result<Path<(String, String)>, PathRejection>,
    choice: Result<Query<PageQuery>, QueryRejection>,
) -> Result<impl IntoResponse, HttpError> {
    let Path((game, mode)) = path?;
    let Query(choice) = choice?;
    let now = calendar::now();
    let newest = nearmiss_games::find(&game)
        .and_then(|entry| entry.mode(&mode))
        .ok_or(HttpError::NotFound)?;
    let rules = BoardKey { game, mode, revision: choice.revision.unwrap_or(newest.revision) };
    store::rules_of(&rules).ok_or(HttpError::Stale)?;
    let time = choice.date.map_or(now, |Date(day)| i64::from(day) * DAY);
    let mut board = Board::at(rules, choice.period.unwrap_or_default(), time);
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
            .map(|player| standings.rank_of(&store::current_id(db, &player)?))
            .transpose()?
            .flatten()
            .map(|(rank, _)| rank);
        let around = |rank: i64| {
            let skip = (rank - 1 - NEIGHBOURS).max(0);
            entries(skip, rank + NEIGHBOURS - skip)
        };
        let BoardKey { game, mode, revision } = board.rules;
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
            now: Some(now),
        })
    };
    Ok(([(header::CACHE_CONTROL, CACHING)], Json(server.database.read(read).await?)))
}

fn entry(Row { rank, run }: Row, now: i64) -> Entry {
    Entry {
        rank,
        hidden: run.is_hidden(now),
        name: run.name,
        namesake: run.namesake,
        score: run.score,
        ticks: run.ticks,
        run: run.id,
        player: run.player,
        submitted: run.submitted,
    }
}
