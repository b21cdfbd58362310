//! A program that plays the game. It spreads each cat's likely whereabouts over the next few
//! seconds, then walks the routes ahead and takes the one with the most cheese and least risk.

use super::{
    maze::{
        MAX_CATS, Tile, centre,
        ways::{Dir, Distances},
    },
    rules::{
        Phase, Ratman,
        big_cat::{self, BigCat, Stance},
        cats::{Activity, Cat, CatBehaviour},
        near_misses::NEAR_MISS_DISTANCE,
        traps,
        walker::{UNITS_A_CELL, UNITS_A_PX, Walker},
    },
};
use crate::pilot::{PilotState, Skill, Strategy, THINK_EVERY};
use nearmiss_sim::{Input, Tick, Vec2, ticks};
use std::ops::Range;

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

/// The forecast has this many slots of this many ticks.
const SLOTS: usize = 80;
const SLOT_TICKS: f32 = 6.0;
/// More steps than any route has.
const FURTHEST_SIGHT: i32 = 18;
/// How long a glance at the cats has to last.
const GLANCE_EVERY: Tick = ticks(0.8);
/// A cat's route is followed no further once it is less likely than this.
const UNLIKELY: f32 = 0.015;
/// How seriously it takes a hunter turning another way than expected.
const SECOND_GUESS: f32 = 0.1;
/// A route takes only so many turns that it need not: fewer on open floor, where routes abound.
const FREE_TURNS: u8 = 3;
const MANY_VISITS: u32 = 1500;

// What things are worth, in pieces of cheese.
const CAUGHT: f32 = -160.0;
const TOO_CLOSE: f32 = -5.0;
const CAT: [f32; 3] = [0.0, 4.0, 8.0];
/// Catnip is kept for when the cats are near.
const WASTED_CATNIP: [f32; 3] = [1.0, 0.0, -2.5];
/// It eats catnip that has kept it from cheese for this long.
const HOARDS_FOR: Tick = ticks(2.0);
const SNACK: [f32; 3] = [0.0, 8.0, 12.0];
const TURNING_BACK: f32 = -0.4;
const EACH_STEP_FROM_CHEESE: f32 = -0.12;
/// What comes one step later counts for this share.
const DISCOUNT: f32 = 0.88;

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

/// What a route has done so far.
#[derive(Clone, Copy, Default)]
struct Route {
    /// Those that it need not have taken.
    turns: u8,
    cheeses: usize,
    has_catnip: bool,
}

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
        let map = &game.map;
        let pace = game.rat_pace();
        if matches!(game.phase, Phase::Caught | Phase::Cleared) {
            return Input::NONE;
        }
        let mut rat = game.rat;
        let mut delay = 0.0;
        let mut eaten = Vec::new();
        for (tick, input) in (0..).zip(state.pending()) {
            rat.read_input(input);
            if tick >= game.pause_left {
                eaten.extend(rat.run(map, pace, game.rules.corner_cut));
                delay += 1.0;
            }
        }
        let has_cheese = |spot| map.maze.tiles()[spot] == Tile::Cheese && !eaten.contains(&spot);
        let errand = errand(game, state);
        let is_wanted = |spot| match errand {
            Some((at, reach)) => {
                centre(map.maze.cell(spot)).distance(at) < reach && map.maze.tiles()[spot].is_open()
            }
            None => has_cheese(spot),
        };
        map.floor.measure(is_wanted, &mut self.to_cheese);
        map.floor.measure(|spot| spot == rat.walker.spot, &mut self.to_rat);
        self.forecast.clear();
        self.forecast.resize(map.maze.tiles().len(), [0.0; SLOTS]);

        // People watch the rat, and misjudge or overlook the cats.
        let [sight, error, overlooks] =
            [SIGHT, MISJUDGING, OVERLOOKING].map(|by| state.skill.choose(by));
        if state.now >= self.looks_again_at {
            self.looks_again_at = state.now + GLANCE_EVERY;
            for glimpse in &mut self.glimpses {
                let error = state.random.between(-error..error);
                *glimpse = (!state.random.chance(overlooks)).then_some(error);
            }
        }

        self.turns_forgone = match std::mem::take(&mut self.visits) {
            MANY_VISITS.. => (self.turns_forgone + 1).min(FREE_TURNS - 1),
            visits if visits < MANY_VISITS / 8 => self.turns_forgone.saturating_sub(1),
            _ => self.turns_forgone,
        };
        let cell_time = UNITS_A_CELL as f32 / pace as f32;
        let beyond_sight = (self.to_cheese.at(rat.walker.spot) - FURTHEST_SIGHT).max(0);
        let mut planner = Planner {
            game,
            beyond_sight,
            trail: Vec::new(),
            pilot: self,
            cell_time,
            horizon: delay + cell_time * state.skill.choose(HORIZON),
            margin: cell_time * if state.bold { BOLD_MARGIN } else { state.skill.choose(MARGIN) },
            skill: state.skill,
        };
        for (index, cat) in game.cats.iter().enumerate() {
            if let Some(error) = planner.pilot.glimpses[index]
                && map.distance(cat.walker.at, game.rat.walker.at) < sight
            {
                planner.watch(index, error);
            }
        }
        planner.watch_traps(state.skill.choose(MISJUDGING) * state.random.between(-1.0..1.0));
        if let Some(cat) = &game.big_cat {
            planner.watch_big_cat(cat);
        }

        let (dir, _) = planner.choose(&rat.walker, delay);
        let dir = if state.bold && planner.may_tease(&rat.walker, delay) {
            rat.walker.heading.back()
        } else {
            dir
        };
        Input::toward(dir.step().x, dir.step().y)
    }
}

/// Where it would rather be than at cheese, and within how many px.
fn errand(game: &Ratman, state: &PilotState) -> Option<(Vec2, f32)> {
    /// The ace stays to sweep a maze that has no more crumbs than this.
    const FEW_CRUMBS: u32 = 6;
    let sweeps = state.skill == Skill::Ace && (state.bold || game.map.cheese_left <= FEW_CRUMBS);
    let hole = game.hole.filter(|_| !sweeps).map(|spot| centre(game.map.maze.cell(spot)));
    let prey = game
        .big_cat
        .filter(|cat| matches!(cat.stance, Stance::Aiming | Stance::Leaping | Stance::Tired));
    let point = state.offer(&game.tally).or(hole).map(|at| (at, 5.0));
    point.or(prey.map(|cat| (cat.target, big_cat::RADIUS - 4.0)))
}

impl Planner<'_> {
    /// `error` is by how many ticks it misjudges them.
    fn watch_traps(&mut self, error: f32) {
        for trap in &self.game.traps {
            let done = trap.left(self.game.now) as f32 + error;
            self.forbid(trap.spot, done - traps::DEADLY as f32..done);
        }
    }

    fn watch_big_cat(&mut self, cat: &BigCat) {
        let left = cat.left as f32;
        let lands = match cat.stance {
            Stance::Aiming => Some(left + Stance::Leaping.lasts() as f32),
            Stance::Leaping => Some(left),
            _ => None,
        };
        let wakes = match cat.stance {
            Stance::Tired | Stance::Leaping => f32::MAX,
            Stance::Rousing => left,
            Stance::Watching | Stance::Aiming => 0.0,
        };
        for spot in 0..self.pilot.forecast.len() {
            let at = centre(self.game.map.maze.cell(spot));
            if let Some(lands) =
                lands.filter(|_| at.distance(cat.target) < cat.landing_radius() + 4.0)
            {
                self.forbid(spot, lands..lands);
            }
            if at.distance(cat.at) < big_cat::RADIUS + 10.0 {
                self.forbid(spot, wakes..self.horizon + self.margin);
            }
        }
    }

    /// Marks a spot as deadly during these ticks from now, and for as long as it takes to cross.
    fn forbid(&mut self, spot: usize, during: Range<f32>) {
        let slot = |time: f32| ((time / SLOT_TICKS) as usize).min(SLOTS);
        for slot in slot(during.start - 0.7 * self.cell_time)
            ..slot(during.end + 0.7 * self.cell_time + SLOT_TICKS)
        {
            self.pilot.forecast[spot][slot] += CAUGHT;
        }
    }

    fn watch(&mut self, index: usize, error: f32) {
        let cat = &self.game.cats[index];
        let delay = match cat.activity {
            Activity::Fleeing => return,
            Activity::Resting(left) => left as f32,
            Activity::Walking => 0.0,
        };
        let pace = self.game.cat_pace(cat, cat.walker.spot);
        if cat.walker.progress > 0 {
            self.mark(cat, cat.walker.spot, error - cat.walker.progress as f32 / pace as f32, 1.0);
        }
        self.follow(index, Arrival::of(&cat.walker, self.game, pace, delay + error), 1.0);
    }

    fn mark(&mut self, cat: &Cat, spot: usize, time: f32, chance: f32) {
        let slot = |time: f32| ((time / SLOT_TICKS + 0.5) as usize).min(SLOTS);
        // A slow cat lingers, and running into one from behind is as bad as meeting it.
        let lingers = UNITS_A_CELL as f32 / self.game.cat_pace(cat, spot) as f32;
        let meets_from = slot(time - 0.8 * lingers);
        for slot in
            slot(time - self.margin).min(meets_from)..slot(time + 1.3 * lingers + SLOT_TICKS)
        {
            let safe_for = self.game.catnip.left as f32 - slot as f32 * SLOT_TICKS;
            let worth = match cat.edible && safe_for > 2.0 * self.cell_time {
                true => self.skill.choose(CAT),
                false if slot < meets_from => TOO_CLOSE,
                false => CAUGHT,
            };
            self.pilot.forecast[spot][slot] += worth * chance;
        }
    }

    /// Marks every way that a cat may go on from an arrival that has this `chance`.
    fn follow(&mut self, index: usize, Arrival { spot, heading, time }: Arrival, chance: f32) {
        if chance < UNLIKELY || time > self.horizon + self.margin {
            return;
        }
        let game = self.game;
        let map = &self.game.map;
        let cat = &self.game.cats[index];
        self.mark(cat, spot, time, chance);
        let ways = if map.is_in_pen(spot) { &map.with_doors } else { &map.floor };
        // The ace has learnt each cat's habits; the others expect every cat to come straight on.
        let target = game.target(index).filter(|_| self.skill == Skill::Ace);
        let likeliest = ways.cheapest(spot, |dir, next| match target {
            _ if map.is_in_pen(spot) => map.to_the_open.at(next),
            _ if dir == heading.back() => i32::MAX,
            Some(target) => map.maze.cell(next).distance_squared(target),
            None => self.pilot.to_rat.at(next),
        });
        let exits = ways.exits(spot).count() as f32;
        let straight_on =
            ways.next(spot, heading).map_or(0.0, |_| game.rules.straight_on as f32 - 1.0);
        let share = |dir| match game.rules.cat_behaviour {
            _ if map.is_in_pen(spot) => f32::from(Some(dir) == likeliest),
            CatBehaviour::Wander if dir == heading => (1.0 + straight_on) / (exits + straight_on),
            CatBehaviour::Wander => 1.0 / (exits + straight_on),
            CatBehaviour::Hunt if Some(dir) == likeliest => 1.0,
            CatBehaviour::Hunt if dir == heading.back() => 0.0,
            CatBehaviour::Hunt => SECOND_GUESS,
        };
        let time = time + UNITS_A_CELL as f32 / game.cat_pace(cat, spot) as f32;
        for (heading, spot) in ways.exits(spot) {
            self.follow(index, Arrival { spot, heading, time }, chance * share(heading));
        }
    }

    /// The direction to press for a rat that is at `walker` in `delay` ticks, and its worth.
    fn choose(&mut self, walker: &Walker, delay: f32) -> (Dir, f32) {
        let game = self.game;
        let floor = &self.game.map.floor;
        let pace = game.rat_pace();
        let mut best = (walker.heading, f32::MIN);
        let mut behind = *walker;
        behind.turn_back(&game.map.maze);
        for (start, turns_back) in [(walker, false), (&behind, true)] {
            let arrival = Arrival::of(start, game, pace, delay);
            let mut route = Route { turns: self.pilot.turns_forgone, ..Route::default() };
            let here = self.visit(arrival, &mut route);
            // Having turned back this close to a centre, it is past before it can press again.
            let overshoots = turns_back
                && arrival.time - delay < THINK_EVERY as f32
                && floor.next(arrival.spot, start.heading).is_some();
            for (heading, spot) in floor.exits(arrival.spot) {
                let is_about_turn = heading == start.heading.back();
                if overshoots && heading != start.heading || turns_back && walker.progress == 0 {
                    continue;
                }
                let next = Arrival { spot, heading, time: arrival.time + self.cell_time };
                let whole = here + DISCOUNT * self.explore(next, route);
                let worth = whole
                    - whole.abs() * (1.0 - DISCOUNT) * (arrival.time - delay) / self.cell_time
                    + if turns_back || is_about_turn { TURNING_BACK } else { 0.0 };
                // Pressed too soon, this would turn the rat round, or into the corner just passed.
                let is_early = walker.progress > 0
                    && (is_about_turn
                        || walker.progress as f32 <= game.rules.corner_cut * UNITS_A_PX);
                if worth > best.1 {
                    best = (if turns_back || is_early { start.heading } else { heading }, worth);
                }
            }
        }
        best
    }

    /// What an arrival is worth. It adds what the rat eats there to `route`.
    fn visit(&mut self, Arrival { spot, time, .. }: Arrival, route: &mut Route) -> f32 {
        let game = self.game;
        let to_cheese = self.pilot.to_cheese.at(spot);
        let cats = self.pilot.forecast[spot][((time / SLOT_TICKS + 0.5) as usize).min(SLOTS - 1)];
        let mut worth = cats.max(1.1 * CAUGHT);
        self.pilot.visits += 1;
        if route.has_catnip {
            worth = (worth / CAUGHT).abs() * self.skill.choose(CAT) / 2.0;
        } else if game.map.maze.tiles()[spot] == Tile::Catnip {
            route.has_catnip = true;
            if game.since_cheese < HOARDS_FOR {
                worth += self.skill.choose(WASTED_CATNIP);
            }
        }
        self.trail.truncate(route.cheeses);
        if to_cheese == 0 && !self.trail.contains(&spot) {
            self.trail.push(spot);
            route.cheeses += 1;
            worth += 1.0;
        } else if route.cheeses == 0 {
            worth += (to_cheese - self.beyond_sight) as f32 * EACH_STEP_FROM_CHEESE;
        }
        if game.snack.as_ref().is_some_and(|snack| snack.walker.spot == spot) {
            worth += self.skill.choose(SNACK);
        }
        worth
    }

    /// The worth of the best way to carry `route` on through `arrival`.
    fn explore(&mut self, arrival: Arrival, mut route: Route) -> f32 {
        let here = self.visit(arrival, &mut route);
        let floor = &self.game.map.floor;
        let time = arrival.time + self.cell_time;
        if time > self.horizon || here <= CAUGHT {
            return here;
        }
        let may_go_straight = floor.next(arrival.spot, arrival.heading).is_some();
        let is_dead_end = floor.exits(arrival.spot).count() == 1;
        let mut best = f32::MIN;
        for (heading, spot) in floor.exits(arrival.spot) {
            let turns = route.turns + u8::from(may_go_straight && heading != arrival.heading);
            if (heading != arrival.heading.back() || is_dead_end) && turns <= FREE_TURNS {
                best = best
                    .max(self.explore(Arrival { spot, heading, time }, Route { turns, ..route }));
            }
        }
        here + DISCOUNT * best
    }

    /// Whether to step back toward a cat on its tail, for a near miss that it can get away from.
    fn may_tease(&mut self, walker: &Walker, delay: f32) -> bool {
        /// In px: any nearer and the near miss comes by itself, any further and it is not worth it.
        const TEASING_RANGE: Range<f32> = NEAR_MISS_DISTANCE + 8.0..130.0;
        let game = self.game;
        let is_coming = |(index, cat): (usize, &Cat)| {
            let stride = delay * game.level().cat_pace as f32 / UNITS_A_PX;
            let toward = walker.at - cat.walker.at;
            let distance = game.map.distance(cat.walker.at, walker.at) - stride;
            game.would_score(index)
                && TEASING_RANGE.contains(&distance)
                && toward.dot(cat.walker.heading.step().as_vec2()) > 0.0
        };
        game.cats.iter().enumerate().any(is_coming)
            && self.choose(walker, delay + 3.0 * THINK_EVERY as f32).1 > 0.0
    }
}
