//! The rows of a board, and the way to its other pages.

use super::choice::Choice;
use crate::{
    boards::client::Reply,
    clock, dom, hud,
    icons::{self, Icon},
    screens::button,
    words::{self, fill, language, say},
};
use js_sys::Array;
use maud::{Markup, html};
use nearmiss_api::calendar::{self, Period};
use nearmiss_stage::Text;
use wasm_bindgen::JsCast;

pub fn page(choice: Choice, page: &Reply, you: &str) -> Markup {
    let (Some(players), Some(pages)) = (page.number("players"), page.number("pages")) else {
        return html! { p role="alert" { (page.cause()) } (button("refresh", &icons::RESTART, &words::TRY_AGAIN)) };
    };
    let (ago, number) = (choice.ago, choice.page);
    html! {
        h2 { (say(&choice.entry.name)) small { (fill(&words::PLAYERS, &[&players])) } }
        @if choice.period != Period::All {
            .row {
                (turn("earlier", &icons::BACK, &words::EARLIER_BOARD, Some(Choice { ago: ago + 1, page: 1, ..choice })))
                (dates(choice))
                (turn("later-board", &icons::NEXT, &words::LATER_BOARD, (ago > 0).then(|| Choice { ago: ago - 1, page: 1, ..choice })))
            }
        }
        @if players == 0 { p.nobody { (icons::TROPHY) (say(&words::NOBODY_YET)) } }
        (rows(choice, page, "entries", you))
        @if entries(page, "entries").any(|row| row.is("hidden")) { p { (say(&words::HIDDEN_NOTE)) } }
        @if pages > 1 || number > 1 {
            .row {
                (turn("previous", &icons::BACK, &words::PREVIOUS_PAGE, (number > 1).then(|| Choice { page: (number - 1).min(pages), ..choice })))
                (format!("{number} / {pages}"))
                (turn("next", &icons::NEXT, &words::NEXT_PAGE, (number < pages).then(|| Choice { page: number + 1, ..choice })))
            }
        }
    }
}

pub fn entries(page: &Reply, field: &str) -> impl Iterator<Item = Reply> + use<> {
    dom::property(&page.0, field).dyn_into::<Array>().unwrap_or_default().into_iter().map(Reply)
}

pub fn rows(choice: Choice, page: &Reply, field: &str, you: &str) -> Markup {
    html! {
        ol.ranks {
            @for row in entries(page, field) {
                @let [rank, score, run] = ["rank", "score", "run"].map(|field| row.number(field).unwrap_or(0));
                li aria-current=[(row.text("player") == you).then_some("true")] {
                    i data-rank=(rank.to_string()) { (rank.to_string()) }
                    span { bdi { (row.text("name")) } }
                    b { (hud::score(choice.mode.unit, score)) }
                    @if !row.is("hidden") {
                        @for (how, icon, label) in [("watch", &icons::PLAY, &words::WATCH_REPLAY), ("race", &icons::FLAG, &words::RACE)] {
                            a.tool href=(format!("#/run/{run}/{how}")) aria-label=(say(label)) title=(say(label)) { (icon) }
                        }
                    }
                }
            }
        }
    }
}

fn turn(id: &str, icon: &Icon, label: &Text, to: Option<Choice>) -> Markup {
    html! { button.tool id=(id) data-do="turn" value=[to.map(Choice::address)] disabled[to.is_none()] aria-label=(say(label)) { (icon) } }
}

/// The day, or the week from its Monday.
fn dates(choice: Choice) -> String {
    let options = dom::object(&[
        ("month", &"long".into()),
        ("day", &"numeric".into()),
        ("timeZone", &"UTC".into()),
    ]);
    let date =
        |day| String::from(clock::date_of(day).to_locale_date_string(language().tag(), &options));
    let monday = calendar::monday(clock::today()).saturating_sub(7 * choice.ago);
    if choice.period == Period::Day {
        date(clock::today() - choice.ago)
    } else {
        [date(monday), date(monday + 6)].join(" – ")
    }
}
