//! The settings' markup.

use super::Action;
use crate::{
    platform::device,
    screens::Shell,
    ui::{
        action::{self, Common, Extra, code},
        icons, players,
        widgets::{button, keycap, picker},
        words::{self, fill, say},
    },
};
use maud::{Markup, html};
use nearmiss_client::{Tab, devices::Slot};
use nearmiss_save::{Bindings, Command};
use nearmiss_stage::{Language, Text};

/// `listening` is the binding that waits for a press.
pub fn all(shell: &Shell, listening: Option<Slot>) -> Markup {
    html! {
        div {
            section.sheet { (preferences(shell)) }
            section.sheet {
                .buttons { (button("defaults", &Action::RestoreAll, &icons::RESTART, &words::RESTORE_DEFAULTS)) }
                p { (say(&words::RESTORE_NOTE)) }
            }
        }
        div { section.sheet { (bindings(shell, listening)) } }
    }
}

pub fn save_sheet(tab: &mut Tab) -> Markup {
    let playing = tab.playing();
    let is_shared = tab.players().len() > 1;
    html! {
        section.sheet {
            h2 { (say(&words::YOUR_SAVE)) }
            p { (say(&words::SAVE_NOTE)) }
            @if is_shared { p { (fill(&words::EXPORT_NOTE, &[&players::name(&tab.player(playing))])) } }
            .buttons {
                (button("export", &Extra::Export(Some(playing)), &icons::DOWNLOAD, &words::EXPORT))
                (picker(&words::IMPORT))
                @if is_shared { (button("export-all", &Extra::Export(None), &icons::PEOPLE, &words::EXPORT_ALL)) }
            }
            form.named data-do=(code(&Extra::OpenText)) {
                textarea rows="1" wrap="off" aria-label=(say(&words::PASTE_HERE)) placeholder=(say(&words::PASTE_HERE)) spellcheck="false" {}
                button.button { (say(&words::OPEN_TEXT)) }
            }
        }
    }
}

fn preferences(shell: &Shell) -> Markup {
    let settings = shell.tab.settings();
    let comfort = shell.comfort;
    let languages = [
        (None, say(&words::AUTOMATIC)),
        (Some(Language::English.tag()), "English"),
        (Some(Language::Chinese.tag()), "简体中文"),
    ];
    html! {
        (choices(&words::LANGUAGE, &html! {
            @for (tag, name) in languages {
                @let id = format!("language-{}", tag.unwrap_or("automatic"));
                (choice(&id, &Common::Language(tag.map(String::from)), name, settings.language.as_deref() == tag))
            }
        }))
        (switch("sound", &Common::Mute, &words::SOUND, !settings.muted))
        (slider("music", &Action::Music, &words::MUSIC, settings.music))
        (slider("effects", &Action::Effects, &words::EFFECTS, settings.effects))
        @if device::can_vibrate() {
            (switch("vibration", &Action::Vibration(!settings.vibration), &words::VIBRATION, settings.vibration))
        }
        (automatic_switch("motion", Action::ReducedMotion, &words::REDUCED_MOTION, settings.reduced_motion, comfort.reduced_motion))
        (automatic_switch("contrast", Action::HighContrast, &words::HIGH_CONTRAST, settings.high_contrast, comfort.high_contrast))
        p { (say(&words::AUTOMATIC_NOTE)) }
        (choices(&words::GAME_SPEED, &html! {
            @for speed in [100, 75, 50] {
                (choice(&format!("speed-{speed}"), &Action::Speed(speed), &format!("{speed}%"), settings.speed == speed))
            }
        }))
        p { (say(&words::SPEED_NOTE)) }
        @if device::can_fill_screen() {
            .buttons { (button("fullscreen", &Common::FullScreen, &icons::FULL_SCREEN, &words::FULL_SCREEN)) }
        }
    }
}

fn switch(id: &str, action: &impl action::Action, label: &Text, on: bool) -> Markup {
    html! { button.row id=(id) data-do=(code(action)) role="switch" aria-checked=(on) { (say(label)) i {} } }
}

/// A switch that follows the system while nothing is `chosen`.
fn automatic_switch(
    id: &str,
    action: fn(Option<bool>) -> Action,
    label: &Text,
    chosen: Option<bool>,
    on: bool,
) -> Markup {
    // Leaving automatic keeps the switch as it stands.
    let toggle = action(if chosen.is_none() { Some(on) } else { None });
    html! {
        .row {
            (switch(id, &action(Some(!on)), label, on))
            button.button id={ (id) "-automatic" } data-do=(code(&toggle)) aria-pressed=(chosen.is_none()) aria-describedby=(id) {
                (say(&words::AUTOMATIC))
            }
        }
    }
}

fn slider(id: &str, action: &Action, label: &Text, percent: u8) -> Markup {
    html! {
        label.row { (say(label)) input id=(id) type="range" data-do=(code(action)) step="5" value=(percent); }
    }
}

fn choices(label: &Text, options: &Markup) -> Markup {
    html! { .row.wraps role="group" aria-label=(say(label)) { (say(label)) .buttons { (options) } } }
}

fn choice(id: &str, action: &impl action::Action, label: &str, is_chosen: bool) -> Markup {
    html! { button.button id=(id) data-do=(code(action)) aria-pressed=(is_chosen) { (label) } }
}

fn bindings(shell: &Shell, listening: Option<Slot>) -> Markup {
    html! {
        table.bindings {
            thead { tr {
                th { (say(&words::CONTROLS)) } th colspan="2" { (say(&words::KEYS)) } th { (say(&words::GAMEPAD)) }
            } }
            @for (row, command) in Command::ALL.into_iter().enumerate() {
                tr {
                    th { (words::command(command)) }
                    @for column in 0..Bindings::SLOTS {
                        @let slot = Slot { row, column };
                        @let bound = shell.tab.settings().bindings.code(command, column);
                        td { button.button.listening[listening == Some(slot)] id={ "bind-" (row) "-" (column) } data-do=(code(&Action::Bind(slot))) {
                            @if listening == Some(slot) { (say(&words::PRESS_NOW)) }
                            @else if bound.is_empty() { (say(&words::UNBOUND)) }
                            @else { (keycap(&shell.keycaps.cap(bound))) }
                        } }
                    }
                }
            }
        }
        p { (say(&words::BINDING_NOTE)) }
        .buttons { (button("default-keys", &Action::RestoreBindings, &icons::RESTART, &words::RESTORE_KEYS)) }
    }
}
