//! Keys, gamepads and fingers, and how they become a game's input or move through a menu.

mod buttons;
mod controls;
mod drag;
pub mod focus;
mod keycaps;
mod pads;
mod press;
mod rebinding;
mod touch;

pub use controls::Controls;
pub use keycaps::{Keycap, Keycaps};
pub use pads::{PadState, Pads};
pub use press::{Device, Focus, Pointer, PointerPhase, Press};
pub use rebinding::{Rebinding, Rebound, Slot};
pub use touch::Zone;

use nearmiss_sim::{Vec2, geometry::ramp};

/// A stick's `offset` as two axes, each from -1 to 1. It is at rest within `dead_zone` and at full
/// tilt from `full` on. A round stick cannot reach its corners, so toward full tilt it is stretched
/// to them: pushed all the way, it does what two keys do.
fn tilt(offset: Vec2, dead_zone: f32, full: f32) -> Vec2 {
    let share = ramp(0.0, 1.0, (offset.length() - dead_zone) / (full - dead_zone));
    let round = offset.normalize_or_zero();
    let square = round / round.abs().max_element().max(f32::EPSILON);
    round.lerp(square, share * share) * share
}
