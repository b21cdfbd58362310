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
use nearmiss_sim::{Thing, geometry::Rect, vec2};

// The series of ids.
const CATS: u32 = 1;
const TRAPS: u32 = 2;
const SNACKS: u32 = 3;
const HOLES: u32 = 4;
const BIG_CAT: u32 = 5;
const LANDINGS: u32 = 6;
const KITTENS: u32 = 7;
const WHEELS: u32 = 8;
/// Litters share a series with traps, and the soup with landings.
const FIRST_LITTER: u32 = 40;
const FIRST_SOUP: u32 = 1_000_000;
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
            see(shape.harmless().near_miss(cat.has_near_miss).numbered(LANDINGS, cat.aimed_at));
        }
    }
    for (number, litter) in (first_of_maze + FIRST_LITTER..).zip(&game.litters) {
        if litter.is_asleep {
            let shape = Thing::circle("litter", litter.at, CELL / 2.0).harmless();
            see(shape.near_miss(true).numbered(TRAPS, number));
        }
    }
    for kitten in &game.line.kittens {
        let shape = Thing::circle("small_cat", game.line.footprint(kitten.behind), radius);
        see(shape.harmless().numbered(KITTENS, kitten.number));
    }
    if game.is_feasting() {
        let maze = &game.map.maze;
        let first = game.tally.journey.map_or(0, |it| it.feats.fevers) * maze.tiles().len() as u32;
        for cell in maze.cells().filter(|&cell| game.has_wheel(cell)) {
            let shape = Thing::circle("wheel", centre(cell), CELL / 2.0).harmless();
            see(shape.numbered(WHEELS, first + maze.spot(cell) as u32));
        }
    }
    if let Some(soup) = game.soup {
        let field = game.map.maze.field();
        let top_left = vec2(0.0, soup.surface(field.y) + radius);
        let shape = Thing::rect("soup", Rect::between(top_left, top_left + field));
        see(shape.numbered(LANDINGS, FIRST_SOUP + soup.began_at));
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
