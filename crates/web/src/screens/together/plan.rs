//! What the host picks for the next round, and the orders that the host's controls give.

use super::Action;
use crate::ui::{
    self,
    action::code,
    icons,
    widgets::{button, emblem, palette},
    words::{self, fill, say, together::*},
};
use maud::{Markup, html};
use nearmiss_api::rooms::{self, Course, Order, Plan, View};
use nearmiss_client::{Tab, together::Games};
use nearmiss_games::{LISTINGS, Listing, ratman::maze::Maze};

/// The host's mazes that can be played, each with its name and its packed form.
pub struct Mazes(Vec<(String, Vec<u8>)>);

impl Mazes {
    pub fn of(tab: &mut Tab) -> Self {
        let all =
            tab.save().mazes().into_iter().filter_map(|(_, bytes)| Maze::from_bytes(&bytes).ok());
        let name = |maze: &Maze| match maze.name() {
            "" => fill(&UNNAMED_MAZE, &[&maze.size().x, &maze.size().y]),
            name => name.into(),
        };
        Self(
            all.filter(|maze| maze.problems().is_empty())
                .map(|maze| (name(&maze), maze.pack()))
                .collect(),
        )
    }
}

/// The leg that Start would begin, and its course.
fn next(view: &View) -> (u16, Course) {
    let leg = view.round.as_ref().and_then(|round| round.next_leg(&view.plan)).unwrap_or(1);
    (leg, view.plan.course(leg).cloned().unwrap_or_default())
}

pub fn next_game(view: &View) -> &'static Listing {
    nearmiss_games::listing(&next(view).1.game).unwrap_or(&LISTINGS[0])
}

/// What is next, in a line.
pub fn summary(view: &View) -> Markup {
    let ((_, course), game) = (next(view), next_game(view));
    let mode =
        if course.level.is_empty() { words::mode_name(&course.mode) } else { say(&OWN_MAZE) };
    html! {
        p.next data-style=(palette(game)) {
            (emblem(game))
            span { small { (say(&NEXT_UP)) " · " (mode) " · " (fill(&MINUTES, &[&view.plan.minutes])) } (say(&game.name)) }
        }
    }
}

pub fn chooser(view: &View, Mazes(mazes): &Mazes) -> Markup {
    let (is_series, (_, course), game) = (view.plan.legs().is_some(), next(view), next_game(view));
    html! {
        .games role="group" aria-label=(say(&GAME)) {
            @for each in LISTINGS {
                button.button #{ "game-" (each.id) } data-do=(code(&Action::Game(Some(each.id.into())))) data-style=(palette(each))
                    aria-pressed=(!is_series && each == game) title=(say(&each.name)) { (emblem(each)) span { (say(&each.name)) } }
            }
            button.button #game-all data-do=(code(&Action::Game(None))) aria-pressed=(is_series) title=(say(&ALL_FIVE)) { (icons::TROPHY) span { (say(&ALL_FIVE)) } }
        }
        select.button #mode data-do=(code(&Action::Mode)) aria-label=(say(&MODE)) {
            @for mode in game.current_modes() {
                option value=(mode.id) selected[mode.id == course.mode] { (words::mode_name(mode.id)) }
            }
            @for (index, (name, level)) in mazes.iter().enumerate().filter(|_| game.takes_levels && !is_series) {
                option value=(index) selected[*level == course.level] { (name) }
            }
        }
        select.button #minutes data-do=(code(&Action::Minutes)) aria-label=(say(&LENGTH)) {
            @for minutes in rooms::MINUTES { option value=(minutes) selected[minutes == view.plan.minutes] { (fill(&MINUTES, &[&minutes])) } }
        }
    }
}

pub fn starter(view: &View) -> Markup {
    let has_players = view.rows.iter().any(|row| !row.is_removed);
    html! {
        button.button.primary #start data-do=(code(&Action::Start { afresh: false })) disabled[!has_players] data-style=(palette(next_game(view))) {
            (icons::PLAY) (say(&START_ROUND))
        }
        @if has_players && next(view).0 > 1 { (button("afresh", &Action::Start { afresh: true }, &icons::RESTART, &NEW_MATCH)) }
    }
}

/// The name in a form, if it may be one. Otherwise the player is told why not.
pub fn name(typed: &str) -> Option<&str> {
    let name = nearmiss_api::name(typed);
    if name.is_none() {
        ui::toast(say(if typed.trim().is_empty() { &words::NO_NAME } else { &words::BAD_NAME }));
    }
    name
}

/// The order that a control gives, if it gives one. `value` is that of its field or list.
pub fn order(
    action: &Action,
    value: &str,
    view: &View,
    games: &Games,
    tab: &mut Tab,
) -> Option<Order> {
    let ((_, course), minutes) = (next(view), view.plan.minutes);
    let (game, round) = (
        view.plan.legs().is_none().then_some(&*course.game),
        view.round.as_ref().map_or(0, |it| it.number),
    );
    Some(match *action {
        Action::Game(ref game) => {
            Order::Plan(games.plan(game.as_deref(), &course.mode, &[], minutes))
        }
        Action::Mode => {
            let maze = value.parse().ok().and_then(|index| Mazes::of(tab).0.into_iter().nth(index));
            Order::Plan(games.plan(game, value, &maze.unwrap_or_default().1, minutes))
        }
        Action::Minutes => Order::Plan(Plan { minutes: value.parse().ok()?, ..view.plan.clone() }),
        Action::Start { afresh } => Order::Start { round: round + 1, afresh },
        Action::End => Order::End { round },
        Action::Lock(is_locked) => Order::Lock(is_locked),
        Action::Rename(seat) => Order::Rename(seat, name(value)?.into()),
        Action::Remove(seat) => Order::Remove(seat),
        _ => return None,
    })
}
