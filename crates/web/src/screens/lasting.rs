//! Asking the browser to keep the save, and saying once if it will not.

use super::Shell;
use crate::{
    platform::{
        dom,
        storage::{self, WebStore},
    },
    ui::{
        action::Extra,
        icons,
        widgets::button,
        words::{self, say},
    },
};
use maud::html;
use nearmiss_save::Store;
use nearmiss_stage::Text;

const NOTICE_KEY: &str = "may-not-last";

/// Call from a screen that has a `#lasting`.
pub fn ask(shell: &mut Shell) {
    if shell.is_storage_denied {
        return warn(shell, &words::NOTHING_IS_SAVED);
    }
    // A first run is too little to lose, and its result is no place for a warning.
    let save = shell.tab.save();
    let has_little = save.runs().len() <= 1 && save.mazes().is_empty();
    if has_little || shell.has_asked_to_persist {
        return;
    }
    shell.has_asked_to_persist = true;
    shell.when(storage::persist(), |page, will_last| {
        let mut notices = WebStore::notices();
        if !will_last && notices.get(NOTICE_KEY).is_none() && dom::find("#lasting").is_some() {
            warn(&mut page.shell, &words::MAY_NOT_LAST);
            // Where this cannot be stored, it is said once a visit.
            let _ = notices.set(NOTICE_KEY, "");
        }
    });
}

fn warn(shell: &mut Shell, warning: &Text) {
    let own_save = Extra::Export(Some(shell.tab.playing()));
    let export = button("keep-copy", &own_save, &icons::DOWNLOAD, &words::EXPORT);
    dom::render("#lasting", &html! { p role="status" { (say(warning)) } (export) });
}
