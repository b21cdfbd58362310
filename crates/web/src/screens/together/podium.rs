//! The end of a round: the first three, of the round or of the match.

use super::{badge, colour, round_name, rules};
use crate::ui::{
    icons,
    widgets::emblem,
    words::{self, fill, say, together::*},
};
use maud::{Markup, html};
use nearmiss_api::rooms::{Round, View};
use nearmiss_client::together::{Standing, podium};
use nearmiss_stage::sound::{Sound, common};

/// The seconds at which the steps rise, as podium.css has them, and how each sounds.
pub const REVEALS: [(f32, &Sound); 3] =
    [(0.3, &common::PICKUP), (1.1, &common::ADVANCE), (2.2, &common::VICTORY)];
const CONFETTI: u32 = 48;

pub fn markup(view: &View, round: &Round) -> Markup {
    let ((game, unit), steps, ends_match) = (rules(round), podium(view), round.ends_match());
    let results = || {
        view.rows.iter().filter_map(|row| {
            if ends_match {
                Some(row.points).filter(|_| !row.is_removed)
            } else {
                row.result.map(|it| it.0)
            }
        })
    };
    let worth = |it: &Standing| {
        if ends_match {
            fill(&POINTS_WON, &[&it.row.points])
        } else {
            words::score(unit, it.score.unwrap_or(0))
        }
    };
    let own = view.seat.and_then(|seat| view.rows.get(usize::from(seat)));
    let own =
        own.and_then(|row| if ends_match { Some(row.points) } else { row.result.map(|it| it.0) });
    html! {
        p.kind { @if ends_match { (say(&FINAL)) } @else { (round_name(round)) " · " (say(&game.name)) } }
        h2 aria-live="polite" {
            @match &steps[..] {
                [] => (say(&NO_SCORES)),
                [_, second, ..] if second.place == Some(1) => (say(&TIE)),
                [winner, ..] => {
                    @let (before, after) = say(if ends_match { &MATCH_WINNER } else { &ROUND_WINNER }).split_once("{0}").unwrap_or_default();
                    (before) bdi { (winner.row.name) } (after)
                }
            }
        }
        ol.steps {
            @for step in &steps {
                li data-place=[step.place] data-style=(colour(step.row.seat)) {
                    .winner {
                        @if step.place == Some(1) { svg.crown viewBox="0 0 40 26" aria-hidden="true" { path d="M4 24 1 5l11 8 8-12 8 12 11-8-3 19z" {} } }
                        (badge(step.row)) b { (worth(step)) }
                    }
                    .step { (step.place.unwrap_or(0)) @if ends_match { (icons::TROPHY) } @else { (emblem(game)) } }
                }
            }
        }
        @if let Some(own) = own { p.yours { (fill(&YOU_CAME, &[&(1 + results().filter(|&it| it > own).count()), &results().count()])) } }
        .confetti aria-hidden="true" {
            @for piece in (0..CONFETTI).filter(|_| !steps.is_empty()) {
                i data-style=(format!("{};--x:{};--y:{}", colour(piece as u16), piece * 61 % 97, piece * 37 % 23)) {}
            }
        }
    }
}
