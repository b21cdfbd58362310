//! The mazes that are kept in the save.

use crate::Tab;
use nearmiss_games::ratman::maze::Maze;

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub id: String,
    pub maze: Maze,
}

/// The latest to be changed comes first.
pub fn all(tab: &mut Tab) -> Vec<Kept> {
    let read =
        |(id, bytes): (String, Vec<u8>)| Some(Kept { id, maze: Maze::from_bytes(&bytes).ok()? });
    tab.save().mazes().into_iter().filter_map(read).collect()
}

pub fn find(tab: &mut Tab, is_wanted: impl Fn(&Kept) -> bool) -> Option<Kept> {
    all(tab).into_iter().find(is_wanted)
}

/// Stores `maze` in place of the one under `id`, and gives `id` its new place.
pub fn keep(tab: &mut Tab, id: &mut Option<String>, maze: &Maze) {
    let fresh = format!("{:011x}{:05x}", tab.machine.now(), tab.random_seed() & 0xf_ffff);
    let written = tab.save().keep_maze(id, fresh, maze.to_bytes());
    tab.report(written);
}
