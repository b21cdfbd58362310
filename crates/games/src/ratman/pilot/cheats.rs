//! Ways to play that the rules must not reward. None of them ever leaves a maze or bites Old Tom.

use super::{Errand, Planner, dare};
use crate::{
    pilot::Cheat,
    ratman::{
        maze::{CELL, Tile, centre},
        rules::{
            Ratman,
            big_cat::{self, Stance},
        },
    },
};
use nearmiss_sim::{Game, Tick, Vec2, ticks, vec2};

/// Where a cheat would rather be than at cheese.
pub fn errand(cheat: Cheat, game: &Ratman) -> Option<Errand> {
    match cheat {
        // It eats all but the last crumb, since cheese is what renews the cats' near misses.
        Cheat::Stall if game.map.cheese_left > 1 => dare(game),
        Cheat::Stall | Cheat::Milk => milk(game),
        Cheat::HugEdge => Some(lap(game, 0.45, ticks(5.0))),
        Cheat::Circle => Some(lap(game, 0.16, ticks(1.5))),
    }
}

/// Sidesteps each of Old Tom's pounces by a hair, or else keeps company with the first cat.
fn milk(game: &Ratman) -> Option<Errand> {
    if let Some(cat) = &game.big_cat {
        let is_pouncing = matches!(cat.stance, Stance::Aiming | Stance::Leaping);
        return is_pouncing.then(|| Errand { at: cat.target, reach: cat.landing_radius() + CELL });
    }
    let cat = game.cats.first().filter(|cat| cat.cheese_owed == 0)?;
    Some(Errand { at: cat.walker.at, reach: 4.0 * CELL })
}

/// Goes round the corners of a box that reaches this `share` of the field from its middle.
fn lap(game: &Ratman, share: f32, each_side: Tick) -> Errand {
    const CORNERS: [Vec2; 4] = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0)];
    let corner = CORNERS[(game.now / each_side) as usize % CORNERS.len()];
    Errand { at: game.field() * (0.5 + corner * share), reach: 4.0 * CELL }
}

impl Planner<'_> {
    /// Shuns whatever would bring the act or the finale to its end.
    pub fn shun_the_goal(&mut self) {
        let game = self.game;
        for (spot, &tile) in game.map.maze.tiles().iter().enumerate() {
            let at = centre(game.map.maze.cell(spot));
            let is_last_crumb = tile == Tile::Cheese && game.map.cheese_left == 1;
            let bites = game.big_cat.is_some_and(|cat| {
                cat.stance == Stance::Tired && cat.at.distance(at) < big_cat::RADIUS + CELL / 2.0
            });
            if is_last_crumb || bites || game.hole == Some(spot) {
                self.forbid(spot, 0.0..self.horizon);
            }
        }
    }
}
