//! The trophy room: each hero in their look, a game's medals, and the next thing to win.

use crate::ui::{
    hero, icons,
    widgets::{medal_icon, palette},
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_client::{
    career::{Career, MISSIONS_A_RANK, medals_won, next_unlock},
    route::Route,
};
use nearmiss_games::{LISTINGS, Listing, ModeListing};
use nearmiss_save::{Category, History};

/// In CSS px. On a phone the style sheet shows the heroes smaller.
const HERO_SIDE: f32 = 120.0;
const UNLOCK_SIDE: f32 = 56.0;

/// Each hero on a plinth, which leads to their game's page.
pub fn hall(history: History, current: &Listing, mode: &ModeListing) -> Markup {
    html! {
        nav.hall {
            @for game in LISTINGS {
                @let mode = game.mode(mode.id).unwrap_or(game.lead_mode());
                @let won = medals_won(history, game, mode.id);
                a data-tab href=(Route::Progress(Some((game, mode)))) data-style=(palette(game)) aria-current=[(game == current).then_some("page")] {
                    canvas #{ "hero-" (game.id) } aria-hidden="true" {}
                    span.name { (say(&game.name)) }
                    span.pips aria-hidden="true" { @for rank in 0..words::MEDALS.len() { @if rank < won { (medal_icon(rank)) } @else { i {} } } }
                }
            }
        }
    }
}

/// The five medals of a mode, with the scores that they take under these rules.
pub fn medals(history: History, game: &Listing, mode: &ModeListing) -> Markup {
    let won = medals_won(history, game, mode.id);
    html! {
        ul.medals {
            @for (rank, &target) in mode.medals.iter().enumerate() {
                @let name = say(words::MEDALS[rank]);
                li.won[rank < won] {
                    @if rank < won { (medal_icon(rank)) }
                    @else { span.medal role="img" aria-label=(fill(&words::MEDAL_LOCKED, &[&name])) { (icons::LOCK) } }
                    b aria-hidden="true" { (name) }
                    small { (words::score(mode.unit, target)) }
                }
            }
        }
    }
}

/// The next medal of this mode, and the next look or trail.
pub fn next_to_win(
    history: History,
    career: &Career,
    game: &Listing,
    mode: &ModeListing,
) -> Markup {
    let rank = medals_won(history, game, mode.id);
    let best = history.best(&Category::ordinary(game.id, mode.id, mode.revision));
    let best = best.map_or(0, |run| run.score);
    html! {
        h2 { (say(&words::NEXT_TO_WIN)) }
        @if let Some(&target) = mode.medals.get(rank) {
            @let to_go = words::score(mode.unit, target - best);
            @let name = fill(&words::NEXT_MEDAL, &[&say(words::MEDALS[rank]), &words::score(mode.unit, target)]);
            (goal(&medal_icon(rank), &name, &fill(&words::TO_GO, &[&to_go]), best, target))
        } @else {
            p { (say(&words::EVERY_MEDAL)) }
        }
        @if let Some((_, rank)) = next_unlock(career.rank()) {
            @let done = career.done().count();
            @let needs = (rank - 1) * MISSIONS_A_RANK;
            @let picture = html! { canvas #next-look aria-hidden="true" {} };
            @let to_go = fill(&words::MISSIONS_TO_GO, &[&(needs - done)]);
            (goal(&picture, &fill(&words::LOOK_AT_RANK, &[&rank]), &to_go, done as u32, needs as u32))
        }
    }
}

fn goal(picture: &Markup, name: &str, to_go: &str, done: u32, needs: u32) -> Markup {
    let percent = u64::from(done) * 100 / u64::from(needs);
    html! {
        .next-prize {
            span.prize aria-hidden="true" { (picture) }
            p { b { (name) } " " small { (to_go) } i data-style=(format!("--at:{percent}%")) {} }
        }
    }
}

pub fn paint(career: &Career, current: &Listing) {
    for game in LISTINGS {
        hero::paint(&format!("#hero-{}", game.id), game, career.outfit(game.id), HERO_SIDE);
    }
    if let Some((outfit, _)) = next_unlock(career.rank()) {
        hero::paint("#next-look", current, outfit, UNLOCK_SIDE);
    }
}
