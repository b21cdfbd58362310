//! What a bot sees.

use super::{
    Asteroids,
    crystals::CRYSTAL_REACH,
    rock::Kind,
    slingshot::{BEACON_REACH, BEACONS},
};
use nearmiss_sim::Thing;

// The series of ids.
const ROCKS: u32 = 1;
const CRYSTALS: u32 = 2;
const ICE: u32 = 3;
const RINGS: u32 = 4;

pub fn things(game: &Asteroids, see: &mut dyn FnMut(Thing)) {
    see(Thing::circle("rocket", game.rocket, game.radius()).from(game.rocket_was).harmless());
    for rock in &game.rocks {
        let kind = match rock.kind {
            Kind::Stone | Kind::Geode => "rock",
            Kind::Splitter => "splitter",
            Kind::Shard => "shard",
            Kind::Wall | Kind::Backing => "wall",
            Kind::Comet => "comet",
            Kind::Giant => "giant",
            Kind::Well => "well",
            Kind::Debris => "debris",
            Kind::Hole => "hole",
            Kind::Ice => "ice",
        };
        let shape = Thing::circle(kind, rock.at, rock.radius).moving(rock.velocity);
        see(shape.near_miss(rock.pass.can_score()).numbered(ROCKS, rock.number));
    }
    for crystal in &game.crystals.flying {
        let shape = Thing::circle("crystal", crystal.at, (CRYSTAL_REACH - game.radius()).max(0.0));
        see(shape.moving(crystal.velocity).harmless().numbered(CRYSTALS, crystal.number));
    }
    for ice in &game.hyperdrive.ice {
        let shape = Thing::circle("ice", ice.at, ice.radius).moving(ice.velocity);
        see(shape.harmless().numbered(ICE, ice.number));
    }
    if let Some(slingshot) = game.slingshot {
        for (index, at) in slingshot.beacons() {
            let shape = Thing::circle("beacon", at, BEACON_REACH - game.radius());
            see(shape.harmless().numbered(RINGS, (slingshot.passes * BEACONS + index) as u32));
        }
    }
}
