//! The five touch schemes: fingers in, one input a tick out. Lengths are in CSS px.

use super::drag::Drag;
use nearmiss_games::Touch;
use nearmiss_sim::{Button, DT, Input, Vec2, vec2};

const SWIPE_LENGTH: f32 = 12.0;
/// A thumb this far from where it landed is at full tilt. Any further and the stick follows it.
const STICK_REACH: f32 = 34.0;
const STICK_DEAD_ZONE: f32 = 7.0;
/// A finger that slides this far from an arrow was starting a drag, a swipe or a lean there.
const SLIDE_LENGTH: f32 = 20.0;

/// What a finger went down on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    LeftHalf,
    RightHalf,
    /// An arrow or a button on the screen, which is then held like a key.
    Button(Button),
}

struct Finger {
    id: i32,
    zone: Zone,
    origin: Vec2,
    at: Vec2,
    /// A lifted finger stays until a tick has seen it, so that a tap shorter than a frame counts.
    lifted: bool,
    seen: bool,
}

impl Finger {
    /// Whether it makes gestures, rather than holding a button.
    fn is_free(&self) -> bool {
        !matches!(self.zone, Zone::Button(_))
    }
}

pub struct Fingers {
    scheme: Touch,
    fingers: Vec<Finger>,
    drag: Drag,
    swipe: Input,
    /// Whether the swipe must be let go for a tick, to count as a new press.
    swipe_again: bool,
}

impl Fingers {
    pub fn new(scheme: Touch) -> Self {
        let drag = match scheme {
            Touch::Drag { speed, is_on_rail, .. } => Drag::new(speed * DT, is_on_rail),
            _ => Drag::new(1.0, false),
        };
        Self { scheme, fingers: Vec::new(), drag, swipe: Input::NONE, swipe_again: false }
    }

    pub fn down(&mut self, id: i32, at: Vec2, zone: Zone) {
        self.fingers.push(Finger { id, zone, origin: at, at, lifted: false, seen: false });
        self.swipe = Input::NONE;
        self.swipe_again = true;
    }

    /// `zoom` is CSS px to a field px.
    pub fn moved(&mut self, id: i32, at: Vec2, zoom: f32) {
        let is_this_finger = |finger: &Finger| finger.id == id && !finger.lifted;
        let Some(index) = self.fingers.iter().position(is_this_finger) else { return };
        self.slide_off_arrow(index, at);
        let leads = self.leader().is_some_and(is_this_finger);
        let finger = &mut self.fingers[index];
        if !finger.is_free() {
            return;
        }
        let step = at - finger.at;
        finger.at = at;
        let offset = at - finger.origin;
        match self.scheme {
            Touch::Drag { .. } if leads => self.drag.moved(step / zoom),
            Touch::Swipe if offset.abs().max_element() >= SWIPE_LENGTH => {
                let major = if offset.x.abs() > offset.y.abs() { Vec2::X } else { Vec2::Y };
                self.swipe = Input::NONE.with_stick(offset * major);
                finger.origin = at;
            }
            Touch::SteerAndThrust => {
                finger.origin = at - (offset * Vec2::Y).clamp_length_max(STICK_REACH);
            }
            Touch::Stick => finger.origin = at - offset.clamp_length_max(STICK_REACH),
            _ => {}
        }
    }

    /// Frees a finger that has left its arrow, as if it had been free since it went down.
    fn slide_off_arrow(&mut self, index: usize, at: Vec2) {
        let finger = &mut self.fingers[index];
        let Zone::Button(button) = finger.zone else { return };
        let direction = Input::holding(&[button]).axes();
        let is_thrust = self.scheme == Touch::SteerAndThrust && button == Button::Right;
        if direction == Vec2::ZERO || is_thrust || at.distance(finger.origin) < SLIDE_LENGTH {
            return;
        }
        finger.zone = Zone::LeftHalf;
        if matches!(self.scheme, Touch::Stick | Touch::SteerAndThrust) {
            finger.origin -= direction * STICK_REACH;
        }
    }

    pub fn up(&mut self, id: i32) {
        for finger in self.fingers.iter_mut().filter(|finger| finger.id == id) {
            finger.lifted = true;
        }
        self.fingers.retain(|finger| !(finger.lifted && finger.seen));
    }

    pub fn is_any_down(&self) -> bool {
        self.fingers.iter().any(|finger| !finger.lifted)
    }

    /// Forgets the last swipe and the rest of a drag, as when another device takes over.
    pub fn stop_steering(&mut self) {
        self.swipe = Input::NONE;
        self.drag.stop();
    }

    /// Forgets all but the fingers that are still down.
    pub fn forget_taps(&mut self) {
        self.fingers.retain(|finger| !finger.lifted);
        self.drag.stop();
    }

    /// Where a stick should be shown, and the thumb on it.
    pub fn stick(&self) -> Option<(Vec2, Vec2)> {
        if self.scheme != Touch::Stick {
            return None;
        }
        let leader = self.leader()?;
        Some((leader.origin, leader.at))
    }

    /// The input for the next tick.
    pub fn take_input(&mut self) -> Input {
        let held = Input::from_held(|button| self.is_on(Zone::Button(button)));
        if held.axes() != Vec2::ZERO {
            self.stop_steering();
        }
        let gesture = self.gesture();
        self.swipe_again = false;
        for finger in &mut self.fingers {
            finger.seen = true;
        }
        self.fingers.retain(|finger| !finger.lifted);
        held.with_stick(held.axes() + gesture.axes()).with_action(held.action || gesture.action)
    }

    /// What the scheme makes of the fingers, apart from the buttons that they hold.
    fn gesture(&mut self) -> Input {
        let is_touching = self.fingers.iter().any(Finger::is_free);
        match self.scheme {
            Touch::SteerAndThrust => {
                let steering = self.fingers.iter().rfind(|finger| finger.zone == Zone::LeftHalf);
                let steer = steering.map_or(0.0, |it| tilt((it.at - it.origin) * Vec2::Y).y);
                // Beside full thrust, Classic would take the gentlest steer for none.
                let steer = if steer == 0.0 { 0.0 } else { steer.abs().max(0.5).copysign(steer) };
                let thrust = if self.is_on(Zone::RightHalf) { 1.0 } else { 0.0 };
                Input::NONE.with_stick(vec2(thrust, steer))
            }
            Touch::Drag { holds_action, .. } => {
                let steers = |finger: &&Finger| finger.zone != Zone::Button(Button::Special);
                let count = self.fingers.iter().filter(steers).count();
                let action = if holds_action { count > 0 } else { is_touching && count > 1 };
                Input::NONE.with_stick(self.drag.take_stick()).with_action(action)
            }
            Touch::Stick => Input::NONE
                .with_stick(self.stick().map_or(Vec2::ZERO, |(from, to)| tilt(to - from))),
            Touch::Hold(_) => Input::NONE.with_action(is_touching),
            Touch::Swipe if self.swipe_again => Input::NONE,
            Touch::Swipe => self.swipe,
        }
    }

    /// Tells a drag how far the latest tick moved the player.
    pub fn settle(&mut self, moved: Vec2) {
        self.drag.settle(moved);
    }

    fn is_on(&self, zone: Zone) -> bool {
        self.fingers.iter().any(|finger| finger.zone == zone)
    }

    /// The finger that steers: the first free one that is still down.
    fn leader(&self) -> Option<&Finger> {
        self.fingers.iter().find(|finger| finger.is_free() && !finger.lifted)
    }
}

fn tilt(offset: Vec2) -> Vec2 {
    super::tilt(offset, STICK_DEAD_ZONE, 0.7 * STICK_REACH)
}
