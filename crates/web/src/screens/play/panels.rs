//! What lies over the field before a run and during a pause.

use super::{
    controls::touch_hint,
    plan::{Plan, Seeding},
};
use crate::{
    devices::keycap,
    hud, icons, route,
    screens::{button, tab},
    shell::Shell,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_games::Mode;
use nearmiss_save::{Bindings, Board, Command};
use nearmiss_sim::{Button, Run, replay::Header};

pub fn ready(shell: &mut Shell, plan: &Plan, header: &Header, run: &Run) -> Markup {
    let (entry, mode, board) = (plan.entry, plan.mode, Board::of(header));
    let (bindings, slowed) = (shell.settings.bindings.clone(), shell.settings.speed < 100);
    let history = &shell.save().history;
    let has_near_misses = run.status().streak.is_some();
    let place = match run.player() / run.field() {
        player if player.x < 0.35 => "ready beside",
        player if player.y > 0.65 => "ready above",
        _ => "ready aside",
    };
    let is_ordinary = plan.seeding == Seeding::Random && plan.setup.level.is_empty();
    let target = plan.target.or(plan.ghost.as_ref().map(|ghost| ghost.claim.score));
    let address = route::play(entry.id, mode.id);
    html! {
        div class=(place) {
            p.kind {
                @if plan.seeding == Seeding::Daily { (say(&words::DAILY)) } @else { (words::mode_name(mode)) }
                @if let Some(score) = target { " · " (fill(&words::TO_BEAT, &[&hud::score(mode.unit, score)])) }
                @if slowed || !header.is_standard() { " · " (say(&words::UNRANKED)) }
            }
            h2 { (say(&entry.name)) }
            p { (say(&mode.goal)) }
            @if has_near_misses { (near_miss_lesson()) }
            .for-keys { (controls(mode, &bindings, 0)) }
            .for-pad { (controls(mode, &bindings, Bindings::PAD_SLOT)) }
            p.for-touch.gesture { (icons::FINGER) (say(touch_hint(mode.touch))) }
            p.prompt {
                span.for-keys { (say(&words::START_BY_KEY)) }
                span.for-pad { (say(&words::START_BY_PAD)) }
                span.for-touch { (say(&words::START_BY_TOUCH)) }
            }
            .buttons {
                @if is_ordinary {
                    @for other in entry.current_modes() {
                        @let is_current = other.id == mode.id && header.setup.checkpoint == 0;
                        (tab(&route::play(entry.id, other.id), is_current, html! { (words::mode_name(other)) }))
                    }
                }
                (editor_link(plan))
                @if let Some(best) = history.best(&board).filter(|_| plan.seeding == Seeding::Random) {
                    button.button data-do="race-kept" value=(best.id()) {
                        (icons::FLAG) (fill(&words::RACE_BEST, &[&hud::score(mode.unit, best.score)]))
                    }
                }
            }
            @if is_ordinary && history.checkpoint(&board) > 0 {
                .buttons.practice {
                    span { (say(&words::PRACTICE)) }
                    @for (number, name) in (1..=history.checkpoint(&board)).zip(mode.checkpoints) {
                        (tab(&format!("{address}?from={number}"), number == header.setup.checkpoint, html! { (say(name)) }))
                    }
                }
            }
        }
    }
}

fn controls(mode: &Mode, bindings: &Bindings, slot: usize) -> Markup {
    let code = |button: &Button| {
        let code = |slot| bindings.code(Command::Play(*button), slot);
        if code(slot).is_empty() { code(1) } else { code(slot) }
    };
    html! {
        ul.controls {
            @for control in mode.controls {
                li { span { @for button in control.buttons { (keycap(code(button))) } } (say(&control.does)) }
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
    html! {
        @if !plan.setup.level.is_empty() {
            a.button href=(route::with_level(route::EDITOR, &plan.setup.level)) {
                (icons::PENCIL) span { (say(&words::EDIT_MAZE)) }
            }
        }
    }
}

pub fn paused(plan: &Plan) -> Markup {
    html! {
        section.panel.pause aria-labelledby="title" {
            h2 #title { (say(&words::PAUSED)) }
            button.button.primary #resume data-do="resume" { (icons::PLAY) (say(&words::RESUME)) }
            (button("start-over", &icons::RESTART, &words::START_OVER))
            (editor_link(plan))
            a.button href="#/settings" { (icons::SETTINGS) (say(&words::SETTINGS)) }
            a.button href="#/" { (icons::BACK) (say(&words::MENU)) }
        }
    }
}

pub fn restoring() -> Markup {
    html! { section.panel.pause { p { (say(&words::RESTORING)) } progress {} } }
}
