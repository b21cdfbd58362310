//! The mazes that are kept in the save, as a list that holds still.

use crate::Tab;
use nearmiss_games::ratman::maze::Maze;

/// An id begins with the time of the change, in this many hexadecimal digits.
const TIME_DIGITS: usize = 11;

#[derive(Clone, Debug, PartialEq)]
pub struct SavedMaze {
    pub id: String,
    pub maze: Maze,
    /// It keeps its place in the list, so that it can be brought back.
    pub is_deleted: bool,
}

impl SavedMaze {
    /// When it was last changed, in milliseconds since 1970.
    pub fn changed(&self) -> Option<u64> {
        u64::from_str_radix(self.id.get(..TIME_DIGITS)?, 16).ok()
    }
}

/// The latest to be changed comes first, and after that only a new maze moves the others.
#[derive(Clone, Default)]
pub struct Library {
    mazes: Vec<SavedMaze>,
}

impl Library {
    pub fn all(&self) -> &[SavedMaze] {
        &self.mazes
    }

    pub fn latest(&self) -> Option<&SavedMaze> {
        self.mazes.iter().find(|saved| !saved.is_deleted)
    }

    pub fn find(&self, is_wanted: impl Fn(&SavedMaze) -> bool) -> Option<&SavedMaze> {
        self.mazes.iter().find(|saved| !saved.is_deleted && is_wanted(saved))
    }

    /// Takes in what other tabs and imports have done.
    pub fn refresh(&mut self, tab: &mut Tab) {
        let stored = tab.save().mazes();
        self.mazes.retain(|saved| {
            let is_stored = stored.iter().any(|(id, _)| *id == saved.id);
            if saved.is_deleted { !is_stored } else { is_stored }
        });
        for (id, bytes) in stored.into_iter().rev() {
            if self.mazes.iter().all(|saved| saved.id != id)
                && let Ok(maze) = Maze::from_bytes(&bytes)
            {
                self.mazes.insert(0, SavedMaze { id, maze, is_deleted: false });
            }
        }
    }

    /// Stores `maze` in place of the one under `id`, and gives `id` its new value.
    pub fn keep(&mut self, tab: &mut Tab, id: &mut Option<String>, maze: &Maze) {
        let place = self.mazes.iter().position(|saved| Some(&saved.id) == id.as_ref());
        let now = tab.machine.now();
        let random = tab.random_seed() & 0xf_ffff;
        let new_id = format!("{now:0TIME_DIGITS$x}{random:05x}");
        let written = tab.save().keep_maze(id, new_id, maze.to_bytes());
        tab.report(written);
        let saved =
            SavedMaze { id: id.clone().unwrap_or_default(), maze: maze.clone(), is_deleted: false };
        match place {
            Some(place) => self.mazes[place] = saved,
            None => self.mazes.insert(0, saved),
        }
    }

    pub fn set_deleted(&mut self, tab: &mut Tab, id: &str, is_deleted: bool) {
        let Some(saved) = self.mazes.iter_mut().find(|saved| saved.id == id) else { return };
        saved.is_deleted = is_deleted;
        if is_deleted {
            tab.save().delete_maze(id);
        } else {
            let written = tab.save().keep_maze(&mut None, id.into(), saved.maze.to_bytes());
            tab.report(written);
        }
    }
}
