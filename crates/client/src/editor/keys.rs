//! What keys and gamepads do in the editor.

use super::TOOLS;
use crate::devices::{Focus, Press};
use nearmiss_save::Command;
use nearmiss_sim::{Button, IVec2, Input, Vec2};

/// A gamepad's direction repeats after this many seconds, and then at this interval.
const REPEAT_DELAY: f32 = 0.3;
const REPEAT_INTERVAL: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Paint,
    Erase,
    /// A key that paints or erases is still down, or has come up.
    Hold,
    Lift,
    Step(IVec2),
    StopStepping,
    /// Move the focus into the maze, or out of it.
    EnterOrLeave,
    Zoom {
        closer: bool,
    },
    /// Take the tool with this index.
    Tool(usize),
    Undo,
    Redo,
}

impl Key {
    /// `tool` is the one in hand.
    pub fn of(press: &Press, tool: usize) -> Option<Self> {
        let is_drawing = press.focus == Focus::Drawing;
        let button = match press.code.as_str() {
            "Enter" => Some(Button::Action),
            "Delete" | "Backspace" => Some(Button::Special),
            // It is on its way to Shift+Tab or Ctrl+Shift+Z.
            "Shift" => None,
            _ => press.button(),
        };
        if !press.down {
            return match button? {
                Button::Action | Button::Special => Some(Self::Lift),
                _ => Some(Self::StopStepping),
            };
        }
        let is_in_field = matches!(press.focus, Focus::Text { .. } | Focus::Stepper);
        if is_in_field && !press.is_pad() {
            return None;
        }
        Some(match button {
            Some(_) if !is_drawing => return None,
            Some(Button::Action | Button::Special) if press.repeat => Self::Hold,
            Some(Button::Action) => Self::Paint,
            Some(Button::Special) => Self::Erase,
            Some(direction) => Self::Step(Input::holding(&[direction]).axes().as_ivec2()),
            None if press.command == Some(Command::Pause) && (is_drawing || press.is_pad()) => {
                Self::EnterOrLeave
            }
            None => return Self::unbound(&press.code, tool),
        })
    }

    /// With Ctrl or Cmd held. These go by the letter that is `typed`, or by the key's position
    /// where the alphabet is not Latin.
    pub fn shortcut(code: &str, typed: &str, shift: bool) -> Option<Self> {
        let letter = if typed.is_ascii() { typed } else { code.strip_prefix("Key")? };
        match letter {
            "z" | "Z" if !shift => Some(Self::Undo),
            "z" | "Z" | "y" | "Y" => Some(Self::Redo),
            _ => None,
        }
    }

    fn unbound(code: &str, tool: usize) -> Option<Self> {
        Some(match code {
            "Equal" | "NumpadAdd" | "Pad7" => Self::Zoom { closer: true },
            "Minus" | "NumpadSubtract" | "Pad6" => Self::Zoom { closer: false },
            "Pad4" => Self::Tool((tool + TOOLS.len() - 1) % TOOLS.len()),
            "Pad5" => Self::Tool((tool + 1) % TOOLS.len()),
            "Pad2" => Self::Undo,
            _ => {
                let number: usize = code.strip_prefix("Digit")?.parse().ok()?;
                Self::Tool(number.checked_sub(1).filter(|&index| index < TOOLS.len())?)
            }
        })
    }
}

/// A gamepad's direction that is being held. It repeats, as a keyboard's does by itself.
pub struct PadRepeat {
    step: IVec2,
    by_stick: bool,
    wait: f32,
}

impl PadRepeat {
    pub fn after(press: &Press, step: IVec2) -> Option<Self> {
        let by_stick = press.code == Press::STICK;
        if press.is_pad() { Some(Self { step, by_stick, wait: REPEAT_DELAY }) } else { None }
    }

    /// A stick sends no release.
    pub fn is_released(&self, stick: Vec2) -> bool {
        self.by_stick && stick == Vec2::ZERO
    }

    /// The step to take, if one is due after `seconds` more.
    pub fn advance(&mut self, seconds: f32) -> Option<IVec2> {
        self.wait -= seconds;
        if self.wait < 0.0 {
            self.wait = REPEAT_INTERVAL;
            Some(self.step)
        } else {
            None
        }
    }
}
