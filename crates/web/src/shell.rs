//! What every screen shares: the save, the settings, the sound and the device in hand.

use crate::{
    audio::Audio,
    devices::Device,
    dom,
    storage::LocalStore,
    words::{self, say},
};
use nearmiss_save::{Item, Save, Settings, WriteError};
use nearmiss_sim::Vec2;
use nearmiss_stage::{Comfort, Impact, Language};
use wasm_bindgen::JsValue;

const SETTINGS_ID: &str = "all";

pub struct Shell {
    save: Save,
    /// Whether another tab has written since the runs were read.
    save_is_stale: bool,
    pub settings: Settings,
    pub comfort: Comfort,
    pub audio: Audio,
    pub device: Device,
    /// A gamepad's stick, past its dead zone.
    pub stick: Vec2,
}

impl Shell {
    pub fn new() -> Self {
        let mut shell = Self {
            save: Save::open(Box::new(LocalStore::open())),
            save_is_stale: false,
            settings: Settings::default(),
            comfort: Comfort::default(),
            audio: Audio::default(),
            device: Device::Keys,
            stick: Vec2::ZERO,
        };
        shell.use_device(if dom::media("(pointer: coarse)") {
            Device::Touch
        } else {
            Device::Keys
        });
        shell.load_settings();
        shell
    }

    /// The save, with whatever other tabs have added.
    pub fn save(&mut self) -> &mut Save {
        if std::mem::take(&mut self.save_is_stale) {
            self.save.reload();
        }
        &mut self.save
    }

    pub fn note_other_tab(&mut self) {
        self.save_is_stale = true;
        self.load_settings();
    }

    /// Stores an item, and tells the player if that fails.
    pub fn keep(&mut self, id: &str, item: &impl Item) {
        report(self.save().write(id, item));
    }

    pub fn load_settings(&mut self) {
        self.settings = self.save.items.read(SETTINGS_ID).unwrap_or_default();
        self.apply_settings();
    }

    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings);
        self.apply_settings();
        self.keep(SETTINGS_ID, &self.settings.clone());
    }

    pub fn apply_settings(&mut self) {
        let settings = &self.settings;
        let tag = settings.language.clone().or_else(|| dom::window().navigator().language());
        let is_chinese = tag.is_some_and(|tag| tag.starts_with("zh"));
        words::set_language(if is_chinese { Language::Chinese } else { Language::English });
        self.comfort = Comfort {
            reduced_motion: settings
                .reduced_motion
                .unwrap_or(dom::media("(prefers-reduced-motion)")),
            high_contrast: settings.high_contrast.unwrap_or(dom::media("(prefers-contrast: more)")),
        };
        let volume = |percent: u8| if settings.muted { 0.0 } else { f32::from(percent) / 100.0 };
        self.audio.set_volumes(volume(settings.music), volume(settings.effects));

        let page = dom::get("html");
        dom::set(&page, "lang", words::language().tag());
        for (class, on) in [
            ("muted", settings.muted),
            ("reduced-motion", self.comfort.reduced_motion),
            ("high-contrast", self.comfort.high_contrast),
        ] {
            let _ = page.class_list().toggle_with_force(class, on);
        }
    }

    pub fn toggle_mute(&mut self) {
        self.change_settings(&|settings| settings.muted ^= true);
        dom::announce(say(if self.settings.muted { &words::SOUND_OFF } else { &words::SOUND_ON }));
    }

    /// The page shows the controls of the device that was used last.
    pub fn use_device(&mut self, device: Device) {
        if std::mem::replace(&mut self.device, device) != device {
            dom::set(&dom::get("html"), "data-device", device.name());
        }
    }

    pub fn buzz(&self, impact: Impact) {
        if self.settings.vibration && self.device == Device::Touch && has_had_gesture() {
            let milliseconds = if impact == Impact::Heavy { 70 } else { 15 };
            dom::try_call(&dom::window().navigator(), "vibrate", &milliseconds.into());
        }
    }
}

/// Whether the browser would allow sound and vibration, which it otherwise refuses with a warning.
pub fn has_had_gesture() -> bool {
    let activation = dom::property(&dom::window().navigator(), "userActivation");
    activation.is_undefined() || dom::property(&activation, "hasBeenActive").is_truthy()
}

/// Tells the player if something could not be saved.
pub fn report(written: Result<(), WriteError>) {
    if let Err(error) = written {
        dom::toast(say(match error {
            WriteError::Full => &words::STORE_FULL,
            WriteError::Denied => &words::STORE_DENIED,
            WriteError::Newer => &words::STORE_NEWER,
        }));
    }
}

pub fn can_fill_screen() -> bool {
    dom::property(&dom::document(), "fullscreenEnabled").is_truthy()
}

pub fn toggle_fullscreen() {
    let asked = if dom::document().fullscreen_element().is_some() {
        dom::try_call(&dom::document(), "exitFullscreen", &JsValue::UNDEFINED)
    } else {
        dom::try_call(&dom::get("html"), "requestFullscreen", &JsValue::UNDEFINED)
    };
    crate::app::when(&asked.unwrap_or_default(), |_, done| {
        if done.is_none() {
            dom::toast(say(&words::NO_FULL_SCREEN));
        }
    });
}
