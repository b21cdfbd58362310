//! Packed mazes: bare, as a replay carries one, and sealed with a name, as a link does.
#![no_main]

use nearmiss_games::ratman::maze::{FORMAT, Maze};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    nearmiss_fuzz::play_level(bytes);
    let Ok(maze) = Maze::from_bytes(&nearmiss_fuzz::reseal(&FORMAT, bytes)) else { return };
    assert_eq!(nearmiss_fuzz::play_level(&maze.pack()), maze.problems().is_empty());
    let as_text = Maze::parse(maze.to_text().as_bytes()).expect("its own text is readable");
    assert_eq!((as_text.name(), as_text.size()), (maze.name(), maze.size()));
    assert_eq!(Maze::from_bytes(&maze.to_bytes()), Ok(maze));
});
