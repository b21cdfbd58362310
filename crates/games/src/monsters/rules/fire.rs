//! When a clock runs out, fire rises from the bottom of the room until nowhere is left to stand.

use super::{
    Catch, Cause,
    arena::{Arena, FIELD, INSET},
    hunt::Hunt,
};

impl Hunt {
    /// The y of the fire's edge. It begins below the room, and its flames show before it can hurt.
    pub fn fire_level(&self) -> Option<f32> {
        let risen = self.rules.fire_speed? * self.tally.seconds_overdue();
        self.tally.is_overdue().then_some(FIELD.y + INSET - risen)
    }

    pub(super) fn burn_hero(&self, arena: &mut Arena) {
        if self.fire_level().is_some_and(|level| arena.hero.y + arena.rules.hero_radius >= level) {
            arena.catch_hero(Catch { at: arena.hero, by: Cause::Fire });
        }
    }
}
