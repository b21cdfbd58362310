//! A look or a trail that a run has unlocked, shown on the hero with one press to wear it.

use super::Action;
use crate::ui::{
    action::code,
    hero, icons,
    words::{self, say},
};
use maud::{Markup, html};
use nearmiss_client::{Tab, play::Session};
use nearmiss_sim::Outfit;

/// In CSS px.
const PICTURE_SIDE: f32 = 60.0;

fn unlocked(session: &Session, tab: &mut Tab) -> Option<Outfit> {
    session.summary()?.reward(tab)
}

/// What goes in `#reward`.
pub fn markup(session: &Session, tab: &mut Tab) -> Markup {
    let Some(outfit) = unlocked(session, tab) else { return html! {} };
    let is_worn = tab.career().outfit(session.plan.entry.id) == outfit;
    html! {
        canvas aria-hidden="true" {}
        b { (say(&words::NEW_LOOK)) }
        button.button #wear data-do=(code(&Action::Wear)) aria-pressed=(is_worn) {
            @if is_worn { (icons::CHECK) (say(&words::WORN)) } @else { (say(&words::WEAR_IT)) }
        }
    }
}

pub fn paint(session: &Session, tab: &mut Tab) {
    if let Some(outfit) = unlocked(session, tab) {
        hero::paint("#reward canvas", session.plan.contest.rules().0, outfit, PICTURE_SIDE);
    }
}

pub fn wear(session: &Session, tab: &mut Tab) {
    if let Some(outfit) = unlocked(session, tab) {
        tab.wear(session.plan.entry.id, outfit);
    }
}
