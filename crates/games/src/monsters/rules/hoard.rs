//! An ogre arrives asleep beside its hoard. The gems lie along a line that grazes it, so that
//! whoever runs down them makes a near miss.

use super::{
    arena::{Arena, FIELD},
    gems::Gem,
    hunt::Hunt,
};
use nearmiss_sim::Vec2;

/// The floor that an ogre and its hoard need around it.
pub const HOARD_RADIUS: f32 = 56.0;
/// From the ogre's centre to the line: the middle of the band in which a pass is a near miss.
const ASIDE: f32 = 31.0;
const ALONG: [f32; 5] = [-44.0, -22.0, 0.0, 22.0, 44.0];

impl Hunt {
    pub(super) fn lay_hoard(&mut self, ogre: Vec2, arena: &mut Arena) {
        let inward = (FIELD / 2.0 - ogre).normalize_or(Vec2::Y);
        for along in ALONG {
            let at = ogre + inward.perp() * ASIDE + inward * along;
            self.gems.push(Gem {
                number: arena.next_number(),
                at,
                velocity: Vec2::ZERO,
                left: arena.rules.marked_for + arena.rules.bouncer_sleeps,
                is_loose: false,
            });
        }
    }
}
