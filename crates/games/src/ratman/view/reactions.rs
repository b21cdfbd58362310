//! The particles, sounds and words that answer each event.

use super::{art::*, old_tom, room, words};
use crate::ratman::{
    maze::centre,
    rules::{
        Catcher, Event, Ratman,
        big_cat::HEALTH,
        cats::Activity,
        chain::{CHEESE_STEPS, TOP_STEP},
        hunting::Mood,
        traps::{DEADLY, Kind},
    },
    sound,
};
use nearmiss_sim::{Game, Outcome, Tick, Vec2, ticks, vec2};
use nearmiss_stage::{
    Burst, Color, Culprit, Effects, Impact, Story, Text, perk_card, sound::common, text,
};

pub static STORY: Story = Story {
    places: [
        text("Act 1: the Pantry", "第一幕：食品间"),
        text("Act 2: the Cellar", "第二幕：地窖"),
        text("Act 3: the Bakery", "第三幕：面包房"),
        text("Dodge Old Tom, bite him 8 times", "躲开老猫王的飞扑，咬他八口"),
    ],
    fever: text("Fever! The cats flee, and cheese comes to you", "狂热！猫四散奔逃，奶酪自动飞来"),
    perks: &[
        perk_card!(
            text("Sprinter", "飞毛腿"),
            text("Run faster", "跑得更快"),
            text("Shorter catnip", "猫薄荷更短效"),
            "M0-11L12 0 0 11M-14 0H10M-12-7H-6M-12 7H-6"
        ),
        perk_card!(
            text("Herbalist", "草药师"),
            text("Catnip lasts longer", "猫薄荷更持久"),
            text("Faster cats", "猫也跑得更快"),
            "M0 15V-2M0 4Q-14 4-13-9Q0-9 0 4M0-2Q0-15 13-14Q14-2 0-2"
        ),
    ],
    theme: sound::THEME,
};

/// In the order of [`Kind`].
static TRAPS: [Text; 2] =
    [text("a mousetrap", "被捕鼠夹夹住"), text("an oven's flame", "被炉火烫到")];
static SOUP: Text = text("the soup", "被热汤淹没");
static CHAIN: Text = text("Keep eating: cheese pays more and more", "别停嘴，奶酪越吃越值钱");
static DARE: Text =
    text("Now slip past a cat to raise it further", "再从猫身边溜过去，奶酪还能涨价");
static TOP_CHAIN: Text = text("Top chain, top speed!", "连吃到顶，全速前进！");
static MORE_TRAPS: Text = text("More traps are set", "又放下了几个捕鼠夹");
static MORE_FLAMES: Text = text("More ovens are lit", "又点燃了几个烤炉");
/// For the first three cats.
static SECOND_WINDS: [Text; 3] = [
    text("The cat on your tail speeds up", "追在后面的猫加速了"),
    text("The cat that cuts you off speeds up", "抄近路的猫加速了"),
    text("The cat that flanks you speeds up", "包抄的猫加速了"),
];
static FURY: Text = text("Old Tom is furious!", "老猫王发怒了！");
static OLD_TOM: Text = text("Old Tom", "被老猫王抓住");
static HUNT: Text = text("The hunt is on!", "猫开始追捕了！");
static IMPATIENT: Text = text("The cats lose patience: eat!", "猫不耐烦了，快去吃奶酪！");
static CATNIP_LESSON: Text = text("Catnip! Now eat the cats", "猫薄荷！现在轮到你吃猫了");
static EXTRA_LIFE: Text = text("Extra life!", "奖励一条命！");
static UNCHARTED: Text = text("An uncharted room", "未知的房间");
static WIN: Text = text("You win!", "你赢了！");
static LOSE: Text = text("You lose!", "你输了！");

const HEARD_WITHIN: f32 = 160.0;
const CRUMBS: Burst = Burst { count: 3, size: 0.5, speed: 90.0, seconds: 0.35, ..Burst::SHARDS };
const CONFETTI: Burst = Burst { count: 16, speed: 240.0, seconds: 1.2, gravity: 260.0, ..CRUMBS };

/// Only the first level of Deluxe teaches.
fn teach(game: &Ratman, lesson: &'static Text, effects: &mut Effects) {
    if game.rules.endless && game.level_index == 0 {
        effects.teach(lesson);
    }
}

pub fn snap_traps(game: &Ratman, now: Tick, effects: &mut Effects) {
    for trap in game.traps.iter().filter(|trap| trap.left(now) == DEADLY) {
        if centre(game.map.maze.cell(trap.spot)).distance(game.rat.walker.at) < HEARD_WITHIN {
            effects.sound(&sound::SNAP);
        }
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
    let big_cat = game.big_cat.map_or(rat, |cat| cat.at);
    let step = game.chain.step() as i8;
    let cat_at = |cat: usize| game.cats[cat].walker.at;
    let ring_the_cats = |effects: &mut Effects, color| {
        for cat in &game.cats {
            effects.ring(cat.walker.at, 32.0, color);
        }
    };
    match *event {
        Event::Cheese { at } => {
            const NIBBLED_TUNE: [i8; 4] = [0, 3, 2, 3];
            effects.spray(&CRUMBS, at, (rat - at) * 5.0, CHEESE_YELLOW);
            effects.note(&sound::NIBBLE, NIBBLED_TUNE[game.map.cheese_left as usize % 4] + step);
        }
        Event::Wheel { at } => {
            effects.burst(&Burst { art: &CHEESE, count: 4, ..Burst::SHARDS }, at, CHEESE_YELLOW);
            effects.note(&sound::NIBBLE, 7 + (game.now / 16 % 5) as i8);
        }
        Event::ChainGrew => {
            effects.ring(rat, 46.0, CHEESE_YELLOW);
            effects.note(&sound::CHIME, step);
            teach(game, &CHAIN, effects);
            if game.chain.step() == CHEESE_STEPS {
                effects.teach(&DARE);
            } else if game.chain.step() == TOP_STEP {
                effects.teach(&TOP_CHAIN);
            }
        }
        Event::ChainBroke => {
            let spilt = Burst { art: &CHEESE, count: 6, size: 0.8, ..CONFETTI };
            effects.burst(&spilt, rat, CHEESE_YELLOW);
            effects.sound(&sound::SNACK_GONE);
        }
        Event::LitterWoke { at } => {
            effects.ring(at, 34.0, KITTEN_FUR);
            effects.note(&sound::MEOW, 7);
        }
        Event::KittenEaten { count, points } => {
            effects.burst(&Burst { count: 6, ..Burst::SHARDS }, rat, CATNIP_GREEN);
            effects.ring(rat, 40.0 + 5.0 * count as f32, CATNIP_GREEN);
            effects.points(rat - vec2(0.0, 34.0), points, CATNIP_GREEN);
            effects.note(&sound::CHIME, count.min(16) as i8 - 3);
            effects.impact(Impact::Light);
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
        }
        Event::Mood(Mood::Patrolling) => {
            ring_the_cats(effects, room(game).rim);
            effects.sound(&sound::PURR);
        }
        Event::Mood(mood) => {
            ring_the_cats(effects, Color::DANGER);
            effects.sound(&sound::GROWL);
            if mood == Mood::Impatient {
                effects.notice(&IMPATIENT, 0);
            } else {
                teach(game, &HUNT, effects);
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
        Event::MoreTraps => {
            let has_flames = game.traps.iter().any(|trap| trap.kind == Kind::Flame);
            effects.notice(if has_flames { &MORE_FLAMES } else { &MORE_TRAPS }, 0);
            effects.sound(&common::WARNING);
        }
        Event::SecondWind { cat } => {
            effects.ring(cat_at(cat), 70.0, Color::DANGER);
            effects.notice(&SECOND_WINDS[cat], 0);
            effects.sound(&sound::GROWL);
        }
        Event::HoleOpened { at } => {
            effects.ring(at, 120.0, Color::NEAR_MISS);
            effects.sound(&sound::SNACK_BELL);
        }
        Event::Crouched => effects.sound(&sound::GROWL),
        Event::Landed => {
            let rubble = Burst { count: 22, size: 1.75, ..Burst::SHARDS };
            effects.burst(&rubble, big_cat, room(game).rim);
            effects.ring(big_cat, 90.0, RAT_FUR);
            effects.impact(Impact::Light);
            effects.sound(&sound::THUD);
        }
        Event::Bitten { points } => {
            effects.burst(&CONFETTI, big_cat, CHEESE_YELLOW);
            effects.points(big_cat, points, CATNIP_GREEN);
            effects.impact(Impact::Heavy);
            effects.sound(&sound::CHOMP);
            effects.note(&sound::MEOW, -7);
            if game.big_cat.is_some_and(|cat| cat.bites == game.rules.fight.pounces_twice_from) {
                effects.notice(&FURY, 0);
            } else if game.big_cat.is_some_and(|cat| cat.bites == HEALTH) {
                let hoard = Burst {
                    art: &WHEEL,
                    count: 30,
                    size: 1.5,
                    speed: 600.0,
                    seconds: 2.5,
                    ..CONFETTI
                };
                effects.burst(&hoard, big_cat, CHEESE_YELLOW);
                effects.climax(big_cat, old_tom::FUR);
            }
        }
        Event::Caught(catcher) => {
            let culprit = match catcher {
                Catcher::Cat(cat) => {
                    Culprit { name: &BREEDS[cat].name, at: cat_at(cat), radius: 13.0 }
                }
                Catcher::Trap(trap) => {
                    let name = &TRAPS[game.traps[trap].kind as usize];
                    Culprit { name, at: rat, radius: 13.0 }
                }
                Catcher::Soup => Culprit { name: &SOUP, at: rat, radius: 13.0 },
                Catcher::BigCat => Culprit { name: &OLD_TOM, at: big_cat, radius: 36.0 },
            };
            effects.hit(rat, RAT_FUR, culprit);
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
        // Its journey names each act.
        Event::NewMaze if game.tally.journey.is_some_and(|it| !it.is_cleared()) => {}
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
