//! What lies beside the workshop's field: the timeline and its buttons, and the shelf of numbers.

use super::{Action, Switch, numbers};
use crate::{
    platform::dom,
    screens::{Shell, play},
    ui::{
        action::code,
        icons,
        widgets::{self, button, repeating_tool, tool},
        words::{self, editor::UNDO, fill, say, workshop::*},
    },
};
use maud::{Markup, html};
use nearmiss_client::{
    route::{Route, WorkshopSetup},
    workshop::{Driver, NumberEditor, Workbench},
};
use nearmiss_games::Listing;
use nearmiss_stage::{Text, XRay};

pub fn markup(
    shell: &Shell,
    game: &'static Listing,
    editor: &NumberEditor,
    bench: &Workbench,
) -> Markup {
    html! {
        aside.bench aria-labelledby="title" {
            #transport {
                div {
                    #buttons {}
                    input #seek type="range" data-do=(code(&Action::Seek)) aria-label=(say(&words::TIMELINE));
                }
                div {
                    p #driver {}
                    button.button #undo data-repeats data-do=(code(&Action::Undo)) { (icons::UNDO) (say(&UNDO)) }
                }
            }
            #shelf {
                div {
                    h1 #title { (say(&words::WORKSHOP)) small { (say(&game.name)) } }
                    (widgets::game_tabs(game, |game| Route::Workshop(WorkshopSetup::of(game))))
                    #switches.buttons {}
                    #aside {}
                    (numbers::markup(editor.workshop))
                    #links.buttons {}
                    (play::how_to_play(shell, bench.mode, false))
                }
            }
        }
    }
}

pub fn buttons(bench: &Workbench) -> Markup {
    html! {
        (repeating_tool("back-a-tick", &Action::Step { forward: false }, &icons::STEP_BACK, &words::STEP_BACK))
        @if bench.runner.run.is_over() { (tool("play", &Action::PauseOrResume, &icons::PLAY, &words::PLAY)) }
        @else if bench.is_paused() { (tool("play", &Action::PauseOrResume, &icons::PLAY, &words::RESUME)) }
        @else { (tool("play", &Action::PauseOrResume, &icons::PAUSE, &words::PAUSE)) }
        (repeating_tool("on-a-tick", &Action::Step { forward: true }, &icons::STEP, &words::STEP))
        (tool("replay", &Action::Replay, &icons::RESTART, &REPLAY))
    }
}

pub fn driver(bench: &Workbench) -> Markup {
    let run = &bench.runner.run;
    html! {
        b {
            @match bench.driver {
                _ if run.is_over() => (fill(&ENDED, &[&run.tick()])),
                _ if bench.is_paused() => (fill(&TICK, &[&run.tick()])),
                Driver::Demo => (say(&DEMO)),
                Driver::LastTry => (say(&LAST_TRY)),
                Driver::Learner => (say(&YOURS)),
            }
        }
        @if bench.driver != Driver::Learner {
            span.for-keys { (say(&TAKE_OVER_BY_KEY)) } span.for-pad { (say(&TAKE_OVER_BY_PAD)) } span.for-touch { (say(&TAKE_OVER_BY_TOUCH)) }
        }
    }
}

/// The slider itself is never written again, since a finger may be on it.
pub fn show_timeline(bench: &Workbench) {
    dom::set(&dom::get("#seek"), "max", &bench.length().to_string());
    dom::fill("#seek", &bench.position().to_string());
}

pub fn switches(XRay { shapes, velocities, reach }: XRay) -> Markup {
    let switch = |id: &str, switch: Switch, is_on: bool, label: &Text| {
        html! { button.button id=(id) data-do=(code(&Action::Flip(switch))) aria-pressed=(is_on) { (say(label)) } }
    };
    html! {
        (switch("shapes", Switch::Shapes, shapes, &SHAPES))
        (switch("velocities", Switch::Velocities, velocities, &VELOCITIES))
        (switch("reach", Switch::Reach, reach.is_some(), &REACH))
    }
}

/// The ways back to what a link has taken the place of.
pub fn set_aside(game: &Listing, editor: &NumberEditor) -> Markup {
    html! {
        @for (index, changes) in editor.set_aside().iter().enumerate() {
            button.button data-do=(code(&Action::Restore(index))) {
                (say(&RESTORE))
                small { (numbers::describe(game.id, changes)) }
            }
        }
    }
}

pub fn links(course: &Route, is_changed: bool) -> Markup {
    html! {
        a.button.primary href=(course) { (icons::PLAY) (say(&PLAY_IT)) }
        (button("copy", &Action::CopyLink, &icons::LINK, &words::COPY_LINK))
        button.button #reset data-do=(code(&Action::ResetAll)) aria-disabled=(!is_changed) { (icons::RESTART) (say(&RESET)) }
        p { (say(&IN_A_ROOM)) }
    }
}
