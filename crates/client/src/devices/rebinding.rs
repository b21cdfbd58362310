//! Binding a command to the next key or button that is pressed.

use super::Press;
use crate::Tab;
use nearmiss_save::{Bindings, Command};
use serde::{Deserialize, Serialize};

/// One cell of the table of bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    /// An index into [`Command::ALL`].
    pub row: usize,
    pub column: usize,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Rebound {
    Done,
    Cancelled,
    /// The key was in use for this command, which now has the slot's old one.
    Swapped(Command),
    /// The key is the only one of this command, so nothing changed.
    OnlyKeyOf(Command),
}

#[derive(Default)]
pub struct Rebinding {
    listening: Option<Slot>,
    /// The press that ended the listening. Its repeats and its release must do nothing more.
    spent: Option<String>,
}

impl Rebinding {
    pub fn listening(&self) -> Option<Slot> {
        self.listening
    }

    /// Listens for this slot's new key, or stops if it was.
    pub fn toggle(&mut self, slot: Slot) {
        self.listening = if self.listening == Some(slot) { None } else { Some(slot) };
    }

    pub fn cancel(&mut self) {
        self.listening = None;
    }

    /// Whether this is still the press that was bound.
    pub fn is_spent(&self, press: &Press) -> bool {
        self.spent.as_ref() == Some(&press.code) && !press.is_fresh()
    }

    /// `None` if no slot was waiting for this press.
    pub fn press(&mut self, tab: &mut Tab, press: &Press) -> Option<Rebound> {
        self.spent = None;
        if !press.is_fresh() {
            return None;
        }
        let Slot { row, column } = self.listening.take()?;
        self.spent = Some(press.code.clone());
        // These work the menus, so they cancel, as does a press on the other device.
        let is_reserved = ["Escape", "Tab", "Enter", Press::STICK, ""].contains(&&*press.code);
        if is_reserved || press.is_pad() != (column == Bindings::PAD_SLOT) {
            return Some(Rebound::Cancelled);
        }
        let command = Command::ALL[row];
        Some(match tab.change_settings(|it| it.bindings.bind(command, column, &press.code)) {
            Ok(None) => Rebound::Done,
            Ok(Some(other)) => Rebound::Swapped(other),
            Err(other) => Rebound::OnlyKeyOf(other),
        })
    }
}
