//! What a device has just done.

use super::Zone;
use nearmiss_save::{Bindings, Command};
use nearmiss_sim::{Button, Vec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keys,
    Touch,
    Pad,
}

/// What kind of thing has the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    /// The field, or nothing.
    #[default]
    Page,
    /// A button or a link.
    Control,
    /// A control on which the action button starts a run: "Play again", or the tab that is chosen.
    Start,
    /// The editor's maze.
    Drawing,
    /// A control that left and right adjust.
    Slider,
    /// A list or a number, which up and down adjust.
    Stepper,
    /// A text field, and whether its caret is at either end.
    Text { at_start: bool, at_end: bool },
}

/// A key or a gamepad's button going down or up.
#[derive(Clone, Debug, PartialEq)]
pub struct Press {
    /// A key's position, as `KeyboardEvent.code` has it, or `Pad` and a button's number.
    pub code: String,
    /// It is the left Shift or the number pad's Enter, which have their twins' `code`.
    pub is_twin: bool,
    pub command: Option<Command>,
    pub down: bool,
    pub repeat: bool,
    pub focus: Focus,
}

impl Press {
    /// The code of a stick pushed far enough to move through a menu.
    pub const STICK: &str = "PadStick";

    pub fn new(code: &str, down: bool, bindings: &Bindings) -> Self {
        let is_twin = matches!(code, "ShiftLeft" | "NumpadEnter");
        let code = match code {
            "ShiftLeft" | "ShiftRight" => "Shift",
            "NumpadEnter" => "Enter",
            code => code,
        };
        let command = bindings.command(code);
        Self { code: code.into(), is_twin, command, down, repeat: false, focus: Focus::Page }
    }

    pub fn is_fresh(&self) -> bool {
        self.down && !self.repeat
    }

    pub fn is_pad(&self) -> bool {
        self.code.starts_with("Pad")
    }

    pub fn device(&self) -> Device {
        if self.is_pad() { Device::Pad } else { Device::Keys }
    }

    pub fn button(&self) -> Option<Button> {
        if let Some(Command::Play(button)) = self.command { Some(button) } else { None }
    }

    /// The way that an arrow key points, whatever it is bound to.
    pub fn arrow(&self) -> Option<Button> {
        super::keycaps::arrow(&self.code)
    }

    /// Whether the press belongs to the field that has the focus, and to nothing else.
    pub fn is_typing(&self) -> bool {
        let Focus::Text { at_start, at_end } = self.focus else { return false };
        let leaves = match self.arrow() {
            Some(Button::Left) => at_start && !self.repeat,
            Some(Button::Right) => at_end && !self.repeat,
            Some(_) => true,
            None => self.code == "Escape",
        };
        self.down && !self.is_pad() && !leaves
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down(Zone),
    Move,
    /// Lifted or cancelled.
    Up,
}

/// A finger, a pen or a mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub phase: PointerPhase,
    /// In the window, in CSS px.
    pub at: Vec2,
    /// Whether it went down with a mouse's right button.
    pub is_secondary: bool,
}
