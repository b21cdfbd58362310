//! What can be seen on a field, for bots and for the workshop's switches. No digest reads it, so a
//! game is free to add to what it shows.

use crate::{DT, Vec2, geometry::Rect};

/// Further than this in one tick is a wrap or a respawn, not a movement.
pub const LONGEST_STEP: f32 = 40.0;

/// One thing on the field, with the shape that the rules test for touches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing {
    pub kind: &'static str,
    /// Its centre.
    pub at: Vec2,
    /// In px/s.
    pub velocity: Vec2,
    pub size: Vec2,
    /// Whether its ends are half circles, or else square.
    pub is_round: bool,
    /// Whether touching it now would hurt.
    pub is_deadly: bool,
    /// Whether passing close to it can still score, in a mode that has near misses.
    pub has_near_miss: bool,
    /// See [`Thing::numbered`].
    pub id: Option<u32>,
}

/// What the player has in store, beside any shields that a journey counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gear {
    pub shields: u32,
    pub bombs: u32,
}

impl Thing {
    /// A deadly circle that stands still.
    pub fn circle(kind: &'static str, at: Vec2, radius: f32) -> Self {
        Self { is_round: true, ..Self::rect(kind, Rect { centre: at, half: Vec2::splat(radius) }) }
    }

    /// A deadly upright box that stands still.
    pub fn rect(kind: &'static str, Rect { centre, half }: Rect) -> Self {
        Self {
            kind,
            at: centre,
            velocity: Vec2::ZERO,
            size: half * 2.0,
            is_round: false,
            is_deadly: true,
            has_near_miss: false,
            id: None,
        }
    }

    /// The smallest upright box that holds it.
    pub fn bounds(&self) -> Rect {
        Rect::around(self.at, self.size)
    }

    pub fn moving(self, velocity: Vec2) -> Self {
        Self { velocity, ..self }
    }

    /// With the velocity that has brought it from where it `was` a tick ago.
    pub fn from(self, was: Vec2) -> Self {
        let has_jumped = was.distance(self.at) > LONGEST_STEP;
        let velocity = if has_jumped { Vec2::ZERO } else { (self.at - was) / DT };
        self.moving(velocity)
    }

    pub fn deadly(self, is_deadly: bool) -> Self {
        Self { is_deadly, ..self }
    }

    pub fn harmless(self) -> Self {
        self.deadly(false)
    }

    pub fn near_miss(self, has_near_miss: bool) -> Self {
        Self { has_near_miss, ..self }
    }

    /// Gives it an id, by which a bot can follow it from one moment to the next. Each sort of thing
    /// that is counted separately has its own `series`, from 1 to 8, which is the id's last digit.
    /// A thing keeps its `number` for life, and no other of its series ever has that number.
    pub fn numbered(self, series: u32, number: u32) -> Self {
        Self { id: Some(number * 10 + series), ..self }
    }

    pub fn round(self, is_round: bool) -> Self {
        Self { is_round, ..self }
    }
}
