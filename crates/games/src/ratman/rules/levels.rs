//! One maze after another, each faster, and an extra life on the way. `Rules::endless` and
//! `Rules::extra_life_at` switch these on.

use super::{
    Event, Ratman,
    map::MazeMap,
    maze::{CLASSIC_SIZE, Maze},
    modes::{Level, Rules},
};
use nearmiss_sim::{Random, Setup, SetupError};

/// Each generated maze has the stream of this plus its level, whatever happened before it.
const MAZE_STREAMS: u32 = 2;

/// The player's own, which has passed [`Maze::is_playable`], or else that of the checkpoint.
pub fn first_maze(rules: &Rules, setup: &Setup) -> Result<Maze, SetupError> {
    let Some(packed) = setup.maze() else {
        return Ok(rules.mazes[usize::from(setup.checkpoint)].maze());
    };
    if setup.checkpoint > 0 {
        return Err(SetupError::NoSuchCheckpoint);
    }
    Maze::unpack(packed).ok_or(SetupError::UnplayableLevel)
}

impl Ratman {
    pub fn level(&self) -> &'static Level {
        &self.rules.levels[self.level_index.min(self.rules.levels.len() - 1)]
    }

    pub(super) fn begin_next_level(&mut self, events: &mut Vec<Event>) {
        self.level_index += 1;
        let mut random = Random::new(self.seed, MAZE_STREAMS + self.level_index as u32);
        let maze = match self.rules.mazes.get(self.level_index) {
            Some(built_in) => built_in.maze(),
            None => Maze::generate(CLASSIC_SIZE, &mut random),
        };
        self.map = MazeMap::new(maze, self.rules.catnip);
        self.snacks_sent = 0;
        self.furnish();
        self.get_ready();
        events.push(Event::NewMaze);
    }

    pub(super) fn give_extra_life(&mut self, events: &mut Vec<Event>) {
        let is_earned = self.extra_life_at.is_some_and(|score| self.tally.score >= score);
        if is_earned && self.lives > 0 {
            self.extra_life_at = None;
            self.lives += 1;
            events.push(Event::ExtraLife);
        }
    }
}
