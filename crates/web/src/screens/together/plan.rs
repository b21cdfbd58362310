//! What the host picks for the next round.

use super::Action;
use crate::ui::{
    action::code,
    icons,
    widgets::{emblem, palette},
    words::{self, fill, say, together::*},
};
use maud::{Markup, html};
use nearmiss_api::rooms::{self, Course, View};
use nearmiss_client::together::{Choice, Choices, HostAction, RoomClient, Variant};
use nearmiss_games::{LISTINGS, Listing};
use nearmiss_sim::Setup;

fn order(action: HostAction) -> String {
    code(&Action::Host(action))
}

fn game_of(course: &Course) -> &'static Listing {
    nearmiss_games::listing(&course.game).unwrap_or(&LISTINGS[0])
}

pub fn chooser(client: &RoomClient, choices: &Choices) -> Markup {
    let plan = client.plan();
    let is_series = plan.legs().is_some();
    let game = game_of(&client.next_round().course);
    html! {
        .games role="group" aria-label=(say(&GAME)) {
            @for each in LISTINGS {
                button.button #{ "game-" (each.id) } data-do=(order(HostAction::Game(Some(each.id.into())))) data-style=(palette(each))
                    aria-pressed=(!is_series && each == game) title=(say(&each.name)) { (emblem(each)) span { (say(&each.name)) } }
            }
            button.button #game-all data-do=(order(HostAction::Game(None))) aria-pressed=(is_series) title=(say(&ALL_FIVE)) { (icons::TROPHY) span { (say(&ALL_FIVE)) } }
        }
        select.button #mode data-do=(order(HostAction::Mode)) aria-label=(say(&MODE)) {
            @for choice in choices.list(&plan) {
                option value=(choice.value) selected[plan.course(1) == Some(&choice.course)] { (choice_name(&choice)) }
            }
        }
        select.button #minutes data-do=(order(HostAction::Minutes)) aria-label=(say(&LENGTH)) {
            @for minutes in rooms::MINUTES { option value=(minutes) selected[minutes == plan.minutes] { (fill(&MINUTES, &[&minutes])) } }
        }
    }
}

fn choice_name(Choice { variant, course, .. }: &Choice) -> String {
    match variant {
        Variant::Plain | Variant::Numbers => course_name(course),
        Variant::Maze { name, size } if name.is_empty() => {
            with_mode(&fill(&UNNAMED_MAZE, &[&size.x, &size.y]), course)
        }
        Variant::Maze { name, .. } => with_mode(name, course),
        Variant::Earlier => fill(&EARLIER, &[&course_name(course)]),
    }
}

fn course_name(course: &Course) -> String {
    match Setup::changes_in(&course.level) {
        Some(_) => say(&words::CHANGED).into(),
        None if course.level.is_empty() => words::mode_name(&course.mode).into(),
        None => with_mode(say(&OWN_MAZE), course),
    }
}

/// A maze's name, and its mode unless that is the usual one.
fn with_mode(maze: &str, course: &Course) -> String {
    if course.mode == game_of(course).lead_mode().id {
        return maze.into();
    }
    format!("{maze} · {}", words::mode_name(&course.mode))
}

/// What is next, and for the host the button that starts it.
pub fn starter(client: &RoomClient, view: &View) -> Markup {
    let next = client.next_round();
    let game = game_of(&next.course);
    let heading = if next.begins_match && view.round.is_some() { &NEW_MATCH } else { &NEXT_UP };
    html! {
        p.next data-style=(palette(game)) {
            (emblem(game))
            span { small { (say(heading)) " · " (course_name(&next.course)) " · " (fill(&MINUTES, &[&client.plan().minutes])) } (say(&game.name)) }
        }
        @if view.is_host {
            @if next.could_go_on {
                button.button #afresh data-do=(order(HostAction::Afresh(!next.is_afresh))) aria-pressed=(next.is_afresh) title=(say(&NEW_MATCH_NOTE)) { (say(&NEW_MATCH)) }
            }
            button.button.primary #start data-do=(order(HostAction::Start)) disabled[view.players() == 0] data-style=(palette(game)) {
                (icons::PLAY) (say(&START_ROUND))
            }
        }
    }
}
