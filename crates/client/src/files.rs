//! Which kind of Nearmiss file the player has picked or dropped.

use crate::route::Recording;
use nearmiss_games::ratman::maze::{Maze, TextError};
use nearmiss_save::EXPORT;
use nearmiss_sim::{
    replay::{Replay, ReplayError},
    sealed::Unreadable,
};

/// No file of ours is larger than an exported save may be.
pub const MAX_BYTES: usize = EXPORT.max_bytes;

#[derive(Debug, PartialEq)]
pub enum File {
    Save,
    Replay(Result<Recording, ReplayError>),
    Maze(Result<Maze, TextError>),
}

/// A file that is none of ours is refused as whatever the player `expects_maze` or not.
pub fn identify(bytes: &[u8], expects_maze: bool) -> File {
    /// Four walls in a row: as text, as digits, and in UTF-16.
    const WALLS: [&[u8]; 3] = [b"####", b"7777", b"#\0#\0"];
    if bytes.starts_with(&EXPORT.magic) {
        return File::Save;
    }
    let replay = Replay::from_file(bytes).and_then(Recording::of);
    if matches!(replay, Err(ReplayError::Unreadable(Unreadable::Foreign | Unreadable::Empty))) {
        let maze = Maze::parse(bytes);
        if maze.is_ok() || expects_maze || bytes.windows(4).any(|four| WALLS.contains(&four)) {
            return File::Maze(maze);
        }
    }
    File::Replay(replay)
}
