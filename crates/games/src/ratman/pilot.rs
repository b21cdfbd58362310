//! A program that plays the game. It spreads each cat's likely whereabouts over the next few
//! seconds, then walks the routes ahead and takes the one with the most cheese and least risk.

mod cheats;
mod forecast;
mod routes;

use super::{
    maze::{
        CELL, MAX_CATS, Tile, centre,
        ways::{Dir, Distances},
    },
    rules::{
        Phase, Ratman,
        big_cat::{self, Stance},
        chain::{CHEESE_STEPS, TOP_STEP},
        walker::{UNITS_A_CELL, Walker},
    },
};
use crate::pilot::{PilotState, Skill, Strategy};
use forecast::SLOTS;
use nearmiss_sim::{Input, Tick, Vec2, ticks};
use routes::FREE_TURNS;

// For novice, good and ace.
/// How many px away it sees a cat, by how many ticks it may misjudge one, and how often a glance
/// misses one.
const SIGHT: [f32; 3] = [120.0, 200.0, f32::MAX];
const MISJUDGING: [f32; 3] = [20.0, 10.0, 0.0];
const OVERLOOKING: [f32; 3] = [0.45, 0.12, 0.0];
/// How many cells ahead it plans, and how many it keeps ahead of a cat unless it is bold.
const HORIZON: [f32; 3] = [4.0, 7.0, 15.0];
const MARGIN: [f32; 3] = [1.2, 1.4, 2.0];
const BOLD_MARGIN: f32 = 1.5;

/// More steps than any route has.
const FURTHEST_SIGHT: i32 = 18;
/// How long a glance at the cats has to last.
const GLANCE_EVERY: Tick = ticks(0.8);

// What meeting a cat is worth, in pieces of cheese.
const CAUGHT: f32 = -160.0;
const EDIBLE_CAT: [f32; 3] = [0.0, 4.0, 8.0];

#[derive(Default)]
pub struct RatPilot {
    /// For each spot and slot, what meeting the cats there is worth: below 0 unless edible.
    forecast: Vec<[f32; SLOTS]>,
    to_cheese: Distances,
    to_rat: Distances,
    /// For each cat, by how many ticks it is misjudged, or `None` while it is overlooked.
    glimpses: [Option<f32>; MAX_CATS],
    looks_again_at: Tick,
    /// The arrivals that the last decision weighed, and the free turns that it has given up.
    visits: u32,
    turns_forgone: u8,
}

/// Someone arriving on a centre, this many ticks from now.
#[derive(Clone, Copy)]
struct Arrival {
    spot: usize,
    heading: Dir,
    time: f32,
}

impl Arrival {
    fn of(walker: &Walker, game: &Ratman, pace: u32, delay: f32) -> Self {
        let time = delay + ((UNITS_A_CELL - walker.progress) % UNITS_A_CELL) as f32 / pace as f32;
        Self { spot: walker.ahead(&game.map.maze), heading: walker.heading, time }
    }
}

/// One decision. [`forecast`] has its methods that mark dangers, and [`routes`] those that choose.
struct Planner<'a> {
    game: &'a Ratman,
    pilot: &'a mut RatPilot,
    /// The ticks that the rat takes over a cell, and the ticks that it looks ahead.
    cell_time: f32,
    horizon: f32,
    /// The margin that it leaves a cat, in ticks.
    margin: f32,
    skill: Skill,
    /// The steps to cheese that no route can cover. They are left out, or they would dwarf a cat.
    beyond_sight: i32,
    /// The cheese on the route that is being explored.
    trail: Vec<usize>,
}

impl Strategy for RatPilot {
    type Game = Ratman;

    fn decide(&mut self, game: &Ratman, state: &mut PilotState) -> Input {
        if matches!(game.phase, Phase::Caught | Phase::Cleared) {
            return Input::NONE;
        }
        // It plans from where the inputs that are still on their way will leave the rat.
        let pace = game.rat_pace();
        let mut rat = game.rat;
        let mut delay = 0.0;
        let mut eaten = Vec::new();
        for (tick, input) in (0..).zip(state.pending()) {
            rat.read_input(input);
            if tick >= game.pause_left {
                eaten.extend(rat.run(&game.map, pace, game.rules.corner_cut));
                delay += 1.0;
            }
        }
        self.measure_distances(game, state, rat.walker.spot, &eaten);
        self.glance_at_cats(state);
        self.limit_turns();

        let cell_time = UNITS_A_CELL as f32 / pace as f32;
        let margin_in_cells = if state.bold { BOLD_MARGIN } else { state.skill.choose(MARGIN) };
        let beyond_sight = (self.to_cheese.at(rat.walker.spot) - FURTHEST_SIGHT).max(0);
        let mut planner = Planner {
            game,
            beyond_sight,
            trail: Vec::new(),
            pilot: self,
            cell_time,
            horizon: delay + cell_time * state.skill.choose(HORIZON),
            margin: cell_time * margin_in_cells,
            skill: state.skill,
        };
        planner.forecast_dangers(state);
        if state.cheat.is_some() {
            planner.shun_the_goal();
        }

        let mut dir = planner.choose(&rat.walker, delay).dir;
        if state.bold && planner.may_tease(&rat.walker, delay) {
            dir = rat.walker.heading.back();
        }
        Input::toward(dir.step().x, dir.step().y)
    }
}

impl RatPilot {
    /// During an errand, its goal stands in for the cheese.
    fn measure_distances(
        &mut self,
        game: &Ratman,
        state: &PilotState,
        rat: usize,
        eaten: &[usize],
    ) {
        let map = &game.map;
        let errand = errand(game, state);
        let is_feasting = game.is_feasting();
        let is_wanted = |spot: usize| {
            let tile = map.maze.tiles()[spot];
            match errand {
                Some(Errand { at, reach }) => {
                    centre(map.maze.cell(spot)).distance(at) < reach && tile.is_open()
                }
                None if is_feasting && game.has_wheel(map.maze.cell(spot)) => {
                    !eaten.contains(&spot)
                }
                None => tile == Tile::Cheese && !eaten.contains(&spot),
            }
        };
        map.floor.measure(is_wanted, &mut self.to_cheese);
        map.floor.measure(|spot| spot == rat, &mut self.to_rat);
    }

    /// People watch the rat, and misjudge or overlook the cats.
    fn glance_at_cats(&mut self, state: &mut PilotState) {
        if state.now < self.looks_again_at {
            return;
        }
        self.looks_again_at = state.now + GLANCE_EVERY;
        let most_error = state.skill.choose(MISJUDGING);
        for glimpse in &mut self.glimpses {
            let error = state.random.between(-most_error..most_error);
            let is_overlooked = state.random.chance(state.skill.choose(OVERLOOKING));
            *glimpse = if is_overlooked { None } else { Some(error) };
        }
    }

    /// Routes abound on open floor, so a costly search makes the next one take fewer turns.
    fn limit_turns(&mut self) {
        const MANY_VISITS: u32 = 1500;
        if self.visits >= MANY_VISITS {
            self.turns_forgone = (self.turns_forgone + 1).min(FREE_TURNS - 1);
        } else if self.visits < MANY_VISITS / 8 {
            self.turns_forgone = self.turns_forgone.saturating_sub(1);
        }
        self.visits = 0;
    }
}

/// Where it would rather be than at cheese, and within how many px.
#[derive(Clone, Copy)]
struct Errand {
    at: Vec2,
    reach: f32,
}

/// A perk, or else the mouse hole, or else the place where Old Tom can be bitten, or else a cat.
fn errand(game: &Ratman, state: &PilotState) -> Option<Errand> {
    /// The ace stays to sweep a maze that has no more crumbs than this.
    const FEW_CRUMBS: u32 = 6;
    const ON_THE_SPOT: f32 = 5.0;
    if let Some(at) = state.offer(&game.tally) {
        return Some(Errand { at, reach: ON_THE_SPOT });
    }
    if let Some(cheat) = state.cheat {
        return cheats::errand(cheat, game);
    }
    let is_short_of_time = game.tally.journey.is_some_and(|it| it.is_short_of_time());
    let is_thorough = game.chain.step() > CHEESE_STEPS || game.map.cheese_left <= FEW_CRUMBS;
    let sweeps = state.skill == Skill::Ace && is_thorough && !is_short_of_time;
    if let Some(hole) = game.hole
        && !sweeps
    {
        return Some(Errand { at: centre(game.map.maze.cell(hole)), reach: ON_THE_SPOT });
    }
    if let Some(cat) = &game.big_cat
        && matches!(cat.stance, Stance::Aiming | Stance::Leaping | Stance::Tired)
    {
        return Some(Errand { at: cat.target, reach: big_cat::RADIUS - 4.0 });
    }
    if state.bold { dare(game) } else { None }
}

/// A cat that is worth a detour, while the chain has a step to gain and time to spare.
fn dare(game: &Ratman) -> Option<Errand> {
    const WORTH_A_DETOUR: f32 = 12.0 * CELL;
    let chain = game.chain;
    if !(1..TOP_STEP).contains(&chain.step()) || chain.left < chain.lasts / 2 {
        return None;
    }
    let cat = game.cats.first().filter(|_| game.would_score(0))?;
    let is_near = cat.walker.at.distance(game.rat.walker.at) < WORTH_A_DETOUR;
    is_near.then_some(Errand { at: cat.walker.at, reach: 4.0 * CELL })
}
