//! Settings, key bindings, and moving the save.

mod people;
mod sheets;

pub use sheets::save_sheet;

use super::{Opened, Screen, Shell, screen::ActionHandler};
use crate::ui::{
    self, Region, action,
    words::{self, fill, say},
};
use maud::html;
use nearmiss_client::devices::{Press, Rebinding, Rebound, Slot};
use nearmiss_games::LISTINGS;
use nearmiss_save::{Bindings, Settings};
use nearmiss_stage::sound::common;
use people::People;
use serde::{Deserialize, Serialize};

/// How long the tune plays on after its volume is set, to judge that by.
const AUDITION_SECONDS: f32 = 1.5;

#[derive(Serialize, Deserialize)]
enum Action {
    /// To the slider's value.
    Music,
    Effects,
    Vibration(bool),
    /// `None` follows the system.
    ReducedMotion(Option<bool>),
    HighContrast(Option<bool>),
    Speed(u8),
    Bind(Slot),
    RestoreBindings,
    RestoreAll,
    People(people::Action),
}

impl action::Action for Action {}

struct SettingsScreen {
    rebinding: Rebinding,
    sheets: Region,
    people: People,
    people_sheets: Region,
    save_sheet: Region,
    /// The seconds for which a tune plays on.
    audition: f32,
}

pub fn open(shell: &mut Shell) -> Opened {
    let rebinding = Rebinding::default();
    let sheets = Region::new("#choices");
    ui::use_styles(ui::RECORDS_STYLES);
    ui::show_page(&words::SETTINGS, &html! { .columns #choices {} .columns #people {} #save {} });
    let people = People::default();
    let people_sheets = Region::new("#people");
    let mut screen = SettingsScreen {
        rebinding,
        sheets,
        people,
        people_sheets,
        save_sheet: Region::new("#save"),
        audition: 0.0,
    };
    screen.note_change(shell);
    Ok(Box::new(screen))
}

impl SettingsScreen {
    fn show(&mut self, shell: &Shell) {
        self.sheets.show(sheets::all(shell, self.rebinding.listening()));
    }
}

impl ActionHandler for SettingsScreen {
    type Action = Action;

    fn act(&mut self, shell: &mut Shell, action: Action, value: &str) {
        let percent = value.parse().unwrap_or(0);
        if !matches!(action, Action::Bind(_)) && self.rebinding.listening().is_some() {
            self.rebinding.cancel();
            self.show(shell);
        }
        match action {
            // Writing the page again would drop a slider that is being dragged.
            Action::Music => {
                self.audition = AUDITION_SECONDS;
                return shell.change_settings(|settings| settings.music = percent);
            }
            Action::Effects => {
                shell.change_settings(|settings| settings.effects = percent);
                return shell.audio.play(&common::PICKUP, 0, 0.0);
            }
            Action::Vibration(on) => shell.change_settings(|settings| settings.vibration = on),
            Action::ReducedMotion(on) => {
                shell.change_settings(|settings| settings.reduced_motion = on)
            }
            Action::HighContrast(on) => {
                shell.change_settings(|settings| settings.high_contrast = on)
            }
            Action::Speed(speed) => shell.change_settings(|settings| settings.speed = speed),
            Action::Bind(slot) => self.rebinding.toggle(slot),
            Action::RestoreBindings => {
                shell.change_settings(|settings| settings.bindings = Bindings::default());
                ui::toast(say(&words::KEYS_RESTORED));
            }
            Action::People(action) => {
                self.people.act(shell, action, value, |it| self.people_sheets.show(it));
                self.save_sheet.show(save_sheet(&mut shell.tab));
            }
            Action::RestoreAll => {
                shell.change_settings(|settings| *settings = Settings::default());
                ui::toast(say(&words::RESTORED));
                shell.reopen();
            }
        }
        self.show(shell);
    }
}

impl Screen for SettingsScreen {
    fn frame(&mut self, shell: &mut Shell, seconds: f32) -> bool {
        self.audition -= seconds;
        if self.audition > 0.0 {
            shell.audio.continue_tune(LISTINGS[0].id, 1.0, Default::default());
        }
        self.audition > 0.0
    }

    fn press(&mut self, shell: &mut Shell, press: &Press) -> bool {
        if self.rebinding.is_spent(press) {
            return true;
        }
        match self.rebinding.press(&mut shell.tab, press) {
            None => return false,
            Some(Rebound::Done | Rebound::Cancelled) => {}
            Some(Rebound::Swapped(other)) => {
                ui::toast(&fill(&words::SWAPPED, &[&words::command(other)]))
            }
            Some(Rebound::OnlyKeyOf(other)) => {
                ui::toast(&fill(&words::ONLY_KEY, &[&words::command(other)]))
            }
        }
        self.show(shell);
        true
    }

    fn note_change(&mut self, shell: &mut Shell) {
        self.people_sheets.show(self.people.sheets(&mut shell.tab));
        self.save_sheet.show(save_sheet(&mut shell.tab));
        self.show(shell);
    }
}
