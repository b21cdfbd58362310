//! The rows of a board, and the way to its other pages.

use super::Action;
use crate::{
    platform::dates::day_and_month,
    ui::{
        action::code,
        icons::{self, Icon},
        widgets::button,
        words::{self, fill, language, say},
    },
};
use maud::{Markup, html};
use nearmiss_api::{
    calendar::{self, Period},
    messages::{Entry, Page},
};
use nearmiss_client::{
    boards::Answer,
    route::{BoardPage, Purpose, Route},
};
use nearmiss_games::Unit;
use nearmiss_stage::Text;

pub fn page(board: BoardPage, page: &Answer<Page>, today: u32) -> Markup {
    let Page { players, pages, entries, rank, now, .. } = match page {
        Ok(page) => page,
        Err(failure) => {
            return html! {
                p role="alert" { (words::failure(failure)) }
                (button("refresh", &Action::Refresh, &icons::RESTART, &words::TRY_AGAIN))
            };
        }
    };
    let BoardPage { date, ago, page: number, .. } = board;
    let pages = *pages as u32;
    let to_page = |page| Action::Turn { date, ago, page };
    let previous = if number > 1 { Some(to_page((number - 1).min(pages))) } else { None };
    let next = if number < pages { Some(to_page(number + 1)) } else { None };
    let (earlier, later) = if board.period == Period::Day {
        let day = board.day(today);
        let to_day = |day| Action::Turn { date: Some(day), ago: 0, page: 1 };
        (day.checked_sub(1).map(to_day), (day < today).then(|| to_day(day + 1)))
    } else {
        let to_week = |ago| Action::Turn { date, ago, page: 1 };
        (ago.checked_add(1).map(to_week), ago.checked_sub(1).map(to_week))
    };
    html! {
        h2 { (say(&board.game.name)) small { (fill(&words::PLAYERS, &[players])) } }
        @if board.period != Period::All {
            .row {
                (turn("earlier", &icons::BACK, &words::EARLIER_BOARD, earlier))
                (dates(board, today, *now))
                (turn("later-board", &icons::NEXT, &words::LATER_BOARD, later))
            }
        }
        @if *players == 0 { p.nobody { (icons::TROPHY) (say(&words::NOBODY_YET)) } }
        (rows(entries, board.mode.unit, *rank))
        @if entries.iter().any(|row| row.hidden) { p { (say(&words::HIDDEN_NOTE)) } }
        @if pages > 1 || number > 1 {
            .row {
                (turn("previous", &icons::BACK, &words::PREVIOUS_PAGE, previous))
                (number) " / " (pages)
                (turn("next", &icons::NEXT, &words::NEXT_PAGE, next))
            }
        }
    }
}

pub fn rows(rows: &[Entry], unit: Unit, own_rank: Option<i64>) -> Markup {
    let uses = [
        (Purpose::Watch, &icons::PLAY, &words::WATCH_REPLAY),
        (Purpose::Race, &icons::FLAG, &words::RACE),
    ];
    html! {
        ol.ranks {
            @for row in rows {
                li aria-current=[(Some(row.rank) == own_rank).then_some("true")] {
                    i data-rank=(row.rank) { (row.rank) }
                    span { bdi { (row.name) } @if let Some(number) = row.namesake { small { " (" (number) ")" } } }
                    b { (words::score(unit, row.score)) }
                    @if !row.hidden {
                        @for (purpose, icon, label) in uses {
                            a.tool href=(Route::Stored(row.run, purpose)) aria-label=(say(label)) title=(say(label)) { (icon) }
                        }
                    }
                }
            }
        }
    }
}

fn turn(id: &str, icon: &Icon, label: &Text, to: Option<Action>) -> Markup {
    html! { button.tool id=(id) data-repeats data-do=[to.as_ref().map(code)] disabled[to.is_none()] aria-label=(say(label)) { (icon) } }
}

/// The day, or the week from its Monday. Weeks turn by the server's clock, `now`.
fn dates(board: BoardPage, today: u32, now: Option<i64>) -> String {
    let date = |day| day_and_month(day, language());
    if board.period == Period::Day {
        return date(board.day(today));
    }
    let day = board.date.or(now.map(|now| Period::Day.number(now) as u32)).unwrap_or(today);
    let monday = calendar::monday(day).saturating_sub(7 * u32::from(board.ago));
    format!("{} – {}", date(monday), date(monday + 6))
}
