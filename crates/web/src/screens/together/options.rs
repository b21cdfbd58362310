//! What a host does between classes: finishing a match, and labelling, closing or moving the room.

use super::{Action, RoomAction};
use crate::ui::{
    action::code,
    icons,
    widgets::{button, tool},
    words::{self, say, together::*},
};
use maud::{Markup, html};
use nearmiss_api::rooms::View;
use nearmiss_client::together::HostAction;

/// Nothing, unless there is a match to finish.
pub fn finish_button(view: &View) -> Markup {
    html! {
        @if view.round.is_some() && !view.is_match_over {
            (button("finish", &Action::Host(HostAction::FinishMatch), &icons::TROPHY, &FINISH_MATCH))
        }
    }
}

/// For the lobby's heading.
pub fn buttons(view: &View) -> Markup {
    html! {
        (finish_button(view))
        @if view.is_match_over && !view.is_closed {
            (button("next-class", &Action::Host(HostAction::NewClass), &icons::PEOPLE, &NEW_CLASS))
        }
        @if view.rounds > 0 {
            (button("results", &Action::Room(RoomAction::Download), &icons::DOWNLOAD, &DOWNLOAD_RESULTS))
        }
        (button("room-options", &Action::Room(RoomAction::ShowOptions(true)), &icons::SETTINGS, &ROOM_OPTIONS))
    }
}

pub fn panel(view: &View) -> Markup {
    html! {
        section.panel role="dialog" aria-modal="true" aria-labelledby="options-title" {
            header {
                h2 #options-title { (say(&ROOM_OPTIONS)) }
                (tool("close-options", &Action::Room(RoomAction::ShowOptions(false)), &icons::CLOSE, &words::CLOSE))
            }
            form.named #label data-do=(code(&Action::Host(HostAction::Label))) {
                input #label-field type="text" value=(view.label) aria-label=(say(&LABEL)) placeholder=(say(&LABEL)) autocomplete="off";
                button.button #save-label { (say(&SAVE_LABEL)) }
            }
            (button("hand-over", &Action::Room(RoomAction::HandOver), &icons::SWAP, &HAND_OVER))
            p { (say(&HAND_OVER_NOTE)) }
            @if !view.is_closed {
                (button("new-class", &Action::Host(HostAction::NewClass), &icons::PEOPLE, &NEW_CLASS))
                p { (say(&NEW_CLASS_NOTE)) }
                (button("close-room", &Action::Host(HostAction::Close), &icons::LOCK, &CLOSE_ROOM))
                p { (say(&CLOSE_NOTE)) }
            }
        }
    }
}

/// In place of the invitation.
pub fn closed() -> Markup {
    html! {
        .closed {
            p.aside { (say(&CLOSED_FOR_HOST)) }
            button.button.primary #reopen-room data-do=(code(&Action::Host(HostAction::NewClass))) { (say(&REOPEN)) }
        }
    }
}
