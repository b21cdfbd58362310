//! The pages that the server writes itself: the big screen, a stored run's preview and errors.
//! They use the site's styles and a few of their own, and only relative addresses.

mod errors;
mod preview;
mod screen;

pub use errors::explain_errors;

use crate::{Server, Site};
use axum::{
    Router,
    http::{HeaderMap, header},
    response::{Html, IntoResponse},
    routing::get,
};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use nearmiss_games::CATALOGUE;
use nearmiss_stage::Language;
use std::sync::Arc;

pub fn routes() -> Router<Arc<Server>> {
    Router::new().route("/screen", get(screen::respond)).route("/r/{id}", get(preview::respond))
}

/// These have no rate limit, so that the page which tells of one has its styles.
pub fn assets() -> Router<Arc<Server>> {
    let script =
        ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], include_str!("screen.js"));
    Router::new().route("/screen.js", get(script)).route("/pages.css", get(styles))
}

async fn styles() -> impl IntoResponse {
    let palettes = CATALOGUE.iter().map(|entry| {
        let accent = entry.accent.css();
        let ground = entry.ground.css();
        format!("[data-game={}] {{ --accent: {accent}; --ground: {ground} }}\n", entry.id)
    });
    let styles = include_str!("pages.css").to_string() + &palettes.collect::<String>();
    ([(header::CONTENT_TYPE, "text/css; charset=utf-8")], styles)
}

struct Document<'a> {
    /// The way from this page to the site's root.
    root: &'a str,
    language: Language,
    title: String,
    head: Markup,
    body: Markup,
}

impl Document<'_> {
    fn render(self, site: &Site) -> Html<String> {
        let Self { root, language, title, head, body } = self;
        let page = html! {
            (DOCTYPE)
            html lang=(language.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="color-scheme" content="dark";
                    title { (title) " · Nearmiss" }
                    link rel="icon" href={ (root) "icon.svg" };
                    link rel="stylesheet" href={ (root) (site.stylesheet()) };
                    link rel="stylesheet" href={ (root) "pages.css" };
                    (head)
                }
                body { (body) }
            }
        };
        Html(page.into_string())
    }
}

fn logo(site: &Site, root: &str) -> Markup {
    html! { a.home href=(root) { (PreEscaped(site.logo())) } }
}

/// The language that is `asked` for, or else the browser's first.
fn language(asked: Option<&str>, request: &HeaderMap) -> Language {
    let tag = asked.or(request.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()));
    if tag.is_some_and(|tag| tag.starts_with("zh")) { Language::Chinese } else { Language::English }
}
