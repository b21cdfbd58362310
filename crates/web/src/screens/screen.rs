//! What the page asks of whichever screen is showing.

use super::Shell;
use crate::{
    platform::events::Key,
    ui::action::{self, Action},
};
use nearmiss_client::{
    boards::Delivery,
    devices::{Pointer, Press},
    route::RouteError,
};
use nearmiss_games::ratman::maze::{Grid, TextError};
use std::any::Any;

pub type Opened = Result<Box<dyn Screen>, RouteError>;

/// A screen's own controls.
pub trait ActionHandler {
    type Action: Action;

    /// `value` is that of the field, slider or list that was used.
    fn act(&mut self, shell: &mut Shell, action: Self::Action, value: &str);
}

/// [`ActionHandler`], with its type of action erased.
pub trait AnyActionHandler {
    fn act_on_code(&mut self, shell: &mut Shell, code: &str, value: &str);
}

impl<T: ActionHandler> AnyActionHandler for T {
    fn act_on_code(&mut self, shell: &mut Shell, code: &str, value: &str) {
        if let Some(action) = action::read(code) {
            self.act(shell, action, value);
        }
    }
}

pub trait Screen: AnyActionHandler + Any {
    /// Called for each frame, and once after any event. Returns whether it wants another.
    fn frame(&mut self, _: &mut Shell, _seconds: f32) -> bool {
        false
    }

    /// Whether every other frame will do, because nobody is steering what moves.
    fn allows_half_rate(&self) -> bool {
        false
    }

    /// Returns whether the press was used.
    fn press(&mut self, _: &mut Shell, _: &Press) -> bool {
        false
    }

    /// A key went down with Ctrl or Cmd. Returns whether it was used.
    fn shortcut(&mut self, _: &mut Shell, _: &Key) -> bool {
        false
    }

    fn release_keys(&mut self) {}

    fn pointer(&mut self, _: &mut Shell, _: &Pointer) {}

    /// The room, or the screen's density, has changed.
    fn resize(&mut self) {}

    /// The browser may have dropped what was on the canvases.
    fn repaint(&mut self) {}

    /// The player has looked away or is leaving, and may not come back.
    fn interrupt(&mut self, _: &mut Shell) {}

    /// The screen is gone, and may hand over what it wants back.
    fn leave(self: Box<Self>, _: &mut Shell) {}

    /// The save, the settings or the keys' labels were changed by something other than this screen.
    fn note_change(&mut self, _: &mut Shell) {}

    /// There is news of a submitted run. Returns whether the player needs no other message.
    fn note_delivery(&mut self, _: &mut Shell, _run: &str, _: &Delivery) -> bool {
        false
    }

    /// Whether a file that is picked or dropped here is meant for [`Screen::take_maze`].
    fn takes_mazes(&self) -> bool {
        false
    }

    fn take_maze(&mut self, _: &mut Shell, _: Result<Grid, TextError>) {}
}
