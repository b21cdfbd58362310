//! The score bar above a field. It touches the page only when a figure changes.

use super::{
    action::{Common, code},
    icons, widgets,
    words::{self, fill, say},
};
use crate::platform::{device, dom};
use maud::{Markup, html};
use nearmiss_client::Picture;
use nearmiss_games::Mode;

/// Each figure as it is now shown.
pub struct Hud {
    mode: &'static Mode,
    score: Option<u32>,
    lead: Option<i64>,
    multiplier: Option<u32>,
    meter_percent: Option<u32>,
    lives: Option<u32>,
    stage: Option<u32>,
}

/// The bar, with a screen's way out on its left and its own `buttons` on its right.
pub fn markup(way_out: &Markup, buttons: &Markup) -> Markup {
    html! {
        header.bar {
            (way_out)
            .figures {
                b #score {}
                span #lead {}
                span #streak hidden { b #multiplier {} i { i #meter {} } }
                span #lives role="img" hidden {}
                span #stage {}
            }
            .tools {
                button.tool.mute data-do=(code(&Common::Mute)) title=(say(&words::SOUND)) {
                    span role="img" aria-label=(say(&words::MUTE)) { (icons::SOUND) }
                    span role="img" aria-label=(say(&words::UNMUTE)) { (icons::MUTED) }
                }
                @if device::can_fill_screen() {
                    (widgets::tool("fullscreen", &Common::FullScreen, &icons::FULL_SCREEN, &words::FULL_SCREEN))
                }
                (buttons)
            }
        }
    }
}

/// Notes `figure` as shown, and returns whether it is news.
fn changes<T: PartialEq + Copy>(shown: &mut Option<T>, figure: T) -> bool {
    shown.replace(figure) != Some(figure)
}

impl Hud {
    pub fn new(mode: &'static Mode) -> Self {
        Self {
            mode,
            score: None,
            lead: None,
            multiplier: None,
            meter_percent: None,
            lives: None,
            stage: None,
        }
    }

    pub fn update(&mut self, picture: &Picture) {
        let (status, unit) = (picture.show.run.status(), self.mode.unit);
        if changes(&mut self.score, status.score) {
            dom::write("#score", &words::score(unit, status.score));
        }
        let lead = picture.rival.map(|rival| i64::from(status.score) - i64::from(rival));
        if let Some(lead) = lead.filter(|&lead| changes(&mut self.lead, lead)) {
            let sign = if lead < 0 { '−' } else { '+' };
            dom::write("#lead", &format!("{sign}{}", unit.format(lead.unsigned_abs() as u32)));
            dom::class(&dom::get("#lead"), "behind", lead < 0);
        }
        if let Some(streak) = status.streak {
            if changes(&mut self.multiplier, streak.multiplier()) {
                dom::write("#multiplier", &format!("×{}", streak.multiplier()));
                dom::flag(&dom::get("#streak"), "hidden", false);
                dom::class(&dom::get("#streak"), "lit", streak.multiplier() > 1);
            }
            let percent = (streak.meter() * 100.0) as u32;
            if changes(&mut self.meter_percent, percent) {
                dom::style(&dom::get("#meter"), "scale", &format!("{percent}% 1"));
            }
        }
        // A game of one life never shows them.
        if (self.lives.is_some() || status.lives > 1) && changes(&mut self.lives, status.lives) {
            dom::render("#lives", &html! { (icons::HEART) (status.lives) });
            dom::flag(&dom::get("#lives"), "hidden", false);
            dom::set(&dom::get("#lives"), "aria-label", &fill(&words::LIVES, &[&status.lives]));
        }
        if let Some(name) = self.mode.stage.filter(|_| changes(&mut self.stage, status.stage)) {
            dom::write("#stage", &fill(&name, &[&status.stage.max(1)]));
        }
    }
}
