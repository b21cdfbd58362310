//! Walks the routes ahead of the rat, and weighs each against the forecast.

use super::{Arrival, CAUGHT, EDIBLE_CAT, Planner};
use crate::{
    pilot::THINK_EVERY,
    ratman::{
        maze::{Tile, ways::Dir},
        rules::{
            cats::Cat,
            near_misses::NEAR_MISS_DISTANCE,
            walker::{UNITS_A_PX, Walker},
        },
    },
};
use nearmiss_sim::{Tick, ticks};
use std::ops::Range;

/// A route takes only so many turns that it need not.
pub const FREE_TURNS: u8 = 3;
/// It eats catnip that has kept it from cheese for this long.
const HOARDS_FOR: Tick = ticks(2.0);

// What things are worth, in pieces of cheese. An array is for novice, good and ace.
/// Catnip is kept for when the cats are near.
const WASTED_CATNIP: [f32; 3] = [1.0, 0.0, -2.5];
const SNACK: [f32; 3] = [0.0, 8.0, 12.0];
const TURNING_BACK: f32 = -0.4;
const EACH_STEP_FROM_CHEESE: f32 = -0.12;
/// What comes one step later counts for this share.
const DISCOUNT: f32 = 0.88;

/// A direction to press, and the worth of the best route that it begins.
pub struct Choice {
    pub dir: Dir,
    worth: f32,
}

/// What a route has done so far.
#[derive(Clone, Copy, Default)]
struct Route {
    /// Those that it need not have taken.
    turns: u8,
    cheeses: usize,
    has_catnip: bool,
}

impl Planner<'_> {
    /// The best choice for a rat that is at `walker` in `delay` ticks.
    pub fn choose(&mut self, walker: &Walker, delay: f32) -> Choice {
        let game = self.game;
        let floor = &game.map.floor;
        let pace = game.rat_pace();
        let is_on_centre = walker.progress == 0;
        let may_cut_corner = walker.progress as f32 <= game.rules.corner_cut * UNITS_A_PX;
        let mut best = Choice { dir: walker.heading, worth: f32::MIN };
        let mut behind = *walker;
        behind.turn_back(&game.map.maze);
        for (start, turns_back) in [(walker, false), (&behind, true)] {
            let arrival = Arrival::of(start, game, pace, delay);
            let mut route = Route { turns: self.pilot.turns_forgone, ..Route::default() };
            let here = self.visit(arrival, &mut route);
            if turns_back && is_on_centre {
                continue;
            }
            let wait = arrival.time - delay;
            // Having turned back this close to a centre, it is past before it can press again.
            let overshoots = turns_back
                && wait < THINK_EVERY as f32
                && floor.next(arrival.spot, start.heading).is_some();
            for (heading, spot) in floor.exits(arrival.spot) {
                if overshoots && heading != start.heading {
                    continue;
                }
                let is_about_turn = heading == start.heading.back();
                let next = Arrival { spot, heading, time: arrival.time + self.cell_time };
                let whole = here + DISCOUNT * self.explore(next, route);
                let lost_to_waiting = whole.abs() * (1.0 - DISCOUNT) * wait / self.cell_time;
                let mut worth = whole - lost_to_waiting;
                if turns_back || is_about_turn {
                    worth += TURNING_BACK;
                }
                if worth > best.worth {
                    // Pressed too soon, this would turn the rat round, or into the corner just passed.
                    let is_early = !is_on_centre && (is_about_turn || may_cut_corner);
                    let dir = if turns_back || is_early { start.heading } else { heading };
                    best = Choice { dir, worth };
                }
            }
        }
        best
    }

    /// What an arrival is worth. It adds what the rat eats there to `route`.
    fn visit(&mut self, Arrival { spot, time, .. }: Arrival, route: &mut Route) -> f32 {
        let game = self.game;
        let to_cheese = self.pilot.to_cheese.at(spot);
        let mut worth = self.forecast_at(spot, time).max(1.1 * CAUGHT);
        self.pilot.visits += 1;
        if route.has_catnip {
            worth = (worth / CAUGHT).abs() * self.skill.choose(EDIBLE_CAT) / 2.0;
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
            if heading == arrival.heading.back() && !is_dead_end {
                continue;
            }
            let mut onward = route;
            if may_go_straight && heading != arrival.heading {
                onward.turns += 1;
            }
            if onward.turns <= FREE_TURNS {
                best = best.max(self.explore(Arrival { spot, heading, time }, onward));
            }
        }
        here + DISCOUNT * best
    }

    /// Whether to step back toward a cat on its tail, for a near miss that it can get away from.
    pub fn may_tease(&mut self, walker: &Walker, delay: f32) -> bool {
        /// In px: any nearer and the near miss comes by itself, any further and it is not worth it.
        const TEASING_RANGE: Range<f32> = NEAR_MISS_DISTANCE + 8.0..130.0;
        /// A cat that is near only as the crow flies is not worth waiting for.
        const MOST_STEPS: i32 = 5;
        let game = self.game;
        let is_coming = |(index, cat): (usize, &Cat)| {
            let stride = delay * game.level().cat_pace as f32 / UNITS_A_PX;
            let steps = self.pilot.to_rat.at(cat.walker.ahead(&game.map.maze));
            let distance = game.map.distance(cat.walker.at, walker.at) - stride;
            game.would_score(index)
                && TEASING_RANGE.contains(&distance)
                && steps <= MOST_STEPS
                && steps <= self.pilot.to_rat.at(cat.walker.spot)
        };
        if !game.cats.iter().enumerate().any(is_coming) {
            return false;
        }
        let escape = self.choose(walker, delay + 3.0 * THINK_EVERY as f32);
        escape.worth > 0.0
    }
}
