//! The particles, sounds and words that answer each event.

use super::{art::*, room, words};
use crate::ratman::{
    rules::{
        Event, Ratman,
        cats::{Activity, Mood},
    },
    sound,
};
use nearmiss_sim::{Game, Outcome, Tick, Vec2, ticks};
use nearmiss_stage::{Burst, Color, Culprit, Effects, Impact, Text, sound::common, text};

static HUNT: Text = text("The hunt is on!", "猫开始追捕了！");
static IMPATIENT: Text = text("The cats lose patience: eat!", "猫不耐烦了，快去吃奶酪！");
static CATNIP_LESSON: Text = text("Catnip! Now eat the cats", "猫薄荷！现在轮到你吃猫了");
static SNACK_LESSON: Text = text("Catch the snack", "快截住那份点心");
static EXTRA_LIFE: Text = text("Extra life!", "奖励一条命！");
static UNCHARTED: Text = text("An uncharted room", "未知的房间");
static WIN: Text = text("You win!", "你赢了！");
static LOSE: Text = text("You lose!", "你输了！");

const CRUMBS: Burst = Burst { count: 3, size: 0.5, speed: 90.0, seconds: 0.35, ..Burst::SHARDS };
const CONFETTI: Burst = Burst { count: 16, speed: 240.0, seconds: 1.2, gravity: 260.0, ..CRUMBS };

/// Only the first level of Deluxe teaches.
fn teach(game: &Ratman, lesson: &'static Text, effects: &mut Effects) {
    if game.rules.endless && game.level_index == 0 {
        effects.teach(lesson);
    }
}

pub fn kick_up_dust(game: &Ratman, now: Tick, effects: &mut Effects) {
    const DUST: Burst = Burst { size: 0.75, ..Burst::PUFF };
    if !now.is_multiple_of(ticks(0.07)) {
        return;
    }
    let rat = &game.rat.walker;
    if rat.at != rat.was {
        let is_on_a_streak = game.status().streak.is_some_and(|streak| streak.multiplier() > 1);
        let color = if is_on_a_streak { Color::NEAR_MISS } else { room(game).rim };
        effects.burst(&DUST, rat.at - rat.heading.step().as_vec2() * 10.0, color);
    }
    for cat in game.cats.iter().filter(|cat| cat.edible || cat.activity == Activity::Fleeing) {
        let color = if cat.edible { CATNIP_GREEN } else { RAT_FUR };
        effects.spray(&DUST, cat.walker.at, Vec2::NEG_Y * 50.0, color);
    }
}

pub fn answer(game: &Ratman, event: &Event, effects: &mut Effects) {
    let rat = game.rat.walker.at;
    let cat_at = |cat: usize| game.cats[cat].walker.at;
    let ring_the_cats = |effects: &mut Effects, color| {
        game.cats.iter().for_each(|cat| effects.ring(cat.walker.at, 32.0, color));
    };
    match *event {
        Event::Cheese { at } => {
            const NIBBLED_TUNE: [i8; 4] = [0, 3, 2, 3];
            effects.burst(&CRUMBS, at, CHEESE_YELLOW);
            effects.note(&sound::NIBBLE, NIBBLED_TUNE[game.map.cheese_left as usize % 4]);
        }
        Event::Portal { from } => {
            for at in [from, rat] {
                effects.ring(at, 30.0, PORTAL_VIOLET);
                effects.burst(&Burst::GLINTS, at, PORTAL_VIOLET);
            }
            effects.sound(&sound::PORTAL);
        }
        Event::CatWoke { cat } => {
            effects.ring(cat_at(cat), 32.0, BREEDS[cat].fur);
            effects.note(&sound::MEOW, cat as i8 - 2);
            teach(game, &BREEDS[cat].introduction, effects);
        }
        Event::Mood(Mood::Patrolling) => {
            ring_the_cats(effects, room(game).rim);
            effects.sound(&sound::PURR);
        }
        Event::Mood(mood) => {
            ring_the_cats(effects, Color::DANGER);
            effects.sound(&sound::GROWL);
            match mood {
                Mood::Impatient => effects.notice(&IMPATIENT, 0),
                _ => teach(game, &HUNT, effects),
            }
        }
        Event::NearMiss(near_miss) => effects.near_miss(&near_miss),
        Event::Catnip => {
            effects.ring(rat, 140.0, CATNIP_GREEN);
            effects.burst(&CONFETTI, rat, CATNIP_GREEN);
            effects.flash(CATNIP_GREEN);
            effects.sound(&sound::CATNIP);
            teach(game, &CATNIP_LESSON, effects);
        }
        Event::CatnipFading => effects.sound(&common::WARNING),
        Event::CatnipOver => {
            ring_the_cats(effects, Color::DANGER);
            effects.note(&sound::GROWL, 2);
        }
        Event::CatEaten { cat, points } => {
            effects.burst(&Burst::SHARDS, cat_at(cat), BREEDS[cat].fur);
            effects.ring(cat_at(cat), 44.0, Color::WHITE);
            effects.points(cat_at(cat), points, CATNIP_GREEN);
            effects.impact(Impact::Light);
            effects.sound(&sound::CHOMP);
        }
        Event::SnackCame { at } => {
            effects.ring(at, 60.0, Color::GOLD);
            effects.sound(&sound::SNACK_BELL);
            teach(game, &SNACK_LESSON, effects);
        }
        Event::SnackEaten { at, points } => {
            effects.burst(&Burst::GLINTS, at, Color::GOLD);
            effects.points(at, points, Color::GOLD);
            effects.sound(&common::PICKUP);
        }
        Event::SnackLeft { at } => {
            effects.burst(&CRUMBS, at, Color::GOLD);
            effects.sound(&sound::SNACK_GONE);
        }
        Event::ExtraLife => {
            effects.burst(&CONFETTI, rat, RAT_FUR);
            effects.notice(&EXTRA_LIFE, 0);
            effects.sound(&common::FANFARE);
        }
        Event::Caught { cat } => {
            effects.hit(
                rat,
                RAT_FUR,
                Culprit { name: &BREEDS[cat].name, at: cat_at(cat), radius: 13.0 },
            );
            effects.sound(&sound::CAUGHT);
            if game.outcome == Outcome::Lost && !game.rules.endless {
                effects.notice(&LOSE, 0);
            }
        }
        Event::Cleared { points } => {
            for color in [CHEESE_YELLOW, RAT_FUR, room(game).rim] {
                effects.burst(&Burst { size: 1.0, ..CONFETTI }, rat, color);
            }
            effects.ring(rat, 220.0, CHEESE_YELLOW);
            effects.points(rat, points, CHEESE_YELLOW);
            effects.flash(CHEESE_YELLOW);
            effects.sound(&common::FANFARE);
            if game.outcome == Outcome::Won {
                effects.notice(&WIN, 0);
            }
        }
        Event::NewMaze => {
            let built_in = game.rules.mazes.get(game.level_index);
            effects.notice(built_in.map_or(&UNCHARTED, |&maze| words::maze_name(maze)), 0);
            effects.sound(&common::ADVANCE);
        }
        Event::Go => {
            effects.burst(&Burst::GLINTS, rat, RAT_FUR);
            effects.sound(&common::TICK);
        }
    }
}
