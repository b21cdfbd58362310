//! Opening a room, and what is kept of one. All that happens in it goes over its socket.

use super::{Answer, Sent};
use crate::{
    Shared,
    error::Refusal,
    guard::Client,
    rooms::{now, write_results},
    store::rooms as store,
};
use axum::{
    Extension, Json,
    extract::{Path, rejection::PathRejection},
    http::header,
    response::IntoResponse,
};
use nearmiss_api::{
    messages::Problem,
    rooms::{BestTry, Code, Course, Hosting, Named, Plan, TryWanted, USUAL_MINUTES},
};
use nearmiss_games::CATALOGUE;
use nearmiss_room::{Door, Ledger};
use nearmiss_sim::sealed;
use rusqlite::Connection;

type Typed = Result<Path<String>, PathRejection>;
/// The allowance of rooms is for an hour.
const WAIT_FOR_ROOMS: u64 = 600;

fn code(typed: Typed) -> Result<Code, Refusal> {
    typed?.parse().or(Err(Refusal::BadCode))
}

/// A room that is not the asker's is not found either, so that asking tells nothing of its code.
fn ledger(
    db: &Connection,
    code: Code,
    may_read: impl Fn(&Ledger) -> bool,
) -> Result<Ledger, Refusal> {
    store::ledger(db, code)?.filter(may_read).ok_or(Refusal::NoSuchRoom)
}

/// Open a room. The host draws its code, so that a proxy can route this too.
#[utoipa::path(post, path = "/api/rooms/{code}", tag = "rooms", params(("code" = String, Path)), request_body = Hosting, responses(
    (status = 200, description = "It is open, and this secret's", body = Named),
    (status = "default", description = "Refused; after `taken`, draw another code", body = Problem),
))]
pub async fn open(
    server: Shared,
    typed: Typed,
    Extension(Client(address)): Extension<Client>,
    sent: Sent<Hosting>,
) -> Answer<Named> {
    let (code, host) = (code(typed)?, super::player(&sent?.secret)?);
    if !server.rooms.allowances.take_room(address) {
        return Err(Refusal::TooOften(WAIT_FOR_ROOMS));
    }
    let (entry, mode) = (CATALOGUE[0], CATALOGUE[0].lead_mode());
    let course = Course {
        game: entry.id.into(),
        mode: mode.id.into(),
        revision: mode.revision,
        level: Vec::new(),
    };
    let plan = Plan { courses: vec![course], minutes: USUAL_MINUTES };
    let door = Door { host, active: now(), is_locked: false, plan };
    let open = move |db: &_| store::open(db, code, &door)?.then_some(()).ok_or(Refusal::Taken);
    server.database.write(open).await?;
    Ok(Json(Named { room: code.to_string() }))
}

/// A room's results as CSV, for its host.
#[utoipa::path(post, path = "/api/rooms/{code}/results", tag = "rooms", params(("code" = String, Path)), request_body = Hosting, responses(
    (status = 200, description = "A row for each player in each round", body = String, content_type = "text/csv"),
    (status = "default", description = "This secret hosts no such room", body = Problem),
))]
pub async fn results(
    server: Shared,
    typed: Typed,
    sent: Sent<Hosting>,
) -> Result<impl IntoResponse, Refusal> {
    let (code, host) = (code(typed)?, super::player(&sent?.secret)?);
    let table = move |db: &_| {
        let mut table = Vec::new();
        write_results(&ledger(db, code, |it| it.door.host == host)?, &mut table)
            .expect("memory is writable");
        Ok(table)
    };
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], server.database.read(table).await?))
}

/// A player's best try in a round that is over.
#[utoipa::path(post, path = "/api/rooms/{code}/replay", tag = "rooms", params(("code" = String, Path)), request_body = TryWanted, responses(
    (status = 200, description = "The replay", body = BestTry),
    (status = "default", description = "This secret is in no such room, or there is no such try", body = Problem),
))]
pub async fn replay(server: Shared, typed: Typed, sent: Sent<TryWanted>) -> Answer<BestTry> {
    let Json(TryWanted { secret, round, seat }) = sent?;
    let (code, asker) = (code(typed)?, super::player(&secret)?);
    let read = move |db: &_| {
        let rounds = ledger(db, code, |it| it.knows(&asker))?.rounds;
        // Until then, a rival could send it as their own.
        let is_over = rounds.iter().any(|it| it.number == round && it.is_over);
        let replay = store::best_try(db, code, round, seat)?.filter(|_| is_over);
        Ok(BestTry { replay: sealed::to_text(&replay.ok_or(Refusal::NotFound)?) })
    };
    server.database.read(read).await.map(Json)
}

/// Delete a room with its names and results.
#[utoipa::path(post, path = "/api/rooms/{code}/delete", tag = "rooms", params(("code" = String, Path)), request_body = Hosting, responses(
    (status = 200, description = "It is gone", body = Named),
    (status = "default", description = "This secret hosts no such room", body = Problem),
))]
pub async fn delete(server: Shared, typed: Typed, sent: Sent<Hosting>) -> Answer<Named> {
    let (code, host) = (code(typed)?, super::player(&sent?.secret)?);
    let delete = move |db: &_| {
        store::host(db, code)?.filter(|it| *it == host).ok_or(Refusal::NoSuchRoom)?;
        Ok(store::delete(db, code)?)
    };
    server.database.write(delete).await?;
    server.rooms.dissolve(code).await;
    Ok(Json(Named { room: code.to_string() }))
}
