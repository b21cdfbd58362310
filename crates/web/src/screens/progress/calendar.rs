//! A month of one game's daily challenges.

use crate::{
    clock, dom, icons,
    words::{self, fill, language, say},
};
use maud::{Markup, html};
use nearmiss_games::Entry;
use nearmiss_save::History;

/// The month that holds `day`, with weeks from Monday.
pub fn month(history: &History, entry: &Entry, day: u32) -> Markup {
    /// The first day of 1970 was a Thursday.
    const EPOCH_WEEKDAY: u32 = 3;
    let day_of_month = |day| clock::date_of(day).get_utc_date();
    let (first, today) = ((day + 1).saturating_sub(day_of_month(day)), clock::today());
    let end = (first + 28..).find(|&day| day_of_month(day) == 1).unwrap_or(first);
    let style = dom::object(&[
        ("year", &"numeric".into()),
        ("month", &"long".into()),
        ("timeZone", &"UTC".into()),
    ]);
    let name = String::from(clock::date_of(first).to_locale_date_string(language().tag(), &style));
    let turn = |id: &str, icon: &icons::Icon, label, day: u32| {
        html! { button.tool id=(id) data-do="month" value=(day.to_string()) aria-label=(say(label)) { (icon) } }
    };
    let streak = history.streak(today);
    html! {
        h2 { (say(&words::DAILY)) @if streak > 0 { small { (fill(&words::STREAK, &[&streak])) } } }
        .row {
            (turn("earlier", &icons::BACK, &words::EARLIER, first.saturating_sub(1)))
            b { (name) }
            (turn("later", &icons::NEXT, &words::LATER, end.min(today)))
        }
        .calendar {
            @for weekday in say(&words::WEEKDAYS).split(' ') { small { (weekday) } }
            @for _ in 0..(first + EPOCH_WEEKDAY) % 7 { span {} }
            @for day in first..end {
                @let best = history.daily_best(entry.id, day);
                div.won[best.is_some()].today[day == today] {
                    (day_of_month(day).to_string())
                    @if let Some(score) = best { b { (entry.lead_mode().unit.format(score)) } }
                }
            }
        }
        p { (say(&words::DAILY_NOTE)) }
    }
}
