//! Gamepads. Polling turns their buttons into presses like a keyboard's.

use super::{Focus, Press, tilt};
use nearmiss_save::{Bindings, Command};
use nearmiss_sim::{Button, Input, Vec2, vec2};

/// A worn stick rests this far from its centre.
const DEAD_ZONE: f32 = 0.25;
/// Few sticks reach their rim, so this far is already full tilt.
const FULL_TILT: f32 = 0.85;
/// How far an axis must go to count as a button.
const PUSHED: f32 = 0.6;
/// A hat rests beyond the range of any other axis, which is how it is known.
const HAT_AT_REST: f32 = 1.1;
/// A hat's positions are evenly spaced from -1 to 1, and go clockwise from up. Each holds these
/// buttons of a standard cross.
const HAT: [&[usize]; 8] = [&[12], &[12, 15], &[15], &[15, 13], &[13], &[13, 14], &[14], &[14, 12]];

/// One gamepad, as the browser reports it.
#[derive(Clone, Debug, Default)]
pub struct PadState {
    pub index: u32,
    /// Its make. Two pads of one kind have the same.
    pub model: String,
    pub is_standard: bool,
    pub buttons: Vec<bool>,
    pub axes: Vec<f32>,
}

#[derive(Default)]
pub struct Pads {
    /// The sticks of all pads together, past their dead zones.
    pub stick: Vec2,
    held: Vec<String>,
    stick_direction: Option<Button>,
    /// The pad and the axis of each hat.
    hats: Vec<(u32, usize)>,
}

impl Pads {
    /// What has gone up or down since the last poll.
    pub fn poll(&mut self, pads: &[PadState], bindings: &Bindings) -> Vec<Press> {
        self.hats.retain(|(index, _)| pads.iter().any(|pad| pad.index == *index));
        let held: Vec<String> = pads.iter().flat_map(|pad| self.held_on(pad)).collect();
        let mut presses = Vec::new();
        for code in &self.held {
            if !held.contains(code) {
                presses.push(Press::new(code, false, bindings));
            }
        }
        for code in &held {
            if !self.held.contains(code) {
                presses.push(Press::new(code, true, bindings));
            }
        }
        self.held = held;
        self.stick = pads.iter().map(stick).sum();
        if let Some(press) = self.stick_press() {
            presses.push(press);
        }
        presses
    }

    fn held_on(&mut self, pad: &PadState) -> Vec<String> {
        let button = |number: usize| format!("Pad{number}");
        let mut held: Vec<_> =
            (0..pad.buttons.len()).filter(|&n| pad.buttons[n]).map(button).collect();
        if pad.is_standard {
            return held;
        }
        // Pads with no standard mapping often report their cross and their triggers as axes.
        for (number, &value) in pad.axes.iter().enumerate().skip(2) {
            if self.hats.contains(&(pad.index, number)) {
                held.extend(hat(value).iter().copied().map(button));
            } else if value > HAT_AT_REST {
                self.hats.push((pad.index, number));
            } else if value.abs() > PUSHED {
                held.push(format!("PadAxis{number}{}", if value > 0.0 { '+' } else { '-' }));
            }
        }
        held
    }

    /// A press for menus, whenever the stick comes to point another way.
    fn stick_press(&mut self) -> Option<Press> {
        let major = if self.stick.x.abs() > self.stick.y.abs() { Vec2::X } else { Vec2::Y };
        let pushed = Input::NONE.with_stick((self.stick * major).round());
        let direction = Button::ALL.into_iter().find(|&button| pushed.holds(button));
        if direction == self.stick_direction {
            return None;
        }
        self.stick_direction = direction;
        let command = Some(Command::Play(direction?));
        Some(Press {
            code: Press::STICK.into(),
            is_twin: false,
            command,
            down: true,
            repeat: false,
            focus: Focus::Page,
        })
    }
}

fn stick(pad: &PadState) -> Vec2 {
    let axis = |number| pad.axes.get(number).copied().unwrap_or(0.0);
    tilt(vec2(axis(0), axis(1)), DEAD_ZONE, FULL_TILT)
}

fn hat(value: f32) -> &'static [usize] {
    let position = (value + 1.0) / 2.0 * (HAT.len() - 1) as f32;
    let is_on_notch = (position - position.round()).abs() < 0.25;
    if !is_on_notch {
        return &[];
    }
    HAT.get(position.round() as usize).copied().unwrap_or_default()
}
