mod achievements;
mod any_maze;
mod chain;
mod classic;
mod clocks;
mod deluxe;
mod fairness;
mod journey;
mod kittens;
mod maze_files;
mod mazes;

use super::{
    maze::{Maze, centre, ways::Dir},
    rules::{Event, Ratman, cats::Activity, modes::Rules, walker::Walker},
};
use crate::{
    Mode,
    testing::{Bench, make_vulnerable},
};
use nearmiss_sim::{IVec2, Input, Setup, Tick, ticks};

const RIGHT: Input = Input::toward(1, 0);

fn rules_of(mode: &Mode) -> Rules {
    Bench::<Ratman>::start(mode, &Setup::default()).game.rules
}

/// A run in which the first catch counts.
fn start_as(rules: &Rules, setup: &Setup) -> Bench<Ratman> {
    let mut bench = Bench::new(Ratman::new(rules, setup).unwrap());
    make_vulnerable(&mut bench.game.tally);
    bench
}

fn start(rules: &Rules, seed: u64) -> Bench<Ratman> {
    start_as(rules, &Setup::seeded(seed))
}

fn setup(maze: &Maze) -> Setup {
    Setup { level: maze.pack(), ..Setup::seeded(1) }
}

/// A maze of these rows between two thick walls.
fn corridor(rules: &Rules, rows: &[&str]) -> Bench<Ratman> {
    let wall = ("#".repeat(rows[0].len()) + "\n").repeat(3);
    let maze = Maze::parse(format!("{wall}{}\n{wall}", rows.join("\n")).as_bytes()).unwrap();
    start_as(rules, &setup(&maze))
}

fn skip_to_next_maze(bench: &mut Bench<Ratman>) {
    bench.game.map.cheese_left = 0;
    if bench.game.big_cat.take().is_some() {
        bench.game.map.cheese_left = 1;
        bench.game.tally.end_chapter();
    }
    bench.until(Input::NONE, |event| *event == Event::NewMaze);
}

impl Bench<Ratman> {
    fn put_rat(&mut self, cell: IVec2) {
        self.game.rat.walker = Walker::new(&self.game.map.maze, self.game.map.maze.spot(cell));
    }

    fn put_cat(&mut self, index: usize, cell: IVec2, heading: Dir) {
        let maze = &self.game.map.maze;
        self.game.cats[index].walker = Walker { heading, ..Walker::new(maze, maze.spot(cell)) };
        self.game.cats[index].activity = Activity::Walking;
    }

    fn put_cats_to_sleep(&mut self) {
        for cat in &mut self.game.cats {
            cat.activity = Activity::Resting(Tick::MAX);
        }
    }

    fn rat_is_on(&self, cell: IVec2) -> bool {
        self.game.rat.walker.at == centre(cell)
    }

    /// Holds `input` until an event is `wanted`, and returns how many ticks that took.
    fn until(&mut self, input: Input, wanted: impl Fn(&Event) -> bool) -> Tick {
        (1..ticks(120.0)).find(|_| self.step(input).iter().any(&wanted)).expect("it never happened")
    }
}
