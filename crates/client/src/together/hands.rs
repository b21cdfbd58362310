//! What each player at one screen plays with.

use crate::devices::Press;
use nearmiss_sim::Button;

/// By their positions, in the order of [`Button::ALL`], and then a second key for each of the last
/// two. No set has a key of another. Shift and Enter are those beside the arrows.
const KEY_SETS: [[&str; 8]; 4] = [
    ["KeyA", "KeyD", "KeyW", "KeyS", "KeyF", "KeyG", "Space", "KeyQ"],
    ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Period", "Slash", "Enter", "Shift"],
    ["KeyJ", "KeyL", "KeyI", "KeyK", "KeyH", "KeyU", "KeyN", "KeyO"],
    ["Numpad4", "Numpad6", "Numpad8", "Numpad5", "Numpad0", "Numpad1", "NumpadAdd", "Numpad3"],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    /// One of the sets of keys.
    Keys(usize),
    /// The gamepad with this index.
    Pad(u32),
    /// A part of a touch screen.
    Touch,
}

impl Hand {
    pub fn key_sets() -> impl Iterator<Item = Self> {
        (0..KEY_SETS.len()).map(Self::Keys)
    }

    /// The set that has this key, and what it does there.
    pub fn of_key(press: &Press) -> Option<(Self, Button)> {
        if press.is_twin {
            return None;
        }
        for (set, keys) in KEY_SETS.iter().enumerate() {
            if let Some(index) = keys.iter().position(|&key| key == press.code) {
                let is_second_key = index >= Button::ALL.len();
                let button =
                    if is_second_key { Button::ALL[index - 2] } else { Button::ALL[index] };
                return Some((Self::Keys(set), button));
            }
        }
        None
    }

    pub fn key(self, button: Button) -> Option<&'static str> {
        if let Self::Keys(set) = self { Some(KEY_SETS[set][button as usize]) } else { None }
    }
}
