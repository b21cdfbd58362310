//! Replay and maze links, as pasted.
#![no_main]

use nearmiss_games::ratman::maze::Maze;
use nearmiss_sim::replay::Replay;

libfuzzer_sys::fuzz_target!(|link: &str| {
    if let Ok(replay) = Replay::from_link(link) {
        assert_eq!(Replay::from_link(&replay.to_link()), Ok(replay));
    }
    if let Ok(maze) = Maze::from_link(link) {
        assert_eq!(Maze::from_link(&maze.to_link()), Ok(maze));
    }
});
