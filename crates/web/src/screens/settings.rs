//! Settings, key bindings, and moving the save.

use super::{Screen, button};
use crate::{
    devices::{Press, keycap},
    dom, files, icons,
    shell::{self, Shell},
    words::{self, fill, language, say},
};
use maud::{Markup, html};
use nearmiss_save::{Bindings, Command};
use nearmiss_stage::{Language, Text, sound::common};

#[derive(Default)]
struct SettingsScreen {
    /// The binding that waits for a press, counted along the table's rows.
    listening: Option<usize>,
    /// Its release must not click the button that has the focus.
    just_bound: Option<String>,
    /// Seconds for which the tune plays on, to judge its volume by.
    audition: f32,
}

pub fn open(shell: &mut Shell) -> Box<dyn Screen> {
    let screen = SettingsScreen::default();
    screen.show(shell);
    Box::new(screen)
}

pub fn save_buttons() -> Markup {
    html! {
        section.sheet {
            h2 { (say(&words::YOUR_SAVE)) }
            p { (say(&words::SAVE_NOTE)) }
            .buttons { (button("export", &icons::DOWNLOAD, &words::EXPORT)) (files::picker(&words::IMPORT)) }
        }
    }
}

pub fn export(shell: &mut Shell) {
    files::download("nearmiss.nmsave", &shell.save().export());
}

fn switch(action: &str, label: &Text, on: bool) -> Markup {
    html! {
        button.row id=(action) data-do=(action) role="switch" aria-checked=(if on { "true" } else { "false" }) {
            (say(label)) i {}
        }
    }
}

fn slider(action: &str, label: &Text, percent: u8) -> Markup {
    html! {
        label.row { (say(label)) input id=(action) type="range" data-do=(action) step="5" value=(percent.to_string()); }
    }
}

/// Each option is its value and its label.
fn choice(action: &str, label: &Text, options: &[(&str, &str)], chosen: &str) -> Markup {
    html! {
        .row role="group" aria-label=(say(label)) {
            (say(label))
            .buttons {
                @for (value, label) in options {
                    button.button id={ (action) "-" (value) } data-do=(action) value=(value)
                        aria-pressed=(if *value == chosen { "true" } else { "false" }) { (label) }
                }
            }
        }
    }
}

impl SettingsScreen {
    fn show(&self, shell: &Shell) {
        let settings = &shell.settings;
        let languages =
            [(Language::English.tag(), "English"), (Language::Chinese.tag(), "简体中文")];
        let speeds = [("100", "100%"), ("75", "75%"), ("50", "50%")];
        let body = html! {
            .columns {
                div {
                    section.sheet {
                        (choice("language", &words::LANGUAGE, &languages, language().tag()))
                        (switch("sound", &words::SOUND, !settings.muted))
                        (slider("music", &words::MUSIC, settings.music))
                        (slider("effects", &words::EFFECTS, settings.effects))
                        (switch("vibration", &words::VIBRATION, settings.vibration))
                        (switch("motion", &words::REDUCED_MOTION, shell.comfort.reduced_motion))
                        (switch("contrast", &words::HIGH_CONTRAST, shell.comfort.high_contrast))
                        (choice("speed", &words::GAME_SPEED, &speeds, &settings.speed.to_string()))
                        p { (say(&words::SPEED_NOTE)) }
                        @if shell::can_fill_screen() {
                            .buttons { (button("fullscreen", &icons::FULL_SCREEN, &words::FULL_SCREEN)) }
                        }
                    }
                }
                div { section.sheet { (self.bindings(&settings.bindings)) } }
            }
            (save_buttons())
        };
        super::show_page(&words::SETTINGS, body);
    }

    fn bindings(&self, bindings: &Bindings) -> Markup {
        html! {
            table.bindings {
                thead { tr {
                    th { (say(&words::CONTROLS)) } th colspan="2" { (say(&words::KEYS)) } th { (say(&words::GAMEPAD)) }
                } }
                @for command in Command::ALL {
                    tr {
                        th { (say(words::COMMANDS[command.index()])) }
                        @for slot in 0..Bindings::SLOTS {
                            @let index = command.index() * Bindings::SLOTS + slot;
                            @let (code, value) = (bindings.code(command, slot), index.to_string());
                            td { button.button.listening[self.listening == Some(index)] id={ "bind-" (value) } data-do="bind" value=(value) {
                                @if self.listening == Some(index) { (say(&words::PRESS_NOW)) }
                                @else if code.is_empty() { (say(&words::UNBOUND)) }
                                @else { (keycap(code)) }
                            } }
                        }
                    }
                }
            }
            .buttons { (button("defaults", &icons::RESTART, &words::RESTORE_DEFAULTS)) }
        }
    }

    fn bind(shell: &mut Shell, index: usize, code: &str) {
        let mut bindings = shell.settings.bindings.clone();
        let name = |command: Command| say(words::COMMANDS[command.index()]);
        match bindings.bind(Command::ALL[index / Bindings::SLOTS], index % Bindings::SLOTS, code) {
            Ok(None) => {}
            Ok(Some(other)) => dom::toast(&fill(&words::SWAPPED, &[&name(other)])),
            Err(other) => dom::toast(&fill(&words::ONLY_KEY, &[&name(other)])),
        }
        shell.change_settings(&|settings| settings.bindings = bindings.clone());
    }
}

impl Screen for SettingsScreen {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        self.audition -= seconds;
        if self.audition > 0.0 {
            shell.audio.continue_tune(nearmiss_games::CATALOGUE[0].tune, 1.0);
        }
        self.audition > 0.0
    }

    fn act(&mut self, shell: &mut Shell, action: &str, value: &str) {
        let (comfort, number) = (shell.comfort, value.parse().unwrap_or(0));
        self.listening =
            (action == "bind" && self.listening != Some(number.into())).then_some(number.into());
        shell.change_settings(&|settings| match action {
            "sound" => settings.muted ^= true,
            "music" => settings.music = number,
            "effects" => settings.effects = number,
            "vibration" => settings.vibration ^= true,
            "motion" => settings.reduced_motion = Some(!comfort.reduced_motion),
            "contrast" => settings.high_contrast = Some(!comfort.high_contrast),
            "speed" => settings.speed = number,
            "defaults" => settings.bindings = Bindings::default(),
            _ => {}
        });
        // Writing the page again would drop a slider that is being dragged.
        match action {
            "music" => self.audition = 1.5,
            "effects" => shell.audio.play(&common::PICKUP, 0.0),
            "export" => export(shell),
            _ => self.show(shell),
        }
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        if self.just_bound.as_ref() == Some(&press.code) && !press.is_fresh() {
            return true;
        }
        self.just_bound = None;
        if press.is_fresh() && press.command == Some(Command::Mute) && self.listening.is_none() {
            self.act(shell, "sound", "");
            return true;
        }
        let Some(index) = self.listening.take_if(|_| press.is_fresh()) else { return false };
        // Tab and Enter work the menus, so they cancel, as does a press on the other device.
        let fits = press.is_pad() == (index % Bindings::SLOTS == Bindings::PAD_SLOT);
        if fits && !["Tab", "Enter", Press::STICK, ""].contains(&press.code.as_str()) {
            Self::bind(shell, index, &press.code);
        }
        self.just_bound = Some(press.code.clone());
        self.show(shell);
        true
    }
}
