//! What a bot sees. Walls, cheese and catnip are in the maze's rows.

use super::{
    Ratman,
    big_cat::{self, Stance},
    bonuses::SNACK_REACH,
    cats::Activity,
    maze::{CELL, Tile, centre},
    traps::{self, Kind},
    walker::Walker,
};
use nearmiss_sim::Thing;

pub fn things(game: &Ratman, see: &mut dyn FnMut(Thing)) {
    let (radius, place) = (game.catch_distance() / 2.0, |spot| centre(game.map.maze.cell(spot)));
    let walker =
        |kind, walker: &Walker| Thing::circle(kind, walker.at, radius).from(walker.was).harmless();
    see(walker("rat", &game.rat.walker));
    for cat in &game.cats {
        let is_walking = cat.activity == Activity::Walking;
        let kind = if cat.edible && is_walking { "edible_cat" } else { "cat" };
        see(walker(kind, &cat.walker).deadly(is_walking && !cat.edible));
    }
    for trap in &game.traps {
        let kind = if matches!(trap.kind, Kind::Snap) { "trap" } else { "flame" };
        let reach = game.tally.body(traps::REACH);
        see(Thing::circle(kind, place(trap.spot), reach - radius).deadly(trap.is_deadly(game.now)));
    }
    if let Some(snack) = &game.snack {
        let shape = Thing::circle("snack", snack.walker.at, SNACK_REACH - radius);
        see(shape.from(snack.walker.was).harmless());
    }
    game.hole
        .iter()
        .for_each(|&spot| see(Thing::circle("hole", place(spot), CELL / 2.0).harmless()));
    if let Some(cat) = &game.big_cat {
        let kind = if cat.stance == Stance::Tired { "tired_big_cat" } else { "big_cat" };
        see(Thing::circle(kind, cat.at, big_cat::RADIUS - radius)
            .deadly(matches!(cat.stance, Stance::Watching | Stance::Aiming)));
        if matches!(cat.stance, Stance::Aiming | Stance::Leaping) {
            see(Thing::circle("landing", cat.target, cat.landing_radius() - radius).harmless());
        }
    }
}

pub fn grid(game: &Ratman) -> Vec<String> {
    let symbol = |tile: &Tile| match tile {
        Tile::Wall => '#',
        Tile::Floor => ' ',
        Tile::Cheese => '.',
        Tile::Catnip => 'o',
        Tile::Door => '-',
    };
    let rows = game.map.maze.tiles().chunks(game.map.maze.size().x as usize);
    rows.map(|row| row.iter().map(symbol).collect()).collect()
}
