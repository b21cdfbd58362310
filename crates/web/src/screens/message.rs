//! Screens that only say something: that another is on its way, or why it cannot open.

use super::{Screen, Shell, screen::ActionHandler};
use crate::ui::{
    self,
    action::Common,
    icons, widgets,
    words::{self, say},
};
use maud::html;
use nearmiss_client::route::Route;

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

pub fn refusal(cause: &str, is_temporary: bool) {
    let body = html! {
        section.sheet.message {
            p role="alert" { (cause) }
            .buttons {
                a.button.primary href=(Route::Menu) { (say(&words::MENU)) }
                @if is_temporary { (widgets::button("reopen", &Common::Reopen, &icons::RESTART, &words::TRY_AGAIN)) }
                @else { (widgets::picker(&words::OPEN_REPLAY)) }
            }
        }
    };
    ui::show_page(&words::CANNOT_OPEN, &body);
}
