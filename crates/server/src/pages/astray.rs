//! What a browser gets in place of a refusal: the address that was meant, or a page with a way on.

use super::{Document, language, logo};
use crate::{Shared, error::HttpError};
use axum::{
    extract::Request,
    http::{HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{IntoResponse, Response},
};
use maud::html;
use nearmiss_sim::link;
use nearmiss_stage::{Text, text};

const PLAY: Text = text("Go to the games", "去玩游戏");
const RETRYING: Text = text("This page will try again by itself.", "本页会自动重试。");
const RUN_GONE: Text =
    text("This run is not here. It may have been deleted.", "找不到这一局，它可能已被删除。");
const NO_PAGE: Text = text("There is no page at this address.", "这个地址没有页面。");

pub async fn guide(server: Shared, request: Request, next: Next) -> Response {
    let uri = request.uri().clone();
    let headers = request.headers().clone();
    let is_for_a_page = request.method() == Method::GET && !uri.path().starts_with("/api/");
    let mut response = next.run(request).await;
    let Some(refusal) = response.extensions().get::<HttpError>().filter(|_| is_for_a_page).cloned()
    else {
        return response;
    };
    // Relative, since a proxy may have stripped a sub-path.
    let root = format!("./{}", "../".repeat(uri.path().matches('/').count().saturating_sub(1)));
    let asked = uri.path_and_query().map_or("", |asked| asked.as_str());
    let meant = link::tidy(asked);
    let meant = if meant.eq_ignore_ascii_case("/screen") || meant == "/screen/" {
        "/screen".into()
    } else {
        meant
    };
    if matches!(refusal, HttpError::NotFound | HttpError::Malformed(_))
        && meant != asked
        && let Ok(address) = HeaderValue::try_from(root.clone() + meant.trim_start_matches('/'))
    {
        return (StatusCode::FOUND, [(header::LOCATION, address)]).into_response();
    }
    let accept = headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    let is_run = uri.path().starts_with("/r/");
    if is_run || accept.is_some_and(|kinds| kinds.contains("text/html")) {
        let language = language(None, &headers);
        let title = match refusal {
            HttpError::NotFound => (if is_run { RUN_GONE } else { NO_PAGE }).get(language).into(),
            _ => refusal.cause(language),
        };
        let head = html! { @if let Some(seconds) = refusal.wait() { meta http-equiv="refresh" content=(seconds); } };
        let body = html! {
            main.preview {
                (logo(&server.site, &root))
                section {
                    h1 { (title) }
                    @if refusal.wait().is_some() { p { (RETRYING.get(language)) } }
                    a.button.primary href=(root) { (PLAY.get(language)) }
                }
            }
        };
        let page = Document { root: &root, language, title, head, body }.render(&server.site);
        *response.body_mut() = page.0.into();
        response.headers_mut().remove(header::CONTENT_LENGTH);
        let kind = HeaderValue::from_static("text/html; charset=utf-8");
        response.headers_mut().insert(header::CONTENT_TYPE, kind);
    }
    response
}
