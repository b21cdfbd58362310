//! All devices as one input a tick.

use super::{Pointer, PointerPhase, Press, buttons::Buttons, touch::Fingers};
use nearmiss_games::Touch;
use nearmiss_sim::{Input, Vec2};

pub struct Controls {
    scheme: Touch,
    buttons: Buttons,
    fingers: Fingers,
    /// A gamepad's stick, past its dead zone.
    pub stick: Vec2,
    /// Whether the field is shown a quarter turn to the left, so that up on the screen is right.
    pub is_turned: bool,
    latest: Input,
}

impl Controls {
    pub fn new(scheme: Touch) -> Self {
        let buttons = Buttons::default();
        let fingers = Fingers::new(scheme);
        Self { scheme, buttons, fingers, stick: Vec2::ZERO, is_turned: false, latest: Input::NONE }
    }

    pub fn press(&mut self, press: &Press) {
        self.buttons.press(press);
    }

    /// `zoom` is CSS px to a field px.
    pub fn pointer(&mut self, &Pointer { id, phase, at, .. }: &Pointer, zoom: f32) {
        let at = self.on_field(at);
        match phase {
            PointerPhase::Down(zone) => self.fingers.down(id, at, zone),
            PointerPhase::Move => self.fingers.moved(id, at, zoom),
            PointerPhase::Up => self.fingers.up(id),
        }
    }

    pub fn release_keys(&mut self) {
        self.buttons = Buttons::default();
    }

    pub fn release_all(&mut self) {
        *self = Self { is_turned: self.is_turned, ..Self::new(self.scheme) };
    }

    /// Drops whatever was tapped or dragged while the game stood still, and keeps what is held.
    pub fn forget_taps(&mut self) {
        self.buttons.take_input();
        self.fingers.forget_taps();
    }

    /// The same before a new run, which does not inherit the last one's swipe either.
    pub fn forget_run(&mut self) {
        self.forget_taps();
        self.fingers.stop_steering();
        self.latest = Input::NONE;
    }

    /// Whether a hand is on any of the game's controls.
    pub fn is_in_use(&self) -> bool {
        self.buttons.is_any_held() || self.fingers.is_any_down() || self.stick != Vec2::ZERO
    }

    /// The input for the next tick. Call [`Controls::settle`] once it has been played.
    pub fn take_input(&mut self) -> Input {
        let keys = self.buttons.take_input();
        let steered = self.on_field(keys.axes() + self.stick);
        if steered != Vec2::ZERO {
            self.fingers.stop_steering();
        }
        let touch = self.fingers.take_input();
        self.latest = Input::NONE
            .with_stick(steered + touch.axes())
            .with_action(keys.action || touch.action)
            .with_special(keys.special || touch.special);
        self.latest
    }

    fn on_field(&self, on_screen: Vec2) -> Vec2 {
        if self.is_turned { on_screen.perp() } else { on_screen }
    }

    /// Tells a drag how far the latest tick moved the player.
    pub fn settle(&mut self, moved: Vec2) {
        self.fingers.settle(moved);
    }

    /// What the latest tick was given, for lighting the controls on the screen.
    pub fn latest(&self) -> Input {
        self.latest
    }

    /// Where the touch stick should be shown, and the thumb on it.
    pub fn touch_stick(&self) -> Option<(Vec2, Vec2)> {
        self.fingers.stick()
    }
}
