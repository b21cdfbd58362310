//! Which gamepad is whose, at one screen.
//!
//! A browser numbers pads as they come, so one that is plugged in again may have any number. Its
//! model is all else that can be known of it.

use super::{Hand, Versus};
use crate::devices::{PadState, Pads};
use nearmiss_save::Bindings;
use nearmiss_sim::Button;

impl Versus {
    /// Gives each gamepad's presses to its player. Returns one that has none and asks for a seat.
    pub fn poll_pads(&mut self, pads: &[PadState], bindings: &Bindings) -> Option<Hand> {
        self.note_unplugged(pads);
        self.note_plugged(pads);
        self.pads = pads.to_vec();
        for rival in &mut self.rivals {
            let own = pads.iter().find(|pad| rival.holds(Hand::Pad(pad.index)));
            let presses = rival.pad.poll(own.map_or(&[], std::slice::from_ref), bindings);
            if let Some(racer) = &mut rival.racer {
                for press in presses.iter() {
                    racer.controls.press(press);
                }
                racer.controls.stick = rival.pad.stick;
            }
        }
        let asking = pads.iter().filter(|pad| presses_action(pad, bindings));
        asking.map(|pad| Hand::Pad(pad.index)).find(|&hand| self.may_join(hand))
    }

    fn note_unplugged(&mut self, pads: &[PadState]) {
        for index in 0..self.rivals.len() {
            let rival = &mut self.rivals[index];
            let Hand::Pad(number) = rival.hand else { continue };
            let is_there = pads.iter().any(|it| it.index == number && it.model == rival.pad_model);
            if !is_there && !rival.is_unplugged {
                rival.is_unplugged = true;
                self.interrupt();
            }
        }
    }

    /// A pad that comes back has its seat at once, unless it could be either of two players'.
    fn note_plugged(&mut self, pads: &[PadState]) {
        for pad in pads {
            let is_new = !self.pads.iter().any(|it| it.index == pad.index && it.model == pad.model);
            let mut owners =
                self.rivals.iter_mut().filter(|it| it.is_unplugged && it.pad_model == pad.model);
            if is_new
                && let Some(owner) = owners.next()
                && owners.next().is_none()
            {
                owner.hand = Hand::Pad(pad.index);
                owner.is_unplugged = false;
            }
        }
    }

    pub(super) fn model_of(&self, hand: Hand) -> String {
        let pad = self.pads.iter().find(|pad| Hand::Pad(pad.index) == hand);
        pad.map(|pad| pad.model.clone()).unwrap_or_default()
    }
}

/// The other buttons still lead back, and through the menus.
fn presses_action(pad: &PadState, bindings: &Bindings) -> bool {
    let presses = Pads::default().poll(std::slice::from_ref(pad), bindings);
    presses.iter().any(|press| press.button() == Some(Button::Action))
}
