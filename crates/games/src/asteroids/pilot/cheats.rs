//! Ways to play that the rules must not reward. None goes for crystals or beacons.

use crate::{
    asteroids::rules::{Asteroids, BORDER, FIELD, rock::Rock},
    pilot::Cheat,
};
use nearmiss_sim::{Tick, Vec2, seconds, vec2};

/// Where the cheat wants to be. An honest pilot would be `cruising`.
pub fn aim(cheat: Cheat, game: &Asteroids, cruising: Vec2, now: Tick) -> Vec2 {
    let unspent = game.rocks.iter().filter(|rock| rock.pass.can_score() && rock.at.x < FIELD.x);
    let beside = |rock: &Rock| {
        let side = (game.rocket.y - rock.at.y).signum();
        rock.at + vec2(0.0, side * (rock.radius + game.radius() + 6.0))
    };
    match cheat {
        // It waits where points are double and the rocks come in, right of the black hole's rings.
        Cheat::Stall if game.slingshot.is_some() => vec2(FIELD.x - 90.0, cruising.y),
        Cheat::Stall => cruising,
        Cheat::HugEdge => vec2(FIELD.x - BORDER.x, BORDER.y),
        Cheat::Circle => vec2(620.0, 300.0) + Vec2::from_angle(seconds(now) * 1.2) * 130.0,
        Cheat::Milk => {
            unspent.max_by(|a, b| a.radius.total_cmp(&b.radius)).map_or(cruising, beside)
        }
    }
}

/// What a bold pilot would give for a near miss. A staller wants nothing else.
pub fn near_miss_worth(cheat: Option<Cheat>) -> f32 {
    if cheat == Some(Cheat::Stall) { 12.0 } else { 6.0 }
}
