//! A month of daily challenges: the days that kept the streak, and one game's scores.

use super::Action;
use crate::{
    platform::dates::{day_of_month, month_and_year},
    ui::{
        icons,
        widgets::repeating_tool,
        words::{self, fill, language, say},
    },
};
use maud::{Markup, html};
use nearmiss_api::calendar::monday;
use nearmiss_client::Tab;
use nearmiss_games::Listing;

/// The month that holds `day`, with weeks from Monday.
pub fn month(tab: &mut Tab, game: &Listing, day: u32) -> Markup {
    let first = (day + 1).saturating_sub(day_of_month(day));
    let end = (first + 28..).find(|&day| day_of_month(day) == 1).unwrap_or(first);
    let today = tab.today();
    let streak = tab.streak();
    let history = tab.history();
    html! {
        h2 { (say(&words::DAILY)) @if streak > 0 { small { (fill(&words::STREAK, &[&streak])) } } }
        .row {
            (repeating_tool("earlier", &Action::Month(first.saturating_sub(1)), &icons::BACK, &words::EARLIER))
            b { (month_and_year(first, language())) }
            (repeating_tool("later", &Action::Month(end.min(today)), &icons::NEXT, &words::LATER))
        }
        .calendar {
            @for weekday in say(&words::WEEKDAYS).split(' ') { small { (weekday) } }
            @for _ in monday(first)..first { span {} }
            @for day in first..end {
                @let best = history.daily_best(game.id, day);
                div.won[history.has_played_daily(day)].today[day == today] {
                    (day_of_month(day))
                    @if let Some(score) = best { b { (game.lead_mode().unit.format(score)) } }
                }
            }
        }
        p { (say(&words::DAILY_NOTE)) }
    }
}
