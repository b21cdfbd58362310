//! The card of today's challenges.

use crate::{
    platform::dates,
    ui::{
        icons,
        widgets::{emblem, palette},
        words::{self, fill, language, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::{Tab, route::Route};
use nearmiss_games::{LISTINGS, Listing, daily};

pub fn card(tab: &mut Tab) -> Markup {
    let today = tab.today();
    let streak = tab.streak();
    let history = tab.history();
    let is_featured = |game: &&Listing| game.id == daily::featured(today);
    html! {
        section.card.daily {
            h2 {
                (say(&words::DAILY))
                @if streak > 0 { span.streak { (icons::FLAME) (fill(&words::STREAK, &[&streak])) } }
            }
            p { (dates::day_and_month(today, language())) " · " span #next-course {} }
            @for game in LISTINGS.iter().filter(is_featured).chain(LISTINGS.iter().filter(|it| !is_featured(it))) {
                @let twist = daily::words(daily::twist(game.id, game.lead_mode().revision, today));
                a.featured[twist.is_some()] href=(Route::daily(game)) data-style=(palette(game)) {
                    (emblem(game))
                    span { (say(&game.name)) @if let Some(twist) = twist { small { (say(&twist)) } } }
                    @match history.daily_best(game.id, today) {
                        Some(score) => b { (words::score(game.lead_mode().unit, score)) },
                        None => (icons::NEXT),
                    }
                }
            }
        }
    }
}

/// What goes in `#next-course`.
pub fn countdown(tab: &Tab) -> String {
    let minutes = (tab.seconds_to_midnight() + 59) / 60;
    fill(&words::NEXT_COURSE, &[&(minutes / 60), &(minutes % 60)])
}
