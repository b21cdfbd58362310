//! Where mazes are kept: the library in the save, and a note of the one that this tab has open.

use crate::{
    dom,
    screens::play::random_seed,
    shell::{self, Shell},
};
use nearmiss_games::ratman::maze::Maze;
use web_sys::Storage;

const OPEN_MAZE: &str = "nearmiss/open-maze";

pub struct Kept {
    pub id: String,
    pub maze: Maze,
}

/// The latest to be changed comes first.
pub fn all(shell: &mut Shell) -> Vec<Kept> {
    let mut library = Vec::new();
    for (id, bytes) in shell.save().mazes() {
        if let Ok(maze) = Maze::from_bytes(&bytes) {
            library.push(Kept { id, maze });
        }
    }
    library
}

pub fn find(shell: &mut Shell, is_wanted: &dyn Fn(&Kept) -> bool) -> Option<Kept> {
    all(shell).into_iter().find(is_wanted)
}

/// Stores `maze` in place of the one under `id`, and gives `id` its new place.
pub fn keep(shell: &mut Shell, id: &mut Option<String>, maze: &Maze) {
    let fresh = format!("{:011x}{:05x}", js_sys::Date::now() as u64, random_seed() & 0xf_ffff);
    shell::report(shell.save().keep_maze(id, fresh, maze.to_bytes()));
}

pub fn note_open(maze: &Maze) {
    tab_storage().map(|storage| storage.set_item(OPEN_MAZE, &maze.to_link()));
}

/// The maze that was open in this tab before a reload.
pub fn last_open() -> Option<Maze> {
    Maze::from_link(&tab_storage()?.get_item(OPEN_MAZE).ok()??).ok()
}

fn tab_storage() -> Option<Storage> {
    dom::window().session_storage().ok()?
}
