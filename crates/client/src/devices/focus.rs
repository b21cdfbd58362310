//! Moving through any screen's controls by direction, for gamepads and arrow keys.

use super::{Focus, Press};
use nearmiss_sim::{Button, Input, Vec2, geometry::Rect};

/// What a press does on a screen that has no use of its own for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steer {
    /// Focus the nearest control this way.
    Move(Vec2),
    /// Use the control that has the focus.
    Click,
    /// Step its value up, or else down.
    Adjust {
        up: bool,
    },
    LeaveField,
    Back,
    Menu,
}

/// `None` leaves the press to the browser.
pub fn steer(press: &Press) -> Option<Steer> {
    if !press.down {
        return None;
    }
    if press.code == "Escape" {
        if press.repeat {
            return None;
        }
        let is_in_field = matches!(press.focus, Focus::Text { .. } | Focus::Stepper);
        return Some(if is_in_field { Steer::LeaveField } else { Steer::Menu });
    }
    let button = press.arrow().or(press.button())?;
    let direction = Input::holding(&[button]).axes();
    // A control keeps one axis for its value, so the other always leads out of it.
    match (button, press.focus, press.is_pad()) {
        (Button::Action, Focus::Page, true) => Some(Steer::Move(Vec2::Y)),
        (Button::Action, _, true) => Some(Steer::Click),
        (Button::Special, _, true) => Some(Steer::Back),
        (Button::Action | Button::Special, _, false) => None,
        (Button::Left | Button::Right, Focus::Slider | Focus::Stepper, true) => {
            Some(Steer::Adjust { up: button == Button::Right })
        }
        (Button::Left | Button::Right, Focus::Slider, false) => None,
        (Button::Up | Button::Down, Focus::Stepper, false) => None,
        _ => Some(Steer::Move(direction)),
    }
}

/// Which of `controls` is the nearest that way, or the first if none has the focus.
pub fn nearest(from: Option<Rect>, controls: &[Rect], direction: Vec2) -> Option<usize> {
    let shown = controls.iter().enumerate().filter(|(_, bounds)| bounds.half.x > 1.0);
    let costs = shown.filter_map(|(index, &to)| {
        let cost = match from {
            Some(from) => distance(from, to, direction)?,
            None => 0.0,
        };
        Some((index, cost))
    });
    costs.min_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(index, _)| index)
}

/// How far `to` is from `from` in a direction, if it lies that way. Straying sideways counts for more.
fn distance(from: Rect, to: Rect, direction: Vec2) -> Option<f32> {
    let offset = to.centre - from.centre;
    let gap = (offset.abs() - from.half - to.half).max(Vec2::ZERO);
    let along = direction.abs();
    let across = direction.perp().abs();
    let lies_that_way = offset.dot(direction) >= from.half.min(to.half).dot(along);
    if !lies_that_way {
        return None;
    }
    Some(gap.dot(along) + 3.0 * gap.dot(across) + 0.05 * offset.length())
}
