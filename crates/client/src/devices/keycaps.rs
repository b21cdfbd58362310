//! What is printed on each key and button. Bindings are by position, and the key at `KeyW` says Z
//! in France, so labels are learnt: from the browser's map of the layout where it has one, and
//! from every key that is pressed.

use nearmiss_save::Store;
use nearmiss_sim::Button;

const PAD_BUTTONS: [&str; 12] =
    ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS"];
const CROSS: [Button; 4] = [Button::Up, Button::Down, Button::Left, Button::Right];

#[derive(Debug, PartialEq, Eq)]
pub enum Keycap {
    Arrow(Button),
    Space,
    Printed(String),
    /// A gamepad's button that has no standard name, by its number.
    PadButton(usize),
    /// A gamepad's axis pushed one way, as in `3+`.
    PadAxis(String),
}

/// The labels that differ from an American keyboard's. They belong to the keyboard and not to the
/// player, so their store is not the save.
pub struct Keycaps(pub Box<dyn Store>);

impl Keycaps {
    /// Notes that the key at `code` types `typed`. Returns whether that is news.
    pub fn learn(&mut self, code: &str, typed: &str) -> bool {
        // Keyboards for other alphabets have the Latin letters printed on them too.
        let is_latin = |symbol: char| symbol < '\u{370}' && !symbol.is_whitespace();
        let is_one_symbol = typed.chars().count() == 1 && typed.chars().all(is_latin);
        let usual = american(code);
        // A key with a name, such as those of the number pad, keeps it.
        if !is_one_symbol || usual.chars().count() != 1 {
            return false;
        }
        let label = typed.to_ascii_uppercase();
        if self.0.get(code).unwrap_or(usual) == label {
            return false;
        }
        self.0.set(code, &label).is_ok()
    }

    pub fn cap(&self, code: &str) -> Keycap {
        if let Some(axis) = code.strip_prefix("PadAxis") {
            Keycap::PadAxis(axis.into())
        } else if let Some(number) = code.strip_prefix("Pad").and_then(|number| number.parse().ok())
        {
            pad_button(number)
        } else if code == "Space" {
            Keycap::Space
        } else if let Some(direction) = arrow(code) {
            Keycap::Arrow(direction)
        } else {
            Keycap::Printed(self.0.get(code).unwrap_or_else(|| american(code)))
        }
    }
}

pub(super) fn arrow(code: &str) -> Option<Button> {
    let name = code.strip_prefix("Arrow")?;
    CROSS.into_iter().find(|direction| direction.name().eq_ignore_ascii_case(name))
}

fn pad_button(number: usize) -> Keycap {
    match PAD_BUTTONS.get(number) {
        Some(&name) => Keycap::Printed(name.into()),
        None => CROSS
            .get(number - PAD_BUTTONS.len())
            .map_or(Keycap::PadButton(number), |&way| Keycap::Arrow(way)),
    }
}

fn american(code: &str) -> String {
    if let Some(key) = code.strip_prefix("Numpad") {
        return format!("Num {}", american(key));
    }
    let label = match code {
        "Backquote" => "`",
        "Minus" | "Subtract" => "-",
        "Equal" => "=",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "Backslash" | "IntlBackslash" | "IntlRo" => "\\",
        "IntlYen" => "¥",
        "Semicolon" => ";",
        "Quote" => "'",
        "Comma" => ",",
        "Period" | "Decimal" => ".",
        "Slash" | "Divide" => "/",
        "Multiply" => "*",
        "Add" => "+",
        "Escape" => "Esc",
        "Delete" => "Del",
        "Insert" => "Ins",
        "PageUp" => "PgUp",
        "PageDown" => "PgDn",
        "CapsLock" => "Caps Lock",
        "NumLock" => "Num Lock",
        "ScrollLock" => "Scroll Lock",
        "PrintScreen" => "PrtSc",
        "ContextMenu" => "Menu",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    };
    label.into()
}
