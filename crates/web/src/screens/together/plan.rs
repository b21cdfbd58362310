//! What the host picks for the next round, and the orders that the host's controls give.

use super::Action;
use crate::platform::storage::WebStore;
use crate::ui::{
    self,
    action::code,
    icons,
    widgets::{emblem, palette},
    words::{self, fill, say, together::*},
};
use maud::{Markup, html};
use nearmiss_api::rooms::{self, Course, Order, Plan, View};
use nearmiss_client::{Tab, together::Games};
use nearmiss_games::{LISTINGS, Listing, WORKSHOP_MODE, ratman::maze::Maze};
use nearmiss_save::Store;
use nearmiss_sim::Setup;

/// What the host has made of a game: their mazes, and its numbers as they last changed them.
pub struct OwnCourse {
    game: &'static Listing,
    mode: &'static str,
    name: String,
    level: Vec<u8>,
}

pub fn own_courses(tab: &mut Tab) -> Vec<OwnCourse> {
    let mut mazes: Vec<_> = tab
        .save()
        .mazes()
        .into_iter()
        .filter_map(|(_, bytes)| Maze::from_bytes(&bytes).ok())
        .collect();
    mazes.retain(|maze| maze.problems().is_empty());
    let mut courses = Vec::new();
    for game in LISTINGS {
        if let Some(changes) =
            WebStore::workshop().get(game.id).filter(|changes| !changes.is_empty())
        {
            courses.push(OwnCourse {
                game,
                mode: WORKSHOP_MODE,
                name: say(&words::CHANGED).into(),
                level: Setup::level_with(&changes),
            });
        }
        for maze in mazes.iter().filter(|_| game.takes_levels) {
            let name = match maze.name() {
                "" => fill(&UNNAMED_MAZE, &[&maze.size().x, &maze.size().y]),
                name => name.into(),
            };
            courses.push(OwnCourse { game, mode: game.lead_mode().id, name, level: maze.pack() });
        }
    }
    courses
}

/// The leg that Start would begin, and its course.
fn next(view: &View, afresh: bool) -> (u16, Course) {
    let leg = view
        .round
        .as_ref()
        .filter(|_| !afresh)
        .and_then(|round| round.next_leg(&view.plan))
        .unwrap_or(1);
    (leg, view.plan.course(leg).cloned().unwrap_or_default())
}

fn game_of(course: &Course) -> &'static Listing {
    nearmiss_games::listing(&course.game).unwrap_or(&LISTINGS[0])
}

pub fn chooser(view: &View, own: &[OwnCourse]) -> Markup {
    let (is_series, (_, course)) = (view.plan.legs().is_some(), next(view, false));
    let game = game_of(&course);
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
                option value=(mode.id) selected[mode.id == course.mode && course.level.is_empty()] { (words::mode_name(mode.id)) }
            }
            @for (index, OwnCourse { name, level, .. }) in own.iter().enumerate().filter(|(_, it)| it.game == game && !is_series) {
                option value=(index) selected[*level == course.level] { (name) }
            }
        }
        select.button #minutes data-do=(code(&Action::Minutes)) aria-label=(say(&LENGTH)) {
            @for minutes in rooms::MINUTES { option value=(minutes) selected[minutes == view.plan.minutes] { (fill(&MINUTES, &[&minutes])) } }
        }
    }
}

/// What is next, and for the host the button that starts it.
pub fn starter(view: &View, afresh: bool) -> Markup {
    let ((leg, course), has_players) =
        (next(view, afresh), view.rows.iter().any(|row| !row.is_removed));
    let (game, mode) = (
        game_of(&course),
        match Setup::changes_in(&course.level) {
            Some(_) => say(&words::CHANGED),
            None if course.level.is_empty() => words::mode_name(&course.mode),
            None => say(&OWN_MAZE),
        },
    );
    let heading = if leg == 1 && view.round.is_some() { &NEW_MATCH } else { &NEXT_UP };
    html! {
        p.next data-style=(palette(game)) {
            (emblem(game))
            span { small { (say(heading)) " · " (mode) " · " (fill(&MINUTES, &[&view.plan.minutes])) } (say(&game.name)) }
        }
        @if view.is_host {
            @if next(view, false).0 > 1 {
                button.button #afresh data-do=(code(&Action::Afresh(!afresh))) aria-pressed=(afresh) title=(say(&NEW_MATCH_NOTE)) { (say(&NEW_MATCH)) }
            }
            button.button.primary #start data-do=(code(&Action::Start { afresh })) disabled[!has_players] data-style=(palette(game)) {
                (icons::PLAY) (say(&START_ROUND))
            }
        }
    }
}

/// The name in a form, if it may be one. Otherwise the player is told why not.
pub fn name(typed: &str) -> Option<&str> {
    let name = nearmiss_api::name(typed);
    if name.is_none() {
        ui::toast(say(match typed.trim().chars().count() {
            0 => &words::NO_NAME,
            1..=nearmiss_api::LONGEST_NAME => &words::BAD_NAME,
            _ => &TOO_LONG,
        }));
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
    let ((_, course), minutes) = (next(view, false), view.plan.minutes);
    let (game, round) = (
        view.plan.legs().is_none().then_some(&*course.game),
        view.round.as_ref().map_or(0, |it| it.number),
    );
    Some(match *action {
        Action::Game(ref game) => {
            Order::Plan(games.plan(game.as_deref(), &course.mode, &[], minutes))
        }
        Action::Mode => Order::Plan(
            match value.parse().ok().and_then(|index| own_courses(tab).into_iter().nth(index)) {
                Some(own) => games.plan(Some(own.game.id), own.mode, &own.level, minutes),
                None => games.plan(game, value, &[], minutes),
            },
        ),
        Action::Minutes => Order::Plan(Plan { minutes: value.parse().ok()?, ..view.plan.clone() }),
        Action::Start { afresh } => Order::Start { round: round + 1, afresh },
        Action::End => Order::End { round },
        Action::Lock(is_locked) => Order::Lock(is_locked),
        Action::Rename(seat) => Order::Rename(seat, name(value)?.into()),
        Action::Remove(seat) => Order::Remove(seat),
        _ => return None,
    })
}
