//! Where the cats and the traps will be a danger, and when.

use super::{Arrival, CAUGHT, EDIBLE_CAT, MISJUDGING, Planner, SIGHT};
use crate::{
    pilot::{PilotState, Skill},
    ratman::{
        maze::centre,
        rules::{
            big_cat::{self, BigCat, Stance},
            cats::{Activity, Cat, CatBehaviour},
            traps,
            walker::UNITS_A_CELL,
        },
    },
};
use std::ops::Range;

/// The forecast has this many slots of this many ticks.
pub const SLOTS: usize = 80;
const SLOT_TICKS: f32 = 6.0;
/// A cat's route is followed no further once it is less likely than this.
const UNLIKELY: f32 = 0.015;
/// How seriously it takes a hunter turning another way than expected.
const SECOND_GUESS: f32 = 0.1;
/// What it is worth to be just ahead of a cat, in pieces of cheese.
const TOO_CLOSE: f32 = -5.0;

/// `SLOTS` for a time beyond the forecast, so that it can end a range.
fn nearest_slot(time: f32) -> usize {
    ((time / SLOT_TICKS + 0.5) as usize).min(SLOTS)
}

impl Planner<'_> {
    pub fn forecast_dangers(&mut self, state: &mut PilotState) {
        let game = self.game;
        self.pilot.forecast.clear();
        self.pilot.forecast.resize(game.map.maze.tiles().len(), [0.0; SLOTS]);
        let sight = self.skill.choose(SIGHT);
        for (index, cat) in game.cats.iter().enumerate() {
            if let Some(error) = self.pilot.glimpses[index]
                && game.map.distance(cat.walker.at, game.rat.walker.at) < sight
            {
                self.watch_cat(index, error);
            }
        }
        self.watch_traps(self.skill.choose(MISJUDGING) * state.random.between(-1.0..1.0));
        if let Some(cat) = &game.big_cat {
            self.watch_big_cat(cat);
        }
    }

    /// What it is worth to be on `spot` in `time` ticks.
    pub fn forecast_at(&self, spot: usize, time: f32) -> f32 {
        self.pilot.forecast[spot][nearest_slot(time).min(SLOTS - 1)]
    }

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
            if let Some(lands) = lands
                && at.distance(cat.target) < cat.landing_radius() + 4.0
            {
                self.forbid(spot, lands..lands);
            }
            if at.distance(cat.at) < big_cat::RADIUS + 10.0 {
                self.forbid(spot, wakes..self.horizon + self.margin);
            }
        }
    }

    /// Marks a spot as deadly during these ticks from now, and for as long as it takes to cross.
    pub fn forbid(&mut self, spot: usize, during: Range<f32>) {
        let slot_of = |time: f32| ((time / SLOT_TICKS) as usize).min(SLOTS);
        let first = slot_of(during.start - 0.7 * self.cell_time);
        let end = slot_of(during.end + 0.7 * self.cell_time + SLOT_TICKS);
        for slot in first..end {
            self.pilot.forecast[spot][slot] += CAUGHT;
        }
    }

    fn watch_cat(&mut self, index: usize, error: f32) {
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

    /// Adds that `cat` has this `chance` of being on `spot` in `time` ticks.
    fn mark(&mut self, cat: &Cat, spot: usize, time: f32, chance: f32) {
        // A slow cat lingers, and running into one from behind is as bad as meeting it.
        let lingers = UNITS_A_CELL as f32 / self.game.cat_pace(cat, spot) as f32;
        let meets_from = nearest_slot(time - 0.8 * lingers);
        let first = nearest_slot(time - self.margin).min(meets_from);
        let end = nearest_slot(time + 1.3 * lingers + SLOT_TICKS);
        for slot in first..end {
            let safe_for = self.game.catnip.left as f32 - slot as f32 * SLOT_TICKS;
            let worth = if cat.edible && safe_for > 2.0 * self.cell_time {
                self.skill.choose(EDIBLE_CAT)
            } else if slot < meets_from {
                TOO_CLOSE
            } else {
                CAUGHT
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
        let map = &game.map;
        let cat = &game.cats[index];
        self.mark(cat, spot, time, chance);

        let is_in_pen = map.is_in_pen(spot);
        let ways = if is_in_pen { &map.with_doors } else { &map.floor };
        // The ace has learnt each cat's habits; the others expect every cat to come straight on.
        let target = if self.skill == Skill::Ace { game.target(index) } else { None };
        let likeliest = ways.cheapest(spot, |dir, next| {
            if is_in_pen {
                map.to_the_open.at(next)
            } else if dir == heading.back() {
                i32::MAX
            } else if let Some(target) = target {
                map.maze.cell(next).distance_squared(target)
            } else {
                self.pilot.to_rat.at(next)
            }
        });

        let exits = ways.exits(spot).count() as f32;
        let may_go_straight = ways.next(spot, heading).is_some();
        let straight_on = if may_go_straight { game.rules.straight_on as f32 - 1.0 } else { 0.0 };
        let share = |dir| {
            if is_in_pen {
                return if Some(dir) == likeliest { 1.0 } else { 0.0 };
            }
            match game.rules.cat_behaviour {
                CatBehaviour::Wander if dir == heading => {
                    (1.0 + straight_on) / (exits + straight_on)
                }
                CatBehaviour::Wander => 1.0 / (exits + straight_on),
                CatBehaviour::Hunt if Some(dir) == likeliest => 1.0,
                CatBehaviour::Hunt if dir == heading.back() => 0.0,
                CatBehaviour::Hunt => SECOND_GUESS,
            }
        };
        let time = time + UNITS_A_CELL as f32 / game.cat_pace(cat, spot) as f32;
        for (dir, next) in ways.exits(spot) {
            self.follow(index, Arrival { spot: next, heading: dir, time }, chance * share(dir));
        }
    }
}
