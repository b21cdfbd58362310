//! The screens, and which address opens which.

mod boards;
pub mod editor;
mod menu;
pub mod play;
mod progress;
mod settings;
#[cfg(feature = "bench")]
mod sprites;
pub mod watch;

use crate::{
    devices::{Pointer, Press},
    dom,
    icons::{self, Icon},
    later,
    route::Address,
    shell::Shell,
    words::{self, say},
};
use maud::{Markup, html};
use nearmiss_stage::Text;
use web_sys::KeyboardEvent;

/// What the app asks of whichever screen is showing.
pub trait Screen {
    /// Called for each frame, and once after any event. Returns whether it wants another.
    fn frame(&mut self, _: &mut Shell, _seconds: f32) -> bool {
        false
    }

    /// A control with this `data-do` and value was used.
    fn act(&mut self, _: &mut Shell, _action: &str, _value: &str) {}

    /// Returns whether the press was used.
    fn press(&mut self, _: &mut Shell, _: &Press) -> bool {
        false
    }

    /// A key went down with Ctrl, Alt or Cmd. Returns whether it was used.
    fn shortcut(&mut self, _: &mut Shell, _: &KeyboardEvent) -> bool {
        false
    }

    fn release_keys(&mut self) {}

    fn pointer(&mut self, _: &mut Shell, _: &Pointer) {}

    /// The room, or the screen's density, has changed.
    fn resize(&mut self) {}

    /// The player has looked away or is leaving, and may not come back.
    fn interrupt(&mut self, _: &mut Shell) {}

    /// Another tab has written to the save.
    fn note_other_tab(&mut self, _: &mut Shell) {}

    /// A file was picked or dropped. Returns whether it was for this screen.
    fn open_file(&mut self, _: &mut Shell, _bytes: &[u8]) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// By a link.
    Fresh,
    /// By a reload, back or forward: a run that was left here comes back.
    Return,
}

/// A screen, or the reason in words why it cannot open.
pub type Opened = Result<Box<dyn Screen>, String>;

pub fn open(shell: &mut Shell, address: &Address, arrival: Arrival) -> Box<dyn Screen> {
    let address = &crate::embed::confine(address);
    or_message(match address.path()[..] {
        [] => Ok(menu::open(shell)),
        ["play" | "daily" | "race", ..] => play::open(shell, address, arrival),
        _ => later::loaded().map_or_else(|| Ok(wait()), |later| (later.open_page)(shell, address)),
    })
}

/// The screens that load later.
pub fn open_page(shell: &mut Shell, address: &Address) -> Opened {
    match address.path()[..] {
        ["watch", ..] => watch::open_link(&address.0),
        ["progress", ref which @ ..] => progress::open(shell, which),
        #[cfg(feature = "bench")]
        ["sprites"] => Ok(sprites::open()),
        ["boards", ..] => boards::open(shell, address),
        ["run", id, how @ ("watch" | "race")] => boards::open_run(id, how),
        ["editor", ..] => editor::open(shell, address),
        ["settings"] => Ok(settings::open(shell)),
        _ => Err(not_found()),
    }
}

/// Stands in for a screen until its code has arrived.
fn wait() -> Box<dyn Screen> {
    show_page(&words::LOADING, html! { progress #waiting aria-label=(say(&words::LOADING)) {} });
    later::with(Box::new(|app, _| {
        if dom::find("#waiting").is_some() {
            app.navigate(Arrival::Return);
        }
    }));
    Box::new(Message)
}

pub fn not_found() -> String {
    say(&words::NOT_FOUND).into()
}

struct Message;

impl Screen for Message {}

pub fn or_message(opened: Opened) -> Box<dyn Screen> {
    opened.unwrap_or_else(|cause| {
        let body = html! {
            section.sheet.message {
                p role="alert" { (cause) }
                .buttons {
                    a.button.primary href="#/" { (say(&words::MENU)) }
                    (crate::files::picker(&words::OPEN_REPLAY))
                }
            }
        };
        show_page(&words::CANNOT_OPEN, body);
        Box::new(Message)
    })
}

/// Replaces the whole screen.
pub fn show(title: &str, markup: Markup) {
    dom::document().set_title(&[title, " · Nearmiss"].concat());
    dom::render("main", markup);
    if dom::focus_is("main *") {
        return;
    }
    dom::focus("main");
}

/// A screen of text and controls, under a heading with a way back.
pub fn show_page(title: &Text, body: Markup) {
    let markup = html! {
        .page {
            header.heading {
                button.tool #back data-do="back" aria-label=(say(&words::BACK)) { (icons::BACK) }
                h1 { (say(title)) }
                a href="#/" { (icons::logo()) }
            }
            (body)
        }
    };
    show(say(title), markup);
    crate::canvas::paint_emblems();
}

pub fn button(action: &str, icon: &Icon, label: &Text) -> Markup {
    html! { button.button id=(action) data-do=(action) { (icon) span { (say(label)) } } }
}

/// One of a row of links to the same screen.
pub fn tab(address: &str, current: bool, label: Markup) -> Markup {
    html! { a.button href=(address) aria-current=[current.then_some("page")] { (label) } }
}

pub fn emblem(entry: &nearmiss_games::Entry) -> Markup {
    html! { canvas.emblem data-emblem=(entry.id) aria-hidden="true" {} }
}

/// Figures under their names.
pub fn figures(figures: &[(&Text, String)]) -> Markup {
    html! { dl.story { @for (name, figure) in figures { div { dt { (say(name)) } dd { (figure) } } } } }
}

/// The highest medal that `score` earns, if any.
pub fn medal(mode: &nearmiss_games::Mode, score: u32) -> Markup {
    html! { @if let Some(rank) = mode.medals.iter().rposition(|&target| score >= target) { (medal_icon(rank)) } }
}

pub fn medal_icon(rank: usize) -> Markup {
    let class = ["medal bronze", "medal silver", "medal gold"][rank];
    html! {
        span class=(class) role="img" aria-label=(say(words::MEDALS[rank])) {
            @if rank == 2 { (icons::STAR) } @else { (icons::MEDAL) }
        }
    }
}
