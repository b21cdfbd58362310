//! Maze files.
#![no_main]

use nearmiss_games::ratman::maze::Maze;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(maze) = Maze::parse(file) else { return };
    assert_eq!(nearmiss_fuzz::play_level(&maze.pack()), maze.problems().is_empty());
    assert_eq!(Maze::from_link(&maze.to_link()).as_ref(), Ok(&maze));
    assert_eq!(Maze::parse(maze.to_text().as_bytes()).ok(), Some(maze));
});
