//! What lies over the field before a run and during a pause.

use super::Action;
use crate::{
    platform::dates,
    screens::Shell,
    ui::{
        action::{Common, code},
        icons, touch_pad,
        widgets::{button, keycap, link, tab},
        words::{self, fill, language, say},
    },
};
use maud::{Markup, html};
use nearmiss_api::Seeding;
use nearmiss_client::{
    play::{Pause, Plan, Session},
    route::{Course, Purpose, Route, SentMaze},
};
use nearmiss_games::Mode;
use nearmiss_save::{Bindings, Category, Command, History};
use nearmiss_sim::Button;

pub fn ready(shell: &mut Shell, session: &Session) -> Markup {
    let (plan, run) = (&session.plan, &session.show.run);
    let (entry, mode) = (plan.entry, plan.mode);
    let place = match run.player() / run.field() {
        player if player.x < 0.35 => "ready beside",
        player if player.y > 0.65 => "ready above",
        _ => "ready aside",
    };
    html! {
        div class=(place) {
            p.kind {
                (kind(shell, session))
                @if let Some(score) = plan.target { " · " (fill(&words::TO_BEAT, &[&words::score(mode.unit, score)])) }
                @if !session.counts(&shell.tab).is_ranked() { " · " (say(&words::UNRANKED)) }
            }
            h2 { (say(&entry.name)) }
            p { (say(&mode.goal)) }
            @if run.status().streak.is_some() { (near_miss_lesson()) }
            .for-keys { (controls(shell, mode, 0)) }
            .for-pad { (controls(shell, mode, Bindings::PAD_SLOT)) }
            p.for-touch.gesture { (icons::FINGER) (say(touch_pad::hint(mode))) }
            p.prompt {
                span.for-keys { (say(&words::START_BY_KEY)) }
                span.for-pad { (say(&words::START_BY_PAD)) }
                span.for-touch { (say(&words::START_BY_TOUCH)) }
            }
            (other_ways(shell.tab.history(), plan, &Category::of(session.header())))
        }
    }
}

/// The other modes, the editor, a race against the best, and practice.
fn other_ways(history: History, plan: &Plan, category: &Category) -> Markup {
    let ((game, mode), checkpoint) = (plan.contest.rules(), plan.setup.checkpoint);
    let is_drawn = plan.seeding == Seeding::Drawn;
    let is_ordinary = is_drawn && plan.setup.level.is_empty();
    html! {
        .buttons {
            @for other in game.current_modes().filter(|_| is_ordinary) {
                (tab(&Route::play(game, other), other == mode && checkpoint == 0, words::mode_name(other.id)))
            }
            (editor_link(plan))
            @if let Some(best) = history.best(category).filter(|_| is_drawn) {
                button.button data-do=(code(&Common::OpenRun(best.id(), Purpose::Race))) {
                    (icons::FLAG) (fill(&words::RACE_BEST, &[&words::score(mode.unit, best.score)]))
                }
            }
        }
        @if is_ordinary && history.checkpoint(category) > 0 {
            .buttons.practice {
                span { (say(&words::PRACTICE)) }
                @for (number, name) in (1..=history.checkpoint(category)).zip(plan.mode.checkpoints) {
                    @let course = Course { checkpoint: number, ..Course::ordinary(game, mode) };
                    (tab(&course.into(), number == checkpoint, say(name)))
                }
            }
        }
    }
}

fn controls(shell: &Shell, mode: &Mode, slot: usize) -> Markup {
    let cap = |button: &Button| {
        let code = |slot| shell.tab.settings().bindings.code(Command::Play(*button), slot);
        shell.keycaps.cap(if code(slot).is_empty() { code(1) } else { code(slot) })
    };
    html! {
        ul.controls {
            @for control in mode.controls {
                li { span { @for button in control.buttons { (keycap(&cap(button))) } } (say(&control.does)) }
            }
        }
    }
}

/// The near miss in one small moving picture.
fn near_miss_lesson() -> Markup {
    html! {
        p.lesson {
            svg viewBox="0 0 96 44" aria-hidden="true" {
                circle cx="40" cy="26" r="16" {} circle cx="40" cy="26" r="6" {}
                path d="M32 10l14-6-2 6 2 6z" {} text x="62" y="33" { "×2" }
            }
            (say(&words::NEAR_MISS_LESSON))
        }
    }
}

/// The way to the editor, from a run on a player's own maze.
pub fn editor_link(plan: &Plan) -> Markup {
    let editor = Route::Editor(Some(SentMaze::Level(plan.setup.level.clone())));
    html! { @if !plan.setup.level.is_empty() { (link(&editor, &icons::PENCIL, &words::EDIT_MAZE)) } }
}

/// Who is playing what.
fn kind(shell: &mut Shell, session: &Session) -> Markup {
    let player = shell.tab.player(session.player());
    html! {
        @if !player.name.is_empty() { bdi { (player.name) } " · " }
        @match session.daily() {
            Some(day) => { (say(&words::DAILY)) " · " (dates::day_and_month(day, language())) }
            None => (words::mode_name(session.plan.mode.id)),
        }
    }
}

pub fn paused(shell: &mut Shell, session: &Session, why: Pause) -> Markup {
    let (plan, title) = (
        &session.plan,
        match why {
            Pause::Plain => &words::PAUSED,
            Pause::Offered => &words::LEFT_RUN,
            Pause::AskingToRestart => &words::RESTART_ASK,
        },
    );
    html! {
        section.panel.pause aria-labelledby="title" {
            p.kind { (kind(shell, session)) }
            h2 #title { (say(title)) }
            @if why != Pause::Plain { small { (say(&words::RESTART_NOTE)) } }
            button.button.primary #resume data-do=(code(&Action::PauseOrResume)) { (icons::PLAY) (say(&words::RESUME)) }
            (button("start-over", &Action::Restart, &icons::RESTART, &words::START_OVER))
            (editor_link(plan))
            (link(&Route::Settings, &icons::SETTINGS, &words::SETTINGS))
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
            h2 #title { (words::score(session.plan.mode.unit, session.show.run.status().score)) }
            (play_again())
            (link(&Route::Menu, &icons::BACK, &words::MENU))
        }
    }
}
