//! How to join a room: its QR code, its address and its code.

use super::{Action, RoomAction, around};
use crate::{
    platform::history,
    ui::{
        action::code,
        icons,
        widgets::button,
        words::{self, fill, say, together::*},
    },
};
use maud::{Markup, html};
use nearmiss_api::rooms::View;
use nearmiss_client::{
    route::Route,
    together::{HostAction, RemoteRoom},
};
use qrcodegen::{QrCode, QrCodeEcc};

/// In modules. A reader needs this much white around the code.
const QUIET: i32 = 4;

/// The link to a route, as other devices can open it if any can.
pub fn link(room: &RemoteRoom, route: &Route) -> String {
    let page = history::page_url();
    format!("{}{route}", room.site(&page).unwrap_or(page))
}

pub fn markup(room: &RemoteRoom, view: &View) -> Markup {
    let room_code = room.client.code;
    let sites = room.sites(&history::page_url());
    let site = room.site(&history::page_url());
    html! {
        .invitation.locked[view.is_locked] {
            (qr_code(&link(room, &Route::Room(room_code))))
            div {
                h2 { (say(if view.is_locked { &IS_LOCKED } else { &SCAN })) }
                @match &site {
                    Some(site) => p { (around(&OR_TYPE, &html! { b { (short(site)) } })) },
                    None => p { (say(&ALONE)) " " code { "nearmiss --bind 0.0.0.0:8080" } },
                }
                b.code #code aria-label=(fill(&ROOM, &[&room_code])) role="img" { (room_code.spaced()) }
            }
            .buttons {
                (button("copy", &Action::Room(RoomAction::CopyLink), &icons::LINK, &words::COPY_LINK))
                (lock_button(view))
                @if sites.len() > 1 {
                    select.button #site data-do=(code(&Action::Room(RoomAction::PickSite))) aria-label=(say(&ADDRESS)) title=(say(&ADDRESS)) {
                        @for other in &sites { option value=(other) selected[Some(other) == site.as_ref()] { (short(other)) } }
                    }
                }
            }
        }
    }
}

pub fn lock_button(view: &View) -> Markup {
    let action = Action::Host(HostAction::Lock(!view.is_locked));
    html! { button.button #lock data-do=(code(&action)) aria-pressed=(view.is_locked) { (icons::LOCK) span { (say(&LOCK)) } } }
}

/// As people type it.
fn short(site: &str) -> &str {
    site.trim_start_matches("http://").trim_start_matches("https://").trim_end_matches('/')
}

fn qr_code(link: &str) -> Markup {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else { return html! {} };
    let modules = (0..code.size().pow(2)).map(|it| (it % code.size(), it / code.size()));
    let dark: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let side = code.size() + 2 * QUIET;
    html! { svg.qr viewBox={ (-QUIET) " " (-QUIET) " " (side) " " (side) } role="img" aria-label=(link) { path d=(dark) {} } }
}
