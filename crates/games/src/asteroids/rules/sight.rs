//! What a bot sees.

use super::{Asteroids, crystals::CRYSTAL_REACH, rock::Kind};
use nearmiss_sim::Thing;

// The series of ids.
const ROCKS: u32 = 1;
const CRYSTALS: u32 = 2;

pub fn things(game: &Asteroids, see: &mut dyn FnMut(Thing)) {
    see(Thing::circle("rocket", game.rocket, game.radius()).from(game.rocket_was).harmless());
    for rock in &game.rocks {
        let kind = match rock.kind {
            Kind::Stone => "rock",
            Kind::Splitter => "splitter",
            Kind::Shard => "shard",
            Kind::Wall | Kind::Backing => "wall",
            Kind::Comet => "comet",
            Kind::Giant => "giant",
            Kind::Well => "well",
            Kind::Debris => "debris",
            Kind::Hole => "hole",
        };
        let shape = Thing::circle(kind, rock.at, rock.radius).moving(rock.velocity);
        see(shape.near_miss(rock.pass.can_score()).numbered(ROCKS, rock.number));
    }
    for crystal in &game.crystals.flying {
        let shape = Thing::circle("crystal", crystal.at, CRYSTAL_REACH - game.radius());
        see(shape.moving(crystal.velocity).harmless().numbered(CRYSTALS, crystal.number));
    }
}
