//! The library of a player's own mazes.
//!
//! A changed maze is written under a new id and its old item is deleted. So where two tabs or two
//! devices have changed the same maze, both versions are kept.

use crate::{Item, Save, WriteError};
use serde::{Deserialize, Serialize};

/// A maze with its name, as its link holds it.
#[derive(Serialize, Deserialize)]
pub(crate) struct MazeFile(pub Vec<u8>);

impl Item for MazeFile {
    const KIND: &'static str = "maze";
    const VERSION: u8 = 1;
}

impl Save {
    /// Each maze after its id, from the greatest id down.
    pub fn mazes(&mut self) -> Vec<(String, Vec<u8>)> {
        let mut mazes = Vec::new();
        for id in self.items.ids::<MazeFile>().into_iter().rev() {
            if let Some(MazeFile(bytes)) = self.items.read(&id) {
                mazes.push((id, bytes));
            }
        }
        mazes
    }

    /// Stores a maze in place of the one under `id`, if any, and moves `id` to `fresh_id`.
    pub fn keep_maze(
        &mut self,
        id: &mut Option<String>,
        fresh_id: String,
        maze: Vec<u8>,
    ) -> Result<(), WriteError> {
        let file = MazeFile(maze);
        let written = self.write(&fresh_id, &file);
        match id {
            // A store with no room for both versions may have room for one.
            Some(old) if written.is_err() => {
                self.delete_maze(&fresh_id);
                return self.write(old, &file);
            }
            Some(old) => self.delete_maze(old),
            None => {}
        }
        *id = Some(fresh_id);
        written
    }

    pub fn delete_maze(&mut self, id: &str) {
        self.items.delete::<MazeFile>(id);
    }
}
