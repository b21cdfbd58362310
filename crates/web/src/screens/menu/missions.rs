//! The open missions, each a way into its game.

use super::Action;
use crate::ui::{
    self, icons,
    widgets::{emblem, mission_words, palette, tool},
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_client::{Tab, route::Route};
use nearmiss_games::{listing, missions::Mission};

pub fn strip(tab: &mut Tab) -> Markup {
    let career = tab.career();
    let open = if tab.is_slowed() { Vec::new() } else { career.open() };
    let may_swap = career.may_swap(tab.today());
    html! {
        section.missions {
            h2 { (say(&words::MISSIONS)) small { (fill(&words::YOUR_RANK, &[&career.rank()])) } }
            @for (mission, game) in open.iter().filter_map(|it| Some((it, listing(it.game)?))) {
                div data-style=(palette(game)) {
                    a href=(Route::play(game, game.lead_mode())) {
                        (emblem(game)) span { small { (say(&game.name)) } (mission_words(mission)) }
                    }
                    @if may_swap { (tool(&format!("swap-{}", game.id), &Action::Swap(mission.id.into()), &icons::SWAP, &words::SWAP_MISSION)) }
                }
            }
            @if tab.is_slowed() { a.slowed href=(Route::Settings) { (say(&words::SPEED_NOTE)) } }
            @else if open.is_empty() { p { (say(&words::ALL_MISSIONS_DONE)) } }
        }
    }
}

/// Says what a swap has brought.
pub fn announce(mission: &Mission) {
    let game = listing(mission.game).map_or("", |game| say(&game.name));
    ui::toast(&fill(&words::NEW_MISSION, &[&game, &mission_words(mission)]));
}
