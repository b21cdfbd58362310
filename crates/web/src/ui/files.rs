//! Handing a file to the player, also where the browser downloads nothing.

use super::{
    action::{Common, Extra, code},
    toast,
    words::{self, say},
};
use crate::platform::{
    dom,
    files::{self, Downloads},
    focus, sharing, task,
};
use maud::html;

/// `as_text` gives the same as something that can be pasted.
pub fn offer(name: &str, bytes: &[u8], as_text: &dyn Fn() -> String) {
    let downloads = files::downloads(name);
    if downloads != Downloads::Fail {
        files::download(name, bytes);
    }
    let note = match downloads {
        Downloads::Work => return,
        Downloads::MayBeHeld => &words::DOWNLOAD_HELD,
        Downloads::Fail => &words::NO_DOWNLOADS,
    };
    let markup = html! {
        form.file data-do=(code(&Extra::CopyText)) {
            label { (name) br; (say(note)) textarea readonly rows="3" wrap="off" { (as_text()) } }
            .buttons {
                button.button.primary #copy-text { (say(&words::COPY_TEXT)) }
                button.button type="button" data-do=(code(&Common::CloseToast)) { (say(&words::CLOSE)) }
            }
        }
    };
    dom::render("#toast", &markup);
    focus::move_to("#copy-text");
}

pub fn offer_text(name: &str, text: &str) {
    offer(name, text.as_bytes(), &|| text.into());
}

/// Leaves the text selected if even that is refused.
pub fn copy_text(text: String) {
    task::spawn(async move {
        if sharing::copy_unseen(&text).await {
            toast(say(&words::TEXT_COPIED));
        } else {
            focus::select("#toast textarea");
        }
    });
}
