//! `/r/ID`: a stored run's short link, which chat apps can preview.

use super::{Document, language, logo};
use crate::{
    Server, Shared, api, calendar,
    error::HttpError,
    store::{self, Board, StoredRun},
};
use axum::{
    extract::{Path, rejection::PathRejection},
    http::HeaderMap,
    response::Html,
};
use maud::html;
use nearmiss_games::mode_name;
use nearmiss_stage::{Language, Text, text};

const ROOT: &str = "../";

const TITLE: Text = text("{0} got {1} in {2}", "{0} 在《{2}》里的成绩是 {1}");
const CHECKED: Text = text(
    "The server played this run again to check its score. Can you beat it?",
    "这一局的成绩已由服务器重新模拟验证。你能超过吗？",
);
const RANK: Text = text("Rank {0} of {1}", "第 {0} 名，共 {1} 人");
const DAILY: Text = text("Daily challenge", "每日挑战");
const WATCH: Text = text("Watch replay", "观看回放");
const RACE: Text = text("Race this run", "挑战这一局");
const PLAY: Text = text("Play", "开始");
const BOARDS: Text = text("Leaderboards", "排行榜");

/// Only a player's best run has one.
struct Rank {
    rank: i64,
    players: i64,
}

pub async fn respond(
    server: Shared,
    id: Result<Path<i64>, PathRejection>,
    request: HeaderMap,
) -> Result<Html<String>, HttpError> {
    let language = language(None, &request);
    let Path(id) = id?;
    let read = move |db: &_| {
        let run = api::visible_run(db, id)?;
        let standings = Board::of(&run)[0].read(db)?;
        let rank = match standings.standing_of(&run.player)? {
            Some(standing) if standing.best_run == run.id => {
                Some(Rank { rank: standing.rank, players: standings.players() })
            }
            _ => None,
        };
        Ok((run, rank))
    };
    let (run, rank) = server.database.read(read).await?;
    Ok(card(&server, &run, rank, language)?.render(&server.site))
}

fn card(
    server: &Server,
    run: &StoredRun,
    rank: Option<Rank>,
    language: Language,
) -> Result<Document<'static>, HttpError> {
    let (entry, mode) = store::rules_of(&run.rules).ok_or(HttpError::NotFound)?;
    let game = entry.name.get(language);
    let score = mode.unit.say(run.score, language);
    let (kind, period) = match run.day {
        Some(_) => (DAILY.get(language), "day"),
        None => (mode_name(mode.id, language), "all"),
    };
    let title = TITLE.fill(language, &[&run.name, &score, &game]) + " · " + kind;
    let head = html! {
        meta name="description" content=(CHECKED.get(language));
        meta property="og:type" content="website";
        meta property="og:site_name" content="Nearmiss";
        meta property="og:title" content=(title);
        meta property="og:description" content=(CHECKED.get(language));
        @if let Some(site) = (server.config.join_urls)().first() {
            meta property="og:url" content={ (site) "r/" (run.id) };
            meta property="og:image" content={ (site) "icon-512.png" };
        }
    };
    let body = html! {
        main.preview data-game=(entry.id) {
            (logo(&server.site, ROOT))
            section {
                p.kind { (kind) }
                h1 { (game) }
                p.who { bdi { (run.name) } }
                p.figure { (score) }
                @if let Some(Rank { rank, players }) = rank {
                    ul.badges { li.lit { (RANK.fill(language, &[&rank, &players])) } }
                }
                p { (CHECKED.get(language)) }
                .buttons {
                    @if run.is_hidden(calendar::now()) {
                        p { (HttpError::Hidden.cause(language)) }
                        a.button.primary href={ (ROOT) "#/daily/" (entry.id) } { (PLAY.get(language)) }
                    } @else {
                        a.button.primary href={ (ROOT) "#/run/" (run.id) "/watch" } { (WATCH.get(language)) }
                        a.button href={ (ROOT) "#/run/" (run.id) "/race" } { (RACE.get(language)) }
                    }
                    a.button href={ (ROOT) "#/boards/" (entry.id) "/" (mode.id) "/" (period) } { (BOARDS.get(language)) }
                }
            }
        }
    };
    Ok(Document { root: ROOT, language, title, head, body })
}
