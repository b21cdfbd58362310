//! What a browser gets in place of a refusal: the address that was meant, or a page with a way on.

use super::{Document, language, logo};
use crate::{Shared, Site, error::HttpError};
use axum::{
    extract::Request,
    http::{HeaderValue, Method, StatusCode, header},
    middleware::Next,
    response::{Html, IntoResponse, Response},
};
use maud::html;
use nearmiss_sim::link;
use nearmiss_stage::{Language, Text, text};

const PLAY: Text = text("Go to the games", "去玩游戏");
const RETRYING: Text = text("This page will try again by itself.", "本页会自动重试。");
const RUN_GONE: Text =
    text("This run is not here. It may have been deleted.", "找不到这一局，它可能已被删除。");
const NO_PAGE: Text = text("There is no page at this address.", "这个地址没有页面。");

pub async fn explain_errors(server: Shared, request: Request, next: Next) -> Response {
    let uri = request.uri().clone();
    let headers = request.headers().clone();
    let is_for_a_page = request.method() == Method::GET && !uri.path().starts_with("/api/");
    let mut response = next.run(request).await;
    if !is_for_a_page {
        return response;
    }
    let Some(refusal) = response.extensions().get::<HttpError>().cloned() else { return response };
    // Relative, since a proxy may have stripped a sub-path.
    let root = format!("./{}", "../".repeat(uri.path().matches('/').count().saturating_sub(1)));
    let asked = uri.path_and_query().map_or("", |asked| asked.as_str());
    let meant = meant_address(asked);
    if matches!(refusal, HttpError::NotFound | HttpError::Malformed(_))
        && meant != asked
        && let Ok(address) = HeaderValue::try_from(root.clone() + meant.trim_start_matches('/'))
    {
        return (StatusCode::FOUND, [(header::LOCATION, address)]).into_response();
    }
    let accept = headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    let is_run = uri.path().starts_with("/r/");
    if is_run || accept.is_some_and(|kinds| kinds.contains("text/html")) {
        let Html(page) =
            error_page(&server.site, &root, &refusal, is_run, language(None, &headers));
        *response.body_mut() = page.into();
        response.headers_mut().remove(header::CONTENT_LENGTH);
        let kind = HeaderValue::from_static("text/html; charset=utf-8");
        response.headers_mut().insert(header::CONTENT_TYPE, kind);
    }
    response
}

/// Undoes what chat apps and typing by hand do to an address.
fn meant_address(asked: &str) -> String {
    let tidy = link::tidy(asked);
    if tidy.eq_ignore_ascii_case("/screen") || tidy == "/screen/" {
        return "/screen".into();
    }
    tidy
}

fn error_page(
    site: &Site,
    root: &str,
    refusal: &HttpError,
    is_run: bool,
    language: Language,
) -> Html<String> {
    let title = match refusal {
        HttpError::NotFound if is_run => RUN_GONE.get(language).into(),
        HttpError::NotFound => NO_PAGE.get(language).into(),
        _ => refusal.cause(language),
    };
    let head = html! {
        @if let Some(seconds) = refusal.wait() { meta http-equiv="refresh" content=(seconds); }
    };
    let body = html! {
        main.preview {
            (logo(site, root))
            section {
                h1 { (title) }
                @if refusal.wait().is_some() { p { (RETRYING.get(language)) } }
                a.button.primary href=(root) { (PLAY.get(language)) }
            }
        }
    };
    Document { root, language, title, head, body }.render(site)
}
