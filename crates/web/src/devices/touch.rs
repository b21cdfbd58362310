//! The five touch schemes: fingers in, one input a tick out. Lengths are in CSS px.

use nearmiss_games::Touch;
use nearmiss_sim::{DT, Input, Vec2, vec2};

const SWIPE_LENGTH: f32 = 12.0;
/// A thumb this far from where it landed is at full tilt. Any further and the stick follows it.
pub const STICK_REACH: f32 = 34.0;
const STICK_DEAD_ZONE: f32 = 7.0;

/// What a finger went down on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zone {
    LeftHalf,
    RightHalf,
    /// The up-and-down rocker, whose centre is here.
    Rocker(Vec2),
    Special,
}

struct Finger {
    id: i32,
    zone: Zone,
    origin: Vec2,
    at: Vec2,
    /// It stays until a tick has seen it, so that a tap shorter than a frame is not lost.
    lifted: bool,
}

pub struct Fingers {
    scheme: Touch,
    fingers: Vec<Finger>,
    /// How far a drag has gone that the player has not yet, in field px.
    owed: Vec2,
    /// The way that the drag asked to go in the latest tick.
    asked: Vec2,
    swipe: Input,
    /// Whether the swipe must be let go for a tick, to count as a new press.
    swipe_again: bool,
}

impl Fingers {
    pub fn new(scheme: Touch) -> Self {
        Self {
            scheme,
            fingers: Vec::new(),
            owed: Vec2::ZERO,
            asked: Vec2::ZERO,
            swipe: Input::NONE,
            swipe_again: false,
        }
    }

    pub fn down(&mut self, id: i32, at: Vec2, zone: Zone) {
        let origin = if let Zone::Rocker(centre) = zone { centre } else { at };
        self.fingers.push(Finger { id, zone, origin, at, lifted: false });
        self.swipe_again = true;
        self.forget_swipe();
    }

    /// `zoom` is CSS px to a field px.
    pub fn moved(&mut self, id: i32, at: Vec2, zoom: f32) {
        let leads = self.leader().is_some_and(|leader| leader.id == id);
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id && !finger.lifted)
        else {
            return;
        };
        let (step, offset) = (at - std::mem::replace(&mut finger.at, at), at - finger.origin);
        match (self.scheme, finger.zone) {
            (_, Zone::Rocker(_) | Zone::Special) => {}
            (Touch::Drag { .. }, _) if leads => self.owed += step / zoom,
            (Touch::Swipe, _) if offset.abs().max_element() >= SWIPE_LENGTH => {
                let major = if offset.x.abs() > offset.y.abs() { Vec2::X } else { Vec2::Y };
                (self.swipe, finger.origin) = (Input::NONE.with_stick(offset * major), at);
            }
            (Touch::SteerAndThrust, _) => {
                finger.origin = at - (offset * Vec2::Y).clamp_length_max(STICK_REACH)
            }
            _ => finger.origin = at - offset.clamp_length_max(STICK_REACH),
        }
    }

    pub fn up(&mut self, id: i32) {
        self.fingers
            .iter_mut()
            .filter(|finger| finger.id == id)
            .for_each(|finger| finger.lifted = true);
    }

    /// Forgets the last swipe, as when a key takes over.
    pub fn forget_swipe(&mut self) {
        self.swipe = Input::NONE;
    }

    /// Forgets all but the fingers that are still down.
    pub fn forget_taps(&mut self) {
        self.fingers.retain(|finger| !finger.lifted);
        self.owed = Vec2::ZERO;
    }

    /// Where a stick should be shown, and the thumb on it.
    pub fn stick(&self) -> Option<(Vec2, Vec2)> {
        self.leader()
            .filter(|_| self.scheme == Touch::Stick)
            .map(|finger| (finger.origin, finger.at))
    }

    /// The input for the next tick.
    pub fn take_input(&mut self) -> Input {
        let on = |zone| self.fingers.iter().any(|finger| finger.zone == zone);
        let touching = on(Zone::LeftHalf) || on(Zone::RightHalf);
        let input = match self.scheme {
            Touch::SteerAndThrust => {
                let steering = self.fingers.iter().rfind(|finger| finger.zone != Zone::RightHalf);
                let steer =
                    steering.map_or(0.0, |finger| tilt((finger.at - finger.origin) * Vec2::Y).y);
                let thrust = f32::from(u8::from(on(Zone::RightHalf)));
                // Beside full thrust, Classic would take the gentlest steer for none.
                let steer = if steer == 0.0 { 0.0 } else { steer.abs().max(0.5).copysign(steer) };
                Input::NONE.with_stick(vec2(thrust, steer))
            }
            Touch::Drag { speed, holds_action, .. } => {
                // Classic moves a whole step or none, and would jitter around a smaller debt.
                let steps = self.owed / (speed * DT);
                let steps = Vec2::select(steps.abs().cmpgt(Vec2::splat(0.6)), steps, Vec2::ZERO);
                let stick = steps / steps.abs().max_element().max(1.0);
                Input::NONE
                    .with_stick(stick)
                    .with_action(holds_action && touching)
                    .with_special(on(Zone::Special))
            }
            Touch::Stick => Input::NONE
                .with_stick(self.stick().map_or(Vec2::ZERO, |(origin, at)| tilt(at - origin))),
            Touch::Hold(_) => Input::NONE.with_action(touching),
            Touch::Swipe if std::mem::take(&mut self.swipe_again) => Input::NONE,
            Touch::Swipe => self.swipe,
        };
        self.fingers.retain(|finger| !finger.lifted);
        self.asked = input.axes();
        input
    }

    /// Settles a drag's debt after a tick that moved the player by `moved`. Movement that the drag
    /// did not ask for is another device's, and is none of its business.
    pub fn settle(&mut self, moved: Vec2) {
        let asked = self.asked.cmpne(Vec2::ZERO);
        // What a wall, a death or the mode refuses is dropped, so that turning back answers at once.
        let refused = asked & (moved * self.asked).cmple(Vec2::ZERO);
        let paid = Vec2::select(asked, moved, Vec2::ZERO);
        self.owed = Vec2::select(refused, Vec2::ZERO, self.owed - paid);
    }

    fn leader(&self) -> Option<&Finger> {
        self.fingers.iter().find(|finger| finger.zone != Zone::Special && !finger.lifted)
    }
}

fn tilt(offset: Vec2) -> Vec2 {
    let share = (offset.length() - STICK_DEAD_ZONE) / (STICK_REACH * 0.7 - STICK_DEAD_ZONE);
    offset.normalize_or_zero() * nearmiss_sim::geometry::ramp(0.0, 1.0, share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drag_is_followed_no_faster_than_keys_and_then_rests() {
        let mut fingers =
            Fingers::new(Touch::Drag { speed: 300.0, holds_action: true, special: None });
        fingers.down(1, Vec2::ZERO, Zone::LeftHalf);
        fingers.moved(1, vec2(50.5, 20.0), 0.5);
        let path: Vec<f32> = (0..60)
            .scan(0.0, |x, _| {
                let input = fingers.take_input();
                let step = input.eight_way().x as f32 * 2.5;
                fingers.settle(vec2(step, 0.0));
                *x += step;
                Some(*x)
            })
            .collect();
        assert_eq!((path[9], &path[45..]), (25.0, &[100.0; 15][..]));
    }

    #[test]
    fn a_finger_swipes_again_without_lifting() {
        let mut fingers = Fingers::new(Touch::Swipe);
        fingers.down(1, Vec2::ZERO, Zone::LeftHalf);
        fingers.take_input();
        for (at, expected) in
            [(vec2(-11.0, 0.0), (0, 0)), (vec2(-12.0, 3.0), (-1, 0)), (vec2(-14.0, -9.0), (0, -1))]
        {
            fingers.moved(1, at, 1.0);
            assert_eq!(fingers.take_input(), Input::toward(expected.0, expected.1));
        }
    }

    #[test]
    fn two_thumbs_steer_and_thrust_at_once() {
        let mut fingers = Fingers::new(Touch::SteerAndThrust);
        fingers.down(1, vec2(50.0, 10.0), Zone::Rocker(vec2(50.0, 60.0)));
        fingers.down(2, vec2(300.0, 50.0), Zone::RightHalf);
        fingers.up(2);
        assert_eq!(
            [fingers.take_input(), fingers.take_input()],
            [Input::toward(1, -1), Input::toward(0, -1)]
        );
    }
}
