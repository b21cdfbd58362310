//! The mazes that are kept in the save, as a list that holds still.

use crate::Tab;
use nearmiss_games::ratman::maze::Maze;

/// An id begins with the time of the change, in this many hexadecimal digits.
const TIME_DIGITS: usize = 11;

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub id: String,
    pub maze: Maze,
    /// It keeps its place in the list, so that it can be brought back.
    pub is_deleted: bool,
}

impl Kept {
    /// When it was last changed, in milliseconds since 1970.
    pub fn changed(&self) -> Option<u64> {
        u64::from_str_radix(self.id.get(..TIME_DIGITS)?, 16).ok()
    }
}

/// The latest to be changed comes first, and after that only a new maze moves the others.
#[derive(Clone, Default)]
pub struct Library(Vec<Kept>);

impl Library {
    pub fn all(&self) -> &[Kept] {
        &self.0
    }

    pub fn find(&self, is_wanted: impl Fn(&Kept) -> bool) -> Option<&Kept> {
        self.0.iter().find(|kept| !kept.is_deleted && is_wanted(kept))
    }

    /// Takes in what other tabs and imports have done.
    pub fn refresh(&mut self, tab: &mut Tab) {
        let stored = tab.save().mazes();
        self.0.retain(|kept| kept.is_deleted != stored.iter().any(|(id, _)| *id == kept.id));
        for (id, bytes) in stored.into_iter().rev() {
            if self.0.iter().all(|kept| kept.id != id)
                && let Ok(maze) = Maze::from_bytes(&bytes)
            {
                self.0.insert(0, Kept { id, maze, is_deleted: false });
            }
        }
    }

    /// Stores `maze` in place of the one under `id`, and gives `id` its new value.
    pub fn keep(&mut self, tab: &mut Tab, id: &mut Option<String>, maze: &Maze) {
        let place = self.0.iter().position(|kept| Some(&kept.id) == id.as_ref());
        let now = tab.machine.now();
        let chance = tab.random_seed() & 0xf_ffff;
        let written =
            tab.save().keep_maze(id, format!("{now:0TIME_DIGITS$x}{chance:05x}"), maze.to_bytes());
        tab.report(written);
        let kept =
            Kept { id: id.clone().unwrap_or_default(), maze: maze.clone(), is_deleted: false };
        match place {
            Some(place) => self.0[place] = kept,
            None => self.0.insert(0, kept),
        }
    }

    pub fn set_deleted(&mut self, tab: &mut Tab, id: &str, is_deleted: bool) {
        let Some(kept) = self.0.iter_mut().find(|kept| kept.id == id) else { return };
        kept.is_deleted = is_deleted;
        if is_deleted {
            tab.save().delete_maze(id);
        } else {
            let written = tab.save().keep_maze(&mut None, id.into(), kept.maze.to_bytes());
            tab.report(written);
        }
    }
}
