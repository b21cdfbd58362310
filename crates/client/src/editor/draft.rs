//! One maze, with its own undo and redo.

use nearmiss_games::ratman::maze::Maze;

const MAX_STEPS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Paint,
    Rename,
}

#[derive(Clone)]
pub struct Draft {
    pub maze: Maze,
    /// Each version with the change that lies between it and its neighbour toward the present.
    past: Vec<(Maze, Change)>,
    future: Vec<(Maze, Change)>,
}

impl Draft {
    pub fn new(maze: Maze) -> Self {
        Self { maze, past: Vec::new(), future: Vec::new() }
    }

    /// Returns whether `maze` is any different.
    pub fn apply(&mut self, maze: Maze, change: Change) -> bool {
        if maze == self.maze {
            return false;
        }
        let old = std::mem::replace(&mut self.maze, maze);
        // A name is typed a key at a time, and is undone as one change.
        let is_typing =
            self.future.is_empty() && self.past.last().is_some_and(|last| last.1 == Change::Rename);
        if !(is_typing && change == Change::Rename) {
            self.past.push((old, change));
        }
        if self.past.len() > MAX_STEPS {
            self.past.remove(0);
        }
        self.future.clear();
        true
    }

    /// Undoes a change if `back`, or else redoes one, and returns its kind.
    pub fn travel(&mut self, back: bool) -> Option<Change> {
        let Self { maze, past, future } = self;
        let (from, to) = if back { (past, future) } else { (future, past) };
        let (other, change) = from.pop()?;
        to.push((std::mem::replace(maze, other), change));
        Some(change)
    }

    /// Whether undo or redo leads to a version that `is_wanted`.
    pub fn has_been(&self, is_wanted: &dyn Fn(&Maze) -> bool) -> bool {
        self.past.iter().chain(&self.future).any(|(maze, _)| is_wanted(maze))
    }

    pub fn can_travel(&self, back: bool) -> bool {
        !if back { &self.past } else { &self.future }.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nearmiss_games::ratman::maze::BUILT_IN;

    #[test]
    fn changes_are_undone_and_redone_in_order_until_a_new_one() {
        let [first, second, third] = [0, 1, 2].map(|index| BUILT_IN[index].maze());
        let mut draft = Draft::new(first.clone());
        assert!(!draft.apply(first.clone(), Change::Paint) && !draft.can_travel(true));
        draft.apply(second.clone(), Change::Rename);
        draft.apply(third.clone(), Change::Paint);
        let changes = [true, true, true].map(|back| draft.travel(back));
        assert_eq!(changes, [Some(Change::Paint), Some(Change::Rename), None]);
        assert_eq!(draft.maze, first);
        assert_eq!((draft.travel(false), &draft.maze), (Some(Change::Rename), &second));
        draft.apply(third, Change::Paint);
        assert!(!draft.can_travel(false));
    }
}
