//! Lessons that point at what they are about, one at a time.

use super::art::BREEDS;
use crate::ratman::{
    maze::centre,
    rules::{Phase, Ratman, big_cat::Stance, cats::Activity},
};
use nearmiss_sim::{Tick, Vec2, ticks};
use nearmiss_stage::{Effects, Text, text};

static LITTER: Text = text("Brush past to wake the kittens", "擦身而过，吵醒小猫");
static LINE: Text = text("Find catnip to gobble them all", "找到猫薄荷，把它们一口气吃光");
static SNACK: Text = text("Catch the snack", "快截住那份点心");
static HOLE: Text = text("Leave here, or eat the last crumb", "从这里溜走，吃光则另有奖励");
static BITE: Text = text("Bite him whenever he turns green", "他一变绿，就冲上去咬他");
static SOUP: Text = text("The soup boils over!", "汤溢出来了，快逃！");
/// In the order of their kinds.
static TRAPS: [Text; 2] = [
    text("It glows, and then it snaps", "一发红光就会夹下来"),
    text("Flames run along the vents", "火焰会沿着通风口喷出"),
];

/// A lesson waits until its subject is within this many px, and the last has had this long.
const NEAR: f32 = 150.0;
const READING_TIME: Tick = ticks(5.5);
/// The name of the act is read first.
const FIRST_AT: Tick = ticks(2.2);

#[derive(Default)]
pub struct Lessons {
    latest: Option<&'static Text>,
    next_at: Tick,
}

impl Lessons {
    pub fn teach(&mut self, game: &Ratman, effects: &mut Effects) {
        if !game.rules.endless || game.phase != Phase::Playing || game.tally.is_resting() {
            return;
        }
        let mut point = |words: &'static Text, at: Vec2| {
            let is_free = game.now >= self.next_at.max(FIRST_AT) && !game.tally.is_in_fever();
            if (is_free || self.latest == Some(words)) && effects.teach_near(words, at) {
                self.latest = Some(words);
                self.next_at = game.now + READING_TIME;
            }
        };
        let rat = game.rat.walker.at;
        let place = |spot| centre(game.map.maze.cell(spot));
        if let Some(soup) = game.soup {
            point(&SOUP, rat.with_y(soup.surface(game.map.maze.field().y)));
        }
        if let Some(spot) = game.hole {
            point(&HOLE, place(spot));
        }
        if let Some(cat) = game.big_cat {
            if cat.stance == Stance::Tired {
                point(&BITE, cat.at);
            }
            return;
        }
        if let Some(trap) = game.traps.iter().find(|trap| place(trap.spot).distance(rat) < NEAR) {
            point(&TRAPS[trap.kind as usize], place(trap.spot));
        }
        if game.level_index > 0 {
            return;
        }
        if let Some(litter) =
            game.litters.iter().find(|it| it.is_asleep && it.at.distance(rat) < NEAR)
        {
            point(&LITTER, litter.at);
        }
        if let Some(kitten) = game.line.kittens.first().filter(|it| !it.is_lured) {
            point(&LINE, game.line.footprint(kitten.behind));
        }
        if let Some(snack) = &game.snack {
            point(&SNACK, snack.walker.at);
        }
        for (cat, breed) in game.cats.iter().zip(&BREEDS) {
            if cat.activity == Activity::Walking
                && !cat.edible
                && cat.walker.at.distance(rat) < NEAR
            {
                point(&breed.introduction, cat.walker.at);
            }
        }
    }
}
