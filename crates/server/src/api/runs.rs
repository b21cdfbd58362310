//! Submitting a run, and fetching one.

use super::{Answer, Sent};
use crate::{
    Shared, calendar,
    error::HttpError,
    judge,
    store::{self, Board, Entered, Stored},
};
use axum::{
    Json,
    extract::{Path, rejection::PathRejection},
    http::StatusCode,
};
use nearmiss_api::{
    BoardKey,
    messages::{Problem, Receipt, Run, Submission},
};
use nearmiss_sim::{
    Tick,
    replay::{FORMAT, Replay},
    sealed, ticks,
};
use rusqlite::Connection;

/// Longer runs wait in the checker's other lane.
const LONGEST_SHORT_RUN: Tick = ticks(5.0 * 60.0);
/// As text. A finger that changes course at every tick for that long makes less.
const LARGEST_SHORT_RUN: usize = 128 << 10;

/// Submit a run. The server simulates it, and answers once it is on the disk.
#[utoipa::path(post, path = "/api/runs", tag = "runs", request_body = Submission, responses(
    (status = 201, description = "Checked and stored, or put in place of a worse ending of the same run", body = Receipt),
    (status = 200, description = "This player had sent it, or a better ending of it, before; it counts once", body = Receipt),
    (status = "default", description = "Refused; where `retry` is true, `Retry-After` says when", body = Problem),
))]
pub async fn submit(
    server: Shared,
    sent: Sent<Submission>,
) -> Result<(StatusCode, Json<Receipt>), HttpError> {
    let Json(Submission { secret, name, keep_name, replay, nonce, seed_secret }) = sent?;
    let player = super::player(&secret)?;
    let name = super::name(&name)?;
    let owner = super::player(&seed_secret.unwrap_or(secret))?;
    // Even reading a tape is work for the checker's threads.
    let length = FORMAT.read_text(&replay).ok().and_then(|bytes| Replay::claimed_ticks(&bytes));
    let is_short =
        replay.len() <= LARGEST_SHORT_RUN && length.is_some_and(|it| it < LONGEST_SHORT_RUN);
    let lane = if is_short { &server.checker.short } else { &server.checker.long };
    let checked = lane
        .run(move || judge::check(&judge::read(&replay)?, &owner, nonce, calendar::now()))
        .await?;

    let enter = move |db: &_| {
        let player = store::current_id(db, &player)?;
        let kept_name = if keep_name { store::name_of(db, &player)? } else { None };
        let name = kept_name.as_ref().unwrap_or(&name);
        match store::enter(db, &player, name, &checked, calendar::now())? {
            Entered::New(run) => Ok((StatusCode::CREATED, receipt(db, &run)?, run)),
            Entered::Again(run) => Ok((StatusCode::OK, receipt(db, &run)?, run)),
            Entered::Copy if checked.day.is_some() => Err(HttpError::SameDaily),
            Entered::Copy => Err(HttpError::Copy),
            Entered::Closed => Err(HttpError::Closed),
            Entered::Removed => Err(HttpError::Removed),
            Entered::Banned => Err(HttpError::Banned),
        }
    };
    let (status, receipt, run) = server.database.write(enter).await?;
    if status == StatusCode::CREATED {
        let Stored { id, player, name, rules, score, .. } = run;
        tracing::info!(
            run = id,
            player,
            name,
            game = rules.game,
            mode = rules.mode,
            score,
            "stored"
        );
    }
    Ok((status, Json(receipt)))
}

fn receipt(db: &Connection, run: &Stored) -> Result<Receipt, HttpError> {
    let board = &Board::of(run)[0];
    let standings = board.read(db)?;
    let (rank, best) = standings.rank_of(&run.player)?.unwrap_or_default();
    let newest = store::rules_of(&run.rules).and_then(|(entry, mode)| entry.mode(mode.id));
    Ok(Receipt {
        run: run.id,
        link: format!("r/{}", run.id),
        score: run.score,
        name: Some(run.name.clone()),
        player: run.player.clone(),
        period: board.period,
        rank,
        players: standings.players(),
        best: best == run.id,
        outdated: newest.is_some_and(|newest| newest.revision > run.rules.revision),
    })
}

/// A stored run, with its replay.
#[utoipa::path(get, path = "/api/runs/{id}", tag = "runs", params(("id" = i64, Path)), responses(
    (status = 200, description = "The run", body = Run),
    (status = "default", description = "There is none, or its day's challenge is still open", body = Problem),
))]
pub async fn fetch(server: Shared, id: Result<Path<i64>, PathRejection>) -> Answer<Run> {
    let Path(id) = id?;
    let read = move |db: &_| {
        let run = visible_run(db, id)?;
        if run.is_hidden(calendar::now()) {
            return Err(HttpError::Hidden);
        }
        let replay = sealed::to_text(&store::replay(db, id)?.ok_or(HttpError::NotFound)?);
        let BoardKey { game, mode, revision } = run.rules;
        Ok(Run { run: id, game, mode, revision, name: run.name, score: run.score, replay })
    };
    server.database.read(read).await.map(Json)
}

pub fn visible_run(db: &Connection, id: i64) -> Result<Stored, HttpError> {
    store::run(db, id)?.filter(|run| !run.banned).ok_or(HttpError::NotFound)
}
