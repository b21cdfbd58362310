//! Screens that only say something: that another is on its way, or why it cannot open.

use super::{Screen, Shell, screen::ActionHandler};
use crate::ui::{
    self,
    action::Common,
    icons, widgets,
    words::{self, say},
};
use maud::html;
use nearmiss_client::route::{Route, RouteError};

pub struct Message;

impl ActionHandler for Message {
    type Action = ();

    fn act(&mut self, _: &mut Shell, (): (), _: &str) {}
}

impl Screen for Message {}

pub fn loading() {
    let loading = say(&words::LOADING);
    let markup = html! {
        .splash.waiting { h1 { (icons::logo()) } progress aria-label=(loading) {} }
    };
    ui::show(loading, &markup);
}

/// For when not even the code that says what is wrong can be had.
pub fn not_loaded() {
    let markup = html! {
        .splash {
            h1 { (icons::logo()) }
            p role="alert" { (say(&words::DOWNLOAD_FAILED)) }
            (widgets::button("reopen", &Common::Reopen, &icons::RESTART, &words::TRY_AGAIN))
        }
    };
    ui::show(say(&words::CANNOT_OPEN), &markup);
}

pub fn refusal(error: &RouteError) {
    let body = html! {
        section.sheet.message {
            p role="alert" { (words::refusal(error)) }
            .buttons {
                a.button.primary href=(Route::Menu) { (say(&words::MENU)) }
                @if error.is_temporary() { (widgets::button("reopen", &Common::Reopen, &icons::RESTART, &words::TRY_AGAIN)) }
                @else { (widgets::picker(&words::OPEN_REPLAY)) }
            }
        }
    };
    ui::use_styles("");
    ui::show_page(&words::CANNOT_OPEN, &body);
}
