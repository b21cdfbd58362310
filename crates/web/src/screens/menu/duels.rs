//! The tally with each rival, and whose turn it is.

use super::Action;
use crate::ui::{
    action::code,
    duels, icons,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_client::{Tab, duel::Standing};
use nearmiss_save::DuelId;

/// `forgetting` is the rival whom the player is being asked about.
pub fn strip(tab: &mut Tab, forgetting: Option<DuelId>) -> Markup {
    let player = tab.playing();
    let standings = tab.standings(player);
    html! {
        @if !standings.is_empty() {
            h2 { (say(&words::DUELS)) }
            ul {
                @for standing in &standings {
                    @if forgetting == Some(standing.rival) { (question(standing)) } @else { (rival(standing)) }
                }
            }
        }
    }
}

fn rival(standing: &Standing) -> Markup {
    let Standing { rival, name, won, lost, is_your_turn, game, address, .. } = standing;
    let turn = if *is_your_turn { &words::YOUR_TURN } else { &words::THEIR_TURN };
    let forget = fill(&words::FORGET_RIVAL, &[&words::rival(name)]);
    html! {
        li.yours[*is_your_turn] {
            a href=(address) {
                b { (won) "–" (lost) }
                span {
                    bdi { (words::rival(name)) }
                    small { (say(turn)) @if let Some(game) = game { " · " (say(&game.name)) } }
                }
            }
            button.tool data-do=(code(&Action::AskToForget(Some(*rival)))) aria-label=(forget) title=(forget) { (icons::BIN) }
        }
    }
}

fn question(Standing { rival, name, .. }: &Standing) -> Markup {
    html! {
        li.asking {
            span { (duels::about(&words::FORGET_QUESTION, name, "")) }
            button.button data-do=(code(&Action::Forget(*rival))) { (say(&words::FORGET)) }
            button.button data-cancels data-do=(code(&Action::AskToForget(None))) { (say(&words::CANCEL)) }
        }
    }
}
