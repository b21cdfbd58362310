//! `/screen`: the boards for a projector, with a QR code to join. Its script asks for the page
//! again every two seconds.

use super::{Document, language, logo};
use crate::{
    Shared,
    calendar::{self, DAY, Date, Period},
    error::HttpError,
    store::{Board, Row},
};
use axum::{
    extract::{Query, rejection::QueryRejection},
    http::HeaderMap,
    response::Html,
};
use maud::{Markup, PreEscaped, html};
use nearmiss_api::BoardKey;
use nearmiss_games::{CATALOGUE, Entry, Mode, mode_name};
use nearmiss_stage::{Language, Text, text};
use qrcode::{QrCode, render::svg};
use rusqlite::Connection;
use serde::Deserialize;

const ROWS_OF_ONE_GAME: usize = 10;
const ROWS_OF_EACH_GAME: usize = 5;
/// "Everyone" stops here.
const MOST_ROWS: usize = 1000;
/// A name with more characters than this is set smaller, and may take two lines.
const SHORT_NAME: usize = 8;
/// A run stands out for this many seconds after it arrives.
const FRESH_FOR: i64 = 20;

const TITLE: Text = text("Leaderboards", "排行榜");
const PERIODS: [Text; 3] =
    [text("All time", "总榜"), text("This week", "本周"), text("Daily challenge", "每日挑战")];
const ALL_GAMES: Text = text("All games", "全部游戏");
const EVERYONE: Text = text("Everyone", "所有人");
const TOGETHER: Text = text("Play together", "一起玩");
const OTHERS: Text = text("Or: {0}", "或访问：{0}");
const PLAYERS: Text = text("Players: {0}", "{0} 人上榜");
const SCAN: Text = text("Scan to play", "扫码开玩");
const ALONE: Text = text(
    "Only this computer can reach the arcade. To let others join, start it with:",
    "目前只有这台电脑能访问。想让其他人加入，请这样启动：",
);
const OFFLINE: Text = text("Reconnecting…", "正在重新连接…");

#[derive(Clone, Deserialize)]
pub struct ScreenQuery {
    game: Option<String>,
    mode: Option<String>,
    #[serde(default)]
    period: Period,
    date: Option<Date>,
    /// The date where the screen stands, which its script adds.
    today: Option<Date>,
    lang: Option<String>,
    #[serde(default)]
    everyone: bool,
}

struct Column {
    entry: &'static Entry,
    mode: &'static Mode,
    players: i64,
    rows: Vec<Row>,
}

/// A query that has been checked.
#[derive(Clone, Copy)]
struct View {
    game: Option<&'static Entry>,
    mode: &'static str,
    period: Period,
    date: Option<Date>,
    language: Language,
    shows_everyone: bool,
}

impl View {
    fn of(query: &ScreenQuery, request: &HeaderMap) -> Option<Self> {
        let game = match &query.game {
            Some(id) => Some(nearmiss_games::find(id)?),
            None => None,
        };
        let first = game.unwrap_or(CATALOGUE[0]);
        let mode = match &query.mode {
            Some(id) => first.mode(id)?,
            None => first.lead_mode(),
        };
        let language = language(query.lang.as_deref(), request);
        let ScreenQuery { period, date, everyone: shows_everyone, .. } = *query;
        Some(Self { game, mode: mode.id, period, date, language, shows_everyone })
    }

    fn address(self) -> String {
        let game = self.game.map(|entry| format!("game={}&", entry.id)).unwrap_or_default();
        let date = self.date.map(|date| format!("date={date}&")).unwrap_or_default();
        let everyone = if self.shows_everyone { "everyone=true&" } else { "" };
        format!(
            "screen?{game}{date}{everyone}mode={}&period={}&lang={}",
            self.mode,
            self.period.name(),
            self.language.tag()
        )
    }

    fn rows(self) -> usize {
        if self.game.is_some() { ROWS_OF_ONE_GAME } else { ROWS_OF_EACH_GAME }
    }

    fn modes(self) -> impl Iterator<Item = (&'static Entry, &'static Mode)> {
        nearmiss_games::modes().filter(move |(entry, mode)| {
            let wanted = if self.period == Period::Day { entry.lead_mode().id } else { self.mode };
            mode.id == wanted && self.game.is_none_or(|game| game.id == entry.id)
        })
    }
}

pub async fn respond(
    server: Shared,
    query: Result<Query<ScreenQuery>, QueryRejection>,
    request: HeaderMap,
) -> Result<Html<String>, HttpError> {
    let Query(query) = query?;
    let view = View::of(&query, &request).ok_or(HttpError::NotFound)?;
    let now = calendar::now();
    let today = if view.period == Period::Day { query.today } else { None };
    let time = view.date.or(today).map_or(now, |Date(day)| i64::from(day) * DAY);
    let columns = server.database.read(move |db| Ok(read_columns(db, view, time)?)).await?;
    let language = view.language;
    let body = html! {
        main.screen.single[view.game.is_some()].everyone[view.shows_everyone] {
            header {
                (logo(&server.site, "./"))
                h1 { (TITLE.get(language)) }
                p #offline role="status" hidden { (OFFLINE.get(language)) }
                (navigation(view))
            }
            .wall {
                @for column in &columns { (board(column, view, now)) }
                (invitation(&(server.config.join_urls)(), view))
            }
        }
    };
    let head = html! { script src="screen.js" type="module" {} };
    Ok(Document { root: "./", language, title: TITLE.get(language).into(), head, body }
        .render(&server.site))
}

fn read_columns(db: &Connection, view: View, time: i64) -> rusqlite::Result<Vec<Column>> {
    let count = if view.shows_everyone { MOST_ROWS } else { view.rows() };
    let mut columns = Vec::new();
    for (entry, mode) in view.modes() {
        let rules = BoardKey::new(entry.id, mode.id, mode.revision);
        let standings = Board::at(rules, view.period, time).read(db)?;
        let rows = standings.rows(0, count as i64)?;
        columns.push(Column { entry, mode, players: standings.players(), rows });
    }
    Ok(columns)
}

fn navigation(view: View) -> Markup {
    let language = view.language;
    let tab = |to: View, label: &str| {
        let is_current = to.address() == view.address();
        html! { a.button href=(to.address()) aria-current=[is_current.then_some("page")] { (label) } }
    };
    html! {
        nav.buttons {
            @if view.game.is_some() { (tab(View { game: None, ..view }, ALL_GAMES.get(language))) }
            @if view.period != Period::Day {
                @for mode in view.game.unwrap_or(CATALOGUE[0]).current_modes() {
                    (tab(View { mode: mode.id, ..view }, mode_name(mode.id, language)))
                }
            }
            i {}
            @for (period, name) in Period::ALL.into_iter().zip(PERIODS) {
                (tab(View { period, ..view }, name.get(language)))
            }
            i {}
            a.button href=(View { shows_everyone: !view.shows_everyone, ..view }.address()) aria-current=[view.shows_everyone.then_some("true")] {
                (EVERYONE.get(language))
            }
            a.button href="./#/rooms" { (TOGETHER.get(language)) }
            i {}
            @match language {
                Language::English => (tab(View { language: Language::Chinese, ..view }, "中文")),
                Language::Chinese => (tab(View { language: Language::English, ..view }, "English")),
            }
        }
    }
}

fn board(Column { entry, mode, players, rows }: &Column, view: View, now: i64) -> Markup {
    html! {
        section.live data-game=(entry.id) {
            h2 {
                a href=(View { game: Some(entry), ..view }.address()) { (entry.name.get(view.language)) }
                small { (PLAYERS.fill(view.language, &[players])) }
            }
            ol tabindex=[view.shows_everyone.then_some(0)] {
                @for Row { rank, run } in rows {
                    li.fresh[now - run.submitted < FRESH_FOR].long[run.name.chars().count() > SHORT_NAME] {
                        i { (rank) }
                        span {
                            bdi { (run.name) }
                            @if let Some(number) = run.namesake { small { " (" (number) ")" } }
                        }
                        b { (mode.unit.say(run.score, view.language)) }
                    }
                }
                @for rank in rows.len()..view.rows() { li.vacant { i { (rank + 1) } } }
            }
        }
    }
}

fn invitation(sites: &[String], view: View) -> Markup {
    let fragment = match (view.game, view.period) {
        (Some(entry), Period::Day) => format!("#/daily/{}", entry.id),
        (Some(entry), _) => format!("#/play/{}/{}", entry.id, view.mode),
        (None, _) => String::new(),
    };
    let scan = SCAN.get(view.language);
    html! {
        section.join {
            @if let [site, others @ ..] = sites {
                @let link = format!("{site}{fragment}");
                a.code href=(link) aria-label=(scan) { (qr_code(&link)) }
                div {
                    h2 { (scan) }
                    p { (site.trim_end_matches('/')) }
                    @for other in others {
                        p { small { (OTHERS.fill(view.language, &[&other.trim_end_matches('/')])) } }
                    }
                }
            } @else {
                div { p { (ALONE.get(view.language)) } code { "nearmiss serve --bind 0.0.0.0:8080" } }
            }
        }
    }
}

fn qr_code(link: &str) -> Markup {
    let picture =
        QrCode::new(link).map(|code| code.render::<svg::Color>().build()).unwrap_or_default();
    PreEscaped(picture[picture.find("<svg").unwrap_or(0)..].into())
}
