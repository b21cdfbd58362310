//! The rules. Lengths are in px, and y points down. A *spot* is a cell's index in reading order,
//! and a *pace* is a speed in the whole units that a [`walker`] counts.
//!
//! A [`rat`] eats the cheese in a [`maze`] while [`cats`] wander through it. A cat's touch costs a
//! life, and the last crumb wins. In Classic that is all.
//!
//! Deluxe switches on more in its [`modes`]: a [`chain`] of cheese, [`hunting`] cats, [`kittens`],
//! [`near_misses`], [`catnip`], a [`snack`], [`traps`], a [`mouse_hole`], further [`levels`], and a
//! [`journey`] of three acts that ends with the [`big_cat`]. Its fever is a [`feast`], and its
//! clocks bring the [`soup`].

pub mod big_cat;
pub mod catnip;
pub mod cats;
pub mod chain;
mod events;
mod feast;
pub mod hunting;
mod journey;
pub mod kittens;
mod levels;
pub mod map;
pub mod maze;
pub mod modes;
mod mouse_hole;
pub mod near_misses;
pub mod rat;
pub mod retired;
mod sight;
pub mod snack;
mod soup;
pub mod traps;
pub mod walker;

pub use events::{Catcher, Event};

use big_cat::BigCat;
use catnip::Catnip;
use cats::{Activity, Cat};
use chain::Chain;
use kittens::{Line, Litter};
use map::MazeMap;
use maze::{CELL, Tile, centre, ways::Distances};
use modes::Rules;
use nearmiss_sim::{
    Game, Input, Outcome, Random, Setup, SetupError, Status, TICKS_PER_SECOND, Tally, Thing, Tick,
    Vec2, ticks,
};
use rat::Rat;
use snack::Snack;
use soup::Soup;
use traps::Trap;

/// For a cleared maze that leads to another.
const MAZE_POINTS: u32 = 500;
/// A win pays for each life left, and for each whole second under the par time.
const LIFE_POINTS: u32 = 500;
const SECOND_POINTS: u32 = 10;
const PAR_TIME: Tick = ticks(300.0);

pub const CAUGHT_PAUSE: Tick = ticks(1.0);
pub const CLEARED_PAUSE: Tick = ticks(1.4);
pub const READY_PAUSE: Tick = ticks(1.0);

/// Each use of chance has its own stream of the seed, so that one cannot disturb another.
const CATS_STREAM: u32 = 0;
const SNACKS_STREAM: u32 = 1;

/// All but the first are pauses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Caught,
    Cleared,
    /// Everyone is back at the start.
    Ready,
}

#[derive(Clone)]
pub struct Ratman {
    pub rules: Rules,
    pub map: MazeMap,
    /// Whether the maze is a player's own. It is then the only one.
    pub is_custom: bool,
    pub rat: Rat,
    pub cats: Vec<Cat>,
    pub lives: u32,
    pub outcome: Outcome,
    pub phase: Phase,
    pub pause_left: Tick,
    /// The score, the multiplier and the journey.
    pub tally: Tally,
    /// The ticks played so far.
    pub now: Tick,
    cat_random: Random,

    // The rest is for what Deluxe adds.
    /// From 0.
    pub level_index: usize,
    /// The ticks played since everyone was at the start, not counting catnip.
    pub round_time: Tick,
    pub since_cheese: Tick,
    pub chain: Chain,
    /// What this maze's cheese has paid.
    haul: u32,
    pub litters: Vec<Litter>,
    pub line: Line,
    pub soup: Option<Soup>,
    pub catnip: Catnip,
    pub snack: Option<Snack>,
    pub traps: Vec<Trap>,
    pub big_cat: Option<BigCat>,
    /// The spot of the mouse hole, once it is open.
    pub hole: Option<usize>,
    visited: feast::Visited,
    snacks_sent: usize,
    snack_random: Random,
    extra_life_at: Option<u32>,
    /// Kept between ticks only so that its memory is reused.
    to_rat: Distances,
    seed: u64,
}

impl Game for Ratman {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        self.now = now;
        self.step_journey(events);
        self.rat.walker.was = self.rat.walker.at;
        for cat in &mut self.cats {
            cat.walker.was = cat.walker.at;
        }
        self.rat.read_input(input);
        if self.phase == Phase::Playing {
            self.play(events);
        } else {
            self.wait(events);
        }
        self.give_extra_life(events);
    }

    fn status(&self) -> Status {
        let status = Status {
            score: self.tally.score,
            lives: self.lives,
            outcome: self.outcome,
            stage: if self.rules.endless { self.level_index as u32 + 1 } else { 0 },
            ..Status::default()
        };
        if self.rules.near_misses { self.tally.status(status) } else { status }
    }

    fn field(&self) -> Vec2 {
        self.map.maze.field()
    }

    fn player(&self) -> Vec2 {
        self.rat.walker.at
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        for cat in &self.cats {
            visit(cat.walker.at);
        }
        for trap in &self.traps {
            visit(centre(self.map.maze.cell(trap.spot)));
        }
        if let Some(cat) = &self.big_cat {
            visit(cat.at);
        }
        for litter in &self.litters {
            visit(litter.at);
        }
    }

    fn things(&self, see: &mut dyn FnMut(Thing)) {
        sight::things(self, see);
    }

    fn grid(&self) -> Vec<String> {
        sight::grid(self)
    }
}

impl Ratman {
    pub fn new(rules: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        let map = MazeMap::new(levels::first_maze(rules, setup)?, rules.catnip);
        let is_custom = setup.maze().is_some();
        let itinerary = if is_custom { rules.custom_itinerary } else { rules.itinerary };
        let mut game = Self {
            rules: *rules,
            is_custom,
            rat: Rat::new(&map),
            cats: Vec::new(),
            lives: rules.lives,
            outcome: Outcome::Unfinished,
            phase: Phase::Playing,
            pause_left: 0,
            tally: Tally::new(itinerary, setup),
            now: 0,
            cat_random: Random::new(setup.seed, CATS_STREAM),
            level_index: setup.checkpoint.into(),
            round_time: 0,
            since_cheese: 0,
            chain: Chain::default(),
            haul: 0,
            litters: Vec::new(),
            line: Line::new(),
            soup: None,
            catnip: Catnip::default(),
            snack: None,
            traps: Vec::new(),
            big_cat: None,
            hole: None,
            visited: [0; _],
            snacks_sent: 0,
            snack_random: Random::new(setup.seed, SNACKS_STREAM),
            extra_life_at: rules.extra_life_at,
            to_rat: map.to_the_open.clone(),
            seed: setup.seed,
            map,
        };
        game.furnish();
        game.line_up();
        Ok(game)
    }

    fn play(&mut self, events: &mut Vec<Event>) {
        let mood_was = self.mood();
        self.keep_cats_time(events);
        self.wear_chain(events);
        self.move_rat(events);
        self.play_journey(events);
        if self.tally.is_resting() {
            return;
        }
        let is_eaten_bare = self.map.cheese_left == 0 && self.big_cat.is_none();
        if is_eaten_bare || self.is_in_hole() {
            self.clear_maze(events);
            return;
        }
        if self.mood() != mood_was {
            events.push(Event::Mood(self.mood()));
        }
        self.move_snack(events);
        self.move_line(events);
        for index in 0..self.cats.len() {
            self.move_cat(index, events);
            if self.phase == Phase::Playing && self.is_near_rat(&self.cats[index]) {
                self.meet_cat(index, events);
            }
        }
        self.spring_traps(events);
        self.move_big_cat(events);
        self.raise_soup(events);
    }

    /// The units a tick that the rat goes.
    pub fn rat_pace(&self) -> u32 {
        // Lesson: rat_speed
        let usual = self.level().rat_pace;
        let steps_a_tick = usual * self.rules.rat_speed / 100;

        self.with_boosts(self.chain.quicken(steps_a_tick))
    }

    fn move_rat(&mut self, events: &mut Vec<Event>) {
        let reached = self.rat.run(&self.map, self.rat_pace(), self.rules.corner_cut);
        if self.rat.walker.at.distance(self.rat.walker.was) > CELL {
            events.push(Event::Portal { from: self.rat.walker.was });
        }
        if let Some(spot) = reached {
            self.eat(spot, events);
            self.wake_litter(spot, events);
        }
    }

    fn eat(&mut self, spot: usize, events: &mut Vec<Event>) {
        match self.map.eat(spot) {
            Tile::Cheese => {
                self.score_cheese(self.chain.worth(), events);
                self.since_cheese = 0;
                events.push(Event::Cheese { at: centre(self.map.maze.cell(spot)) });
                self.count_cheese_for_near_misses();
                self.open_hole_if_due(events);
            }
            Tile::Catnip => self.take_catnip(events),
            Tile::Floor | Tile::Wall | Tile::Door => {}
        }
    }

    /// A cat catches the rat when their centres are closer than this.
    pub fn catch_distance(&self) -> f32 {
        self.tally.player_size(self.rules.catch_distance)
    }

    fn meet_cat(&mut self, index: usize, events: &mut Vec<Event>) {
        let cat = &self.cats[index];
        // Lesson: catch_distance
        let distance = self.map.distance(cat.walker.at, self.rat.walker.at);
        let is_touching = distance < self.catch_distance();

        if !is_touching || cat.activity != Activity::Walking {
            self.score_near_miss(index, distance, events);
        } else if cat.edible {
            self.eat_cat(index, events);
        } else {
            self.catch(Catcher::Cat(index), events);
            self.forfeit_near_miss(index);
        }
    }

    fn catch(&mut self, catcher: Catcher, events: &mut Vec<Event>) {
        if self.phase != Phase::Playing || self.tally.absorbs_hit() {
            return;
        }
        // Lesson: lives
        self.lives -= 1;
        if self.lives == 0 {
            self.outcome = Outcome::Lost;
        }

        self.tally.streak.end();
        self.pause(Phase::Caught, CAUGHT_PAUSE);
        events.push(Event::Caught(catcher));
    }

    fn clear_maze(&mut self, events: &mut Vec<Event>) {
        let mut points = MAZE_POINTS;
        if self.is_custom || !self.rules.endless {
            let seconds_to_spare = PAR_TIME.saturating_sub(self.now) / TICKS_PER_SECOND;
            points = LIFE_POINTS * self.lives + SECOND_POINTS * seconds_to_spare;
            self.outcome = Outcome::Won;
        }
        points = self.tally.add(points);
        points += self.reward_sweep();
        points += self.reward_haul();
        self.pause(Phase::Cleared, CLEARED_PAUSE);
        events.push(Event::Cleared { points });
    }

    fn pause(&mut self, phase: Phase, lasts: Tick) {
        self.phase = phase;
        self.pause_left = lasts;
    }

    /// A tick of a pause.
    fn wait(&mut self, events: &mut Vec<Event>) {
        self.pause_left -= 1;
        if self.pause_left > 0 {
            return;
        }
        match self.phase {
            Phase::Caught => self.get_ready(),
            Phase::Cleared => self.leave_maze(events),
            Phase::Ready | Phase::Playing => {
                self.phase = Phase::Playing;
                events.push(Event::Go);
            }
        }
    }

    fn get_ready(&mut self) {
        self.line_up();
        self.pause(Phase::Ready, READY_PAUSE);
    }

    /// Puts everyone at the start.
    fn line_up(&mut self) {
        self.rat = Rat::new(&self.map);
        self.cats = cats::line_up(&self.map, &self.rules, self.level());
        self.line_up_big_cat();
        self.round_time = 0;
        self.since_cheese = 0;
        self.chain = Chain::default();
        self.line.kittens.clear();
        self.soup = None;
        self.catnip.left = 0;
        self.snack = None;
    }
}
