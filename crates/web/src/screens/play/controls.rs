//! All devices as one input, and the on-screen controls of each touch scheme.

use crate::{
    devices::{
        Pointer, PointerPhase, Press,
        buttons::Buttons,
        touch::{Fingers, Zone},
    },
    dom, icons,
    shell::Shell,
    words::{self, say},
};
use maud::{Markup, html};
use nearmiss_games::Touch;
use nearmiss_sim::{Button, Input, Vec2};
use nearmiss_stage::Text;

pub struct Controls {
    scheme: Touch,
    buttons: Buttons,
    fingers: Fingers,
    shown: Input,
}

/// How to play by touch, in a line.
pub fn touch_hint(scheme: Touch) -> &'static Text {
    match scheme {
        Touch::SteerAndThrust => &words::TOUCH_STEER,
        Touch::Drag { holds_action: true, .. } => &words::TOUCH_DRAG_AND_FIRE,
        Touch::Drag { .. } => &words::TOUCH_DRAG,
        Touch::Stick => &words::TOUCH_STICK,
        Touch::Hold(_) => &words::TOUCH_HOLD,
        Touch::Swipe => &words::TOUCH_SWIPE,
    }
}

pub fn markup(scheme: Touch) -> Markup {
    // Keys do the same, so these stay out of the tab order.
    let thumb = |name: &str, class: &str, label: &Text| {
        html! { button class={ "thumb " (class) } data-touch=(name) tabindex="-1" { (say(label)) } }
    };
    let arrows = html! {
        .compass aria-hidden="true" {
            i.up { (icons::UP) } i.left { (icons::BACK) } i { (icons::FINGER) } i.right { (icons::NEXT) } i.down { (icons::DOWN) }
        }
    };
    html! {
        #pad.always[matches!(scheme, Touch::Hold(_))] {
            @match scheme {
                Touch::SteerAndThrust => {
                    .rocker data-touch="rocker" aria-hidden="true" { i.up { (icons::UP) } i.down { (icons::DOWN) } }
                    (thumb("thrust", "right", &words::THRUST))
                }
                Touch::Drag { special, .. } => {
                    (arrows)
                    @if let Some(label) = special { (thumb("special", "special", &label)) }
                }
                Touch::Hold(label) => (thumb("hold", "action wide", &label)),
                Touch::Stick | Touch::Swipe => (arrows),
            }
        }
        #stick hidden { i {} }
    }
}

/// The buttons of an input, as words for CSS to light up.
pub fn held_names(input: Input) -> String {
    Button::ALL.map(|button| if input.holds(button) { button.name() } else { "" }).join(" ")
}

impl Controls {
    pub fn new(scheme: Touch) -> Self {
        Self {
            scheme,
            buttons: Buttons::default(),
            fingers: Fingers::new(scheme),
            shown: Input::NONE,
        }
    }

    pub fn press(&mut self, press: &Press) {
        self.buttons.press(press);
        self.forget_swipe();
    }

    pub fn forget_swipe(&mut self) {
        self.fingers.forget_swipe();
    }

    pub fn pointer(&mut self, pointer: &Pointer, zoom: f32) {
        match pointer.phase {
            PointerPhase::Down => self.fingers.down(pointer.id, pointer.at, zone(pointer)),
            PointerPhase::Move => self.fingers.moved(pointer.id, pointer.at, zoom),
            PointerPhase::Up => self.fingers.up(pointer.id),
        }
        self.show_stick();
    }

    pub fn release_keys(&mut self) {
        self.buttons = Buttons::default();
    }

    pub fn release_all(&mut self) {
        *self = Self { shown: self.shown, ..Self::new(self.scheme) };
        self.show_stick();
        self.show(Input::NONE);
    }

    /// Drops whatever was tapped or dragged while the game stood still, and keeps what is held.
    pub fn forget_taps(&mut self) {
        self.buttons.take_input();
        self.fingers.forget_taps();
    }

    pub fn take_input(&mut self, shell: &Shell) -> Input {
        let (keys, touch) = (self.buttons.take_input(), self.fingers.take_input());
        let input = Input::NONE
            .with_stick(keys.axes() + touch.axes() + shell.stick)
            .with_action(keys.action || touch.action)
            .with_special(keys.special || touch.special);
        self.show(input);
        input
    }

    pub fn settle(&mut self, moved: Vec2) {
        self.fingers.settle(moved);
    }

    fn show(&mut self, input: Input) {
        if std::mem::replace(&mut self.shown, input) != input {
            dom::set(&dom::get("#pad"), "data-held", &held_names(input));
        }
    }

    fn show_stick(&self) {
        let Some(stick) = dom::find("#stick").filter(|_| self.scheme == Touch::Stick) else {
            return;
        };
        stick.set_hidden(self.fingers.stick().is_none());
        if let Some((origin, thumb)) = self.fingers.stick() {
            let shift = |by: Vec2| format!("{}px {}px", by.x as i32, by.y as i32);
            dom::style(&stick, "translate", &shift(origin));
            dom::style(&dom::get("#stick i"), "translate", &shift(thumb - origin));
        }
    }
}

fn zone(pointer: &Pointer) -> Zone {
    let control = pointer.control.as_ref();
    match control.and_then(|control| Some((control, control.get_attribute("data-touch")?))) {
        Some((rocker, name)) if name == "rocker" => Zone::Rocker(dom::bounds(rocker).centre),
        Some((_, name)) if name == "special" => Zone::Special,
        _ if pointer.at.x < dom::bounds(&dom::get(".game")).centre.x => Zone::LeftHalf,
        _ => Zone::RightHalf,
    }
}
