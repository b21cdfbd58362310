//! A device's settings and key bindings.

use crate::Item;
use nearmiss_sim::Button;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// A language tag; `None` follows the browser.
    pub language: Option<String>,
    /// Volumes, from 0 to 100.
    pub music: u8,
    pub effects: u8,
    pub muted: bool,
    pub vibration: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
    pub high_contrast: Option<bool>,
    /// In percent of the usual speed. Slower runs are unranked.
    pub speed: u8,
    pub bindings: Bindings,
}

impl Item for Settings {
    const KIND: &'static str = "settings";
    const VERSION: u8 = 1;
}

impl Settings {
    pub const ID: &str = "all";

    /// Takes each setting that is at its default here and not in `other`, and returns how many.
    pub(crate) fn fill_from(&mut self, other: Self) -> usize {
        fn fill<T: PartialEq>(ours: &mut T, theirs: T, default: T) -> usize {
            if *ours != default || theirs == default {
                return 0;
            }
            *ours = theirs;
            1
        }
        let default = Self::default();
        fill(&mut self.language, other.language, default.language)
            + fill(&mut self.music, other.music, default.music)
            + fill(&mut self.effects, other.effects, default.effects)
            + fill(&mut self.muted, other.muted, default.muted)
            + fill(&mut self.vibration, other.vibration, default.vibration)
            + fill(&mut self.reduced_motion, other.reduced_motion, default.reduced_motion)
            + fill(&mut self.high_contrast, other.high_contrast, default.high_contrast)
            + fill(&mut self.speed, other.speed, default.speed)
            + fill(&mut self.bindings, other.bindings, default.bindings)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music: 60,
            effects: 80,
            muted: false,
            vibration: true,
            reduced_motion: None,
            high_contrast: None,
            speed: 100,
            bindings: Bindings::default(),
        }
    }
}

/// What a key or a gamepad's button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Play(Button),
    Pause,
    Restart,
    Mute,
}

impl Command {
    pub const ALL: [Self; 9] = [
        Self::Play(Button::Left),
        Self::Play(Button::Right),
        Self::Play(Button::Up),
        Self::Play(Button::Down),
        Self::Play(Button::Action),
        Self::Play(Button::Special),
        Self::Pause,
        Self::Restart,
        Self::Mute,
    ];

    pub fn index(self) -> usize {
        Self::ALL.iter().position(|&command| command == self).unwrap_or_default()
    }
}

/// For each command in turn, two keys and a gamepad button. A key is its physical position's
/// `KeyboardEvent.code`, a button is `Pad` and its number, and an empty slot is "".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings(Vec<String>);

impl Default for Bindings {
    fn default() -> Self {
        let rows = [
            ["ArrowLeft", "KeyA", "Pad14"],
            ["ArrowRight", "KeyD", "Pad15"],
            ["ArrowUp", "KeyW", "Pad12"],
            ["ArrowDown", "KeyS", "Pad13"],
            ["Space", "KeyZ", "Pad0"],
            ["KeyX", "Shift", "Pad1"],
            ["KeyP", "Escape", "Pad9"],
            ["KeyR", "", "Pad3"],
            ["KeyM", "", "Pad8"],
        ];
        Self(rows.into_iter().flatten().map(String::from).collect())
    }
}

impl Bindings {
    pub const SLOTS: usize = 3;
    pub const PAD_SLOT: usize = 2;

    pub fn command(&self, code: &str) -> Option<Command> {
        let slot = self.0.iter().position(|bound| bound == code && !code.is_empty())?;
        Command::ALL.get(slot / Self::SLOTS).copied()
    }

    pub fn code(&self, command: Command, slot: usize) -> &str {
        self.0.get(command.index() * Self::SLOTS + slot).map_or("", String::as_str)
    }

    /// Binds `code`. A slot that already had it gets this slot's old code, and its command is
    /// returned. Refuses, naming the command, if that would leave it with no key.
    pub fn bind(
        &mut self,
        command: Command,
        slot: usize,
        code: &str,
    ) -> Result<Option<Command>, Command> {
        let mut changed = self.clone();
        let target = command.index() * Self::SLOTS + slot;
        changed.0.resize(Command::ALL.len() * Self::SLOTS, String::new());
        match changed.0.iter().position(|bound| bound == code) {
            Some(taken) => changed.0.swap(taken, target),
            None => changed.0[target] = code.into(),
        }
        let displaced = self.command(code).filter(|&other| other != command);
        if let Some(other) = displaced
            && changed.code(other, 0).is_empty()
            && changed.code(other, 1).is_empty()
        {
            return Err(other);
        }
        *self = changed;
        Ok(displaced)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_is_taken_is_swapped() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(Command::Pause, 0, "KeyQ"), Ok(None));
        assert_eq!(bindings.command("KeyP"), None);
        assert_eq!(bindings.bind(Command::Pause, 0, "KeyR"), Ok(Some(Command::Restart)));
        assert_eq!(bindings.command("KeyR"), Some(Command::Pause));
        assert_eq!(bindings.command("KeyQ"), Some(Command::Restart));
    }

    #[test]
    fn no_command_is_left_without_a_key() {
        let mut bindings = Bindings::default();
        assert_eq!(bindings.bind(Command::Mute, 1, "KeyR"), Err(Command::Restart));
        assert_eq!(bindings, Bindings::default());
    }
}
