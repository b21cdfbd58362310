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
    query: Result<Query<PageQuery>, QueryRejection>,
) -> Result<impl IntoResponse, HttpError> {
    let Path((game, mode)) = path?;
    let Query(query) = query?;
    let now = calendar::now();
    let newest = nearmiss_games::find(&game)
        .and_then(|entry| entry.mode(&mode))
        .ok_or(HttpError::NotFound)?;
    let rules = BoardKey { game, mode, revision: query.revision.unwrap_or(newest.revision) };
    if store::rules_of(&rules).is_none() {
        return Err(HttpError::Stale);
    }
    let time = query.date.map_or(now, |Date(day)| i64::from(day) * DAY);
    let mut board = Board::at(rules, query.period.unwrap_or_default(), time);
    if board.period != Period::All {
        board.number -= i64::from(query.ago.unwrap_or(0));
    }
    let page = i64::from(query.page.map_or(1, u32::from));
    let limit = i64::from(query.limit.map_or(USUAL_PAGE, u32::from).min(LARGEST_PAGE));

    let read = move |db: &_| {
        let standings = board.read(db)?;
        let standing = match &query.player {
            Some(player) => standings.standing_of(&store::current_id(db, player)?)?,
            None => None,
        };
        let rank = standing.map(|standing| standing.rank);
        let neighbours = match rank {
            Some(rank) => {
                let skip = (rank - 1 - NEIGHBOURS).max(0);
                standings.rows(skip, rank + NEIGHBOURS - skip)?
            }
            None => Vec::new(),
        };
        let rows = standings.rows((page - 1) * limit, limit)?;
        let BoardKey { game, mode, revision } = board.rules;
        Ok(Page {
            game,
            mode,
            revision,
            period: board.period,
            players: standings.players(),
            page,
            pages: ((standings.players() + limit - 1) / limit).max(1),
            entries: entries(rows, now),
            rank,
            neighbours: entries(neighbours, now),
            now: Some(now),
        })
    };
    Ok(([(header::CACHE_CONTROL, CACHING)], Json(server.database.read(read).await?)))
}

fn entries(rows: Vec<Row>, now: i64) -> Vec<Entry> {
    rows.into_iter().map(|row| entry(row, now)).collect()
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
