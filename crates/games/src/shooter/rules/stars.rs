//! Stars, which fly beside bullets and so lead a plane into grazes. `Rules::stars` switches this on.

use super::{
    FIELD, Sky,
    pickup::{Pickup, Prize},
};

/// A plane on a star's line clears the bullet by this much, which is within a graze.
const CLEARANCE: f32 = 11.0;

impl Sky {
    /// Gives a star to each bullet that should have one, of those after the first `already_fired`.
    pub(super) fn place_stars(&mut self, already_fired: u32) {
        if !self.rules.stars {
            return;
        }
        let newest_first = self.bullets.flying.iter().rev();
        let fresh = newest_first.take_while(|bullet| bullet.number > already_fired);
        for bullet in fresh.filter(|bullet| bullet.has_star) {
            // On the side of the field's middle, where there is room to fly.
            let side = (bullet.at.x - FIELD.x / 2.0).signum();
            let aside = bullet.ammo.radius() + self.rules.plane_radius + CLEARANCE;
            self.pickups.push(Pickup {
                number: bullet.number,
                prize: Prize::Star,
                at: bullet.at + bullet.velocity.normalize().perp() * side * aside,
                velocity: bullet.velocity,
            });
        }
    }
}
