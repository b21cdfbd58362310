//! The score bar above a field. It touches the page only when a figure changes.

use crate::{
    dom, icons, shell,
    words::{self, fill, say},
};
use maud::{Markup, html};
use nearmiss_games::{Mode, Unit};
use nearmiss_sim::Run;
use web_sys::HtmlElement;

pub struct Hud {
    mode: &'static Mode,
    run: HtmlElement,
    meter: HtmlElement,
    /// The figures now shown.
    shown: Option<Figures>,
}

#[derive(Clone, Copy, PartialEq)]
struct Figures {
    score: u32,
    multiplier: u32,
    meter_percent: u32,
    lives: u32,
    stage: u32,
    lead: Option<i64>,
}

/// The bar, with a screen's own `buttons` on its right.
pub fn markup(buttons: Markup) -> Markup {
    html! {
        header.bar {
            a.tool href="#/" aria-label=(say(&words::MENU)) title=(say(&words::MENU)) { (icons::BACK) }
            .figures {
                b #score {}
                span #lead {}
                span #streak hidden { b #multiplier {} i { i #meter {} } }
                span #lives role="img" hidden {}
                span #stage {}
            }
            .tools {
                button.tool.mute data-do="mute" title=(say(&words::SOUND)) {
                    span role="img" aria-label=(say(&words::MUTE)) { (icons::SOUND) }
                    span role="img" aria-label=(say(&words::UNMUTE)) { (icons::MUTED) }
                }
                @if shell::can_fill_screen() {
                    (tool("fullscreen", &icons::FULL_SCREEN, &words::FULL_SCREEN))
                }
                (buttons)
            }
        }
    }
}

/// A button that shows only an icon.
pub fn tool(action: &str, icon: &icons::Icon, label: &nearmiss_stage::Text) -> Markup {
    html! { button.tool id=(action) data-do=(action) aria-label=(say(label)) title=(say(label)) { (icon) } }
}

/// A score with its unit where it has one, as in `23 s`.
pub fn score(unit: Unit, score: u32) -> String {
    if unit == Unit::Points {
        unit.format(score)
    } else {
        fill(&words::SECONDS, &[&unit.format(score)])
    }
}

impl Hud {
    pub fn new(mode: &'static Mode) -> Self {
        Self { mode, run: dom::get("#run"), meter: dom::get("#meter"), shown: None }
    }

    /// Updates what scripts read. Unlike text, this costs no layout.
    pub fn update_attributes(&self, run: &Run) {
        dom::set(&self.run, "data-tick", &run.tick().to_string());
        dom::set(&self.run, "data-score", &run.status().score.to_string());
    }

    /// `rival` is the score being raced.
    pub fn update(&mut self, run: &Run, rival: Option<u32>) {
        let (status, unit) = (run.status(), self.mode.unit);
        let streak = status.streak.unwrap_or_default();
        let now = Figures {
            score: status.score,
            multiplier: streak.multiplier(),
            meter_percent: (streak.meter() * 100.0) as u32,
            lives: status.lives,
            stage: status.stage,
            lead: rival.map(|rival| i64::from(status.score) - i64::from(rival)),
        };
        let before = self.shown.replace(now);
        let changed =
            |figure: fn(&Figures) -> i64| before.as_ref().map(figure) != Some(figure(&now));
        let write = |selector, text: &str| {
            let element = dom::get(selector);
            element.set_text_content(Some(text));
            element
        };

        if changed(|figures| figures.score.into()) {
            write("#score", &score(unit, now.score));
        }
        if let Some(lead) = now.lead.filter(|_| changed(|figures| figures.lead.unwrap_or(i64::MAX)))
        {
            let (sign, class) = if lead < 0 { ("−", "behind") } else { ("+", "ahead") };
            write("#lead", &[sign, &unit.format(lead.unsigned_abs() as u32)].concat())
                .set_class_name(class);
        }
        if changed(|figures| figures.multiplier.into()) {
            write("#multiplier", &format!("×{}", now.multiplier));
            let streak = dom::get("#streak");
            streak.set_hidden(status.streak.is_none());
            streak.set_class_name(if now.multiplier > 1 { "lit" } else { "" });
        }
        if changed(|figures| figures.meter_percent.into()) {
            dom::style(&self.meter, "scale", &format!("{}% 1", now.meter_percent));
        }
        if changed(|figures| figures.lives.into()) {
            let lives = dom::get("#lives");
            lives.set_hidden(lives.hidden() && now.lives < 2);
            lives.set_inner_html(&html! { (icons::HEART) (now.lives.to_string()) }.into_string());
            dom::set(&lives, "aria-label", &fill(&words::LIVES, &[&now.lives]));
        }
        if let Some(name) = self.mode.stage.filter(|_| changed(|figures| figures.stage.into())) {
            write("#stage", &fill(&name, &[&now.stage.max(1)]));
        }
    }
}
