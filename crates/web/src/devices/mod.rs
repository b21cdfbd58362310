//! Keys, gamepads and fingers, and how they become a game's input or move through a menu.

pub mod buttons;
pub mod focus;
pub mod pads;
pub mod touch;

use crate::icons;
use maud::{Markup, html};
use nearmiss_save::{Bindings, Command};
use nearmiss_sim::{Button, Vec2};
use web_sys::HtmlElement;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keys,
    Touch,
    Pad,
}

impl Device {
    pub fn name(self) -> &'static str {
        ["keys", "touch", "pad"][self as usize]
    }
}

/// A key or a gamepad's button going down or up.
#[derive(Clone, Debug)]
pub struct Press {
    pub code: String,
    pub command: Option<Command>,
    pub down: bool,
    pub repeat: bool,
}

impl Press {
    /// The code of a stick pushed far enough to move through a menu.
    pub const STICK: &str = "PadStick";

    pub fn new(code: String, down: bool, bindings: &Bindings) -> Self {
        Self { command: bindings.command(&code), code, down, repeat: false }
    }

    pub fn is_fresh(&self) -> bool {
        self.down && !self.repeat
    }

    pub fn is_pad(&self) -> bool {
        self.code.starts_with("Pad")
    }

    pub fn button(&self) -> Option<Button> {
        if let Some(Command::Play(button)) = self.command { Some(button) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    /// Lifted or cancelled.
    Up,
}

pub struct Pointer {
    pub id: i32,
    pub phase: PointerPhase,
    /// In the window, in CSS px.
    pub at: Vec2,
    /// The `data-touch` control that it went down on.
    pub control: Option<HtmlElement>,
    /// Whether it went down with a mouse's right button.
    pub is_secondary: bool,
}

/// A key or a button as it is labelled on a keyboard or a standard gamepad.
pub fn keycap(code: &str) -> Markup {
    const PAD: &str =
        "A B X Y LB RB LT RT Select Start LS RS ArrowUp ArrowDown ArrowLeft ArrowRight";
    let pad_name =
        code.strip_prefix("Pad").and_then(|number| PAD.split(' ').nth(number.parse().ok()?));
    let name = match pad_name.unwrap_or(code) {
        "Escape" => "Esc",
        "Space" => crate::words::say(&crate::words::SPACE_KEY),
        name => name.strip_prefix("Key").or(name.strip_prefix("Digit")).unwrap_or(name),
    };
    html! {
        @if let Some(direction) = name.strip_prefix("Arrow") {
            kbd class=(direction) role="img" aria-label=(direction) { (icons::ARROW) }
        } @else if !name.is_empty() {
            kbd { (name) }
        }
    }
}
