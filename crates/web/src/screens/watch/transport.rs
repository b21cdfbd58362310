//! The viewer's controls: timeline, buttons, speed and the inputs being held.

use super::Action;
use crate::platform::decimal;
use crate::ui::{
    action::code,
    icons,
    widgets::{button, keycap, repeating_tool},
    words::{self, say},
};
use maud::{Markup, html};
use nearmiss_api::Counts;
use nearmiss_client::{
    devices::Keycaps,
    viewer::{Command, Mark, Playback, SPEEDS},
};
use nearmiss_save::{Bindings, Command as BoundCommand};
use nearmiss_sim::Button;

pub fn checking(playback: &Playback) -> Markup {
    html! {
        label.loading {
            (say(&words::CHECKING))
            progress value=(playback.seek_index.checked_ticks()) max=(playback.length()) {}
        }
    }
}

pub fn markup(playback: &Playback, bindings: &Bindings, keycaps: &Keycaps) -> Markup {
    let length = playback.length();
    let header = &playback.recording.replay.header;
    html! {
        .timeline {
            span #time {}
            div {
                (marks(playback))
                input #seek type="range" data-do=(code(&Action::Seek)) max=(length) value="0" aria-label=(say(&words::TIMELINE));
            }
            span { (words::duration(length.into())) }
        }
        .buttons {
            (repeating_tool("step-back", &Action::Playback(Command::Step(-1)), &icons::STEP_BACK, &words::STEP_BACK))
            button.tool #play data-do=(code(&Action::Playback(Command::PlayOrPause))) {
                span.when-playing role="img" aria-label=(say(&words::PAUSE)) { (icons::PAUSE) }
                span.when-still role="img" aria-label=(say(&words::PLAY)) { (icons::PLAY) }
            }
            (repeating_tool("step", &Action::Playback(Command::Step(1)), &icons::STEP, &words::STEP))
            select.button #speed data-do=(code(&Action::Speed)) aria-label=(say(&words::SPEED)) {
                @for (index, speed) in SPEEDS.into_iter().enumerate() { option value=(index) selected[speed == playback.speed] { (decimal(speed)) "×" } }
            }
            #inputs aria-hidden="true" {
                @for button in Button::ALL {
                    i class=(button.name()) { (keycap(&keycaps.cap(bindings.code(BoundCommand::Play(button), 0)))) }
                }
            }
            @if header.piloted { span.kind { (say(&words::PILOTED)) } }
            @else if !Counts::at_most(header).is_ranked() { span.kind { (say(&words::UNRANKED)) } }
        }
        .buttons.onward { (button("race", &Action::Race, &icons::FLAG, &words::RACE)) (button("share", &Action::Share, &icons::SHARE, &words::SHARE)) }
    }
}

/// Near misses as short strokes and deaths as long ones, on a line 1,000 long.
fn marks(playback: &Playback) -> Markup {
    let place = |tick| u64::from(tick) * 1000 / u64::from(playback.length().max(1));
    let strokes = |kind, stroke: &str| {
        let mut places: Vec<u64> = playback
            .seek_index
            .marks
            .iter()
            .filter(|&&(_, mark)| mark == kind)
            .map(|&(tick, _)| place(tick))
            .collect();
        places.dedup();
        places.iter().map(|x| format!("M{x} {stroke}")).collect::<String>()
    };
    html! {
        svg viewBox="0 0 1000 44" preserveAspectRatio="none" aria-hidden="true" {
            path.near-misses d=(strokes(Mark::NearMiss, "9v7")) {}
            path.deaths d=(strokes(Mark::Death, "4v36")) {}
        }
    }
}
