//! How to join a room: its QR code, its address and its code.

use super::Action;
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
use nearmiss_api::rooms::Code;
use nearmiss_client::{route::Route, together::Guest};
use qrcodegen::{QrCode, QrCodeEcc};

/// In modules. A reader needs this much white around the code.
const QUIET: i32 = 3;

/// The page's address as other devices reach it, if they can.
fn site(guest: &Guest) -> Option<String> {
    let page = history::page_url();
    let host = page.split('/').nth(2).unwrap_or_default();
    let is_local =
        ["localhost", "127.", "[::1]", "0.0.0.0"].iter().any(|name| host.starts_with(name));
    if is_local { guest.addresses.as_ref()?.first().cloned() } else { Some(page) }
}

pub fn link(guest: &Guest, room: Code) -> String {
    format!("{}{}", site(guest).unwrap_or_else(history::page_url), Route::Room(room))
}

pub fn markup(guest: &Guest, room: Code, is_locked: bool) -> Markup {
    let site = site(guest);
    let short = site.as_deref().map(|site| {
        site.trim_start_matches("http://").trim_start_matches("https://").trim_end_matches('/')
    });
    html! {
        .invitation.locked[is_locked] {
            (qr_code(&link(guest, room)))
            div {
                h2 { (say(if is_locked { &IS_LOCKED } else { &SCAN })) }
                @match short {
                    Some(site) => {
                        @let (before, after) = say(&OR_TYPE).split_once("{0}").unwrap_or_default();
                        p { (before) b { (site) } (after) }
                    }
                    None => p { (say(&ALONE)) " " code { "nearmiss --bind 0.0.0.0:8080" } },
                }
                b.code #code aria-label=(fill(&ROOM, &[&room])) role="img" { (room.spaced()) }
            }
            .buttons {
                (button("copy", &Action::CopyLink, &icons::LINK, &words::COPY_LINK))
                button.button #lock data-do=(code(&Action::Lock(!is_locked))) aria-pressed=(is_locked) { (icons::LOCK) span { (say(&LOCK)) } }
            }
        }
    }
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
