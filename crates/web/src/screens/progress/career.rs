//! A player's rank and missions, and the looks that those have earned.

use super::Action;
use crate::{
    platform::{canvas::Painter, dom},
    ui::{
        action::code,
        icons,
        widgets::mission_words,
        words::{self, fill, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::career::{Career, LOOKS, MISSIONS_A_RANK, TRAILS, Unlock};
use nearmiss_games::{Listing, listing, missions::MISSIONS};
use nearmiss_sim::{Outfit, Vec2, vec2};
use nearmiss_stage::{Color, Pen, Text, outfit};

/// In CSS px.
const PICTURE: Vec2 = vec2(52.0, 52.0);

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
    let Some((_, emblem)) = nearmiss_games::emblems().find(|(it, _)| *it == game) else { return };
    let show = |selector: String, pen: Pen| {
        let mut painter = Painter::new(dom::get(&selector), false);
        painter.start_afresh();
        painter.resize(PICTURE, 1.0);
        painter.paint_once(&pen.draws, PICTURE / -2.0);
    };
    for number in 0..LOOKS.len() {
        let mut pen = Pen::default();
        let look = number.checked_sub(1).map(|index| &outfit::LOOKS[index]);
        let hero = pen.sprite(emblem, vec2(0.0, 7.0)).size(21.0 / emblem.radius.max(21.0));
        hero.tint(look.map_or(Color::WHITE, |&outfit::Look(color, _)| color));
        if let Some(outfit::Look(_, hat)) = look {
            pen.sprite(hat, vec2(0.0, -6.0)).size(0.85);
        }
        show(format!("#look-{number} canvas"), pen);
    }
    for (number, (art, colors)) in outfit::TRAILS.iter().enumerate() {
        let mut pen = Pen::default();
        for (step, color) in (0..4_u8).map(f32::from).zip(colors.iter().cycle()) {
            pen.sprite(art, vec2(11.0, -8.0) * (step - 1.6)).size(0.6 + 0.2 * step).tint(*color);
        }
        show(format!("#trail-{number} canvas"), pen);
    }
}
