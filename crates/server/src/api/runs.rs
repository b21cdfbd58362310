//! Submitting a run, and fetching one.

use super::{JsonBody, JsonResponse};
use crate::{
    Shared, calendar,
    error::HttpError,
    judge,
    store::{self, Board, Entered, StoredRun},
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

/// Longer runs wait for the checker's other pool.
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
    body: JsonBody<Submission>,
) -> Result<(StatusCode, Json<Receipt>), HttpError> {
    let Json(Submission { secret, name, keep_name, replay, nonce, seed_secret }) = body?;
    let player = super::public_id(&secret)?;
    let name = super::allowed_name(&name)?;
    let owner = super::public_id(&seed_secret.unwrap_or(secret))?;
    let pool = if is_short(&replay) { &server.checker.short } else { &server.checker.long };
    let check = move || judge::check(&judge::read(&replay)?, &owner, nonce, calendar::now());
    let checked = pool.run(check).await?;

    let enter = move |db: &_| {
        let player = store::current_id(db, &player)?;
        let kept_name = if keep_name { store::name_of(db, &player)? } else { None };
        let name = kept_name.as_ref().unwrap_or(&name);
        let (status, run) = match store::enter(db, &player, name, &checked, calendar::now())? {
            Entered::New(run) => (StatusCode::CREATED, run),
            Entered::Again(run) => (StatusCode::OK, run),
            Entered::Copy if checked.day.is_some() => return Err(HttpError::SameDaily),
            Entered::Copy => return Err(HttpError::Copy),
            Entered::Closed => return Err(HttpError::Closed),
            Entered::Removed => return Err(HttpError::Removed),
            Entered::Banned => return Err(HttpError::Banned),
        };
        Ok((status, receipt(db, &run)?, run))
    };
    let (status, receipt, run) = server.database.write(enter).await?;
    if status == StatusCode::CREATED {
        log_stored(run);
    }
    Ok((status, Json(receipt)))
}

/// Goes by what the replay claims, since even reading its tape is work for the checker's threads.
fn is_short(replay: &str) -> bool {
    if replay.len() > LARGEST_SHORT_RUN {
        return false;
    }
    let Ok(bytes) = FORMAT.read_text(replay) else { return false };
    Replay::claimed_ticks(&bytes).is_some_and(|length| length < LONGEST_SHORT_RUN)
}

fn log_stored(StoredRun { id, player, name, rules, score, .. }: StoredRun) {
    tracing::info!(run = id, player, name, game = rules.game, mode = rules.mode, score, "stored");
}

fn receipt(db: &Connection, run: &StoredRun) -> Result<Receipt, HttpError> {
    let board = &Board::of(run)[0];
    let standings = board.read(db)?;
    let standing = standings.standing_of(&run.player)?.unwrap_or_default();
    let newest = store::rules_of(&run.rules).and_then(|(entry, mode)| entry.mode(mode.id));
    Ok(Receipt {
        run: run.id,
        link: format!("r/{}", run.id),
        score: run.score,
        name: Some(run.name.clone()),
        player: run.player.clone(),
        period: board.period,
        rank: standing.rank,
        players: standings.players(),
        best: standing.best_run == run.id,
        outdated: newest.is_some_and(|newest| newest.revision > run.rules.revision),
    })
}

/// A stored run, with its replay.
#[utoipa::path(get, path = "/api/runs/{id}", tag = "runs", params(("id" = i64, Path)), responses(
    (status = 200, description = "The run", body = Run),
    (status = "default", description = "There is none, or its day's challenge is still open", body = Problem),
))]
pub async fn fetch(server: Shared, id: Result<Path<i64>, PathRejection>) -> JsonResponse<Run> {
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

pub fn visible_run(db: &Connection, id: i64) -> Result<StoredRun, HttpError> {
    store::run(db, id)?.filter(|run| !run.banned).ok_or(HttpError::NotFound)
}
