//! Copying a link.

use super::{
    toast,
    words::{self, say},
};
use crate::platform::{dom, focus, sharing, task};
use maud::html;
use nearmiss_client::share::Link;

/// Copies a link, or shows it to be copied by hand where the page has no clipboard.
pub fn copy(Link { url, is_whole }: Link) {
    task::spawn(async move {
        if sharing::copy(&url).await {
            return toast(say(if is_whole {
                &words::LINK_COPIED
            } else {
                &words::SHORT_LINK_COPIED
            }));
        }
        let markup = html! {
            label.copy {
                (say(&words::COPY_BY_HAND)) " " @if !is_whole { (say(&words::SHORT_LINK_SHARED)) }
                input type="text" readonly value=(url);
            }
        };
        dom::render("#toast", &markup);
        focus::select("#toast input");
    });
}

/// The same for a few lines of text.
pub fn copy_result(lines: String) {
    task::spawn(async move {
        if sharing::copy(&lines).await {
            return toast(say(&words::RESULT_COPIED));
        }
        dom::render(
            "#toast",
            &html! { label.copy { (say(&words::COPY_BY_HAND)) textarea readonly rows="3" { (lines) } } },
        );
        focus::select("#toast textarea");
    });
}
