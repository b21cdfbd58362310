//! The maze being drawn, with its undo and redo.

use nearmiss_games::ratman::maze::Maze;
use nearmiss_sim::IVec2;

const MAX_STEPS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Paint,
    Rename,
    Resize,
    /// To another maze, which leaves this one as it is in the library.
    Switch,
}

#[derive(Clone)]
pub struct Draft {
    pub maze: Maze,
    /// Each maze with the change that lies between it and its neighbour toward the present.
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
        if self.before_series(change).is_none() {
            self.past.push((old, change));
        }
        if self.past.len() > MAX_STEPS {
            self.past.remove(0);
        }
        self.future.clear();
        true
    }

    /// Shrinking and then growing again brings back what was cut off.
    pub fn resized(&self, size: IVec2) -> Maze {
        self.before_series(Change::Resize).unwrap_or(&self.maze).resized(size)
    }

    /// Undoes a change if `back`, or else redoes one, and returns its kind.
    pub fn travel(&mut self, back: bool) -> Option<Change> {
        let Self { maze, past, future } = self;
        let (from, to) = if back { (past, future) } else { (future, past) };
        let (other, change) = from.pop()?;
        to.push((std::mem::replace(maze, other), change));
        Some(change)
    }

    pub fn can_travel(&self, back: bool) -> bool {
        !if back { &self.past } else { &self.future }.is_empty()
    }

    /// A name or a size is typed a key at a time, and is undone as one change.
    fn before_series(&self, change: Change) -> Option<&Maze> {
        let (maze, last) = self.past.last()?;
        let is_typed = matches!(change, Change::Rename | Change::Resize);
        (is_typed && *last == change && self.future.is_empty()).then_some(maze)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use nearmiss_games::ratman::maze::BUILT_IN;
    use nearmiss_sim::ivec2;

    #[test]
    fn changes_are_undone_and_redone_in_order_until_a_new_one() {
        let [first, second, third] = [0, 1, 2].map(|index| BUILT_IN[index].maze());
        let mut draft = Draft::new(first.clone());
        assert!(!draft.apply(first.clone(), Change::Paint) && !draft.can_travel(true));
        draft.apply(second.clone(), Change::Switch);
        draft.apply(third.clone(), Change::Paint);
        let changes = [true, true, true].map(|back| draft.travel(back));
        assert_eq!(changes, [Some(Change::Paint), Some(Change::Switch), None]);
        assert_eq!(draft.maze, first);
        assert_eq!((draft.travel(false), &draft.maze), (Some(Change::Switch), &second));
        draft.apply(third, Change::Paint);
        assert!(!draft.can_travel(false));
    }

    #[test]
    fn a_series_of_sizes_loses_nothing_and_is_one_step() {
        let maze = BUILT_IN[0].maze();
        let mut draft = Draft::new(maze.clone());
        for size in [ivec2(7, 31), ivec2(7, 7), ivec2(30, 31)] {
            draft.apply(draft.resized(size), Change::Resize);
        }
        assert_eq!(draft.maze, maze.resized(ivec2(30, 31)));
        draft.travel(true);
        assert_eq!(draft.maze, maze);
    }
}
