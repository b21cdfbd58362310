//! What the browser asks of `dev`.

use super::{Boards, Shared, page::INDEX};
use axum::{
    Json, Router,
    extract::{Path, State},
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
    routing::{any, get},
};
use serde_json::{Value, json};

const SCRIPT: &str = include_str!("../../../crates/web/page/dev.js");

pub fn routes(state: Shared) -> Router {
    Router::new()
        .route("/dev.js", get(async || typed("dev.js", SCRIPT)))
        .route("/dev.json", get(status))
        .route("/api/{*rest}", any(to_boards))
        .route("/screen", get(to_boards))
        // The server's own preview of a run leads to the site inside it, which has the old rules.
        .route(
            "/r/{run}",
            get(async |Path(run): Path<u64>| Redirect::to(&format!("/#/run/{run}/watch"))),
        )
        .fallback(get(file))
        .with_state(state)
}

async fn status(State(state): State<Shared>) -> Json<Value> {
    let state = state.borrow();
    Json(json!({ "version": state.page.version, "error": state.error }))
}

async fn file(State(state): State<Shared>, uri: Uri) -> Response {
    let name = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or(INDEX);
    match state.borrow().page.files.get(name) {
        Some(bytes) => typed(name, bytes.clone()),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

fn typed(name: &str, body: impl IntoResponse) -> Response {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    ([(header::CONTENT_TYPE, kind.as_ref()), (header::CACHE_CONTROL, "no-store")], body)
        .into_response()
}

/// Waits while the server is being rebuilt, so that no run is judged by the old rules.
async fn to_boards(State(state): State<Shared>, uri: Uri) -> Response {
    let mut updates = state.subscribe();
    let settled = updates.wait_for(|state| !matches!(state.boards, Boards::Building)).await;
    match (settled.as_deref().map(|state| &state.boards), uri.path_and_query()) {
        (Ok(Boards::At(url)), Some(rest)) => {
            Redirect::temporary(&format!("{}{rest}", url.trim_end_matches('/'))).into_response()
        }
        _ => StatusCode::SERVICE_UNAVAILABLE.into_response(),
    }
}

#[cfg(test)]
mod tests {
    use super::{super::page::Page, *};
    use std::{
        pin::pin,
        task::{Context, Waker},
    };

    #[tokio::test]
    async fn a_request_waits_for_the_rebuilt_server_and_is_then_sent_there() {
        let state = Shared::default();
        let ask = || to_boards(State(state.clone()), Uri::from_static("/api/boards?page=2"));
        let mut asked = pin!(ask());
        assert!(asked.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending());

        state.send_modify(|state| state.boards = Boards::At("http://127.0.0.1:7/".into()));
        let answer = asked.await;
        assert_eq!(answer.status(), 307, "only this keeps a POST and its body");
        assert_eq!(answer.headers()["location"], "http://127.0.0.1:7/api/boards?page=2");

        state.send_modify(|state| state.boards = Boards::Failed);
        assert_eq!(ask().await.status(), 503);
    }

    #[tokio::test]
    async fn a_page_knows_the_version_that_is_announced_until_a_file_changes() {
        let state = Shared::default();
        let is_current = async |page: &str| {
            let announced = status(State(state.clone())).await;
            page.contains(&format!("data-version={}", announced["version"]))
        };
        let build = |style: &str| {
            let files = vec![(INDEX.into(), "<title>".into()), ("a.css".into(), style.into())];
            state.send_modify(|state| state.page = Page::of(files).unwrap());
        };
        build("red");
        let served = file(State(state.clone()), Uri::from_static("/?embed")).await.into_body();
        let served = axum::body::to_bytes(served, usize::MAX).await.unwrap();
        for (style, expected) in [("red", true), ("blue", false)] {
            build(style);
            assert_eq!(is_current(str::from_utf8(&served).unwrap()).await, expected, "{style}");
        }
    }
}
