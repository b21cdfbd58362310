//! A player's rank and missions, and the looks that those have earned.

use super::Action;
use crate::ui::{
    action::code,
    hero, icons,
    widgets::mission_words,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_client::career::{Career, LOOKS, MISSIONS_A_RANK, TRAILS, Unlock};
use nearmiss_games::{Listing, listing, missions::MISSIONS};
use nearmiss_sim::Outfit;
use nearmiss_stage::Text;

/// In CSS px.
const PICTURE_SIDE: f32 = 54.0;

/// The open ones, and this game's that are done.
pub fn missions(career: &Career, game: &Listing) -> Markup {
    let done = || career.done().filter(|mission| mission.game == game.id);
    html! {
        h2 {
            (fill(&words::YOUR_RANK, &[&career.rank()]))
            small { (say(&words::MISSIONS)) " · " (fill(&words::MISSIONS_DONE, &[&career.done().count(), &MISSIONS.len()])) }
        }
        @if !career.open().is_empty() {
            p { (fill(&words::TO_NEXT_RANK, &[&(career.rank() * MISSIONS_A_RANK - career.done().count()), &(career.rank() + 1)])) }
        }
        ul.badges {
            @for mission in career.open() {
                li { (icons::FLAG) @if let Some(other) = listing(mission.game).filter(|&it| it != game) { (say(&other.name)) " · " } (mission_words(mission)) }
            }
            @for mission in done() { li.won { (icons::CHECK) (mission_words(mission)) } }
        }
    }
}

pub fn wardrobe(career: &Career, game: &Listing) -> Markup {
    let worn = career.outfit(game.id);
    let choice = |id: String, name: &Text, number: u8, unlock: Unlock, outfit: Outfit| {
        let is_earned = career.has(unlock, game.id);
        html! {
            button.button id=(id) data-do=(code(&Action::Wear(outfit))) disabled[!is_earned] aria-pressed=(outfit == worn) {
                canvas role="img" aria-label=(fill(name, &[&(number + 1)])) {}
                @match unlock {
                    _ if is_earned => {}
                    Unlock::Rank(rank) => small { (fill(&words::YOUR_RANK, &[&rank])) },
                    Unlock::Clear => small { (say(&words::BY_CLEARING)) },
                }
            }
        }
    };
    html! {
        h2 { (say(&words::LOOKS)) }
        .buttons { @for (look, unlock) in (0..).zip(LOOKS) { (choice(format!("look-{look}"), &words::LOOK, look, unlock, Outfit { look, ..worn })) } }
        .buttons { @for (trail, unlock) in (0..).zip(TRAILS) { (choice(format!("trail-{trail}"), &words::TRAIL, trail, unlock, Outfit { trail, ..worn })) } }
        p { (say(&words::LOOKS_NOTE)) }
    }
}

/// Paints the pictures of [`wardrobe`].
pub fn paint(game: &Listing) {
    for look in 0..LOOKS.len() as u8 {
        hero::paint(&format!("#look-{look} canvas"), game, Outfit { look, trail: 0 }, PICTURE_SIDE);
    }
    for trail in 0..TRAILS.len() as u8 {
        hero::paint_trail(&format!("#trail-{trail} canvas"), trail, PICTURE_SIDE);
    }
}
