//! Opening a room, and what is kept of one. All that happens in it goes over its socket.
//!
//! A room that is not the asker's is not found either, so that asking tells nothing of its code.
//! While a room cannot be written, the answers come from memory.

use super::{JsonBody, JsonResponse};
use crate::{
    Server, Shared,
    error::HttpError,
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
    Secret,
    messages::Problem,
    rooms::{BestTry, Code, Course, Hosting, Named, Plan, TryWanted, USUAL_MINUTES},
};
use nearmiss_games::CATALOGUE;
use nearmiss_room::RoomSettings;
use nearmiss_sim::sealed;

type CodeInPath = Result<Path<String>, PathRejection>;

fn parse_code(path: CodeInPath) -> Result<Code, HttpError> {
    path?.parse().or(Err(HttpError::BadCode))
}

async fn check_host(server: &Server, code: Code, secret: &Secret) -> Result<(), HttpError> {
    let asker = super::public_id(secret)?;
    let host = match server.rooms.read_unsaved(code, |state, _| state.settings.host.clone()) {
        Some(host) => Some(host),
        None => server.database.read(move |db| Ok(store::host(db, code)?)).await?,
    };
    if host == Some(asker) { Ok(()) } else { Err(HttpError::NoSuchRoom) }
}

/// Open a room. The host draws its code, so that a proxy can route this too.
#[utoipa::path(post, path = "/api/rooms/{code}", tag = "rooms", params(("code" = String, Path)), request_body = Hosting, responses(
    (status = 200, description = "It is open, and this secret's", body = Named),
    (status = "default", description = "Refused; after `taken`, draw another code", body = Problem),
))]
pub async fn open(
    server: Shared,
    path: CodeInPath,
    Extension(Client(address)): Extension<Client>,
    body: JsonBody<Hosting>,
) -> JsonResponse<Named> {
    let code = parse_code(path)?;
    let host = super::public_id(&body?.secret)?;
    if let Err(wait) = server.rooms.limits.take_room(address) {
        return Err(HttpError::TooOften(wait.as_secs() + 1));
    }
    let plan = default_plan();
    let settings = RoomSettings { host, active: now().date, plan, ..RoomSettings::default() };
    let open = move |db: &_| {
        let is_new = store::open(db, code, &settings)?;
        let is_own = store::host(db, code)?.as_ref() == Some(&settings.host);
        if is_own { Ok(is_new) } else { Err(HttpError::Taken) }
    };
    let is_new = server.database.write(open).await?;
    if is_new {
        // An earlier room with this code may have been deleted only a moment ago.
        server.rooms.evict(code);
    }
    Ok(Json(Named { room: code.to_string() }))
}

fn default_plan() -> Plan {
    let entry = CATALOGUE[0];
    let mode = entry.lead_mode();
    let course = Course {
        game: entry.id.into(),
        mode: mode.id.into(),
        revision: mode.revision,
        level: Vec::new(),
    };
    Plan { courses: vec![course], minutes: USUAL_MINUTES }
}

/// A room's results as CSV, for its host.
#[utoipa::path(post, path = "/api/rooms/{code}/results", tag = "rooms", params(("code" = String, Path)), request_body = Hosting, responses(
    (status = 200, description = "A row for each player in each round that is over", body = String, content_type = "text/csv"),
    (status = "default", description = "This secret hosts no such room", body = Problem),
))]
pub async fn results(
    server: Shared,
    path: CodeInPath,
    body: JsonBody<Hosting>,
) -> Result<impl IntoResponse, HttpError> {
    let code = parse_code(path)?;
    check_host(&server, code, &body?.secret).await?;
    let unsaved = server.rooms.read_unsaved(code, |state, _| state.clone());
    let table = move |db: &_| {
        let state = match unsaved {
            Some(state) => state,
            None => store::state(db, code)?.ok_or(HttpError::NoSuchRoom)?,
        };
        let mut table = Vec::new();
        write_results(&state, &mut table).expect("memory is writable");
        Ok(table)
    };
    Ok(([(header::CONTENT_TYPE, "text/csv; charset=utf-8")], server.database.read(table).await?))
}

/// A player's best try in a round that is over.
#[utoipa::path(post, path = "/api/rooms/{code}/replay", tag = "rooms", params(("code" = String, Path)), request_body = TryWanted, responses(
    (status = 200, description = "The replay", body = BestTry),
    (status = "default", description = "This secret is in no such room, or there is no such try", body = Problem),
))]
pub async fn replay(
    server: Shared,
    path: CodeInPath,
    body: JsonBody<TryWanted>,
) -> JsonResponse<BestTry> {
    let Json(TryWanted { secret, round, seat }) = body?;
    let code = parse_code(path)?;
    let asker = super::public_id(&secret)?;
    let stored_asker = asker.clone();
    let read = move |db: &_| Ok(store::best_try(db, code, &stored_asker, round, seat)?);
    let mut found = server.database.read(read).await?.ok_or(HttpError::NoSuchRoom)?;
    // While the room cannot be written, memory is ahead of what was just read.
    server.rooms.read_unsaved(code, |state, backlog| {
        let is_removed = state.seats.get(usize::from(seat)).is_none_or(|it| it.player.is_empty());
        found.is_host = state.settings.host == asker;
        found.is_player = state.seat_of(&asker).is_some();
        found.is_over = state.rounds.iter().any(|it| it.number == round && it.is_over);
        found.is_off_screen = is_removed || round <= state.settings.earlier_rounds;
        if !state.scores.contains_key(&(round, seat)) {
            found.replay = None;
        } else if let Some(newer) = backlog.replay(round, seat) {
            found.replay = newer.clone();
        }
    });
    if !found.is_host && !found.is_player {
        return Err(HttpError::NoSuchRoom);
    }
    // Until its round is over, a rival could send it as their own.
    let may_watch = found.is_over && (found.is_host || !found.is_off_screen);
    if !may_watch {
        return Err(HttpError::NotFound);
    }
    let replay = found.replay.ok_or(HttpError::NotFound)?;
    Ok(Json(BestTry { replay: sealed::to_text(&replay) }))
}

/// Delete a room with its names and results.
#[utoipa::path(post, path = "/api/rooms/{code}/delete", tag = "rooms", params(("code" = String, Path)), request_body = Hosting, responses(
    (status = 200, description = "It is gone", body = Named),
    (status = "default", description = "This secret hosts no such room", body = Problem),
))]
pub async fn delete(
    server: Shared,
    path: CodeInPath,
    body: JsonBody<Hosting>,
) -> JsonResponse<Named> {
    let code = parse_code(path)?;
    check_host(&server, code, &body?.secret).await?;
    server.database.erase(move |db| Ok(store::delete(db, code)?)).await?;
    server.rooms.evict(code);
    Ok(Json(Named { room: code.to_string() }))
}
