//! What a player can do in one tick. Devices are quantised to this before the rules see them,
//! so live play and playback get the same values.

use crate::{IVec2, Vec2, ivec2};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Up,
    Down,
    Action,
    Special,
}

impl Button {
    pub const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::Action, Self::Special];

    /// The name used in inputs files.
    pub const fn name(self) -> &'static str {
        ["left", "right", "up", "down", "action", "special"][self as usize]
    }
}

/// Two axes of [`Input::STEPS`] steps each way, and two buttons. Positive `y` is down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    x: i8,
    y: i8,
    pub action: bool,
    pub special: bool,
}

impl Input {
    pub const STEPS: i8 = 3;
    pub const NONE: Self = Self::toward(0, 0);
    /// Standing still, then the eight directions.
    pub const MOVES: [Self; 9] = [
        Self::NONE,
        Self::toward(-1, 0),
        Self::toward(1, 0),
        Self::toward(0, -1),
        Self::toward(0, 1),
        Self::toward(-1, -1),
        Self::toward(1, -1),
        Self::toward(-1, 1),
        Self::toward(1, 1),
    ];
    const POSITIONS: u8 = 2 * Self::STEPS as u8 + 1;

    /// Each axis pushed fully in the direction of its sign.
    pub const fn toward(x: i32, y: i32) -> Self {
        let x = x.signum() as i8 * Self::STEPS;
        let y = y.signum() as i8 * Self::STEPS;
        Self { x, y, action: false, special: false }
    }

    /// The input of these held buttons. Opposite directions cancel.
    pub fn holding(buttons: &[Button]) -> Self {
        Self::from_held(|button| buttons.contains(&button))
    }

    pub fn from_held(held: impl Fn(Button) -> bool) -> Self {
        let axis = |less, more| match (held(more), held(less)) {
            (true, false) => 1,
            (false, true) => -1,
            _ => 0,
        };
        Self {
            action: held(Button::Action),
            special: held(Button::Special),
            ..Self::toward(axis(Button::Left, Button::Right), axis(Button::Up, Button::Down))
        }
    }

    /// This input with its axes at the steps nearest to `stick`, whose parts run from -1 to 1.
    pub fn with_stick(self, stick: Vec2) -> Self {
        let steps = (stick.clamp(Vec2::NEG_ONE, Vec2::ONE) * f32::from(Self::STEPS)).round();
        Self { x: steps.x as i8, y: steps.y as i8, ..self }
    }

    pub const fn with_action(self, action: bool) -> Self {
        Self { action, ..self }
    }

    pub const fn with_special(self, special: bool) -> Self {
        Self { special, ..self }
    }

    /// Both axes, each from -1 to 1. A diagonal is longer than 1.
    pub fn axes(self) -> Vec2 {
        Vec2::new(self.x.into(), self.y.into()) / f32::from(Self::STEPS)
    }

    /// The axes as a vector no longer than 1, so that diagonals are no faster.
    pub fn stick(self) -> Vec2 {
        self.axes().clamp_length_max(1.0)
    }

    /// The nearest of eight directions, with each part -1, 0 or 1.
    pub fn eight_way(self) -> IVec2 {
        let x = i32::from(self.x);
        let y = i32::from(self.y);
        // An axis counts from 22.5° off the other one, and tan 22.5° is just over 2/5.
        let part =
            |own: i32, other: i32| if 5 * own.abs() > 2 * other.abs() { own.signum() } else { 0 };
        ivec2(part(x, y), part(y, x))
    }

    pub fn holds(self, button: Button) -> bool {
        match button {
            Button::Left => self.x < 0,
            Button::Right => self.x > 0,
            Button::Up => self.y < 0,
            Button::Down => self.y > 0,
            Button::Action => self.action,
            Button::Special => self.special,
        }
    }

    /// The stored form. Replays depend on it.
    pub fn to_byte(self) -> u8 {
        let axes = (self.x + Self::STEPS) as u8 + Self::POSITIONS * (self.y + Self::STEPS) as u8;
        axes << 2 | u8::from(self.special) << 1 | u8::from(self.action)
    }

    pub fn from_byte(byte: u8) -> Option<Self> {
        let column = (byte >> 2) % Self::POSITIONS;
        let row = (byte >> 2) / Self::POSITIONS;
        if row >= Self::POSITIONS {
            return None;
        }
        Some(Self {
            x: column as i8 - Self::STEPS,
            y: row as i8 - Self::STEPS,
            action: byte & 1 != 0,
            special: byte & 2 != 0,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::vec2;

    #[test]
    fn every_input_has_one_byte() {
        let inputs: Vec<_> = (0..=255).filter_map(Input::from_byte).collect();
        assert_eq!(inputs.len(), 7 * 7 * 4);
        for (byte, input) in inputs.into_iter().enumerate() {
            assert_eq!(usize::from(input.to_byte()), byte);
        }
    }

    #[test]
    fn opposite_directions_cancel() {
        assert_eq!(
            Input::holding(&[Button::Left, Button::Right, Button::Up]),
            Input::toward(0, -1)
        );
    }

    #[test]
    fn a_stick_counts_as_its_nearest_of_eight_directions() {
        for input in (0..=255).filter_map(Input::from_byte).filter(|i| i.axes() != Vec2::ZERO) {
            let off = input.axes().angle_to(input.eight_way().as_vec2()).abs().to_degrees();
            assert!(off <= 22.5, "{input:?} is {off}° off");
        }
        let steps = |x, y| Input::NONE.with_stick(vec2(x, y)).axes() * f32::from(Input::STEPS);
        assert_eq!([steps(0.1, -0.1), steps(0.6, -2.0)], [Vec2::ZERO, vec2(2.0, -3.0)]);
    }
}
