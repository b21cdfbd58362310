//! The rules. Lengths are in px, and y points down. A *spot* is a cell's index in reading order,
//! and a *pace* is a speed in the whole units that a [`walker`] counts.
//!
//! Each tick the rat moves and eats, then the cats move, then they meet. The numbers that differ
//! between modes and levels are in [`modes`].

pub mod bonuses;
pub mod cats;
pub mod map;
pub mod maze;
pub mod modes;
pub mod rat;
pub mod walker;

use bonuses::Snack;
use cats::{Activity, Cat, Mood};
use map::MazeMap;
use maze::{CELL, CLASSIC_SIZE, Maze, Tile, centre, ways::Distances};
use modes::{Level, Rules};
use nearmiss_sim::{
    Game, Input, NearMiss, Outcome, Random, Setup, SetupError, Status, TICKS_PER_SECOND, Tally,
    Tick, Vec2, ticks,
};
use rat::Rat;

pub const LIVES: u32 = 3;
const CHEESE_POINTS: u32 = 10;
/// For a cleared maze that leads to another.
const MAZE_POINTS: u32 = 500;
/// A win pays for each life left, and for each whole second under the par time.
const LIFE_POINTS: u32 = 500;
const SECOND_POINTS: u32 = 10;
const PAR_TIME: Tick = ticks(300.0);

pub const CAUGHT_PAUSE: Tick = ticks(1.0);
pub const CLEARED_PAUSE: Tick = ticks(1.4);
pub const READY_PAUSE: Tick = ticks(1.0);

const CATS_STREAM: u32 = 0;
const DROPS_STREAM: u32 = 1;
/// Each generated maze has the stream of this plus its level, whatever happened before it.
const MAZE_STREAMS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Playing,
    Caught,
    Cleared,
    /// Everyone is back at the start.
    Ready,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Cheese { at: Vec2 },
    Portal { from: Vec2 },
    CatWoke { cat: usize },
    Mood(Mood),
    NearMiss(NearMiss),
    Catnip,
    CatnipFading,
    CatnipOver,
    CatEaten { cat: usize, points: u32 },
    SnackCame { at: Vec2 },
    SnackEaten { at: Vec2, points: u32 },
    SnackLeft { at: Vec2 },
    ExtraLife,
    Caught { cat: usize },
    Cleared { points: u32 },
    NewMaze,
    Go,
}

#[derive(Clone)]
pub struct Ratman {
    pub rules: &'static Rules,
    pub map: MazeMap,
    /// Whether the maze is a player's own. It is then the only one.
    pub is_custom: bool,
    /// From 0.
    pub level_index: usize,
    pub phase: Phase,
    pub pause_left: Tick,
    pub rat: Rat,
    pub cats: Vec<Cat>,
    pub snack: Option<Snack>,
    pub catnip_left: Tick,
    pub ate_every_cat: bool,
    pub lives: u32,
    pub outcome: Outcome,
    /// The ticks played since everyone was at the start, not counting catnip.
    pub round_time: Tick,
    pub since_cheese: Tick,
    pub tally: Tally,
    cats_eaten: u32,
    snacks_sent: usize,
    extra_life_at: Option<u32>,
    /// Kept between ticks only so that its memory is reused.
    to_rat: Distances,
    seed: u64,
    cat_random: Random,
    drops: Random,
}

impl Ratman {
    pub fn new(rules: &'static Rules, setup: &Setup) -> Result<Self, SetupError> {
        let is_custom = !setup.level.is_empty();
        let maze = if is_custom {
            let maze = Maze::unpack(&setup.level).filter(|maze| maze.problems().is_empty());
            maze.ok_or(SetupError::UnplayableLevel)?
        } else {
            rules.mazes[0].maze()
        };
        let map = MazeMap::new(maze, rules.catnip);
        Ok(Self {
            rules,
            is_custom,
            level_index: 0,
            phase: Phase::Playing,
            pause_left: 0,
            rat: Rat::new(&map),
            cats: cats::line_up(&map, rules, &rules.levels[0]),
            snack: None,
            catnip_left: 0,
            ate_every_cat: false,
            lives: LIVES,
            outcome: Outcome::Unfinished,
            round_time: 0,
            since_cheese: 0,
            tally: Tally::default(),
            cats_eaten: 0,
            snacks_sent: 0,
            extra_life_at: rules.extra_life_at,
            to_rat: map.to_the_open.clone(),
            seed: setup.seed,
            cat_random: Random::new(setup.seed, CATS_STREAM),
            drops: Random::new(setup.seed, DROPS_STREAM),
            map,
        })
    }

    pub fn level(&self) -> &'static Level {
        &self.rules.levels[self.level_index.min(self.rules.levels.len() - 1)]
    }

    fn play(&mut self, now: Tick, events: &mut Vec<Event>) {
        let mood = self.mood();
        self.tally.streak.step();
        self.since_cheese += 1;
        if self.catnip_left > 0 {
            self.wear_off_catnip(events);
        } else {
            self.round_time += 1;
        }
        self.move_rat(events);
        if self.map.cheese_left == 0 {
            return self.clear_maze(now, events);
        }
        if self.mood() != mood {
            events.push(Event::Mood(self.mood()));
        }
        self.move_snack(events);
        for index in 0..self.cats.len() {
            self.move_cat(index, events);
            if self.phase == Phase::Playing {
                self.meet(index, events);
            }
        }
    }

    fn move_rat(&mut self, events: &mut Vec<Event>) {
        let reached = self.rat.run(&self.map, self.level().rat_pace, self.rules.corner_cut);
        if self.rat.walker.at.distance(self.rat.walker.was) > CELL {
            events.push(Event::Portal { from: self.rat.walker.was });
        }
        let Some(spot) = reached else { return };
        match self.map.eat(spot) {
            Tile::Cheese => {
                self.tally.earn(CHEESE_POINTS);
                self.since_cheese = 0;
                for cat in &mut self.cats {
                    cat.cheese_owed = cat.cheese_owed.saturating_sub(1);
                }
                events.push(Event::Cheese { at: centre(self.map.maze.cell(spot)) });
            }
            Tile::Catnip => self.take_catnip(events),
            _ => {}
        }
    }

    fn meet(&mut self, index: usize, events: &mut Vec<Event>) {
        let cat = &self.cats[index];
        let distance = self.map.distance(cat.walker.at, self.rat.walker.at);
        if distance >= self.rules.catch_distance || cat.activity != Activity::Walking {
            self.score_near_miss(index, distance, events);
        } else if cat.edible {
            self.eat_cat(index, events);
        } else {
            self.lives -= 1;
            if self.lives == 0 {
                self.outcome = Outcome::Lost;
            }
            self.tally.streak.end();
            (self.phase, self.pause_left) = (Phase::Caught, CAUGHT_PAUSE);
            events.push(Event::Caught { cat: index });
        }
    }

    fn clear_maze(&mut self, now: Tick, events: &mut Vec<Event>) {
        let mut points = MAZE_POINTS;
        if self.is_custom || !self.rules.endless {
            let seconds_to_spare = PAR_TIME.saturating_sub(now) / TICKS_PER_SECOND;
            points = LIFE_POINTS * self.lives + SECOND_POINTS * seconds_to_spare;
            self.outcome = Outcome::Won;
        }
        self.tally.add(points);
        (self.phase, self.pause_left) = (Phase::Cleared, CLEARED_PAUSE);
        events.push(Event::Cleared { points });
    }

    fn end_pause(&mut self, events: &mut Vec<Event>) {
        if self.phase == Phase::Ready {
            self.phase = Phase::Playing;
            return events.push(Event::Go);
        }
        if self.phase == Phase::Cleared {
            self.next_maze();
            events.push(Event::NewMaze);
        }
        self.rat = Rat::new(&self.map);
        self.cats = cats::line_up(&self.map, self.rules, self.level());
        (self.round_time, self.since_cheese, self.catnip_left, self.snack) = (0, 0, 0, None);
        (self.phase, self.pause_left) = (Phase::Ready, READY_PAUSE);
    }

    fn next_maze(&mut self) {
        self.level_index += 1;
        let mut random = Random::new(self.seed, MAZE_STREAMS + self.level_index as u32);
        let maze = match self.rules.mazes.get(self.level_index) {
            Some(built_in) => built_in.maze(),
            None => Maze::generate(CLASSIC_SIZE, &mut random),
        };
        (self.map, self.snacks_sent) = (MazeMap::new(maze, self.rules.catnip), 0);
    }
}

impl Game for Ratman {
    type Event = Event;

    fn step(&mut self, now: Tick, input: Input, events: &mut Vec<Event>) {
        self.rat.walker.was = self.rat.walker.at;
        self.cats.iter_mut().for_each(|cat| cat.walker.was = cat.walker.at);
        self.rat.read_input(input);
        if self.phase == Phase::Playing {
            self.play(now, events);
        } else {
            self.pause_left -= 1;
            if self.pause_left == 0 {
                self.end_pause(events);
            }
        }
        let is_earned = |score: &mut u32| self.tally.score >= *score && self.lives > 0;
        if self.extra_life_at.take_if(is_earned).is_some() {
            self.lives += 1;
            events.push(Event::ExtraLife);
        }
    }

    fn status(&self) -> Status {
        Status {
            score: self.tally.score,
            lives: self.lives,
            outcome: self.outcome,
            streak: self.rules.near_misses.then_some(self.tally.streak),
            stage: if self.rules.endless { self.level_index as u32 + 1 } else { 0 },
            checkpoint: 0,
        }
    }

    fn field(&self) -> Vec2 {
        self.map.maze.field()
    }

    fn player(&self) -> Vec2 {
        self.rat.walker.at
    }

    fn hazards(&self, visit: &mut dyn FnMut(Vec2)) {
        self.cats.iter().for_each(|cat| visit(cat.walker.at));
    }
}
