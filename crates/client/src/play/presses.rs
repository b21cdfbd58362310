//! What a key, a gamepad's button or a finger does in each state of a run.

use super::{Event, Session, session::State};
use crate::{
    Phase, Tab,
    devices::{Focus, Pointer, PointerPhase, Press},
};
use nearmiss_save::Command;
use nearmiss_sim::Button;

impl Session {
    /// Returns whether the press was used, so that nothing else should act on it.
    pub fn press(&mut self, tab: &mut Tab, press: &Press) -> bool {
        self.controls.press(press);
        if let State::Over(_, guard) = &mut self.state
            && !guard.is_open()
        {
            return guard.stops(press);
        }
        match (self.phase(), press.command) {
            (_, Some(Command::Restart)) if press.is_fresh() => self.ask_to_restart(tab),
            (Phase::Playing | Phase::Paused, Some(Command::Pause)) if press.is_fresh() => {
                self.toggle_pause(tab);
            }
            (Phase::Playing | Phase::Paused, Some(Command::Pause)) => {}
            (Phase::Playing, Some(Command::Play(_))) if press.focus != Focus::Page => {
                self.events.push(Event::FocusField);
            }
            (Phase::Playing, Some(Command::Play(_))) => {}
            // A key that has been held since the run must not run through the panel's buttons.
            (Phase::Paused | Phase::Over, Some(Command::Play(_))) if press.repeat => {}
            (Phase::Ready, _) => return self.press_when_ready(tab, press),
            (Phase::Over, _) => return self.press_on_result(tab, press),
            _ => return false,
        }
        true
    }

    /// `zoom` is CSS px to a field px.
    pub fn pointer(&mut self, tab: &mut Tab, pointer: &Pointer, zoom: f32) {
        let is_landing = matches!(pointer.phase, PointerPhase::Down(_));
        match &mut self.state {
            State::Ready if is_landing => self.begin(tab),
            State::Restoring(_) | State::Paused(_) | State::Elsewhere if is_landing => return,
            State::Over(_, guard) if is_landing => guard.note_touch(),
            _ => {}
        }
        self.controls.pointer(pointer, zoom);
    }

    fn press_when_ready(&mut self, tab: &mut Tab, press: &Press) -> bool {
        let is_on_control = press.focus != Focus::Page;
        let starts = match press.command {
            // A gamepad has no Tab, so its pause button leads to the links and back.
            Some(Command::Pause) if press.is_pad() => {
                let focus = if is_on_control { Event::FocusField } else { Event::FocusControls };
                if press.is_fresh() {
                    self.events.push(focus);
                }
                return true;
            }
            // It may be on its way to Shift+Tab.
            _ if press.code == "Shift" => false,
            Some(Command::Play(Button::Action)) if press.focus == Focus::Start => true,
            Some(Command::Play(button)) if is_on_control => {
                !press.is_pad() && button != Button::Action
            }
            Some(Command::Play(_)) => true,
            _ => press.code == "Enter" && matches!(press.focus, Focus::Page | Focus::Start),
        };
        if starts && press.is_fresh() {
            self.begin(tab);
        }
        starts
    }

    fn press_on_result(&mut self, tab: &mut Tab, press: &Press) -> bool {
        let is_action = press.button() == Some(Button::Action);
        let plays_again = is_action && matches!(press.focus, Focus::Page | Focus::Start);
        if plays_again && press.down {
            self.restart(tab);
            self.controls.press(press);
            self.begin(tab);
        }
        plays_again
    }
}
