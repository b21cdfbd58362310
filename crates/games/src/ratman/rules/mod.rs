//! The rules. Lengths are in px, and y points down. A *spot* is a cell's index in reading order,
//! and a *pace* is a speed in the whole units that a [`walker`] counts.
//!
//! Each tick the rat moves and eats, then the cats move, then they meet. The numbers that differ
//! between modes and levels are in [`modes`], and Deluxe goes through three [`acts`] and a finale.

pub mod acts;
pub mod big_cat;
pub mod bonuses;
pub mod cats;
pub mod map;
pub mod maze;
pub mod modes;
pub mod rat;
mod sight;
pub mod traps;
pub mod walker;

use big_cat::BigCat;
use bonuses::Snack;
use cats::{Activity, Cat, Mood};
use map::MazeMap;
use maze::{CELL, CLASSIC_SIZE, Maze, Tile, centre, ways::Distances};
use modes::{Level, Rules};
use nearmiss_sim::{
    Game, Input, Leg, NearMiss, Outcome, Pass, Random, Setup, SetupError, Status, TICKS_PER_SECOND,
    Tally, Thing, Tick, Vec2, ticks,
};
use rat::Rat;
use traps::Trap;

const CHEESE_POINTS: u32 = 10;
/// For a cleared maze that leads to another.
const MAZE_POINTS: u32 = 500;
/// For staying to eat the last crumb when the mouse hole is open, times the multiplier.
const SWEEP_POINTS: u32 = 600;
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

/// What has caught the rat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Catcher {
    Cat(usize),
    Trap(usize),
    BigCat,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Cheese {
        at: Vec2,
    },
    Portal {
        from: Vec2,
    },
    CatWoke {
        cat: usize,
    },
    Mood(Mood),
    NearMiss(NearMiss),
    Catnip,
    CatnipFading,
    CatnipOver,
    CatEaten {
        cat: usize,
        points: u32,
    },
    SnackCame {
        at: Vec2,
    },
    SnackEaten {
        at: Vec2,
        points: u32,
    },
    SnackLeft {
        at: Vec2,
    },
    ExtraLife,
    MoreTraps,
    SecondWind {
        cat: usize,
    },
    HoleOpened {
        at: Vec2,
    },
    /// The big cat shows where he will land.
    Crouched,
    Landed,
    Bitten {
        points: u32,
    },
    Caught(Catcher),
    Cleared {
        points: u32,
    },
    NewMaze,
    Go,
}

#[derive(Clone)]
pub struct Ratman {
    pub rules: Rules,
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
    pub traps: Vec<Trap>,
    pub big_cat: Option<BigCat>,
    /// The spot of the mouse hole, once it is open.
    pub hole: Option<usize>,
    pub catnip_left: Tick,
    pub catnip_lasts: Tick,
    /// The ticks played so far, by which traps keep time.
    pub now: Tick,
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
    pub fn new(rules: &Rules, setup: &Setup) -> Result<Self, SetupError> {
        let is_custom = setup.maze().is_some();
        let level_index = usize::from(setup.checkpoint);
        let maze = if is_custom && level_index > 0 {
            return Err(SetupError::NoSuchCheckpoint);
        } else if is_custom {
            let maze = Maze::unpack(&setup.level).filter(|maze| maze.problems().is_empty());
            maze.ok_or(SetupError::UnplayableLevel)?
        } else {
            rules.mazes[level_index].maze()
        };
        let map = MazeMap::new(maze, rules.catnip);
        let mut game = Self {
            rules: *rules,
            is_custom,
            level_index,
            phase: Phase::Playing,
            pause_left: 0,
            rat: Rat::new(&map),
            cats: Vec::new(),
            traps: Vec::new(),
            big_cat: None,
            hole: None,
            catnip_lasts: 0,
            now: 0,
            snack: None,
            catnip_left: 0,
            ate_every_cat: false,
            lives: rules.lives,
            outcome: Outcome::Unfinished,
            round_time: 0,
            since_cheese: 0,
            tally: Tally::new(rules.itinerary, setup),
            cats_eaten: 0,
            snacks_sent: 0,
            extra_life_at: rules.extra_life_at,
            to_rat: map.to_the_open.clone(),
            seed: setup.seed,
            cat_random: Random::new(setup.seed, CATS_STREAM),
            drops: Random::new(setup.seed, DROPS_STREAM),
            map,
        };
        game.furnish();
        game.line_up();
        (game.phase, game.pause_left) = (Phase::Playing, 0);
        Ok(game)
    }

    pub fn level(&self) -> &'static Level {
        &self.rules.levels[self.level_index.min(self.rules.levels.len() - 1)]
    }

    fn play(&mut self, now: Tick, events: &mut Vec<Event>) {
        let mood = self.mood();
        self.since_cheese += 1;
        if self.catnip_left > 0 {
            self.wear_off_catnip(events);
        } else {
            self.round_time += 1;
        }
        self.move_rat(events);
        self.run_fever(events);
        self.tighten(events);
        if self.tally.is_resting() {
            return;
        }
        let has_left = self.hole == Some(self.rat.walker.spot) && self.rat.walker.progress == 0;
        if (self.map.cheese_left == 0 && self.big_cat.is_none()) || has_left {
            return self.clear_maze(now, events);
        }
        if self.mood() != mood {
            events.push(Event::Mood(self.mood()));
        }
        self.move_snack(events);
        let reach = self.near_miss_distance().max(self.catch_distance());
        for index in 0..self.cats.len() {
            self.move_cat(index, events);
            // Most cats are too far away to need their exact distance.
            let cat = &self.cats[index];
            let is_far = cat.pass == Pass::Far
                && self.map.are_far_apart(cat.walker.at, self.rat.walker.at, reach);
            if self.phase == Phase::Playing && !is_far {
                self.meet(index, events);
            }
        }
        self.spring_traps(events);
        self.move_big_cat(events);
    }

    fn move_rat(&mut self, events: &mut Vec<Event>) {
        let reached = self.rat.run(&self.map, self.rat_pace(), self.rules.corner_cut);
        if self.rat.walker.at.distance(self.rat.walker.was) > CELL {
            events.push(Event::Portal { from: self.rat.walker.was });
        }
        if let Some(spot) = reached {
            self.eat(spot, events);
        }
    }

    fn eat(&mut self, spot: usize, events: &mut Vec<Event>) {
        match self.map.eat(spot) {
            Tile::Cheese => {
                self.tally.earn(CHEESE_POINTS);
                self.since_cheese = 0;
                for cat in &mut self.cats {
                    cat.cheese_owed = cat.cheese_owed.saturating_sub(1);
                }
                events.push(Event::Cheese { at: centre(self.map.maze.cell(spot)) });
                if self.tally.journey.is_some() {
                    self.tally.streak.renew();
                    self.note_progress(events);
                }
            }
            Tile::Catnip => self.take_catnip(events),
            _ => {}
        }
    }

    fn meet(&mut self, index: usize, events: &mut Vec<Event>) {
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
            // Passing through a cat unhurt is no near miss.
            (self.cats[index].pass, self.cats[index].cheese_owed) = (Pass::Spent, 1);
        }
    }

    fn catch(&mut self, catcher: Catcher, events: &mut Vec<Event>) {
        if self.phase != Phase::Playing || self.tally.spares() {
            return;
        }
        // Lesson: lives
        self.lives -= 1;
        if self.lives == 0 {
            self.outcome = Outcome::Lost;
        }

        self.tally.streak.end();
        (self.phase, self.pause_left) = (Phase::Caught, CAUGHT_PAUSE);
        events.push(Event::Caught(catcher));
    }

    fn clear_maze(&mut self, now: Tick, events: &mut Vec<Event>) {
        let mut points = MAZE_POINTS;
        if self.is_custom || !self.rules.endless {
            let seconds_to_spare = PAR_TIME.saturating_sub(now) / TICKS_PER_SECOND;
            points = LIFE_POINTS * self.lives + SECOND_POINTS * seconds_to_spare;
            self.outcome = Outcome::Won;
        }
        self.tally.add(points);
        if self.hole.is_some() && self.map.cheese_left == 0 {
            points += self.tally.earn(SWEEP_POINTS);
            self.tally.note_feat(acts::MAZES_SWEPT, |mazes| mazes + 1);
        }
        (self.phase, self.pause_left) = (Phase::Cleared, CLEARED_PAUSE);
        events.push(Event::Cleared { points });
    }

    fn end_pause(&mut self, events: &mut Vec<Event>) {
        if self.phase == Phase::Ready {
            self.phase = Phase::Playing;
            return events.push(Event::Go);
        }
        if self.phase == Phase::Cleared && matches!(self.tally.leg(), Some(Leg::Act(_))) {
            // The choice begins at the next tick.
            self.pause_left = 1;
            return self.tally.advance_to(1.0);
        } else if self.phase == Phase::Cleared {
            self.next_maze();
            self.furnish();
            events.push(Event::NewMaze);
        }
        self.line_up();
    }

    /// Puts everyone at the start.
    fn line_up(&mut self) {
        self.rat = Rat::new(&self.map);
        self.cats = cats::line_up(&self.map, &self.rules, self.level());
        if let Some(cat) = &mut self.big_cat {
            *cat = BigCat { bites: cat.bites, ..BigCat::new(self.map.maze.field() / 2.0) };
            self.cats.clear();
        }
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
        self.now = now;
        // The multiplier waits through a pause, and so does fever.
        let is_waiting =
            self.phase != Phase::Playing && self.tally.journey.is_none_or(|it| it.left().is_none());
        if !is_waiting && let Some(leg) = self.tally.step(self.rat.walker.at) {
            self.begin(leg, events);
        }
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
        self.cats.iter().for_each(|cat| visit(cat.walker.at));
        self.traps.iter().for_each(|trap| visit(centre(self.map.maze.cell(trap.spot))));
        self.big_cat.iter().for_each(|cat| visit(cat.at));
    }

    fn things(&self, see: &mut dyn FnMut(Thing)) {
        sight::things(self, see);
    }

    fn grid(&self) -> Vec<String> {
        sight::grid(self)
    }
}
