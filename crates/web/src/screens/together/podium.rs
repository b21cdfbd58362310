//! The end of a round: the first three places, of the round or of the match.

use super::{around, badge, colour, game_and_unit, name, name_or_removed, round_name};
use crate::ui::{
    icons,
    widgets::emblem,
    words::{self, fill, say, together::*},
};
use maud::{Markup, html};
use nearmiss_api::rooms::{Mishap, Round, Row, View};
use nearmiss_client::together::{Podium, podium};
use nearmiss_stage::{
    Text,
    sound::{Sound, common},
};

/// When a step rises, and how that sounds.
pub struct Reveal {
    pub seconds: f32,
    pub sound: &'static Sound,
}

/// The times are those of podium.css.
pub const REVEALS: [Reveal; 3] = [
    Reveal { seconds: 0.3, sound: &common::PICKUP },
    Reveal { seconds: 1.1, sound: &common::ADVANCE },
    Reveal { seconds: 2.2, sound: &common::VICTORY },
];
/// By then the last step has risen, and its name can be read.
pub const WINNER_SHOWS: f32 = 3.0;
const CONFETTI: u32 = 48;
/// The heading counts more winners than this, and their step names them.
const MOST_IN_HEADING: usize = 3;
const MOST_IN_A_SENTENCE: usize = 10;

pub fn markup(view: &View, round: &Round) -> Markup {
    let (game, unit) = game_and_unit(round);
    let podium = podium(view);
    let winners = winners(&podium);
    let named = html! {
        @if winners.len() > MOST_IN_HEADING { (fill(&PLAYERS_TIED, &[&winners.len()])) } @else {
            @for (index, row) in winners.iter().enumerate() { (separator(index, winners.len())) (name(&row.name)) }
        }
    };
    html! {
        p.kind { @if view.is_match_over { (say(&FINAL)) } @else { (round_name(round)) " · " (say(&game.name)) } }
        h2.tie[winners.len() > 1] { @if winners.is_empty() { (say(&NO_SCORES)) } @else { (around(verdict(view, winners), &named)) } }
        ol.steps {
            @for step in &podium.steps {
                li.shared[step.rows.len() > 1] data-place=(step.place) {
                    .winner {
                        @if step.place == 1 { svg.crown viewBox="0 0 40 26" aria-hidden="true" { path d="M4 24 1 5l11 8 8-12 8 12 11-8-3 19z" {} } }
                        .winners tabindex=[(step.rows.len() > MOST_IN_HEADING).then_some(0)] {
                            @for row in &step.rows { div data-style=(colour(row.seat)) { (badge(row)) } }
                        }
                        b { @if view.is_match_over { (fill(if step.worth == 1 { &POINT_WON } else { &POINTS_WON }, &[&step.worth])) } @else { (words::score(unit, step.worth)) } }
                    }
                    .step { (step.place) @if view.is_match_over { (icons::TROPHY) } @else { (emblem(game)) } }
                }
            }
        }
        @if let Some(place) = own_place(&podium) { p.yours { (place) } }
        @for mishap in mishaps(view) { p.mishap { (mishap) } }
        .confetti aria-hidden="true" {
            @if !winners.is_empty() {
                @for piece in 0..CONFETTI {
                    i data-style=(format!("{};--x:{};--y:{}", colour(piece as u16), piece * 61 % 97, piece * 37 % 23)) {}
                }
            }
        }
    }
}

/// The same for a screen reader.
pub fn spoken(view: &View) -> String {
    let podium = podium(view);
    let mut sentences = vec![match winners(&podium) {
        [] => say(&NO_SCORES).into(),
        winners => fill(verdict(view, winners), &[&listed(winners)]),
    }];
    if let Some(place) = own_place(&podium) {
        sentences.push(place);
    }
    sentences.extend(mishaps(view));
    sentences.join(" ")
}

fn winners<'a>(podium: &'a Podium) -> &'a [&'a Row] {
    podium.steps.first().map_or(&[], |step| &step.rows)
}

fn verdict(view: &View, winners: &[&Row]) -> &'static Text {
    match (view.is_match_over, winners) {
        (true, [_]) => &MATCH_WINNER,
        (true, _) => &MATCH_TIE,
        (false, [_]) => &ROUND_WINNER,
        (false, _) => &ROUND_TIE,
    }
}

fn own_place(podium: &Podium) -> Option<String> {
    Some(fill(&YOU_CAME, &[&podium.own_place?, &podium.players]))
}

/// Why some play was not counted: anyone's for the host, and for a player their own.
fn mishaps(view: &View) -> Vec<String> {
    let mut sentences = Vec::new();
    for (mishap, sentence) in [(Mishap::Offline, &WERE_OFFLINE), (Mishap::Crash, &TRY_CRASHED)] {
        let rows = view.rows.iter().filter(|row| view.is_host || view.seat == Some(row.seat));
        let rows: Vec<_> = rows.filter(|row| row.mishap == Some(mishap)).collect();
        if rows.is_empty() {
            continue;
        }
        if mishap == Mishap::Offline && !view.is_host {
            sentences.push(say(&YOU_WERE_OFFLINE).into());
        } else {
            sentences.push(fill(sentence, &[&listed(&rows)]));
        }
    }
    sentences
}

/// As `Ada, Bob and Cy`.
fn listed(rows: &[&Row]) -> String {
    let mut list = String::new();
    for (index, row) in rows.iter().enumerate().take(MOST_IN_A_SENTENCE) {
        list += separator(index, rows.len());
        list += name_or_removed(&row.name);
    }
    if rows.len() > MOST_IN_A_SENTENCE {
        list += &fill(&AND_MORE, &[&(rows.len() - MOST_IN_A_SENTENCE)]);
    }
    list
}

/// What goes before the name at `index`, in a list of `count`.
fn separator(index: usize, count: usize) -> &'static str {
    match index {
        0 => "",
        _ if index + 1 == count => say(&AND),
        _ => say(&words::COMMA),
    }
}
