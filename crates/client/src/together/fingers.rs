//! Whose finger it is, where several players share one touch screen.

use super::Hand;
use crate::devices::{Pointer, PointerPhase, Zone};
use nearmiss_sim::{Vec2, geometry::Rect};

/// Where a player's field is in the window, and what they play with.
pub struct PlayerField {
    pub bounds: Rect,
    pub hand: Hand,
}

struct Finger {
    id: i32,
    player: usize,
}

/// The fingers that are down.
#[derive(Default)]
pub struct SharedTouch {
    fingers: Vec<Finger>,
}

impl SharedTouch {
    /// Returns the index of the finger's player, and the event as their controls should get it.
    ///
    /// A finger belongs to the field nearest to where it lands, until it is lifted. Each half of
    /// that field does what half of a phone does. `fields` is called only as a finger lands.
    pub fn assign(
        &mut self,
        mut pointer: Pointer,
        fields: impl FnOnce() -> Vec<PlayerField>,
    ) -> Option<(usize, Pointer)> {
        if let PointerPhase::Down(zone) = pointer.phase {
            self.forget(pointer.id);
            let fields = fields();
            let player = nearest(&fields, pointer.at)?;
            let field = &fields[player];
            if field.hand != Hand::Touch {
                return None;
            }
            let zone = match zone {
                Zone::Button(button) => Zone::Button(button),
                _ if pointer.at.x < field.bounds.centre.x => Zone::LeftHalf,
                _ => Zone::RightHalf,
            };
            pointer.phase = PointerPhase::Down(zone);
            self.fingers.push(Finger { id: pointer.id, player });
        }
        let player = self.fingers.iter().find(|finger| finger.id == pointer.id)?.player;
        if pointer.phase == PointerPhase::Up {
            self.forget(pointer.id);
        }
        Some((player, pointer))
    }

    fn forget(&mut self, id: i32) {
        self.fingers.retain(|finger| finger.id != id);
    }
}

fn nearest(fields: &[PlayerField], at: Vec2) -> Option<usize> {
    (0..fields.len()).min_by_key(|&index| fields[index].bounds.nearest(at).distance(at) as u32)
}
