//! A room before its lobby: a name to give, a question to answer, or why there is no way in.

use super::{Action, RoomAction, around, name};
use crate::{
    platform::focus,
    screens::Shell,
    ui::{
        self,
        action::{Common, code},
        icons, name_form,
        widgets::{button, link},
        words::{self, say, together::*},
    },
};
use maud::{Markup, html};
use nearmiss_api::rooms::Refusal;
use nearmiss_client::{route::Route, together::RoomClient};

pub fn show(shell: &mut Shell, title: &str, body: &Markup) {
    shell.audio.stop_loops();
    let markup = html! {
        .together.door {
            a href=(Route::Menu) { (icons::logo()) }
            section.sheet { h1.kind { (title) } (body) p #line role="status" {} }
        }
    };
    ui::show(title, &markup);
    // The last player's result is no news to the next.
    ui::announce("");
    focus::move_to(".door input, .door .primary");
}

pub fn connecting() -> Markup {
    html! { p { (say(&CONNECTING)) } progress aria-label=(say(&CONNECTING)) {} }
}

pub fn ended(cause: Refusal) -> Markup {
    html! {
        p role="alert" { (refusal(cause)) }
        .buttons {
            (link(&Route::Rooms, &icons::PEOPLE, &words::PLAY_TOGETHER))
            (button("reopen", &Common::Reopen, &icons::RESTART, &words::TRY_AGAIN))
        }
    }
}

pub fn closed() -> Markup {
    html! { p role="alert" { (say(&CLOSED)) } (link(&Route::Rooms, &icons::PEOPLE, &words::PLAY_TOGETHER)) }
}

pub fn elsewhere() -> Markup {
    html! { p role="alert" { (say(&SEAT_ELSEWHERE)) } (play_here()) }
}

pub fn play_here() -> Markup {
    html! { button.button.primary data-do=(code(&Action::Room(RoomAction::PlayHere))) { (icons::PLAY) (say(&words::PLAY_HERE)) } }
}

pub fn join(shell: &mut Shell, client: &RoomClient, is_locked: bool) -> Markup {
    html! {
        @if is_locked { p role="alert" { (say(&LOCKED)) } }
        @else { h2 { (say(&YOUR_NAME)) } (join_form(shell, client)) }
        @if !client.other_seats().is_empty() { .choices { (other_seats(client)) } }
    }
}

/// It offers the device's player's name, unless somebody has given up a seat here.
pub fn join_form(shell: &mut Shell, client: &RoomClient) -> Markup {
    let player = shell.tab.playing();
    let offered = match client.name() {
        "" if client.other_seats().is_empty() => shell.tab.player(player).name,
        name => name.into(),
    };
    name_form::form("join", &Action::Room(RoomAction::Join), &offered, &JOIN)
}

/// No answer has the focus, so that a key that is still held gives none.
pub fn asking(client: &RoomClient) -> Markup {
    html! {
        h2 { @if client.name().is_empty() { (say(&STILL_SAME)) } @else { (around(&STILL_YOU, &name(client.name()))) } }
        .choices {
            (button("carry-on", &Action::Room(RoomAction::CarryOn), &icons::CHECK, &YES_ME))
            (switch_button())
        }
    }
}

pub fn switch_button() -> Markup {
    button(
        "switch-seat",
        &Action::Room(RoomAction::Switch(true)),
        &icons::SWAP,
        &words::SWITCH_PLAYER,
    )
}

pub fn leave_button() -> Markup {
    button("leave-seat", &Action::Room(RoomAction::TakeSeat(None)), &icons::BACK, &LEAVE_SEAT)
}

pub fn switching(client: &RoomClient) -> Markup {
    html! {
        h2 { (say(&words::WHO_PLAYS)) }
        @if !client.name().is_empty() { p { (around(&SWITCH_NOTE, &name(client.name()))) } }
        @if client.view.as_ref().is_some_and(|view| view.is_locked) { p role="alert" { (say(&SWITCH_WHEN_LOCKED)) } }
        .choices {
            button.button.primary #new-player data-do=(code(&Action::Room(RoomAction::TakeSeat(None)))) { (icons::PLUS) (say(&words::NEW_PLAYER)) }
            (other_seats(client))
            (leave_button())
            (button("cancel", &Action::Room(RoomAction::Switch(false)), &icons::CLOSE, &words::CANCEL))
        }
    }
}

fn other_seats(client: &RoomClient) -> Markup {
    html! {
        @for other in client.other_seats() {
            button.button data-do=(code(&Action::Room(RoomAction::TakeSeat(Some(other.key))))) {
                (icons::PERSON) span { (around(&BACK_AS, &name(&other.name))) }
            }
        }
    }
}
