//! The viewer's controls: timeline, buttons, speed and the inputs being held.

use super::reel::{Mark, Reel};
use crate::{
    devices::keycap,
    hud, icons,
    screens::button,
    share,
    words::{self, say},
};
use maud::{Markup, html};
use nearmiss_save::{Bindings, Command};
use nearmiss_sim::Button;

/// Each speed in quarters of the usual one, with its label.
pub const SPEEDS: [(u8, &str); 6] =
    [(1, "0.25×"), (2, "0.5×"), (4, "1×"), (8, "2×"), (16, "4×"), (32, "8×")];
pub const USUAL_SPEED: u8 = 4;

pub fn loading(reel: &Reel) -> Markup {
    html! {
        label.loading {
            (say(&words::CHECKING))
            progress value=(reel.checked_ticks().to_string()) max=(reel.replay.tape.ticks().to_string()) {}
        }
    }
}

pub fn markup(reel: &Reel) -> Markup {
    let (length, header) = (reel.replay.tape.ticks(), &reel.replay.header);
    html! {
        .timeline {
            span #time {}
            div {
                (marks(reel))
                input #seek type="range" data-do="seek" max=(length.to_string()) value="0" aria-label=(say(&words::TIMELINE));
            }
            span { (words::duration(length.into())) }
        }
        .buttons {
            (hud::tool("step-back", &icons::STEP_BACK, &words::STEP_BACK))
            span.when-playing { (hud::tool("pause", &icons::PAUSE, &words::PAUSE)) }
            span.when-still { (hud::tool("play", &icons::PLAY, &words::PLAY)) }
            (hud::tool("step", &icons::STEP, &words::STEP))
            select.button #speed data-do="speed" aria-label=(say(&words::SPEED)) {
                @for (quarters, label) in SPEEDS {
                    option value=(quarters.to_string()) selected[quarters == USUAL_SPEED] { (label) }
                }
            }
            #inputs aria-hidden="true" {
                @for button in Button::ALL {
                    i class=(button.name()) { (keycap(Bindings::default().code(Command::Play(button), 0))) }
                }
            }
            @if header.piloted { span.kind { (say(&words::PILOTED)) } }
            @if header.slowed || header.setup.checkpoint > 0 { span.kind { (say(&words::UNRANKED)) } }
        }
        .buttons.sharing { (button("race", &icons::FLAG, &words::RACE)) (share::buttons()) }
    }
}

/// Near misses as short strokes and deaths as long ones, on a line 1,000 long.
fn marks(reel: &Reel) -> Markup {
    let place = |tick| u64::from(tick) * 1000 / u64::from(reel.replay.tape.ticks().max(1));
    let strokes = |kind, stroke: &str| {
        let mut places: Vec<u64> =
            reel.marks.iter().filter(|mark| mark.1 == kind).map(|mark| place(mark.0)).collect();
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
