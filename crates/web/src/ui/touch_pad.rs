//! The controls on the screen, for each touch scheme. Whatever has `data-touch` holds that button.

use super::{
    icons,
    widgets::held_names,
    words::{self, say},
};
use crate::platform::dom;
use maud::{Markup, html};
use nearmiss_client::devices::Controls;
use nearmiss_games::{Mode, Touch};
use nearmiss_sim::{Button, Input, Vec2};
use nearmiss_stage::Text;

/// How to play by touch, in a line.
pub fn hint(mode: &Mode) -> &'static Text {
    match mode.touch {
        Touch::SteerAndThrust => &words::TOUCH_STEER,
        Touch::Drag { holds_action: true, .. } => &words::TOUCH_DRAG_AND_FIRE,
        Touch::Drag { .. } if uses(mode, Button::Action) => &words::TOUCH_DRAG_AND_FOCUS,
        Touch::Drag { .. } => &words::TOUCH_DRAG,
        Touch::Stick => &words::TOUCH_STICK,
        Touch::Hold(_) => &words::TOUCH_HOLD,
        Touch::Swipe => &words::TOUCH_SWIPE,
    }
}

pub fn markup(mode: &Mode) -> Markup {
    // Keys do the same, so these stay out of the tab order.
    let thumb = |button: Button, label: &Text| {
        html! { button.thumb.(button.name()) data-touch=(button.name()) tabindex="-1" { (say(label)) } }
    };
    let compass = html! {
        .compass aria-hidden="true" { (arrows(|button| uses(mode, button))) i { (icons::FINGER) } }
    };
    html! {
        #pad.always[matches!(mode.touch, Touch::Hold(_))] {
            @match mode.touch {
                Touch::SteerAndThrust => {
                    .rocker aria-hidden="true" { (arrows(|way| matches!(way, Button::Up | Button::Down))) }
                    (thumb(Button::Right, &words::THRUST))
                }
                Touch::Drag { special, .. } => {
                    (compass)
                    @if let Some(label) = special { (thumb(Button::Special, &label)) }
                }
                Touch::Hold(label) => (thumb(Button::Action, &label)),
                Touch::Stick | Touch::Swipe => (compass),
            }
        }
        #stick hidden { i {} }
    }
}

fn arrows(is_wanted: impl Fn(Button) -> bool) -> Markup {
    let all = [
        (Button::Up, &icons::UP),
        (Button::Left, &icons::BACK),
        (Button::Right, &icons::NEXT),
        (Button::Down, &icons::DOWN),
    ];
    html! {
        @for (way, icon) in all { @if is_wanted(way) { i.(way.name()) data-touch=(way.name()) { (icon) } } }
    }
}

fn uses(mode: &Mode, button: Button) -> bool {
    mode.controls.iter().any(|control| control.buttons.contains(&button))
}

/// Lights what is held, and puts the stick under the thumb.
#[derive(Default)]
pub struct TouchPad {
    held: Input,
    stick: Option<(Vec2, Vec2)>,
}

impl TouchPad {
    pub fn show(&mut self, controls: &Controls) {
        let held = controls.latest();
        if self.held != held {
            self.held = held;
            dom::set(&dom::get("#pad"), "data-held", &held_names(self.held));
        }
        let stick = controls.touch_stick();
        if self.stick != stick {
            self.stick = stick;
            dom::flag(&dom::get("#stick"), "hidden", self.stick.is_none());
            if let Some((origin, thumb)) = self.stick {
                dom::translate(&dom::get("#stick"), origin);
                dom::translate(&dom::get("#stick i"), thumb - origin);
            }
        }
    }
}
