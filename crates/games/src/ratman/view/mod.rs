//! How the game looks.

pub mod art;
mod gauges;
mod kittens;
mod lessons;
mod maze_renderer;
mod old_tom;
mod perils;
mod reactions;
mod scenery;
mod shelves;
mod small_map;
pub mod words;

pub use maze_renderer::MazeRenderer;

use super::{
    maze::{CELL, CLASSIC_SIZE, centre, ways::Dir},
    rules::{
        Event, Phase, Ratman,
        big_cat::HEALTH,
        catnip::CATNIP_WARNING,
        cats::{Activity, Cat},
        hunting::Mood,
        walker::Walker,
    },
};
use art::*;
use lessons::Lessons;
use nearmiss_sim::{
    Chapter, Game, Outcome, Tick, Vec2,
    geometry::{shortest, wave, wrap},
    ticks, vec2,
};
use nearmiss_stage::{
    Art, Color, Danger, Effects, GLINT, Paint, Pen, Story, Surround, View, fever_rays,
};
use scenery::Room;
use small_map::SmallMap;
use std::{
    cell::RefCell,
    f32::consts::{FRAC_PI_2, TAU},
};

/// Strides a second, for legs and tails.
const GAIT: f32 = 2.8;

pub struct RatmanView {
    renderer: RefCell<MazeRenderer>,
    small_map: RefCell<SmallMap>,
    /// The way that the rat is drawn, which swings round after its heading.
    rat_angle: f32,
    lessons: Lessons,
}

/// The angle of art that points up, when it heads `dir`.
fn facing(dir: Dir) -> f32 {
    -FRAC_PI_2 * f32::from(dir as u8)
}

fn room(game: &Ratman) -> &'static Room {
    let rooms = &scenery::ROOMS;
    if game.rules.endless { &rooms[game.level_index % rooms.len()] } else { &scenery::CLASSIC }
}

/// Such a maze has a small map, and no close-up.
fn is_large(game: &Ratman) -> bool {
    game.map.maze.size().cmpgt(CLASSIC_SIZE).any()
}

/// The wheels near enough to matter, which bounds the cost in a large maze.
fn draw_feast(game: &Ratman, rat: Vec2, pen: &mut Pen) {
    const SHOWN_WITHIN: f32 = 16.0 * CELL;
    fever_rays(rat, game.field(), Color::GOLD.alpha(0.16), pen);
    let visible = pen.visible(game.field()).grown(Vec2::splat(CELL));
    for at in game.map.maze.cells().filter(|&cell| game.has_wheel(cell)).map(centre) {
        if visible.contains(at) && (!game.is_custom || at.distance(rat) < SHOWN_WITHIN) {
            pen.sprite(&WHEEL, at + vec2(0.0, 2.0 * wave(pen.scroll * 2.0 + at.x / 200.0)));
        }
    }
}

/// Where to draw a walker: once, or twice while it is halfway through a portal.
fn places(game: &Ratman, walker: &Walker, pen: &Pen) -> impl Iterator<Item = Vec2> + use<> {
    let at = pen.between(walker.was, walker.at);
    let field = game.field();
    let is_crossing = at.min(field - at).min_element() < CELL / 2.0 - 1.0;
    let along = walker.heading.step().as_vec2().abs();
    let twin = at + along * field * (field / 2.0 - at).signum();
    [at, twin].into_iter().take(if is_crossing { 2 } else { 1 })
}

/// `stride` counts strides; 0 is standing still.
fn draw_rat(pen: &mut Pen, at: Vec2, angle: f32, stride: f32) {
    let sway = wave(stride + pen.clock * 0.4);
    let sniff = 0.03 * wave(pen.clock * 1.5);
    pen.sprite(&RAT_LIMBS, at).turn(angle).stretch(sway.signum() * (0.6 + 0.4 * sway.abs()), 1.0);
    pen.sprite(&RAT, at).turn(angle).stretch(1.0 - sniff, 1.0 + sniff);
    let snout = if wave(stride) > 0.01 { &OPEN_SNOUT } else { &SHUT_SNOUT };
    pen.sprite(snout, at).turn(angle);
}

struct CatPose {
    at: Vec2,
    heading: Dir,
    stride: f32,
    eyes: &'static Art,
    /// A colour in place of its own.
    fur: Option<Color>,
    opacity: f32,
}

fn draw_cat(pen: &mut Pen, index: usize, pose: &CatPose, watched: Vec2) {
    let CatPose { at, heading, stride, eyes, fur, opacity } = *pose;
    let breed = &BREEDS[index];
    let forward = heading.step().as_vec2();
    let fur = fur.unwrap_or(breed.fur);
    let sway = wave(stride + pen.clock * 0.3 + index as f32 / 4.0);
    let body = pen.sprite(&CAT_BODY, at).turn(facing(heading)).tint(fur).fade(opacity);
    body.stretch(sway.signum(), 1.0);
    let head = at + forward * 2.0 + vec2(0.0, 0.8 * sway);
    pen.sprite(&breed.head, head).tint(fur).fade(opacity);
    pen.sprite(eyes, head).fade(opacity);
    if std::ptr::eq(eyes, &CALM_EYES) || std::ptr::eq(eyes, &HUNTING_EYES) {
        pen.pupils(head, EYES_APART, 1.8, watched);
    }
}

/// A cat with the eyes, colour and signs that show what it is doing.
fn draw_cat_in_play(game: &Ratman, index: usize, cat: &Cat, pen: &mut Pen) {
    /// A cat opens its eyes this long before it sets out.
    const STIRS: Tick = ticks(1.0);
    let is_asleep = matches!(cat.activity, Activity::Resting(left) if left > STIRS);
    let is_fleeing = cat.activity == Activity::Fleeing;
    let is_angry = game.mood() == Mood::Impatient || cat.has_second_wind;
    let is_patrolling = game.mood() == Mood::Patrolling && game.target(index).is_some();
    let eyes = if is_asleep || is_fleeing {
        &SHUT_EYES
    } else if cat.edible {
        &DIZZY_EYES
    } else if is_patrolling && game.phase != Phase::Caught {
        &CALM_EYES
    } else {
        &HUNTING_EYES
    };
    let is_wearing_off = || game.catnip.left <= CATNIP_WARNING && wave(pen.time * 2.5) > 0.0;
    let fur = if cat.edible && !is_wearing_off() { Some(CATNIP_GREEN) } else { None };
    let heading = cat.walker.heading;
    let stride = stride(&cat.walker, pen);
    let opacity = if is_fleeing { 0.4 } else { 1.0 };
    for at in places(game, &cat.walker, pen) {
        if is_angry && !is_fleeing && !cat.edible {
            pen.sprite(&HALO, at).tint(Color::DANGER).size(1.3);
        }
        let pose = CatPose { at, heading, stride, eyes, fur, opacity };
        draw_cat(pen, index, &pose, game.rat.walker.at);
        if is_fleeing {
            draw_stars(pen, at);
        } else if is_asleep {
            let rise = wrap(pen.clock * 0.6 + index as f32 * 0.3, 1.0);
            pen.sprite(&SNORE, at + vec2(8.0, -12.0) * (1.0 + rise)).fade(1.0 - rise);
        }
    }
}

/// Stars that circle a dazed head.
fn draw_stars(pen: &mut Pen, at: Vec2) {
    for star in [0.0, 1.0, 2.0] {
        let orbit = Vec2::from_angle(wrap(pen.clock + star / 3.0, 1.0) * TAU) * vec2(14.0, 5.0);
        pen.sprite(&GLINT, at + orbit - vec2(0.0, 14.0)).size(0.7).tint(Color::GOLD);
    }
}

fn stride(walker: &Walker, pen: &Pen) -> f32 {
    if walker.at == walker.was { 0.0 } else { pen.time * GAIT }
}

impl View for RatmanView {
    type Game = Ratman;

    const HEAD: Vec2 = vec2(0.0, -8.0);
    const STORY: Option<&Story> = Some(&reactions::STORY);

    fn new(game: &Ratman) -> Self {
        let rat_angle = facing(game.rat.walker.heading);
        Self {
            renderer: RefCell::default(),
            small_map: RefCell::default(),
            rat_angle,
            lessons: Lessons::default(),
        }
    }

    fn react(&mut self, game: &Ratman, now: Tick, events: &[Event], effects: &mut Effects) {
        const SWING: f32 = 0.3;
        let goal = facing(game.rat.walker.heading);
        self.rat_angle = goal + shortest(self.rat_angle - goal, TAU) * (1.0 - SWING);
        reactions::snap_traps(game, now, effects);
        reactions::kick_up_dust(game, now, effects);
        self.lessons.teach(game, effects);
        for event in events {
            reactions::answer(game, event, effects);
        }
    }

    /// The floor is in one layer with the walls, so it is drawn with them.
    fn scenery(&self, _: &Ratman, _: &mut Pen) {}

    fn ground(&self, game: &Ratman, pen: &mut Pen) {
        let room = if game.is_feasting() { &scenery::FEVER } else { room(game) };
        self.renderer.borrow_mut().draw_room(&game.map.maze, room, pen);
        if game.outcome != Outcome::Unfinished {
            pen.rect(Vec2::ZERO, game.field(), 0.0, Paint::Fill(Color::BLACK.alpha(0.45)));
        }
        let rat = pen.between(game.rat.walker.was, game.rat.walker.at);
        if game.is_feasting() {
            draw_feast(game, rat, pen);
        }
        kittens::draw_litters(game, pen);
        perils::draw_ground(game, pen);
        kittens::draw_line(game, pen);
        if let Some(cat) = &game.big_cat {
            if cat.bites < HEALTH {
                old_tom::draw_ring(cat, pen);
            }
            // He is so large that he would hide the rat that bites him.
            old_tom::draw(game, cat, pen);
        }
        if !game.tally.is_resting() {
            gauges::draw_bars(game, pen);
        }
        if let Some(snack) = &game.snack {
            let at = snack.walker.at - vec2(0.0, 4.0 * wave(pen.time).abs());
            pen.sprite(&HALO, at);
            pen.sprite(&SNACKS[game.level_index % SNACKS.len()], at);
        }
        if game.phase == Phase::Ready {
            pen.circle(rat, 18.0 + game.pause_left as f32 / 4.0, Paint::Stroke(RAT_FUR, 2.5));
        } else if game.catnip.left > 0 && game.phase == Phase::Playing && !game.tally.is_in_fever()
        {
            let color =
                if game.catnip.left > CATNIP_WARNING { CATNIP_GREEN } else { Color::DANGER };
            pen.arc(rat, 21.0, game.catnip.left as f32 / game.catnip.lasts as f32, color, 3.5);
        }
    }

    fn player(&self, game: &Ratman, pen: &mut Pen) {
        for at in places(game, &game.rat.walker, pen) {
            match game.phase {
                Phase::Cleared => {
                    let hop = 7.0 * wave(pen.clock).abs();
                    pen.sprite(&RAT_PORTRAIT, at - vec2(0.0, hop)).size(1.15);
                }
                Phase::Caught => {
                    // It is bowled a little aside, or the cat would hide it.
                    let cats = game.cats.iter().map(|cat| at - cat.walker.at);
                    let away =
                        cats.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default();
                    let at = at + away.normalize_or_zero() * 9.0;
                    draw_rat(pen, at, self.rat_angle + 0.9, 0.25);
                    draw_stars(pen, at);
                }
                _ => {
                    let first = pen.draws.len();
                    draw_rat(pen, at, self.rat_angle, stride(&game.rat.walker, pen));
                    if game.is_feasting() {
                        pen.shrink(first, at, 1.7);
                    }
                }
            }
        }
    }

    fn hazards(&self, game: &Ratman, pen: &mut Pen) {
        gauges::draw_pointers(game, pen);
        perils::draw_hazards(game, pen);
        for (index, cat) in game.cats.iter().enumerate() {
            draw_cat_in_play(game, index, cat, pen);
        }
    }

    /// The choice is shown whole for its words, and so is the victory once Old Tom has gone.
    fn is_close_up(&self, game: &Ratman) -> bool {
        let Some(journey) = &game.tally.journey else { return false };
        let is_climax = journey.chapter == Chapter::Victory && journey.clock < ticks(1.2);
        (is_climax || !journey.is_resting()) && !is_large(game)
    }

    fn small_map(&self, game: &Ratman, pen: &mut Pen) {
        if is_large(game) {
            self.small_map.borrow_mut().draw(&game.map.maze, pen);
            for cat in &game.cats {
                pen.circle(cat.walker.at, 1.6 * CELL, Paint::Fill(Color::DANGER));
            }
            pen.circle(game.rat.walker.at, 2.0 * CELL, Paint::Fill(Color::WHITE));
        }
    }

    fn surroundings(&self, game: &Ratman, around: Surround, pen: &mut Pen) {
        shelves::draw(room(game), around, pen);
    }

    fn look(&self, game: &Ratman) -> usize {
        game.level_index
    }

    fn danger(&self, game: &Ratman) -> Option<Danger> {
        let radius = game.catch_distance() / 2.0;
        let hunters =
            game.cats.iter().filter(|cat| cat.activity == Activity::Walking && !cat.edible);
        let gaps =
            hunters.map(|cat| game.map.distance(cat.walker.at, game.rat.walker.at) - 2.0 * radius);
        Danger::among(gaps, radius, game.near_miss_distance() - 2.0 * radius)
    }

    fn pressure(&self, game: &Ratman, _: Tick) -> f32 {
        let eaten = game.map.share_eaten();
        let hunt = if game.mood() == Mood::Patrolling { 0.0 } else { 0.3 };
        (0.1 + 0.8 * eaten + hunt + 0.05 * game.level_index as f32).min(1.0)
    }
}
