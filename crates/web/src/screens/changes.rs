//! Saying what was changed in a changed game. The numbers' names come with the workshop's download,
//! so a screen leaves a place for them, which is filled when they arrive.

use super::{Shell, workshop};
use crate::platform::dom;
use maud::{Markup, html};
use nearmiss_sim::Setup;

parts! {
    workshop: pub fn describe(game: &'static str, changes: String) -> String {
        workshop::describe(game, &changes)
    }
}

/// It takes no room while it is empty.
pub fn place() -> Markup {
    html! { span #changes {} }
}

/// Call after [`place`] has been written. `level` is the run's.
pub fn show(shell: &Shell, game: &'static str, level: &[u8]) {
    let Some(changes) = Setup::changes_in(level) else { return };
    let visit = shell.navigation.visit;
    shell.when(describe(game, changes.into()), move |page, text| {
        if page.shell.navigation.visit == visit
            && let Ok(text) = text
            && dom::find("#changes").is_some()
        {
            dom::write("#changes", &text);
            // Its card has grown.
            page.screen.resize();
        }
    });
}
