//! What lies over the field during a pause.

use super::Action;
use crate::{
    platform::dates,
    screens::Shell,
    ui::{
        action::code,
        field, icons,
        widgets::{button, link},
        words::{self, language, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::{
    Tab,
    play::{Pause, RunPlan, Session},
    route::{Route, SentMaze, WorkshopSetup},
};
use nearmiss_games::daily;
use nearmiss_sim::Setup;

/// The way to the editor from a run on a player's own maze, or to the workshop from a changed game.
pub fn editor_link(RunPlan { setup, contest, .. }: &RunPlan) -> Markup {
    html! {
        @if let Some(maze) = setup.maze() { (link(&Route::Editor(Some(SentMaze::Level(maze.into()))), &icons::PENCIL, &words::EDIT_MAZE)) }
        @if let Some(changes) = Setup::changes_in(&setup.level) {
            (link(&Route::Workshop(WorkshopSetup { changes: changes.into(), ..WorkshopSetup::of(contest.rules().0) }), &icons::CODE, &words::WORKSHOP))
        }
    }
}

/// The way to today's game, from a run under earlier rules.
pub fn current_rules(plan: &RunPlan) -> Markup {
    let game = plan.contest.rules().0;
    let mode = game.mode(plan.mode.id).unwrap_or(game.lead_mode());
    html! { @if !plan.is_under_current_rules() { (link(&Route::play(game, mode), &icons::ARROW, &words::CURRENT_RULES)) } }
}

/// Who is playing what.
pub fn kind(shell: &mut Shell, session: &Session) -> Markup {
    let player = shell.tab.player(session.player());
    html! {
        @if !player.name.is_empty() { bdi { (player.name) } " · " }
        @match session.daily() {
            Some(day) => { (say(&words::DAILY)) " · " (dates::day_and_month(day, language())) }
            None => (words::mode_name(session.plan.mode.id)),
        }
        @if let Some(twist) = daily::words(session.header().setup.twist) { " · " (say(&twist)) }
        @if Setup::changes_in(&session.plan.setup.level).is_some() { " · " (say(&words::CHANGED)) }
        @if !session.plan.is_under_current_rules() { " · " (say(&words::EARLIER_RULES)) }
    }
}

/// The mission that this run can do, and how far it has come.
pub fn mission(shell: &Shell, session: &Session) -> Markup {
    match (shell.extras, session.mission(&shell.tab)) {
        (Some(extras), Some(mission)) => {
            (extras.mission_line)(mission, session.runner.run.status())
        }
        _ => html! {},
    }
}

/// What will not count, if the run is slowed or has been.
pub fn slowed(tab: &Tab, session: &Session) -> Markup {
    html! {
        @if tab.is_slowed() || session.header().slowed {
            p.slowed { @if tab.is_slowed() { b { (tab.settings().speed) "%" } " " } (say(&words::SPEED_NOTE)) }
        }
    }
}

/// The perks that the player holds.
pub fn perks(session: &Session) -> Markup {
    html! {
        @for (card, has_cost) in session.runner.scene.perks() {
            p.perk {
                b { (say(&card.name)) } " " (say(&card.gives))
                @if has_cost { " · " (say(&card.costs)) }
            }
        }
    }
}

pub fn paused(shell: &mut Shell, session: &Session, why: Pause) -> Markup {
    let plan = &session.plan;
    let title = match why {
        Pause::Plain => &words::PAUSED,
        Pause::Offered => &words::LEFT_RUN,
        Pause::AskingToRestart => &words::RESTART_ASK,
    };
    html! {
        section.panel.pause aria-labelledby="title" {
            p.kind { (kind(shell, session)) }
            h2 #title { (say(title)) }
            (mission(shell, session))
            (slowed(&shell.tab, session))
            (perks(session))
            @if why != Pause::Plain { small { (say(&words::RESTART_NOTE)) } }
            button.button.primary #resume data-do=(code(&Action::PauseOrResume)) { (icons::PLAY) (say(&words::RESUME)) }
            (button("start-over", &Action::Restart, &icons::RESTART, &words::START_OVER))
            (editor_link(plan))
            .buttons { (link(&Route::Settings, &icons::SETTINGS, &words::SETTINGS)) (field::switches()) }
            (link(&Route::Menu, &icons::BACK, &words::MENU))
        }
    }
}

pub fn elsewhere() -> Markup {
    html! {
        section.panel.pause role="alert" {
            p { (say(&words::ELSEWHERE)) }
            button.button.primary #resume data-do=(code(&Action::PlayHere)) { (icons::PLAY) (say(&words::PLAY_HERE)) }
            (link(&Route::Menu, &icons::BACK, &words::MENU))
        }
    }
}

pub fn restoring() -> Markup {
    html! { section.panel.pause { p { (say(&words::RESTORING)) } progress {} } }
}

pub fn play_again() -> Markup {
    html! {
        button.button.primary #again data-plays-again data-do=(code(&Action::Restart)) {
            (icons::RESTART) (say(&words::PLAY_AGAIN))
        }
    }
}

/// Stands in for the result if its code has not arrived. The run is in the save all the same.
pub fn bare_result(session: &Session) -> Markup {
    html! {
        section.panel.pause aria-labelledby="title" {
            h2 #title { (words::score(session.plan.mode.unit, session.runner.run.status().score)) }
            small { (say(&words::DOWNLOAD_FAILED)) }
            (play_again())
            (link(&Route::Menu, &icons::BACK, &words::MENU))
        }
    }
}
