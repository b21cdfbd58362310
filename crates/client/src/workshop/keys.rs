//! Whose key it is in the workshop, where the game and the sliders want the same ones.

use crate::devices::{Focus, Press};
use nearmiss_save::Command;
use nearmiss_sim::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkshopKey {
    /// It does what it does on any page.
    Unused,
    /// It is one of the game's, but the control that has the focus needs it.
    ForControl,
    ForGame,
    Step {
        forward: bool,
    },
    PauseOrResume,
    Replay,
    /// A gamepad has no Tab, so its pause button leads to the numbers and back.
    ToNumbers,
    ToGame,
}

impl WorkshopKey {
    pub fn of(press: &Press) -> Self {
        let is_editing_number = press.focus == Focus::Stepper && !press.is_pad();
        if is_editing_number && press.down {
            return Self::Unused;
        }
        match (press.code.as_str(), press.command) {
            ("Comma", _) => Self::Step { forward: false },
            ("Period", _) => Self::Step { forward: true },
            ("Escape" | "Shift", _) if press.down => Self::Unused,
            (_, Some(Command::Pause)) if press.is_fresh() => Self::of_pause(press),
            (_, Some(Command::Restart)) => Self::Replay,
            (_, Some(Command::Play(button))) if is_for_control(press, button) => Self::ForControl,
            (_, Some(Command::Play(_))) => Self::ForGame,
            _ => Self::Unused,
        }
    }

    fn of_pause(press: &Press) -> Self {
        if !press.is_pad() {
            Self::PauseOrResume
        } else if press.focus == Focus::Page {
            Self::ToNumbers
        } else {
            Self::ToGame
        }
    }
}

fn is_for_control(press: &Press, button: Button) -> bool {
    match press.focus {
        Focus::Page => false,
        Focus::Slider => press.is_pad() || press.arrow().is_some(),
        _ => press.is_pad() || button == Button::Action,
    }
}
