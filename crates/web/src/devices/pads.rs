//! Gamepads. Polling turns their buttons into presses like a keyboard's.

use super::Press;
use crate::dom;
use nearmiss_save::{Bindings, Command};
use nearmiss_sim::{Button, Input, Vec2, vec2};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadMappingType};

/// A worn stick rests this far from its centre.
const DEAD_ZONE: f32 = 0.25;
/// Few sticks reach their corners, so this far is already full tilt.
const FULL_TILT: f32 = 0.85;
/// How far an axis must go to count as a button.
const PUSHED: f32 = 0.6;

#[derive(Default)]
pub struct Pads {
    held: Vec<String>,
    stick_direction: Option<Button>,
}

#[derive(Default)]
pub struct Poll {
    pub connected: bool,
    pub stick: Vec2,
    pub presses: Vec<Press>,
}

impl Pads {
    pub fn poll(&mut self, bindings: &Bindings) -> Poll {
        let (mut poll, mut held) = (Poll::default(), Vec::new());
        // This throws where a frame's policy denies gamepads, and is missing on some plain http.
        for pad in dom::window().navigator().get_gamepads().into_iter().flatten() {
            if pad.is_truthy() {
                poll.connected = true;
                poll.stick += read(pad.unchecked_ref(), &mut held);
            }
        }
        for (codes, others, down) in [(&self.held, &held, false), (&held, &self.held, true)] {
            let changed = codes.iter().filter(|code| !others.contains(code));
            poll.presses.extend(changed.map(|code| Press::new(code.clone(), down, bindings)));
        }
        self.held = held;

        let major = if poll.stick.x.abs() > poll.stick.y.abs() { Vec2::X } else { Vec2::Y };
        let pushed = Input::NONE.with_stick((poll.stick * major).round());
        let direction = Button::ALL.into_iter().find(|&button| pushed.holds(button));
        if std::mem::replace(&mut self.stick_direction, direction) != direction
            && direction.is_some()
        {
            let command = direction.map(Command::Play);
            poll.presses.push(Press {
                code: Press::STICK.into(),
                command,
                down: true,
                repeat: false,
            });
        }
        poll
    }
}

/// Adds the codes of what is held on `pad`, and returns its stick.
fn read(pad: &Gamepad, held: &mut Vec<String>) -> Vec2 {
    for (number, button) in pad.buttons().iter().enumerate() {
        if dom::property(&button, "pressed").is_truthy() {
            held.push(format!("Pad{number}"));
        }
    }
    let axes = pad.axes();
    let axis = |number| axes.get(number).as_f64().unwrap_or_default() as f32;
    // Pads with no standard mapping often report their cross and their triggers as axes.
    if pad.mapping() != GamepadMappingType::Standard {
        for number in (2..axes.length()).filter(|&number| axis(number).abs() > PUSHED) {
            held.push(format!("PadAxis{number}{}", if axis(number) > 0.0 { '+' } else { '-' }));
        }
    }
    let stick = vec2(axis(0), axis(1));
    let tilt = nearmiss_sim::geometry::ramp(
        0.0,
        1.0,
        (stick.length() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE),
    );
    stick.normalize_or_zero() * tilt
}
