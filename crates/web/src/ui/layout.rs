//! Putting markup on the page: a whole screen, a region of one, or a passing message.

use super::{
    action::Common,
    icons, widgets,
    words::{self, say},
};
use crate::platform::{dom, focus};
use maud::{Markup, html};
use nearmiss_client::{devices::Focus, route::Route};
use nearmiss_stage::Text;

/// Replaces the whole screen.
pub fn show(title: &str, markup: &Markup) {
    dom::set_title(&format!("{title} · Nearmiss"));
    dom::class(&dom::get("html"), "fixed", false);
    dom::render("main", markup);
    if focus::kind() == Focus::Page {
        focus::move_to("main");
    }
}

/// The same for a screen that fills the window, and never scrolls.
pub fn show_fixed(title: &str, markup: &Markup) {
    show(title, markup);
    dom::class(&dom::get("html"), "fixed", true);
}

/// A screen of text and controls, under a heading with a way back.
pub fn show_page(title: &Text, body: &Markup) {
    let markup = html! {
        .page {
            header.heading {
                (widgets::tool("back", &Common::Back, &icons::BACK, &words::BACK))
                h1 { (say(title)) }
                a href=(Route::Menu) { (icons::logo()) }
            }
            (body)
        }
    };
    show(say(title), &markup);
}

/// An element whose contents are written again whenever they differ.
pub struct Region {
    selector: &'static str,
    shown: Option<String>,
}

impl Region {
    pub fn new(selector: &'static str) -> Self {
        Self { selector, shown: None }
    }

    pub fn show(&mut self, markup: Markup) {
        self.update(markup);
    }

    /// The same, and returns whether it differed.
    pub fn update(&mut self, markup: Markup) -> bool {
        let differs = self.shown.as_ref() != Some(&markup.0);
        if differs {
            dom::render(self.selector, &markup);
            self.shown = Some(markup.0);
        }
        differs
    }
}

/// Shows a message for a few seconds, and reads it to a screen reader.
pub fn toast(message: &str) {
    dom::render("#toast", &html! { p { (message) } });
}

/// Takes away a message that is no longer news.
pub fn clear_toast() {
    dom::write("#toast", "");
}

/// Reads a message to a screen reader.
pub fn announce(message: &str) {
    dom::write("#announcer", message);
}
