//! What a bot sees. Walls, cheese and catnip are in the maze's rows.

use super::{
    Ratman,
    big_cat::{self, Stance},
    cats::Activity,
    maze::{CELL, Tile, centre},
    snack::SNACK_REACH,
    traps::{self, Kind},
    walker::Walker,
};
use nearmiss_sim::Thing;

// The series of ids.
const CATS: u32 = 1;
const TRAPS: u32 = 2;
const SNACKS: u32 = 3;
const HOLES: u32 = 4;
const BIG_CAT: u32 = 5;
const LANDINGS: u32 = 6;
/// Each maze has its own traps and snacks, and fewer than this.
const NUMBERS_A_MAZE: u32 = 100;

pub fn things(game: &Ratman, see: &mut dyn FnMut(Thing)) {
    let radius = game.catch_distance() / 2.0;
    let place = |spot| centre(game.map.maze.cell(spot));
    let walker = |kind, walker: &Walker| Thing::circle(kind, walker.at, radius).from(walker.was);
    let first_of_maze = game.level_index as u32 * NUMBERS_A_MAZE;
    see(walker("rat", &game.rat.walker).harmless());
    for (index, cat) in game.cats.iter().enumerate() {
        let is_walking = cat.activity == Activity::Walking;
        let kind = if cat.edible && is_walking { "edible_cat" } else { "cat" };
        let shape = walker(kind, &cat.walker).deadly(is_walking && !cat.edible);
        see(shape.near_miss(game.would_score(index)).numbered(CATS, index as u32));
    }
    for (number, trap) in (first_of_maze..).zip(&game.traps) {
        let kind = if matches!(trap.kind, Kind::Snap) { "trap" } else { "flame" };
        let reach = game.tally.player_size(traps::REACH);
        let shape = Thing::circle(kind, place(trap.spot), reach - radius);
        see(shape
            .deadly(trap.is_deadly(game.now))
            .near_miss(!trap.is_spent)
            .numbered(TRAPS, number));
    }
    if let Some(snack) = &game.snack {
        let shape = Thing::circle("snack", snack.walker.at, SNACK_REACH - radius);
        let number = first_of_maze + game.snacks_sent as u32;
        see(shape.from(snack.walker.was).harmless().numbered(SNACKS, number));
    }
    if let Some(spot) = game.hole {
        let shape = Thing::circle("hole", place(spot), CELL / 2.0);
        see(shape.harmless().numbered(HOLES, first_of_maze));
    }
    if let Some(cat) = &game.big_cat {
        let kind = if cat.stance == Stance::Tired { "tired_big_cat" } else { "big_cat" };
        let shape = Thing::circle(kind, cat.at, big_cat::RADIUS - radius);
        see(shape.deadly(cat.is_deadly()).numbered(BIG_CAT, 0));
        if matches!(cat.stance, Stance::Aiming | Stance::Leaping) {
            let shape = Thing::circle("landing", cat.target, cat.landing_radius() - radius);
            see(shape.harmless().near_miss(true).numbered(LANDINGS, cat.aimed_at));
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
