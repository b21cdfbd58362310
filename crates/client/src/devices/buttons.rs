//! Which of a game's buttons are held, by any keys or gamepads.

use super::Press;
use nearmiss_sim::{Button, Input};

#[derive(Default)]
pub struct Buttons {
    held: Vec<(String, Button)>,
    /// Pressed since the last tick, so that a tap shorter than a frame is not lost.
    unseen: Vec<Button>,
}

impl Buttons {
    pub fn press(&mut self, press: &Press) {
        if press.repeat || press.code == Press::STICK {
            return;
        }
        self.held.retain(|(code, _)| *code != press.code);
        if press.down
            && let Some(button) = press.button()
        {
            self.held.push((press.code.clone(), button));
            self.unseen.push(button);
        }
    }

    pub fn is_any_held(&self) -> bool {
        !self.held.is_empty()
    }

    /// The input for the next tick.
    pub fn take_input(&mut self) -> Input {
        let is_held = |button| self.held.iter().any(|(_, held)| *held == button);
        let input = Input::from_held(|button| is_held(button) || self.unseen.contains(&button));
        self.unseen.clear();
        input
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(presses: &[(&str, bool)]) -> Buttons {
        let mut buttons = Buttons::default();
        for &(code, down) in presses {
            buttons.press(&Press::new(code, down, &Default::default()));
        }
        buttons
    }

    #[test]
    fn a_tap_between_two_ticks_lasts_one_tick() {
        let mut buttons = after(&[("Space", true), ("Space", false)]);
        assert_eq!([buttons.take_input().action, buttons.take_input().action], [true, false]);
    }

    #[test]
    fn a_button_is_held_while_either_of_its_keys_is() {
        let mut buttons = after(&[("KeyA", true), ("ArrowLeft", true), ("KeyA", false)]);
        assert_eq!([buttons.take_input(), buttons.take_input()], [Input::toward(-1, 0); 2]);
    }
}
